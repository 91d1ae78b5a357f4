"""Joint positions from SMPL pose parameters, without the licensed body model."""

import numpy as np
from scipy.spatial.transform import Rotation

from ovhar_mm.core.layouts import LAYOUTS

LAYOUT = LAYOUTS["smpl24"]

# From each joint's parent, in metres, for an adult of average build in SMPL's T-pose: x is to the
# person's left, y up and z forward. Paired joints are given for the left side.
_OFFSETS = {
    "spine1": (0, 0.11, -0.03),
    "spine2": (0, 0.135, 0),
    "spine3": (0, 0.055, 0.025),
    "neck": (0, 0.215, -0.04),
    "head": (0, 0.07, 0.05),
    "hip": (0.07, -0.09, -0.005),
    "knee": (0.035, -0.38, 0),
    "ankle": (-0.01, -0.4, -0.04),
    "foot": (0.025, -0.055, 0.12),
    "collar": (0.08, 0.12, -0.035),
    "shoulder": (0.095, 0.03, -0.01),
    "elbow": (0.26, -0.015, -0.025),
    "wrist": (0.25, 0.01, 0),
    "hand": (0.085, -0.01, -0.015),
}


def smpl_joints(pose: np.ndarray, translation: np.ndarray) -> np.ndarray:
    """(frames, 24, 3) from (frames, 72) rotation vectors and the (frames, 3) root position."""
    local = Rotation.from_rotvec(pose.reshape(-1, 3)).as_matrix().reshape(len(pose), -1, 3, 3)
    turns, joints = [local[:, 0]], [translation]
    for joint, parent in LAYOUT.bones:
        side, _, part = LAYOUT.joints[joint].rpartition("_")
        offset = np.multiply(_OFFSETS[part], (-1 if side == "right" else 1, 1, 1))
        joints.append(joints[parent] + turns[parent] @ offset)
        turns.append(turns[parent] @ local[:, joint])
    return np.stack(joints, axis=1)
