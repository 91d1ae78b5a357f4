"""How trunk and head atoms move: each has a forward, a sideways and a twist angle."""

from __future__ import annotations

import numpy as np

from ovhar_mm.simulation import pose as p
from ovhar_mm.simulation.pose import Take

_TILTS: dict[str, tuple[float, ...]] = {
    "forward": (1, 0, 0),
    "down": (1, 0, 0),
    "backward": (-0.6, 0, 0),
    "up": (-0.6, 0, 0),
}
_TILTS |= {"left": (0, -0.7, 0), "right": (0, 0.7, 0)}
_TWISTS = {"left": (0, 0, 1), "right": (0, 0, -1)}


def _towards(take: Take, channels: slice, degrees: float, ways: dict, usual: tuple) -> None:
    """Go the way that the atom names. A twist that names none goes both ways."""
    named = [ways[word] for word in take.atom.words("direction") if word in ways]
    if named or ways is _TILTS:
        take.go(channels, take.rest[channels] + degrees * np.sum(named or [usual], axis=0))
    else:
        turns = take.wave() if take.looping else np.sin(2 * np.pi * p.ease(2 * take.cycles))
        take.pose[:, channels] += degrees * turns[:, None] * usual * take.rng.choice([-1, 1])


def _roll_round(take: Take, channels: slice, degrees: float) -> np.ndarray:
    ring = np.stack([take.wave(), take.wave(offset=take.rng.choice([-0.25, 0.25]))], axis=1)
    take.pose[:, channels.start : channels.start + 2] += degrees * ring
    return ring


def act_trunk(take: Take, sides: tuple[int, ...]) -> None:
    pose, verb = take.pose, take.atom.verb
    before = pose[:, p.TRUNK].copy()
    lying = abs(take.rest[p.PITCH]) > 30
    if verb == "bend" and take.has("up"):
        take.go(p.TRUNK, take.rest[p.TRUNK])
    elif verb in ("bend", "lean"):
        deep = verb == "bend" and not any(map(take.has, ("left", "right", "backward")))
        degrees = take.sized(30, 85 if lying else 100) if deep else take.sized(12, 48)
        _towards(take, p.TRUNK, degrees, _TILTS, (1, 0, 0))
    elif verb == "twist":
        _towards(take, p.TRUNK, take.sized(22, 70), _TWISTS, (0, 0, 1))
    elif verb == "sway":
        sideways = take.choose("axis", side_to_side=2, back_and_forth=1) == "side_to_side"
        pose[:, p.TRUNK.start + sideways] += take.sized(5, 30) * take.wave()
    elif verb == "circle":
        ring = _roll_round(take, p.TRUNK, take.sized(6, 18))
        pose[:, p.SHIFT] += ring @ np.array([[0, 0, -0.08], [0.08, 0, 0]])
    else:
        pose[:, p.SHRUG] = take.sized(0.015, 0.04) * take.there()
    if not lying and take.rest[p.LEG[1]][0] < 30:  # The hips go the other way, for balance.
        bent = pose[:, p.TRUNK] - before
        hips, knees = take.between(0.08, 0.22), take.between(0, 0.3)
        for side in p.SIDES:
            pose[:, p.LEG[side]] += bent[:, :1] * (hips + knees / 2, 0, knees)
            pose[:, p.LEG[side].start + 1] += 0.12 * side * bent[:, 1]


def act_head(take: Take, sides: tuple[int, ...]) -> None:
    verb, degrees = take.atom.verb, take.sized(18, 50)
    if verb == "nod":
        take.pose[:, p.HEAD.start] += 0.7 * degrees * take.there()
    elif verb == "shake":
        take.pose[:, p.HEAD.start + 2] += 0.7 * degrees * take.wave()
    elif verb == "circle":
        _roll_round(take, p.HEAD, 0.7 * degrees)
    elif verb == "turn" and not (take.has("up") or take.has("down")):
        _towards(take, p.HEAD, 1.5 * degrees, _TWISTS, (0, 0, 1))
    else:
        _towards(take, p.HEAD, degrees, _TILTS, (1, 0, 0))
