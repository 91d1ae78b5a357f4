"""The poses that a body rests in, and the atoms that take it from one to another."""

from __future__ import annotations

import numpy as np

from ovhar_mm.core.atoms import Atom
from ovhar_mm.simulation import pose as p
from ovhar_mm.simulation.pose import Take

# verb -> the posture it starts in, if the program opens with it, and the one it ends in
CHANGES = {
    "sit_down": ("stand", "sit"),
    "stand_up": ("sit", "stand"),
    "lie_down": ("stand", "lie"),
    "get_up": ("lie", "stand"),
    "fall": ("stand", "lie"),
    "roll": ("lie", "lie"),
}
POSTURES = ("stand", "sit", "lie", "crouch", "kneel", "plank")
_SPINS = {"supine": 0, "prone": 180, "on_left": 90, "on_right": -90}


def _limbs(pose: np.ndarray, rng: p.Rng, leg: tuple, hand: tuple, spread: float = 1.0) -> None:
    shared_leg, shared_hand = rng.normal(0, (2.5, 1.5, 2.5)), rng.normal(0, 0.03, 3)
    for side in p.SIDES:
        pose[p.LEG[side]] = leg + spread * (shared_leg + rng.normal(0, 1.5, 3))
        pose[p.HAND[side]] = hand + spread * (shared_hand + rng.normal(0, 0.015, 3))


def _lie(pose: np.ndarray, atom: Atom, rng: p.Rng) -> None:
    on = atom.get("lying") or p.pick(rng, {"supine": 4, "prone": 1, "on_left": 1, "on_right": 1})
    amount = {"small": 0.0, "large": 1.0, None: rng.random()}[atom.get("size")]
    pose[p.PITCH], pose[p.SPIN] = -90, _SPINS[on] + rng.normal(0, 6)
    pose[list(p.ANCHOR.values())] = 0
    _limbs(pose, rng, (3, 4, 6), (0.18, -1.0, -0.05), 1.5)
    if on in ("on_left", "on_right"):
        _limbs(pose, rng, (35, -3, 50), (-0.2, -0.35, 0.6), 3.5)
    if "rolled" in atom.modifiers:
        pose[p.SPIN] = np.sign(pose[p.SPIN]) * (30 + 30 * amount)
    elif "reclined" in atom.modifiers:
        pose[p.TRUNK.start] = 30 + 30 * amount
    elif "curled" in atom.modifiers:
        _limbs(pose, rng, (88, -2, 115), (-0.2, 0.0, 0.4), 3)
        pose[p.TRUNK.start] = rng.uniform(10, 30)


def posture(name: str, atom: Atom, rng: p.Rng) -> np.ndarray:
    """A random pose of one of `POSTURES`, as the atom's modifiers describe it."""
    pose = np.zeros(p.CHANNELS)
    pose[p.TRUNK], pose[p.HEAD] = rng.normal(0, (3, 1.2, 3)), rng.normal(0, (7, 3, 5))
    for side in p.SIDES:
        pose[p.ANCHOR[side]], pose[p.ARM[side]] = 0.5, (rng.uniform(10, 45), rng.normal(0, 20), 0)
    if name == "stand":
        _limbs(pose, rng, (2, rng.exponential(3) - 1.5, 6), (0.12, -1.07, 0.08))
        if rng.random() < 0.1:  # Idle hands are not always hanging.
            idle = rng.normal((0, -0.8, 0.15), (0.08, 0.1, 0.15))
            pose[p.HAND[-1]], pose[p.HAND[1]] = idle + rng.normal(0, 0.04, (2, 3))
    elif name == "sit" and "on_floor" in atom.modifiers:
        leg = p.pick(rng, {(90, 6, 8): 2, (125, 10, 85): 1, (105, 40, 125): 1})
        _limbs(pose, rng, leg, (0.05, -0.8, 0.35), 2)
    elif name == "sit":
        _limbs(pose, rng, (82, 8, 85), (0.0, -0.76, 0.4), 2.5)
        pose[p.CARRIED] = 1
    elif name == "lie":
        _lie(pose, atom, rng)
    elif name == "crouch":
        _limbs(pose, rng, (95, 14, 125), (0.0, -0.75, 0.4), 4)
        pose[p.TRUNK.start] += rng.uniform(15, 45)
    elif name == "kneel":
        _limbs(pose, rng, p.pick(rng, {(3, 4, 95): 2, (65, 5, 155): 1}), (0.1, -1.0, 0.12))
    else:
        _limbs(pose, rng, (5, 2, 3), (0.12, -0.3, 1.05))
        pose[p.PITCH] = 72
    thigh, _, knee = np.radians([pose[p.LEG[side]] for side in p.SIDES]).T
    pose[p.HEIGHT] = (np.cos(thigh) + np.cos(thigh - knee)).max() / 2 * (abs(pose[p.PITCH]) < 30)
    if name == "sit":
        pose[p.TRUNK.start] += -30 if "reclined" in atom.modifiers else rng.uniform(-12, 14)
    return pose


