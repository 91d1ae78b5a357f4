"""A kinematic body: poses in, joint positions and limb orientations out."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ovhar_mm.core.layouts import BODY
from ovhar_mm.simulation import pose as p

X, Y, Z = 0, 1, 2
SIDE_NAMES = {-1: "left", 1: "right"}
JOINT = {name: index for index, name in enumerate(BODY.joints)}
# How far above the floor a joint is when that part of the body rests on it, in body heights.
# Elbows and wrists bear no weight.
_CLEARANCE = np.array([0.06, 0.06, 0.06, *[0.03, -9, -9] * 2, *[0.05, 0.035, 0.04] * 2])


@dataclass(frozen=True)
class Build:
    """A person's proportions, in metres."""

    height: float
    torso: float
    neck: float
    half_shoulders: float
    half_hips: float
    upper_arm: float
    forearm: float
    thigh: float
    shank: float

    @classmethod
    def random(cls, rng: p.Rng) -> Build:
        height = rng.uniform(1.1, 1.5) if rng.random() < 0.12 else rng.normal(1.72, 0.1)
        shares = np.array([0.285, 0.125, 0.102, 0.052, 0.183, 0.15, 0.243, 0.24])
        return cls(height, *(height * shares * rng.normal(1, 0.05, 8)))


@dataclass(frozen=True)
class Motion:
    """A body's movement at `pose.RATE_HZ`, with the floor at y = 0.

    `joints` is (T, 15, 3) in the order of `BODY`. `frames` holds each segment's (T, 3, 3)
    orientation, whose y axis points along the segment towards the head.
    """

    joints: np.ndarray
    frames: dict[str, np.ndarray]
    build: Build

    def joint(self, name: str) -> np.ndarray:
        return self.joints[:, JOINT[name]]


def rotation(axis: int, degrees: np.ndarray | float) -> np.ndarray:
    """Rotation matrices about one axis."""
    radians = np.radians(degrees)
    matrices = np.zeros((*np.shape(degrees), 3, 3))
    i, j = (axis + 1) % 3, (axis + 2) % 3
    matrices[..., axis, axis] = 1
    matrices[..., i, i] = matrices[..., j, j] = np.cos(radians)
    matrices[..., j, i] = np.sin(radians)
    matrices[..., i, j] = -matrices[..., j, i]
    return matrices


def rotate(matrices: np.ndarray, vectors: np.ndarray) -> np.ndarray:
    return np.einsum("...ij,...j->...i", matrices, vectors)


def length(vectors: np.ndarray) -> np.ndarray:
    return np.sqrt((vectors * vectors).sum(-1, keepdims=True) + 1e-12)


