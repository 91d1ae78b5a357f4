"""How arm atoms move the hands, in the coordinates of `reaching`."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from ovhar_mm.simulation import pose as p
from ovhar_mm.simulation.body import length
from ovhar_mm.simulation.pose import Take
from ovhar_mm.simulation.reaching import (
    FORWARD,
    MIDLINE,
    OUT,
    UP,
    about_elbow,
    arm_radius,
    centred,
    locate,
    place_of,
    sweep,
    way_round,
)

_STOOPS = {"knee": 0.55, "foot": 1.0, "floor": 1.0}
_FIGURES: dict[str, list[list[tuple[float, float]]]] = {
    "cornered": [
        [(0, 1), (1, -1), (-1, -1), (0, 1)],
        [(-1, 1), (1, 1), (1, -1), (-1, -1), (-1, 1)],
        [(-1, -1), (0, 1), (1, -1), (-1, -1)],
        [(-1, 1), (-1, -1), (1, -1)],
        [(-1, 1), (0, -1), (1, 1)],
    ],
    "zigzag": [
        [(-1, 1), (1, 1), (-1, -1), (1, -1)],
        [(-1, -1), (-0.5, 1), (0, -0.6), (0.5, 1), (1, -1)],
        [(-1, 1), (1, 0.5), (-1, 0), (1, -0.5), (-1, -1)],
    ],
    "crossing": [[(-1, 1), (1, -1), (1, 1), (-1, -1)], [(-1, 1), (1, -1), (1, 0.8), (-1, -1)]],
}


def _reach(take: Take, side: int) -> np.ndarray:
    origin = (take.rest if take.looping else take.start)[p.HAND[side]]
    if take.looping and take.rng.random() < 0.35:
        origin = np.array([0.05, take.between(-0.5, 0.1), 0.35])
    arc = take.between(0.8, 1) if take.has("straight") else take.between(0.3, 1)
    return sweep(
        origin, locate(take, arm_radius(take, 0.75, 1.15)), take.there(side), arc, way_round(take)
    )


def _hold(take: Take, side: int) -> np.ndarray:
    return np.tile(locate(take, arm_radius(take)), (len(take.cycles), 1))


def _heading(take: Take, side: int) -> np.ndarray:
    """The stroke's sign along each axis."""
    ways = {"up": UP, "down": -UP, "forward": FORWARD, "backward": -FORWARD, "outward": OUT}
    ways |= {"inward": -OUT, "right": side * OUT, "left": -side * OUT}
    total = sum((ways[word] for word in take.atom.words("direction")), np.zeros(3))
    odds = {"up": 2, "down": 2, "forward": 3, "backward": 1, "outward": 1.5, "inward": 2}
    return np.sign(total) if total.any() else ways[p.pick(take.rng, odds)]