def hold(take: Take) -> None:
    """Stay in a posture, going into it first if the last phase left the body in another."""
    verb, pose = take.atom.verb, take.pose
    if verb == "plank" and take.looping:
        dip = take.there()
        pose[:, p.PITCH] += 13 * dip
        for side in p.SIDES:
            pose[:, p.HAND[side]] += dip[:, None] * (0.1, 0.1, -0.65)
    if take.has("unsteady"):
        drift = take.sized(0.5, 2) * p.wander(take.rng, len(pose), 8, take.between(1.5, 4))
        pose[:, p.TRUNK] += 3 * drift[:, :3]
        pose[:, p.SHIFT] += 0.025 * drift[:, 3:6] * (1, 0.4, 1)
        for side in p.SIDES:
            pose[:, p.LEG[side]] += 2.5 * drift[:, 6 + (side > 0), None] * (1, 0.3, 1.6)


def change(take: Take) -> None:
    """Sit down, stand up, lie down, get up, roll or fall."""
    verb, start, pose = take.atom.verb, take.start, take.pose
    end = posture(CHANGES[verb][1], take.atom, take.rng)
    share = take.there()
    if verb == "roll":
        end = start.copy()
        way = take.choose("direction", left=1, right=1)
        end[p.SPIN] += take.sized(70, 190) * (1 if way == "left" else -1)
    elif verb == "fall":
        way = take.choose("direction", forward=2, backward=2, left=1, right=1)
        ends = {"backward": (-90, 0, 0), "left": (0, -90, 0), "right": (0, 90, 0)}
        end[: p.SPIN + 1] = ends.get(way, (90, 0, 0)) + take.rng.normal(0, (3, 3, 20))
        end[list(p.ANCHOR.values())] = 0.4
        share = (2 * take.cycles).clip(0, 1) ** 2.5  # It gathers speed, and stops dead.
    pose[:] = p.mix(start, end, share)
    if not take.looping:
        take.rest[:] = end
    if verb == "roll":
        return
    midway = p.bump(share) ** 0.7
    on_chair = max(start[p.CARRIED], end[p.CARRIED]) > 0.5
    pose[:, p.TRUNK.start] += midway * take.between(18, 48)
    reach = np.array([take.between(-0.05, 0.15), take.between(0, 0.4), take.between(-0.1, 0.4)])
    for side in p.SIDES:
        pose[:, p.HAND[side]] += midway[:, None] * reach
        if not on_chair:
            pose[:, p.LEG[side]] += midway[:, None] * (60, 5, 90) * take.between(0.5, 1.2)
    if on_chair:  # Until it is on the seat, the body stands on its legs.
        pose[:, p.CARRIED] = p.ease(5 * pose[:, p.CARRIED] - 4)
        pose[:, p.HEIGHT] = min(start[p.HEIGHT], end[p.HEIGHT])