def _cross(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    return a[:, [1, 2, 0]] * b[:, [2, 0, 1]] - a[:, [2, 0, 1]] * b[:, [1, 2, 0]]


def _bent(angles: np.ndarray) -> np.ndarray:
    """Forward, sideways and twist angles as one rotation."""
    return rotation(Z, angles[:, 1]) @ rotation(X, angles[:, 0]) @ rotation(Y, angles[:, 2])


def _arm_frames(hand: np.ndarray, arm: np.ndarray, inertia_s: float) -> list[np.ndarray]:
    """Orientations of a left upper arm and forearm that put the hand where it is wanted."""
    # No hand passes through its own shoulder.
    hand = hand + np.exp(-((length(hand) / 0.27) ** 2)) * np.array([0.06, 0, 0.2])
    distance = length(hand)
    aim = hand / distance
    # A soft limit: the elbow's angle changes infinitely fast as an arm comes straight.
    reach = (distance / (1 + distance**20) ** 0.05).clip(0.25, 0.997)
    spread = np.sqrt(1 - reach**2)
    # The elbow hangs down when the arm points forward; carry that to where the arm does point.
    pole = np.array([0, -1, 0]) + aim[:, 1:2] / (1.02 + aim[:, 2:]) * (aim + np.array([0, 0, 1]))
    swivel = np.radians(arm[:, :1])
    pole = pole * np.cos(swivel) + _cross(aim, pole) * np.sin(swivel)
    # The upper arm is the heavier, so quick movements come from the elbow.
    upper = aim * reach + pole * spread
    pole += 1.3 * spread * (p.smooth(upper, inertia_s) - upper)
    hinge = _cross(aim, pole)
    hinge /= length(hinge)
    pole = _cross(hinge, aim)
    bones = (-aim * reach - pole * spread, -aim * reach + pole * spread)
    upper, fore = (np.stack([hinge, bone, _cross(hinge, bone)], axis=-1) for bone in bones)
    return [upper, fore @ rotation(Y, arm[:, 1])]


def embody(poses: np.ndarray, build: Build, rng: p.Rng) -> Motion:
    """Forward kinematics for the trunk and legs, inverse for the arms, and the floor beneath."""
    trunk = poses[:, p.TRUNK]
    heading = rotation(Y, poses[:, p.TURN_RATE].cumsum() / p.RATE_HZ)
    root = heading @ _bent(poses[:, : p.SPIN + 1])
    frames = {"waist": root @ _bent(0.6 * trunk), "chest": root @ _bent(1.1 * trunk)}
    frames["head"] = frames["chest"] @ _bent(poses[:, p.HEAD])
    at = {"pelvis": np.zeros((len(poses), 3))}
    at["neck"] = build.torso * (0.35 * frames["waist"][..., Y] + 0.65 * frames["chest"][..., Y])
    at["head"] = at["neck"] + build.neck * (frames["chest"] + 2 * frames["head"])[..., Y] / 3

    hanging = root @ rotation(Y, 0.8 * trunk[:, 2])
    inertia_s, girdle = rng.uniform(0.06, 0.25), rng.uniform(0.01, 0.05) * build.height
    for side, name in SIDE_NAMES.items():
        mirror = np.array([-side, 1, 1])
        hand, arm = poses[:, p.HAND[side]], poses[:, p.ARM[side]]
        riding = arm[:, 2:].clip(0, 1)
        in_chest = rotate(frames["chest"].swapaxes(1, 2) @ hanging, hand * mirror) * mirror
        hand = riding * hand + (1 - riding) * in_chest
        socket = girdle * np.logaddexp(0, 4 * (hand - np.array([9, 0, 0.5]))) / 4
        socket[:, X] += build.half_shoulders
        socket[:, Y] += poses[:, p.SHRUG] * build.height
        joint = at[f"{name}_shoulder"] = at["neck"] + rotate(frames["chest"], socket * mirror)
        upper, fore = _arm_frames(hand, arm, inertia_s)
        for segment, end, frame in (("upper_arm", "elbow", upper), ("forearm", "wrist", fore)):
            frame = frames[f"{name}_{segment}"] = frames["chest"] @ (
                frame * np.outer(mirror, mirror)
            )
            joint = at[f"{name}_{end}"] = joint - getattr(build, segment) * frame[..., Y]

        flexion, abduction, knee = poses[:, p.LEG[side]].T
        thigh = root @ rotation(X, -flexion) @ rotation(Z, -side * abduction)
        turned_out = 0.3 * abduction + poses[:, p.LEG_TURN[side]]
        thigh = thigh @ rotation(Y, 0.25 * trunk[:, 2] - side * turned_out)
        shank = thigh @ rotation(X, knee)
        joint = at[f"{name}_hip"] = -side * build.half_hips * (root + frames["waist"])[..., X] / 2
        for segment, end, frame in (("thigh", "knee", thigh), ("shank", "ankle", shank)):
            frames[f"{name}_{segment}"] = frame
            joint = at[f"{name}_{end}"] = joint - getattr(build, segment) * frame[..., Y]

    joints = np.stack([at[name] for name in BODY.joints], axis=1)
    return Motion(joints + _pelvis_path(poses, joints, heading, build)[:, None], frames, build)


def _pelvis_path(
    poses: np.ndarray, joints: np.ndarray, heading: np.ndarray, build: Build
) -> np.ndarray:
    leg = build.thigh + build.shank
    path = rotate(heading, poses[:, p.VELOCITY]).cumsum(axis=0) * (leg / p.RATE_HZ)
    path += leg * rotate(heading, poses[:, p.SHIFT])
    for side, name in SIDE_NAMES.items():
        foot = joints[:, JOINT[f"{name}_ankle"]] - joints[:, JOINT[f"{name}_hip"]]
        slide = np.diff(foot, axis=0, prepend=foot[:1]) * np.array([1, 0, 1])
        path -= (poses[:, p.ANCHOR[side], None] * slide).cumsum(axis=0)
    depths = _CLEARANCE * build.height - joints[..., Y]
    on_floor = np.log(np.exp(depths * 60).sum(axis=1)) / 60
    carried = poses[:, p.CARRIED]
    path[:, Y] += (1 - carried) * on_floor + carried * (poses[:, p.HEIGHT] + 0.09) * leg
    return path