def _stroke(take: Take, side: int) -> np.ndarray:
    swing, way, between = take.atom.verb == "swing", _heading(take, side), take.between
    current = take.start[p.HAND[side]]
    resting = length(current - take.rest[p.HAND[side]])[0] < 0.25
    radius = arm_radius(take, 0.8 if swing else 0.6)
    middle = locate(take, radius)
    if not (resting or any(map(take.atom.get, ("place", "bearing", "height")))):
        middle = current + take.rng.normal(0, 0.08, 3)
    ends = np.stack([middle, middle])  # the inward, low, near end; then the outward, high, far one
    if way[2]:
        ends[:, 2] = between(-0.5, 0.1) if swing else between(0.1, 0.4), between(0.85, 1.15)
        ends[0, 0] = max(
            middle[0], between(0.1, 0.8 if swing and middle[1] > -0.6 and not way[1] else 0.3)
        )
        ends[0, 1] -= between(-0.1, 0.25)
        ends[1, 1] = middle[1] * between(0.2, 0.9) if swing else middle[1]
    if way[1]:
        ends[:, 1] = between(-0.95, -0.35), between(0.0, 0.95)
        if take.atom.get("height") and (middle[1] > -0.3) == (way[1] > 0):
            ends[int(way[1] > 0), 1] = middle[1]
        elif take.atom.get("height"):
            ends[int(way[1] < 0), 1] = middle[1]
    if way[0]:
        inner = between(-0.75, -0.3 if take.atom.part != "arms" or centred(take) else -0.1)
        ends[:, 0] = inner, between(0.35, 1.0)
        if take.atom.part == "arms":
            ends[:, 0] = (-0.75, 0.25) if centred(take) else (max(inner, -0.4), ends[1, 0])
        if not way[2]:
            ends[:, 2] = max(middle[2] * between(0.6, 1), 0.35), middle[2] * between(0.2, 0.9)
        if way[0] == way[1] and not centred(take) and take.rng.random() < 0.65:
            ends[0], ends[1, 2] = take.rest[p.HAND[side]], between(0, 0.3)  # as a wing lifts
    start, end = np.where(way > 0, ends[0], ends[1]), np.where(way > 0, ends[1], ends[0])
    start, end = np.where(way == 0, ends[0], start), np.where(way == 0, ends[1], end)
    if way[2] < 0:
        start, end = np.where(way == 0, ends[1], start), np.where(way == 0, ends[0], end)
    if take.atom.get("place") and not take.has("other_hand"):
        start, end = (start, middle) if (middle - start) @ way > 0.2 else (middle, end)
    shrink = (end - start) * (1 - min(take.sized(0.35, 1.8 - 0.3 * take.looping), 1)) / 2
    start, end = start + shrink + take.rng.normal(0, 0.06, 3), end - shrink
    # Nobody keeps to the named axes, and a forward stroke tends to follow through down and across.
    end = end + take.rng.normal(0, 0.13, 3) * (way == 0) * length(end - start)
    if way[2] > 0 and take.atom.side and (swing or take.has("fast")):
        end -= take.rng.exponential(0.22, 3) * (way == 0) * (1, end[1] > 0, 0)
    if take.has("straight") or (swing and not take.has("bent") and take.rng.random() < 0.4):
        start, end = (point * radius / max(length(point)[0], 0.6) for point in (start, end))
    room = ((end - current) * way)[way != 0].min() > 0.15
    if room and (not (resting or take.looping) or take.rng.random() < 0.15 + 0.6 * (way[1] > 0)):
        start = current
    elif way[1] < 0 and not take.has("small") and take.rng.random() < 0.25:
        end = take.rest[p.HAND[side]] + between(0, 0.5) * way * (1, 0, 1)
    arc = between(0.7, 1.1) if swing or take.has("straight") else between(0.1, 0.7)
    path = sweep(start, end, take.there(side), arc, way_round(take))
    path += p.bump(take.there(side))[:, None] * take.rng.normal(0, 0.05, 3) * length(end - start)
    low = path[:, 1].max() < -0.1 and path[:, 2].min() > 0.1 and not take.has("straight")
    pivots = low and not way[2] and take.rng.random() < 0.3 + 0.5 * take.has("bent")
    return about_elbow(path) if pivots else path


def _wave(take: Take, side: int) -> np.ndarray:
    axis = take.choose("axis", side_to_side=3, up_down=2, back_and_forth=1.5)
    way = {"side_to_side": OUT, "up_down": UP, "back_and_forth": FORWARD}[axis]
    centre = locate(take, arm_radius(take, 0.55, 0.95))
    extent = take.sized(0.03, 0.3 if take.atom.get("place") else 0.5) * min(
        take.period_s * 1.3, 1.4
    )
    path = centre + extent * take.wave(side)[:, None] * (way + take.rng.normal(0, 0.18, 3))
    if axis == "back_and_forth" and not take.has("straight"):
        return path
    return path * (length(centre) / length(path)) ** take.between(0.3, 1)


def _on_plane(take: Take, side: int, points: np.ndarray, plane: str, extent: float) -> np.ndarray:
    """(rightward, upward) points laid on a plane; on a table, upward is away."""
    axes = {"frontal": (side * OUT, UP), "horizontal": (side * OUT, FORWARD)}
    right, up = axes.get(plane, (FORWARD, UP)) + take.rng.normal(0, 0.12, (2, 3))
    centre = locate(take, arm_radius(take, 0.7, 1.05))
    centre *= np.sqrt(1 - min(extent / 1.1, 0.92 if plane == "sagittal" else 0.5) ** 2)
    return centre + extent * (points[:, :1] * right + points[:, 1:] * take.between(0.8, 1.2) * up)


