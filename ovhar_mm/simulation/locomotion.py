"""Whole-body atoms done on the feet: gaits, squats, jumps and turns."""

from __future__ import annotations

import numpy as np

from ovhar_mm.simulation import pose as p
from ovhar_mm.simulation.pose import Take

# gait -> the thigh's angle from the vertical and the knee's flexion, at each tenth of a stride from
# the foot's landing; rounded from the curves of gait analysis
_STRIDES = {
    "walk": ((23, 20, 11, 1, -8, -15, -12, 4, 19, 25), (4, 17, 15, 8, 5, 10, 35, 60, 50, 18)),
    "run": ((24, 19, 3, -13, -16, -5, 13, 29, 36, 31), (18, 40, 33, 18, 30, 60, 80, 74, 48, 20)),
    "march": ((5, 2, 2, 2, 2, 5, 22, 42, 40, 18), (10, 5, 4, 4, 4, 10, 42, 74, 68, 32)),
    "jog": ((13, 17, 12, 6, 9, 20, 31, 33, 24, 15), (24, 36, 26, 16, 33, 62, 82, 75, 48, 27)),
    "up": ((52, 45, 30, 18, 10, 6, 8, 30, 52, 58), (62, 55, 38, 24, 16, 12, 25, 72, 88, 75)),
    "down": ((18, 16, 14, 13, 16, 22, 32, 36, 32, 23), (10, 20, 26, 32, 48, 75, 88, 72, 38, 14)),
    "pedal": (
        (72, 68, 57, 43, 32, 28, 32, 43, 57, 68),
        (105, 85, 62, 42, 33, 42, 65, 90, 108, 113),
    ),
    "crawl": ((105, 100, 92, 84, 76, 70, 72, 85, 100, 107), (112,) * 5 + (88, 85, 100, 115, 115)),
}
_WAYS = {"backward": (0, 0, -1), "left": (1, 0, 0), "right": (-1, 0, 0)}
GRAVITY = 9.81 / 0.82  # in leg lengths
# What a gait that is done on the spot steps on: verb -> the odds of each footing
_FOOTINGS: dict[str, dict[str, float]] = {
    "walk": {"spot": 4.5, "belt": 3.5, "pedals": 2},
    "run": {"spot": 5, "belt": 4.5, "pedals": 0.5},
    "stairs": {"belt": 1, "pedals": 4},
}


def _footing(take: Take) -> str:
    """The ground, one spot of it, a moving belt, or pedals that never leave the feet."""
    if take.atom.verb not in _FOOTINGS:
        return "pedals"
    if not take.has("in_place"):
        return p.pick(take.rng, {"ground": 12, "belt": 1})
    odds = _FOOTINGS[take.atom.verb]
    return p.pick(take.rng, odds | {"spot": 0} if take.atom.get("direction") else odds)


def _stride_table(take: Take, footing: str) -> np.ndarray:
    verb, on_spot = take.atom.verb, footing == "spot"
    name = {"walk": "march", "run": "jog"}[verb] if on_spot else verb
    if verb == "stairs":
        odds = {"up": 3, "down": 2 * (footing == "ground")}
        name = "down" if take.choose("direction", **odds) == "down" else "up"
    table = np.array(_STRIDES[name], float).T
    if verb == "walk" and (take.has("up") or take.has("down")):
        slope = np.array(_STRIDES["up" if take.has("up") else "down"]).T
        table += take.between(0.25, 0.6) * (slope - table)
    if footing == "pedals" and verb in _FOOTINGS:
        table = _cranked(take, table)
    if verb in ("walk", "run"):
        pace = {"slow": 0.85, "fast": 1.12, None: 1.0}[take.atom.get("speed")]
        table *= pace * (take.sized(0.5, 1.4) ** 2 if on_spot else take.sized(0.65, 1.3))
    else:
        table *= take.between(0.7, 1.12)
    if take.has("reclined"):
        table[:, 0] += take.between(20, 50)
    roughness = 0.5 if footing == "pedals" else 1.5
    return table * take.rng.normal(1, 0.07, 2) + take.rng.normal(0, roughness, table.shape)


def _cranked(take: Take, table: np.ndarray) -> np.ndarray:
    """A stride as a machine guides it: little but its first harmonic, on bent legs."""
    harmonics = np.fft.rfft(table, axis=0)
    harmonics[1] *= take.between(0.45, 1.1)
    harmonics[2] = harmonics[1] * take.between(0, 0.25) * np.exp(1j * take.between(0, 2 * np.pi))
    harmonics[3:] = 0
    bend = take.between(0, 18) * (take.atom.verb != "stairs")
    return np.fft.irfft(harmonics, axis=0) + bend


