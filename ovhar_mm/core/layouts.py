"""Skeleton layouts. Each is defined once, as joints and parents; all else derives from that."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ovhar_mm.core.errors import OvharError, unknown

_SIDES = {"l": "left", "left": "left", "r": "right", "right": "right"}
_SYNONYMS = {
    "hipcenter": "pelvis",
    "hipcentre": "pelvis",
    "spinebase": "pelvis",
    "midhip": "pelvis",
    "hips": "pelvis",
    "spinemid": "spine",
    "shouldercenter": "chest",
    "shouldercentre": "chest",
    "spineshoulder": "chest",
}
_PAIRED = "shoulder|elbow|wrist|handtip|hand|thumb|hip|knee|ankle|foot|eye|ear|collar"


def joint_name(spelling: str) -> str:
    """Our name for a joint: `WristLeft`, `L_wrist` and `LEFT WRIST` are all `left_wrist`."""
    letters = re.sub(r"[\W_]", "", spelling.lower())
    sides = "|".join(_SIDES)
    for pattern in (
        f"(?P<side>{sides})(?P<joint>{_PAIRED})",
        f"(?P<joint>{_PAIRED})(?P<side>{sides})",
    ):
        if match := re.fullmatch(pattern, letters):
            return f"{_SIDES[match['side']]}_{match['joint']}"
    return _SYNONYMS.get(letters, letters)


@dataclass(frozen=True)
class Layout:
    """Joints in storage order, each with its parent's index. The root is its own parent."""

    joints: tuple[str, ...]
    parents: tuple[int, ...]

    @classmethod
    def from_parents(cls, parents: Mapping[str, str]) -> "Layout":
        """A layout from `{joint: its parent}`, in storage order."""
        joints = tuple(joint_name(joint) for joint in parents)
        for parent in parents.values():
            if joint_name(parent) not in joints:
                raise unknown("parent joint", parent, parents)
        layout = cls(joints, tuple(joints.index(joint_name(p)) for p in parents.values()))
        if sum(joint == parent for joint, parent in enumerate(layout.parents)) != 1:
            raise OvharError("A layout needs exactly one root: a joint that is its own parent.")
        return layout

    @property
    def root(self) -> int:
        return next(joint for joint, parent in enumerate(self.parents) if joint == parent)

    @property
    def bones(self) -> list[tuple[int, int]]:
        """(joint, parent) pairs."""
        return [(joint, parent) for joint, parent in enumerate(self.parents) if joint != parent]


def _chain(parent: str, *joints: str) -> dict[str, str]:
    return dict(zip(joints, (parent, *joints), strict=False))


def _limbs(parent: str, *joints: str) -> dict[str, str]:
    """The left limb's joints, then the right's."""
    left, right = ([f"{side}_{joint}" for joint in joints] for side in ("left", "right"))
    return _chain(parent, *left) | _chain(parent, *right)


def _ordered(parents: Mapping[str, str], order: str) -> Layout:
    """`order` lists the joints; `*elbow` stands for the left elbow, then the right."""
    joints = re.sub(r"\*(\w+)", r"left_\1 right_\1", order).split()
    return Layout.from_parents({joint: parents[joint] for joint in joints})


_ARM, _LEG = ("shoulder", "elbow", "wrist"), ("hip", "knee", "ankle")
_KINECT_LIMBS = _limbs("chest", *_ARM, "hand") | _limbs("pelvis", *_LEG, "foot")
_KINECT_TRUNK = _chain("pelvis", "pelvis", "spine", "chest", "head")

# The one body that every skeleton is mapped onto, so that one network serves all layouts.
BODY = Layout.from_parents(
    _chain("pelvis", "pelvis", "neck", "head") | _limbs("neck", *_ARM) | _limbs("pelvis", *_LEG)
)

LAYOUTS = {
    "kinect20": Layout.from_parents(_KINECT_TRUNK | _KINECT_LIMBS),
    "ntu25": Layout.from_parents(
        {"pelvis": "spine", "spine": "chest", "neck": "chest", "head": "neck"}
        | _KINECT_LIMBS
        | {"chest": "chest"}
        | {f"{s}_{tip}": f"{s}_hand" for s in ("left", "right") for tip in ("handtip", "thumb")}
    ),
    "coco17": _ordered(
        {"nose": "nose"}
        | _limbs("nose", "eye", "ear")
        | _limbs("nose", *_ARM)
        | _chain("left_shoulder", "left_hip", "left_knee", "left_ankle")
        | _chain("right_shoulder", "right_hip", "right_knee", "right_ankle"),
        "nose *eye *ear *shoulder *elbow *wrist *hip *knee *ankle",
    ),
    "smpl24": _ordered(
        _chain("pelvis", "pelvis", "spine1", "spine2", "spine3", "neck", "head")
        | _limbs("spine3", "collar", *_ARM, "hand")
        | _limbs("pelvis", *_LEG, "foot"),
        "pelvis *hip spine1 *knee spine2 *ankle spine3 *foot neck *collar head "
        "*shoulder *elbow *wrist *hand",
    ),
    "body15": BODY,
}


def find_layout(layout: str | Mapping[str, str]) -> Layout:
    """A layout by name, or a user's own as `{joint: its parent}`."""
    if not isinstance(layout, str):
        return Layout.from_parents(layout)
    name = re.sub(r"[\W_]", "", layout.lower())
    if name not in LAYOUTS:
        raise unknown("skeleton layout", layout, LAYOUTS)
    return LAYOUTS[name]


# Trackers disagree most on the spine, so the trunk is taken from the limbs' roots.
_BODY_SOURCES: dict[str, list[tuple[str, ...]]] = {
    "pelvis": [("left_hip", "right_hip")],
    "neck": [("left_shoulder", "right_shoulder")],
    "head": [("head",), ("left_ear", "right_ear"), ("nose",)],
}


def body_weights(joints: Sequence[str], source: str) -> np.ndarray:
    """The (15, joints) matrix that maps a skeleton onto `BODY`."""
    weights = np.zeros((len(BODY.joints), len(joints)), dtype=np.float32)
    for row, joint in enumerate(BODY.joints):
        choices = _BODY_SOURCES.get(joint, [(joint,)])
        found = next((names for names in choices if set(names) <= set(joints)), None)
        if found is None:
            raise OvharError(
                f"{source} lacks {' or '.join(choices[0])}. The model needs the head and both "
                "shoulders, elbows, wrists, hips, knees and ankles: rename the columns, or give "
                "the layout."
            )
        weights[row, [joints.index(name) for name in found]] = 1 / len(found)
    return weights