def _circle(take: Take, side: int) -> np.ndarray:
    rolling = take.has("forward") or take.has("backward") or take.has("side")
    odds = {"sagittal": 1.0} if rolling else {"frontal": 5, "horizontal": 1.5, "sagittal": 1}
    plane = take.choose("plane", **odds)
    sense = 1 if take.choose("sense", clockwise=1, anticlockwise=1) == "clockwise" else -1
    if take.has("forward") or take.has("backward"):
        sense = 1 if take.has("forward") else -1
    elif plane != "sagittal" and take.atom.part == "arms" and not take.atom.get("sense"):
        sense *= side
    turns = take.cycles if take.looping else 1.08 * p.ease(0.15 + 0.75 * take.cycles)
    angle = 2 * np.pi * sense * (turns + take.lag(side)) + p.pick(
        take.rng, {0: 2, np.pi: 2, 1.6: 1}
    )
    widest = 0.2 if take.atom.get("place") else 1.1 if plane == "sagittal" else 0.7
    points = np.stack([np.sin(angle), np.cos(angle)], axis=1)
    path = _on_plane(take, side, points, plane, take.sized(0.3, 1) ** 2 * widest + 0.03)
    if plane == "sagittal":  # The shoulder cannot take a hand straight behind it.
        path[:, 0] += np.logaddexp(0, -5 * path[:, 2]) / 5
    return path


def _trace(take: Take, side: int) -> np.ndarray:
    shape = take.choose("shape", cornered=2, zigzag=1, crossing=1, figure_eight=1)
    progress = take.cycles % 1 if take.looping else take.cycles
    if shape == "figure_eight":
        points = np.sin(2 * np.pi * progress[:, None] * take.rng.permutation([1, 2]))
    else:
        corners = np.array(_FIGURES[shape][take.rng.integers(len(_FIGURES[shape]))], float)
        corners += take.rng.normal(0, 0.15, corners.shape)
        if (take.looping and shape != "cornered") or (len(corners) == 3 and take.looping):
            corners = np.vstack([corners, corners[:1]])
        elif take.looping:
            corners[-1] = corners[0]
        strokes = progress[:, None] * (len(corners) - 1) - np.arange(len(corners) - 1)
        points = corners[0] + p.ease(strokes * 0.8 + 0.1) @ np.diff(corners, axis=0)
    points = points * (take.rng.choice([-1, 1]), 1)
    plane = take.choose("plane", frontal=8, horizontal=1)
    return _on_plane(take, side, points, plane, take.sized(0.12, 0.55))


def _tap(take: Take, side: int) -> np.ndarray:
    place = take.atom.get("place")
    point = locate(take, arm_radius(take, 0.6, 0.95))
    if place == "other_hand":
        away = OUT if take.atom.part == "arms" else UP + 0.5 * OUT
    elif place:
        away = FORWARD + 0.5 * OUT + UP * (place in ("head_top", "thigh", "knee"))
    else:
        away = UP if point[1] < take.between(-0.5, -0.1) else 0.3 * UP - FORWARD
    rebound = np.abs(np.sin(np.pi * (take.cycles + take.lag(side)))) ** take.between(1, 1.6)
    return point + rebound[:, None] * away * take.sized(0.04, 0.4) * min(1.6 * take.period_s, 1.2)


def _fiddle(take: Take, side: int) -> np.ndarray:
    point = locate(take, arm_radius(take, 0.55, 0.85), waist_high=3, chest_high=2)
    frames = len(take.cycles)
    return point + take.sized(0.004, 0.03) * p.wander(take.rng, frames, 3, take.period_s)


def _curl(take: Take, side: int) -> np.ndarray:
    raised = {"chest_high": 0.4, "head_high": 1, "overhead": 1.7}.get(
        take.atom.get("height") or "", 0
    )
    away = OUT if take.has("side") else FORWARD + take.between(-0.2, 0.3) * OUT
    upper = 1.5 * raised * take.between(0.3, 1) + take.between(0, 0.3)
    share = take.there(side)[:, None]
    fore = upper + take.between(0.1, 0.5) + take.sized(1.3, 2.4) * share
    upper, fore = np.array([upper + 0 * share, fore]) + take.between(0, 0.7) * share**2
    return sum(0.52 * (np.sin(a) * away - np.cos(a) * UP) for a in (upper, fore)) + 0.08 * OUT