def gait(take: Take) -> None:
    """Walk, run, take the stairs, pedal or crawl."""
    pose, verb, between = take.pose, take.atom.verb, take.between
    way = np.array(_WAYS.get(take.atom.get("direction") or "", (0, 0, 1)), float)
    cycles = (take.cycles + take.rng.random()) * (way[2] or 1)
    footing, running = _footing(take), verb == "run"
    table = _stride_table(take, footing)
    swing = between(0.1, 0.35) if running else between(0.15, 0.62) ** 2
    carriage = np.array([0.03, between(-0.62, -0.3), between(0.3, 0.5)])
    bent_arms = running or (footing == "spot" and take.rng.random() < 0.3)
    gripping = verb == "pedal" or take.rng.random() < {"pedals": 0.6, "belt": 0.15}.get(footing, 0)
    # An unsteady gait falters and picks up again.
    vigour = 1 - take.has("unsteady") * between(0, 1) * p.ease(p.wander(take.rng, len(pose), 1, 4))
    # Everyone's stride has its own quirks: of the thigh's turn and sway, the forearm, the trunk.
    quirks = take.rng.normal(size=(10, 6)) * take.rng.exponential((3, 0.7, 3, 0.4, 0.4, 0.7))
    quirks[:, 0] += between(0, 7) * np.sin(np.arange(10) * np.pi / 5 + take.rng.normal(4, 1))
    jar = take.rng.exponential(0.6) * (footing != "pedals")
    for side in p.SIDES:
        own = cycles + 0.5 * (side < 0)
        thigh, knee = (vigour * p.periodic(table, own)).T
        landed_s = own % 1 * take.period_s
        thigh -= jar * np.sin(45 * landed_s) * np.exp(-12 * landed_s) * 40 * landed_s
        quirk = p.periodic(quirks, own)
        pose[:, p.LEG_TURN[side]] = quirk[:, 0]
        pose[:, p.ARM[side].start + 1] += quirk[:, 2]
        pose[:, p.TRUNK] += quirk[:, 3:] * (1, side, side)
        sideways = 0.6 * side * way[0] * (thigh.mean() - thigh)
        hip = 0.4 * knee if way[0] else thigh
        sway = quirk[:, 1] + between(0, 3) * np.sin(2 * np.pi * own + 3.5)
        pose[:, p.LEG[side]] = np.stack([hip, sway + sideways, knee], axis=1)
        pose[:, p.ANCHOR[side]] = 0
        ahead = (
            -np.cos(2 * np.pi * own + take.rng.normal(0, 0.2))[:, None] * swing * between(0.8, 1.2)
        )
        if verb == "crawl":
            pose[:, p.HAND[side]] = (0.05, -1.05, 0.1) + ahead * (0, 0.2, 0.8)
        elif gripping:
            pose[:, p.HAND[side]] = (0.03, carriage[1] - 0.15, carriage[2] + 0.35)
        elif bent_arms:
            pose[:, p.HAND[side]] = carriage + ahead * (-0.3, 0.6, 0.9)
        else:
            hand = take.rest[p.HAND[side]] + (ahead + 0.3 * swing) * (-0.1, 0, 1)
            pose[:, p.HAND[side]] = hand + hand[:, 2:] ** 2 * (0, 0.9, 0)
    stride = 2 * np.pi * cycles
    lean = {"pedal": between(0, 40), "crawl": 78, "run": between(2, 12), "stairs": between(0, 14)}
    pose[:, p.TRUNK.start] += -between(8, 35) if take.has("reclined") else lean.get(verb, 2)
    pose[:, p.TRUNK.start] += take.has("up") * (verb == "walk") * between(2, 12)
    pose[:, p.TRUNK.start + 1] += between(0.5, 3) * np.sin(stride)
    pose[:, p.TRUNK.start + 2] -= between(2, 14 if running else 7) * np.cos(stride)
    pose[:, p.CARRIED], pose[:, p.HEIGHT] = 1, {"pedal": 0.85, "crawl": 0.5}.get(verb, 0.97)
    if verb in _FOOTINGS:
        _carry_weight(take, footing, table, cycles, way)


