"""Where a hand can be, and how it gets there: (outward, up, forward) in arm lengths."""

from __future__ import annotations

import numpy as np

from ovhar_mm.simulation import pose as p
from ovhar_mm.simulation.body import length
from ovhar_mm.simulation.pose import Take

OUT, UP, FORWARD = np.eye(3)
MIDLINE = -0.32
_HANGING_ELBOW = np.array([0.06, -0.52, 0.06])

# place -> the wrist's position, and the elbow's swivel outward
_PLACES = {
    "head_top": (-0.12, 0.52, 0.0, 65),
    "face": (-0.22, 0.2, 0.33, 20),
    "mouth": (-0.22, 0.08, 0.36, 20),
    "ear": (-0.02, 0.2, 0.2, 20),
    "neck": (-0.16, 0.08, 0.22, 30),
    "own_shoulder": (0.04, 0.06, 0.27, 15),
    "other_shoulder": (-0.48, 0.02, 0.27, 20),
    "chest": (-0.2, -0.15, 0.32, 30),
    "other_arm": (-0.46, -0.24, 0.33, 40),
    "other_hand": (-0.26, -0.28, 0.55, 30),
    "belly": (-0.18, -0.58, 0.3, 45),
    "hip": (0.05, -0.68, 0.03, 70),
    "lower_back": (-0.16, -0.7, -0.26, 55),
    "thigh": (0.0, -0.93, 0.2, 30),
    "knee": (-0.05, -1.02, -0.08, 25),
    "foot": (-0.1, -1.08, -0.05, 25),
}
_SEATED_PLACES = {"thigh": (-0.05, -0.75, 0.42, 25), "knee": (-0.05, -0.65, 0.75, 25)}
_HEIGHTS = {
    "floor": -1.0,
    "low": -0.8,
    "waist_high": -0.48,
    "chest_high": 0.0,
    "head_high": 0.4,
    "overhead": 0.9,
}
_AZIMUTHS = {"front": (-22, 18), "side": (60, 98), "across": (-62, -35), "behind": (115, 155)}


def sweep(
    start: np.ndarray, end: np.ndarray, share: np.ndarray, arc: float, via: np.ndarray = FORWARD
) -> np.ndarray:
    """A hand's path between two points: straight for `arc` 0, about the shoulder for 1."""
    middle = (start + end) / 2
    shortfall = (length(start) + length(end)) / 2 - length(middle)
    away = middle + 0.3 * via
    bulge = 4 * arc * share * (1 - share)
    path = p.mix(start, end, share) + bulge[:, None] * shortfall * away / length(away)
    radius = p.mix(length(start), length(end), share)
    return path * (radius / (length(path) + 1e-3)) ** min(arc, 1) ** 3


def way_round(take: Take) -> np.ndarray:
    """The way round that a hand takes between low and high."""
    return 2 * OUT if take.has("side") or take.has("outward") else FORWARD


def about_elbow(path: np.ndarray) -> np.ndarray:
    """The nearest path that leaves the upper arm hanging."""
    forearm = path - _HANGING_ELBOW
    return _HANGING_ELBOW + 0.47 * forearm / length(forearm)


def centred(take: Take) -> bool:
    """Whether both hands move as one, rather than as mirror images."""
    sideways = take.has("left") or take.has("right")
    return take.atom.part == "arms" and (take.has("joined") or sideways)


def arm_radius(take: Take, low: float = 0.62, high: float = 1.1) -> float:
    ranges = {"straight": (1.0, 1.15), "bent": (0.5, 0.8), None: (low, high)}
    return take.between(*ranges[take.atom.get("bend")])


def place_of(take: Take, name: str) -> tuple[float, ...]:
    seated = take.rest[p.LEG[1]][0] > 60
    return (_PLACES | _SEATED_PLACES if seated else _PLACES)[name]


def locate(take: Take, radius: float, **heights: float) -> np.ndarray:
    """Where the atom puts the hand, choosing whatever it leaves open."""
    heights = heights or {"waist_high": 2, "chest_high": 5, "head_high": 3, "overhead": 0.7}
    height = _HEIGHTS[take.choose("height", **heights)] + take.rng.normal(0, 0.14)
    if place := take.atom.get("place"):
        point = place_of(take, place)[:3] + take.rng.normal(0, 0.06, 3)
        if place == "other_hand":
            point[1] = height if take.atom.get("height") else take.between(-0.5, 0.2)
            point[2] = np.sqrt(max(min(radius, take.between(0.55, 1)) ** 2 - point[1] ** 2, 0.1))
        return point
    azimuth = np.radians(take.between(*_AZIMUTHS[take.choose("bearing", front=8, side=1)]))
    if take.has("bent"):
        height = max(min(height, 0.65), -0.7)
    span = np.sqrt(max(radius**2 - height**2, take.between(0.2, 0.42) ** 2))
    point = np.array([span * np.sin(azimuth), height, span * np.cos(azimuth)])
    if centred(take) or take.has("across"):
        point[0] += MIDLINE * (0.8 if centred(take) else 0.3)
    return point * max(1, radius / length(point)[0]) if take.has("straight") else point