_PATHS: dict[str, Callable[[Take, int], np.ndarray]] = {
    "reach": _reach,
    "hold": _hold,
    "move": _stroke,
    "swing": _stroke,
    "wave": _wave,
    "circle": _circle,
    "trace": _trace,
    "tap": _tap,
    "twist": _hold,
    "fiddle": _fiddle,
    "curl": _curl,
}


def _arm_settings(take: Take, side: int) -> None:
    """The elbow's swivel and the forearm's roll follow the hand, each in its own measure."""
    place, verb = take.atom.get("place"), take.atom.verb
    swivel = (
        place_of(take, place)[3] + take.rng.normal(0, 10) if place else take.between(0, 7.5) ** 2
    )
    target = np.array([swivel, take.rng.normal(15, 45), bool(place) and place not in _STOOPS])
    if verb in ("reach", "move", "swing", "curl"):
        take.go(p.ARM[side], target, side)
    else:
        take.pose[:, p.ARM[side]] = target
    roll = {"twist": take.sized(25, 80), "fiddle": 8.0}.get(verb, take.rng.normal(0, 10))
    if take.looping or verb in ("twist", "circle", "trace"):
        take.pose[:, p.ARM[side].start + 1] += roll * take.wave(side, take.rng.random())


def _stoop(take: Take) -> None:
    """Hands get to the knees or the floor only if the trunk and the knees help."""
    depth = _STOOPS.get(take.atom.get("place") or take.atom.get("height") or "")
    if depth is None or abs(take.rest[p.PITCH]) > 30:
        return
    share = take.there() if take.atom.verb in ("reach", "move", "swing") else take.cycles * 0 + 1
    upright = take.rest[p.LEG[1]][0] < 30
    crouch = take.between(0.1, 1) * depth * upright
    bend = depth * (100 - 50 * crouch) if upright else 55 * (depth == 1)
    take.pose[:, p.TRUNK] = p.mix(take.pose[:, p.TRUNK], np.array([bend, 0, 0]), share)
    for side in p.SIDES if upright else ():
        target = np.array([15 + 75 * crouch, 8, 5 + 110 * crouch])
        take.pose[:, p.LEG[side]] = p.mix(take.pose[:, p.LEG[side]], target, share)


def act(take: Take, sides: tuple[int, ...]) -> None:
    """Write an arm atom, for one side or both."""
    pose, atom = take.pose, take.atom
    if atom.verb == "rest":
        for side in sides:
            start, rest = take.start[p.HAND[side]], take.rest[p.HAND[side]]
            pose[:, p.HAND[side]] = sweep(start, rest, p.ease(2 * take.cycles), 0.7)
        return
    # Both arms make the same random choices, so that they move as a pair.
    choices = take.rng.bit_generator.state
    for side in sides:
        take.rng.bit_generator.state = choices
        pose[:, p.HAND[side]] = _PATHS[atom.verb](take, side)
        _arm_settings(take, side)
    lead = sides[-1]
    hand, other = pose[:, p.HAND[lead]], pose[:, p.HAND[-lead]]
    if centred(take):
        gap = take.between(0.08, 0.25) if take.has("joined") else take.between(0.2, 0.7)
        sideways = hand[:, 0] - MIDLINE * 0.8
        grip = p.ease((hand[:, 1] + 1) * 4 * length(hand - take.rest[p.HAND[lead]])[:, 0])
        pose[:, p.TRUNK.start + 2] -= lead * sideways * grip * take.between(15, 60)
        follower = hand * (-1, 1, 1) + (2 * MIDLINE + gap) * OUT
        other[:] = p.mix(other, follower, grip)
    elif len(sides) == 1 and atom.get("place") in ("other_hand", "other_arm"):
        other[:] = (-0.2, hand[-1, 1] - 0.08, max(hand[-1, 2], 0.45))
    elif len(sides) == 2:
        other += take.rng.normal(0, 0.035, 3) * length(other - take.start[p.HAND[-lead]]).clip(0, 1)
    _stoop(take)