def _carry_weight(
    take: Take, footing: str, table: np.ndarray, cycles: np.ndarray, way: np.ndarray
) -> None:
    """The pelvis bobs, sways, surges and travels; each footfall jolts it."""
    pose, verb, between = take.pose, take.atom.verb, take.between
    step, on_spot = 4 * np.pi * cycles, footing in ("spot", "pedals")
    descending = verb == "stairs" and not on_spot and table[0, 0] < table[7, 0]
    if verb == "run":
        bob = -between(0.025, 0.05) * (take.period_s / 0.72) ** 2 * np.cos(step - 1.7)
    else:
        height = (
            between(0.003, 0.012 if footing == "spot" else 0.035)
            if on_spot
            else between(0.008, 0.028) * (1 + 0.4 * descending)
        )
        bob = -height * np.cos(step - 0.6)
    jolt = between(0, 0.01) * (1 + descending + (verb == "run")) * take.period_s**2 / (1 + on_spot)
    landing = step - between(0.3, 1.7)
    bob -= (footing != "pedals") * jolt * sum(np.cos(k * landing) / k**2.5 for k in (2, 3, 4))
    sway = -between(0.005, 0.035) * np.sin(step / 2) * (0.4 if verb == "run" else 1)
    surge = between(0.002, 0.014) * np.sin(step - between(0, 1.2)) * (not on_spot)
    pose[:, p.SHIFT] = np.stack([sway, bob, surge], axis=1)
    if footing == "ground":
        distance = {"run": 2.4, "stairs": 0.7}.get(verb, 1.5) * between(0.8, 1.15)
        rise = 0.42 * (1 - 2 * descending) if verb == "stairs" else 0
        rise = rise or 0.2 * (take.has("up") - take.has("down"))
        pose[:, p.VELOCITY] = (
            way * distance * (0.5 if way[0] else 1) + (0, rise, 0)
        ) / take.period_s
        pose[:, p.TURN_RATE] = p.wander(take.rng, len(pose), 1, 8)[:, 0] * take.rng.exponential(8)
    if take.has("unsteady"):
        lurch = p.wander(take.rng, len(pose), 6, 2.2)
        pose[:, p.TURN_RATE] += p.wander(take.rng, len(pose), 1, 5)[:, 0] * between(0, 60)
        pose[:, p.TRUNK] += 7 * lurch[:, :3]
        pose[:, p.SHIFT] += lurch[:, 3:] * between(0.3, 1) * (0.12, 0.015, 0.08)


def _sink(take: Take, depth: np.ndarray, lean: float) -> None:
    """Bend both knees, by `depth` of a full squat."""
    angles = np.array([take.between(85, 105), take.between(2, 16), take.between(115, 130)])
    for side in p.SIDES:
        take.pose[:, p.LEG[side]] += depth[:, None] * angles
    take.pose[:, p.TRUNK.start] += depth * lean


def dip(take: Take) -> None:
    """Squat, bounce or rise on tiptoe."""
    if take.atom.verb == "tiptoe":
        take.pose[:, p.SHIFT] += take.there()[:, None] * (0, 1, 0.5) * take.sized(0.05, 0.11)
        return
    depth = take.sized(0.45, 1.1) if take.atom.verb == "squat" else take.sized(0.08, 0.35)
    _sink(take, depth * take.there(), take.between(15, 55))
    for side, forward in zip(p.SIDES, [take.rng.exponential(0.12)] * 2, strict=True):
        take.pose[:, p.HAND[side]] += depth * take.there()[:, None] * (0, 0.7, 1) * forward


def jump(take: Take) -> None:
    """Jump or hop: a dip, a ballistic flight, and a landing that the knees take."""
    pose, period_s = take.pose, take.period_s
    flight_s = min(take.sized(0.16, 0.48), 0.6 * period_s)
    time_s = (take.cycles % 1 - 0.5) * period_s
    speed = GRAVITY * flight_s / 2
    aloft = np.abs(time_s) < flight_s / 2
    pose[:, p.SHIFT.start + 1] += aloft * GRAVITY / 2 * (flight_s**2 / 4 - time_s**2)
    contact_s = (period_s - flight_s) / (1 if take.looping else 2)
    since = ((np.abs(time_s) - flight_s / 2) / contact_s).clip(0, 1)
    shape = np.sin(np.pi * since) / np.pi if take.looping else since * (1 - since) ** 3
    sunk = (speed * contact_s * shape).clip(0, 0.45)
    pose[:, p.CARRIED], pose[:, p.HEIGHT] = 1, 1 - sunk
    _sink(take, np.arccos(0.99 - sunk) * 0.95 - 0.1, take.between(3, 22 if take.looping else 50))
    way = take.atom.get("direction")
    if way not in (None, "up", "down"):
        pose[:, p.VELOCITY] = np.outer(
            p.bump(time_s / flight_s / 2 + 0.5), _WAYS.get(way, (0, 0, 1))
        )
        pose[:, p.VELOCITY] *= take.between(1, 2.5)
    throw = take.rng.exponential(0.15) * (np.exp(-((time_s / 0.25) ** 2)) - 2 * sunk)
    for side in p.SIDES:
        pose[:, p.HAND[side]] += throw[:, None] * (0.2, 1, 1)
    if take.atom.verb == "hop":
        free = take.rng.choice(p.SIDES)
        pose[:, p.LEG[free]] = (take.between(5, 50), 4, take.between(65, 105))
        pose[:, p.ANCHOR[free]], pose[:, p.ANCHOR[-free]] = 0, 1


def turn(take: Take) -> None:
    """Turn on the spot, with small steps."""
    sign = 1 if take.choose("direction", left=1, right=1) == "left" else -1
    moving = np.ones(len(take.cycles)) if take.looping else p.bump(take.cycles)
    degrees = 300 if take.looping else 2 * take.sized(70, 400)
    take.pose[:, p.TURN_RATE] = sign * moving * degrees / take.period_s
    for side in p.SIDES:
        lifted = np.sin(np.pi * (2 * take.cycles + 0.5 * (side < 0))) ** 4 * moving
        take.pose[:, p.LEG[side]] += lifted[:, None] * (14, 3, 28)
