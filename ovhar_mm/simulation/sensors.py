"""What a skeleton tracker or a worn IMU would record of a motion, faults included."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from scipy.signal import lfilter
from scipy.spatial.transform import Rotation

from ovhar_mm.core.errors import unknown
from ovhar_mm.core.layouts import BODY, Layout
from ovhar_mm.core.recording import PLACEMENTS, STANDARD_GRAVITY, Recording, axes
from ovhar_mm.simulation import pose as p
from ovhar_mm.simulation.body import JOINT, SIDE_NAMES, Motion, X, Y, Z, rotate, rotation

# joint -> (the body's joint it hangs from, the segment it moves with, its offset in body heights);
# x is outward for a paired joint
_LANDMARKS = {
    "spine": ("pelvis", "waist", (0, 0.14, 0)),
    "spine1": ("pelvis", "waist", (0, 0.08, 0)),
    "spine2": ("pelvis", "waist", (0, 0.15, 0)),
    "spine3": ("neck", "chest", (0, -0.09, 0)),
    "chest": ("neck", "chest", (0, 0.015, 0)),
    "nose": ("head", "head", (0, -0.01, 0.055)),
    "eye": ("head", "head", (0.018, 0.01, 0.045)),
    "ear": ("head", "head", (0.042, 0, 0)),
    "collar": ("neck", "chest", (0.045, -0.01, 0)),
    "hand": ("*wrist", "*forearm", (0, -0.045, 0)),
    "handtip": ("*wrist", "*forearm", (0, -0.095, 0)),
    "thumb": ("*wrist", "*forearm", (0, -0.05, 0.025)),
    "foot": ("*ankle", "*shank", (0, -0.03, 0.07)),
}
# placement -> (its segment, the joints it lies between, the range of its way from one to the other)
_MOUNTS = {
    "wrist": ("*forearm", "*elbow", "*wrist", 0.75, 1.1),
    "upper_arm": ("*upper_arm", "*shoulder", "*elbow", 0.4, 0.8),
    "thigh": ("*thigh", "*hip", "*knee", 0.2, 0.9),
    "ankle": ("*shank", "*knee", "*ankle", 0.3, 1.0),
    "waist": ("waist", "pelvis", "neck", 0.0, 0.25),
    "chest": ("chest", "pelvis", "neck", 0.55, 0.9),
    "head": ("head", "neck", "head", 0.9, 1.2),
}
_SHAKINESS = np.array([0.5, 0.5, 0.7, *[0.6, 1.2, 1.6] * 2, *[0.5, 1.0, 1.5] * 2])[:, None]


def _sided(name: str) -> tuple[str, str]:
    """'left_wrist' as ('left_', 'wrist'), and 'head' as ('', 'head')."""
    side = next((f"{s}_" for s in SIDE_NAMES.values() if name.startswith(f"{s}_")), "")
    return side, name.removeprefix(side)


def _tracked(motion: Motion, rng: p.Rng) -> np.ndarray:
    """The body's joints by one tracker's conventions, which differ most on the trunk."""
    joints, height = motion.joints.copy(), motion.build.height
    hips = rng.uniform((-0.012, -0.01, -0.015), (0.02, 0.06, 0.05))
    shoulders = rng.normal((0, -0.01, 0), (0.008, 0.015, 0.012))
    for side, name in SIDE_NAMES.items():
        for joint, segment, offset in (("hip", "waist", hips), ("shoulder", "chest", shoulders)):
            shift = motion.frames[segment] @ (offset * (-side, 1, 1) * height)
            joints[:, JOINT[f"{name}_{joint}"]] += shift
    nod = rng.normal((0, 0.015, 0.005), (0.003, 0.028, 0.018))
    joints[:, JOINT["head"]] += motion.frames["head"] @ (nod * height)
    joints += rng.normal(0, 0.009, (15, 3)) * _SHAKINESS

    if rng.random() < 0.3:  # Some trackers smooth the hips and legs much more than the arms.
        legs = joints[:, JOINT["left_hip"] :]
        legs += rng.uniform(0, 0.7) * (p.smooth(legs, 0.2) - legs)

    frames, level = len(joints), rng.exponential(0.006)
    drift = p.wander(rng, frames, 45, 1.2).reshape(joints.shape)
    speed = np.abs(np.gradient(joints, axis=0)).sum(axis=2, keepdims=True) * p.RATE_HZ
    joints += level * _SHAKINESS * (drift + rng.normal(size=joints.shape)) * (1 + speed.clip(0, 3))
    for _ in range(rng.poisson(1.2)):  # A hidden joint is guessed, badly, for a moment.
        hidden = p.pick(rng, dict(enumerate(_SHAKINESS[:, 0] ** 3)))
        first = rng.integers(frames)
        joints[first : first + rng.integers(2, 25), hidden] += rng.normal(0, 0.06, 3)
    return p.smooth(joints, rng.uniform(0.005, 0.05))


def skeleton(motion: Motion, rng: p.Rng, layout: Layout = BODY) -> Recording:
    """The motion as a tracker with this layout sees it, from a random and slightly tilted view."""
    body = _tracked(motion, rng)
    points = []
    for name in layout.joints:
        side, landmark = _sided(name)
        if name in JOINT:
            points.append(body[:, JOINT[name]])
            continue
        joint, segment, offset = _LANDMARKS[landmark]
        outward = np.array([-1 if side == "right_" else 1, 1, 1]) * motion.build.height
        shift = motion.frames[segment.replace("*", side)] @ (offset * outward)
        points.append(body[:, JOINT[joint.replace("*", side)]] + shift)
    view = rotation(Y, rng.uniform(0, 360)) @ rotation(X, rng.normal(0, 6))
    view = view @ rotation(Z, rng.normal(0, 2))
    values = np.stack(points, axis=1) @ view.T + rng.normal(0, 1, 3)
    return Recording.at_rate("skeleton", values, p.RATE_HZ, layout.joints, source="simulation")


def _ringing(acceleration: np.ndarray, rng: p.Rng) -> np.ndarray:
    """A strap on soft tissue rings when it is jolted."""
    radius, angle = rng.uniform(0.5, 0.85), 2 * np.pi * rng.uniform(5, 14) / p.RATE_HZ
    jerk = np.diff(acceleration, axis=0, prepend=acceleration[:1])
    return lfilter([1 - radius], [1, -2 * radius * np.cos(angle), radius**2], jerk, axis=0)


def _unit(motion: Motion, placement: str, mounting: np.ndarray, rng: p.Rng) -> np.ndarray:
    side, site = _sided(placement)
    *names, nearest, farthest = _MOUNTS[site]
    segment, near, far = (name.replace("*", side) for name in names)
    frame = motion.frames[segment]
    position = motion.joint(near) + rng.uniform(nearest, farthest) * (
        motion.joint(far) - motion.joint(near)
    )
    position += frame @ (rng.normal(0, 0.025 if site == "wrist" else 0.06, 3) * (1, 0, 1))
    acceleration = np.diff(position, n=2, axis=0) * p.RATE_HZ**2
    force = rotate(frame[1:-1].swapaxes(1, 2), acceleration + np.array([0, STANDARD_GRAVITY, 0]))
    step = frame[:-2].swapaxes(1, 2) @ frame[2:]
    rate = (step - step.swapaxes(1, 2))[:, (2, 0, 1), (1, 2, 0)] * (p.RATE_HZ / 4)

    # Footfalls shake the legs most, and working muscles turn a unit about the limb.
    on_leg = site in ("thigh", "ankle")
    shocks = rng.normal(size=force.shape) * acceleration[:, Y, None].clip(0, 12)
    shocks *= rng.exponential(0.6 if on_leg else 0.12)
    ringing = _ringing(force + shocks, rng) * rng.exponential(0.9)
    force += ringing @ (np.eye(3) + rng.normal(0, 0.4, (3, 3)))
    twist = ringing @ rng.normal(0, 0.12, 3) + p.smooth(rate, 0.04) @ rng.normal(
        0, 0.1 + 0.15 * on_leg, 3
    )
    turned = twist.cumsum() / p.RATE_HZ
    turned -= p.smooth(turned, 0.6)
    slip = rotation(Y, -np.degrees(turned))
    force, rate = (rotate(slip, vectors) for vectors in (force, rate))
    rate[:, Y] += np.gradient(turned) * p.RATE_HZ
    rate += ringing @ rng.normal(0, 0.05, (3, 3))
    signal = np.hstack([force @ mounting, rate @ mounting])
    gain = np.eye(6) + rng.normal(0, 0.012, (6, 6)) * np.kron(np.eye(2), np.ones((3, 3)))
    bias = rng.normal(size=6) * np.repeat(rng.exponential((0.15, 0.02)), 3)
    tremor = 1 + np.abs(rate).sum(axis=1, keepdims=True)
    noise = rng.normal(size=signal.shape) * np.repeat(rng.exponential((0.04, 0.012)), 3) * tremor
    limit = np.repeat((p.pick(rng, {2: 0.1, 4: 0.2, 8: 1}) * STANDARD_GRAVITY, 25), 3)
    return (signal @ gain + bias + noise).clip(-limit, limit)


def imu(motion: Motion, rng: p.Rng, placements: Sequence[str], aligned: bool = False) -> Recording:
    """Accelerometers and gyroscopes at these placements. Each is mounted at a random angle, or
    else `aligned`, with its y axis pointing up when the person stands."""
    for placement in placements:
        if placement not in PLACEMENTS[1:]:
            raise unknown("placement", placement, PLACEMENTS[1:])
    turns = rng.normal(size=(len(placements), 4))
    mountings = [np.eye(3) if aligned else Rotation.from_quat(turn).as_matrix() for turn in turns]
    values = np.hstack(
        [_unit(motion, *unit, rng) for unit in zip(placements, mountings, strict=True)]
    )
    if len(placements) == 1:
        channels = axes("acc", "gyro")
        return Recording.at_rate("imu", values, p.RATE_HZ, channels, placements[0], "simulation")
    channels = tuple(f"{at}/{axis}" for at in placements for axis in axes("acc", "gyro"))
    return Recording.at_rate("imu", values, p.RATE_HZ, channels, source="simulation")
