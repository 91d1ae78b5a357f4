"""The ways that people lie in bed: random programs, and the body settled on a mattress.

The bed is the plane y = 0. Its head end is towards -z, and a supine person's left is +x.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ovhar_mm.core.atoms import PAIRS, Atom, Program, notation, parse
from ovhar_mm.core.errors import OvharError
from ovhar_mm.simulation import arms, legs, postures, spine
from ovhar_mm.simulation import pose as p
from ovhar_mm.simulation.body import JOINT, SIDE_NAMES, Build, X, Y, Z, embody
from ovhar_mm.simulation.programs import odds

_BODIES = odds(
    "supine:10 supine+reclined:4 prone:2 on_left:2.5 on_right:2.5 on_left+rolled:2.5 "
    "on_right+rolled:2.5 on_left+curled:1.3 on_right+curled:1.3"
)
_SIZES = odds("small - large")
_ARMS = odds(
    "rest:7 hold+head_top:2 hold+face:.4 hold+ear:.4 hold+chest hold+belly hold+hip:.5 "
    "hold+thigh:.4 hold+other_arm:.4 hold+other_shoulder:.3 hold+front+chest_high:.5 "
    "hold+side+low hold+side+chest_high hold+side+head_high hold+side+overhead hold+overhead:.5"
)
_ARMS_ON_SIDE = odds(
    "rest:1.5 hold+front+waist_high:2 hold+front+chest_high:4 hold+front+head_high:2 hold+face:2 "
    "hold+front+head_high+bent:2 hold+front+chest_high+bent:2 "
    "hold+head_top:.7 hold+chest hold+hip:.5 hold+thigh:.5 hold+overhead:.4"
)
_LEGS = odds("rest:6 bend:2 cross:2 spread:1.7 raise+forward:.5")
_ACTORS = {"arm": arms.act, "leg": legs.act, "trunk": spine.act_trunk, "head": spine.act_head}


def random_posture(rng: p.Rng) -> Program:
    """A lying posture. The trunk's attitude, the arms and the legs are drawn independently."""
    body = p.pick(rng, _BODIES)
    if body.endswith(("rolled", "reclined")):
        body += " " + p.pick(rng, _SIZES)
    atoms = [f"body lie {body}"]
    on_side = body.startswith("on_") and not ("rolled" in body and rng.random() < 0.6)
    for kind, choices in (("arm", _ARMS_ON_SIDE if on_side else _ARMS), ("leg", _LEGS)):
        right = p.pick(rng, choices)
        left = right if rng.random() < 0.55 and right != "cross" else p.pick(rng, choices)
        if kind == "leg" and "curled" in body:
            atoms.append("legs bend large")
        elif left == right != "cross":
            atoms.append(f"{kind}s {right}")
        else:
            left = "rest" if "cross" in (left, right) and left == right else left
            sides = rng.permutation(["right", "left"])
            atoms += [f"{sides[0]}_{kind} {right}", f"{sides[1]}_{kind} {left}"]
    return parse("; ".join(atoms))


@dataclass(frozen=True)
class Sleeper:
    """A body at rest on a bed whose raised head end, if any, has been unfolded flat."""

    at: dict[str, np.ndarray]
    frames: dict[str, np.ndarray]
    build: Build
    incline_deg: float
    propped: bool


def _sides(atom: Atom) -> tuple[int, ...]:
    return p.SIDES if atom.part in PAIRS else (atom.side or 1,)


def _held_pose(body: Atom, others: list[Atom], rng: p.Rng) -> np.ndarray:
    """The end of each atom's movement, loosened: nobody arranges themselves to sleep."""
    rest = postures.posture("lie", body, rng)
    on_side = np.sin(np.radians(rest[p.SPIN])) ** 2
    if "rolled" in body.modifiers:  # The nearer to flat, the straighter the legs.
        for side in p.SIDES:
            rest[p.LEG[side]] *= on_side ** rng.random()
    pose, straightened = rest[None].copy(), rng.uniform(0.2, 1 + 0.4 * on_side)
    for atom in others:
        if not (atom.kind == "leg" and "curled" in body.modifiers):
            take = p.Take(atom, pose, rest, rest, np.array([0.5]), 1.0, False, rng)
            _ACTORS[atom.kind](take, _sides(atom))
            if atom.kind == "leg" and atom.verb == "rest":
                for side in _sides(atom):
                    pose[0, p.LEG[side]] *= straightened
    # A bed is narrow, and muscles tire: legs seldom go all the way.
    loose = np.r_[p.LEG[-1], p.LEG[1]]
    if all(atom.verb != "cross" for atom in others):
        pose[0, loose] += rng.uniform(0, 0.6) * (rest - pose[0])[loose]
    if "curled" in body.modifiers:
        pose[0, loose] *= np.tile(rng.uniform((0.6, 1, 0.8), (1.05, 1, 1.1)), 2)
    elif on_side > 0.5:  # Any tighter, and it would be called curled.
        pose[0, loose] = np.minimum(pose[0, loose], np.tile((45, 90, 70), 2))
    both_legs = rng.normal(0, (7, 0, 11)) * on_side
    for side in p.SIDES:
        pose[0, p.LEG[side]] += both_legs + rng.normal(0, (2 + 6 * on_side, 1.5, 2 + 8 * on_side))
        pose[0, p.HAND[side]] += rng.normal(0, 0.05, 3)
    pose[0, p.TRUNK.start + 1 : p.TRUNK.stop] += rng.normal(0, (3, 4 + 6 * on_side))
    return pose


