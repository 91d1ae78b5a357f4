"""How leg atoms move the hips and knees. A leg is (hip flexion, abduction, knee flexion)."""

from __future__ import annotations

import numpy as np

from ovhar_mm.simulation import pose as p
from ovhar_mm.simulation.pose import Take


def _way(take: Take, side: int) -> str:
    """The direction as this leg sees it."""
    way = take.choose("direction", forward=5, outward=1.5, backward=1)
    toward = {"left": -1, "right": 1}.get(way)
    if toward:
        return "outward" if toward == side else "inward"
    return {"up": "forward", "down": "forward"}.get(way, way)


def _held_out(way: str, degrees: float, knee: float) -> np.ndarray:
    shares = {"forward": (1, 0.05), "backward": (-0.55, 0.1), "outward": (0.1, 0.75)}
    return np.array([*(degrees * np.array(shares.get(way, (0.4, -0.4)))), knee])


def _stride(take: Take, side: int) -> None:
    """A step or lunge: one foot stays, the other is lifted and set down, and the hips follow."""
    way, deep = _way(take, side), take.atom.verb == "lunge"
    size = take.sized(0.6, 1.2)
    front, back = ((68, 4, 78), (-22, 4, 42)) if deep else ((24, 3, 14), (-14, 3, 8))
    moving, staying = {
        "forward": (front, back),
        "backward": (back, front),
        "outward": ((52, 24, 78), (8, 36, 5)) if deep else ((5, 15, 8), (4, 14, 6)),
        "inward": ((18, -14, 14), (0, -8, 10)),
    }[way]
    share = take.there(side)
    if take.atom.part == "legs":  # One leg at a time: each takes every other cycle.
        share = take.there() * (np.floor(take.cycles) % 2 == (side < 0))
    for leg, target in ((side, moving), (-side, staying)):
        take.pose[:, p.LEG[leg]] += share[:, None] * size * np.array(target)
    take.pose[:, p.LEG[side]] += (
        p.bump(share * 1.25)[:, None] * (18, 0, 38) * take.between(0.5, 1.3)
    )
    if take.atom.part != "legs":
        take.pose[:, p.ANCHOR[side]], take.pose[:, p.ANCHOR[-side]] = 0, 1
    take.pose[:, p.TRUNK.start] += share * take.between(0, 25 if deep else 6)


def _free_leg(take: Take, side: int) -> np.ndarray:
    """The path of a leg that bears no weight."""
    verb, rest, share = take.atom.verb, take.rest[p.LEG[side]], take.there(side)
    start = rest if take.looping else take.start[p.LEG[side]]
    seated = rest[0] > 60
    if verb == "kick":
        way = _way(take, side)
        peak = _held_out(way, take.sized(35, 95), 5) + seated * np.array([40, 0, 0])
        cocked = np.array([take.between(-20, 55), 6, take.between(55, 100)])
        path = p.mix(start, peak, share**1.5)
        wind_up = p.bump((take.cycles + take.lag(side)) % 1 * 2.3) * (not seated)
        return p.mix(path, cocked, 0.85 * wind_up)
    if verb in ("swing", "circle"):
        sideways = verb == "swing" and take.has("side_to_side")
        size, wave = take.sized(12, 45), take.wave(side)[:, None]
        path = rest + (12, 6, 12) + size * wave * ((0, 0.6, 0) if sideways else (1, 0, -0.2))
        return path + (verb == "circle") * 0.5 * size * (1 + take.wave(side, 0.25)[:, None]) * (
            0,
            1,
            0,
        )
    lift = take.sized(45, 105)
    knee = take.between(50, 95) if take.has("bent") else take.between(0, 15)
    tuck = 105 + 0.38 * lift  # Seated on the floor, the heels then stay on it.
    targets = {
        "lift": (max(lift, rest[0] + 25), take.between(0, 15), lift * take.between(0.9, 1.2)),
        "raise": _held_out(_way(take, side), max(take.sized(25, 90), rest[0]), knee),
        "curl": (rest[0] + take.between(-8, 15), 4, take.sized(70, 135)),
        "tap": rest + take.sized(4, 32) * np.array([1, 0, 1.6 * (not seated)]),
        "press": (tuck, 8, 2 * tuck - 170) if rest[2] < 45 else (min(rest[0] - 12, 88), 6, 12),
        "bend": (0.3 * rest[0] + 0.62 * lift, take.between(0, 22), 1.3 * lift),
        "cross": (rest[0] + 16, -15 - 6 * seated, rest[2] + take.between(-5, 20)),
        "spread": rest + take.sized(10, 28) * np.array([0, 1, 0]),
        "rest": rest,
    }
    return p.mix(start, np.asarray(targets[verb], float), share)


def act(take: Take, sides: tuple[int, ...]) -> None:
    """Write a leg atom, for one side or both."""
    pose, verb = take.pose, take.atom.verb
    upright = abs(take.rest[p.PITCH]) < 30 and take.rest[p.LEG[1]][0] < 30
    choices = take.rng.bit_generator.state
    for side in sides:
        take.rng.bit_generator.state = choices
        if verb in ("step", "lunge"):
            _stride(take, side)
            continue
        path = _free_leg(take, side)
        if verb in ("spread", "rest"):  # These ride on whatever else the legs do, such as a jump.
            pose[:, p.LEG[side].start + 1] = path[:, 1]
            continue
        pose[:, p.LEG[side]] = path
        if upright and verb != "bend":
            swung = path - take.rest[p.LEG[side]]
            pose[:, p.TRUNK.start] -= swung[:, 0] * take.between(-0.08, 0.2)
            pose[:, p.TRUNK.start + 1] -= side * swung[:, 1] * take.between(0.1, 0.5)
            effort = np.tanh(np.abs(swung).sum(axis=1) / 50)
            pose[:, p.SHIFT.start] += side * 0.07 * effort
            pose[:, p.ANCHOR[side]], pose[:, p.ANCHOR[-side]] = 0, len(sides) == 1
            for arm in p.SIDES:  # The arms go out for balance.
                balance = take.between(0, 0.3) * np.array([1, 0.6, -arm * side * 0.8])
                pose[:, p.HAND[arm]] += effort[:, None] * balance