def _lowered(root: np.ndarray, bone: np.ndarray, height: float) -> np.ndarray:
    """The far end of a bone that swings down about `root` until it is at `height`."""
    size, flat = np.linalg.norm(bone), bone * (1, 0, 1)
    rise = np.clip(height - root[Y], -0.92 * size, 0.92 * size)
    return root + flat * np.sqrt(size**2 - rise**2) / (np.linalg.norm(flat) + 1e-9) + (0, rise, 0)


def _over_trunk(point: np.ndarray, at: dict[str, np.ndarray], half_width: float) -> bool:
    spine_line = (at["neck"] - at["pelvis"])[[X, Z]]
    offset = (point - at["pelvis"])[[X, Z]]
    along = np.clip(offset @ spine_line / (spine_line @ spine_line), -0.3, 0.8)
    return bool(np.linalg.norm(offset - along * spine_line) < half_width)


def _body_and_others(program: Program) -> tuple[Atom, list[Atom]]:
    bodies = [atom for atom in program[0] if atom.kind == "body"]
    if len(program) > 1 or [atom.verb for atom in bodies] != ["lie"]:
        raise OvharError(
            f"'{notation(program)}' is not a lying posture. A pressure map takes one phase with "
            "`body lie`, such as 'body lie on_left; arms hold face'."
        )
    return bodies[0], [atom for atom in program[0] if atom.kind != "body"]


def settle(program: Program, rng: p.Rng) -> Sleeper:
    """Take up a lying posture, and let gravity lay the limbs down."""
    body, others = _body_and_others(program)
    pose = _held_pose(body, others, rng)
    incline_deg = 0.0
    if "reclined" in body.modifiers:
        incline_deg, pose[0, p.TRUNK.start] = pose[0, p.TRUNK.start] + rng.normal(0, 4), 0
    motion = embody(pose, Build.random(rng), rng)
    build, frames = motion.build, {name: frame[0] for name, frame in motion.frames.items()}
    posed = {name: motion.joints[0, index] for name, index in JOINT.items()}
    tilt = abs(frames["waist"][Y, X])
    drop = np.array([0, posed["pelvis"][Y] - build.height * (0.05 + 0.03 * tilt), 0])
    at = {name: point - drop for name, point in posed.items()}

    face_up = frames["waist"][Y, Z] > 0.93
    doing = {(atom.kind, side): atom.verb for atom in others for side in _sides(atom)}
    for side, name in SIDE_NAMES.items():
        hip, knee, ankle, shoulder, elbow, wrist = (
            f"{name}_{joint}" for joint in ("hip", "knee", "ankle", "shoulder", "elbow", "wrist")
        )
        verb = doing.get(("leg", side))
        if verb == "bend" and face_up:
            at[ankle] = _lowered(at[knee], posed[ankle] - posed[knee], 0)
            at[ankle][Y] = 0
        elif verb != "raise":
            # A crossed leg lies on the other, and so, often, does the upper leg of a side sleeper.
            stacked = verb == "cross" or (
                at[hip][Y] > at["pelvis"][Y] and rng.random() < tilt - 0.4
            )
            height = stacked * rng.uniform(0.06, 0.12) * build.height
            at[knee] = _lowered(at[hip], posed[knee] - posed[hip], height)
            at[ankle] = _lowered(at[knee], posed[ankle] - posed[knee], height)
        for root, end in ((shoulder, elbow), (elbow, wrist)):
            bone = posed[end] - posed[root]
            upright = bone[Y] > 0.85 * np.linalg.norm(bone)
            at[end] = at[root] + bone
            if _over_trunk(at[end], at, build.half_shoulders * (0.9 - 0.3 * tilt)):
                at[end][Y] = 2 * at["pelvis"][Y]
            elif not upright:
                at[end] = _lowered(at[root], bone, 0)
    propped = "rolled" in body.modifiers and rng.random() < 0.75
    return Sleeper(at, frames, build, incline_deg, propped)
