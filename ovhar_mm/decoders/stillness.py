"""Telling from its words whether a class is a held posture, which a still recording may be."""

import re
from collections.abc import Sequence

import numpy as np

from ovhar_mm.core.vectors import unit
from ovhar_mm.core.vocabulary import class_key
from ovhar_mm.text.space import TextSpace

# Sentence encoders put `sitting` as near to `sit down` as to `sit still`, so names count too.
_POSTURE_NAME = re.compile(
    r"^(sit|stand|lie|lay)$|\b(sitting|standing|lying|laying|sleep|sleeping|asleep|rest|resting"
    r"|idle|still|stationary|sedentary|inactive|motionless|no (activity|movement|motion))\b"
)
_CHANGE_NAME = re.compile(r"\b(to|up|from|sitting down)\b")
_POSTURES = (
    "Stand still.",
    "Sit still on a chair.",
    "Lie still on the back.",
    "Lie still on one side.",
    "Lie still, face down.",
    "Rest without moving.",
    "Hold a pose, motionless.",
)
_MOTIONS = (
    "Walk or run, step after step.",
    "Stand up from a chair.",
    "Sit down on a chair.",
    "Lie down.",
    "Fall to the floor.",
    "Swing one arm.",
    "Move both hands back and forth, repeatedly.",
    "Raise one hand to the face, then lower it.",
    "Bend the trunk, then straighten up.",
    "Bend both knees, then rise.",
    "Kick or swing one leg.",
    "Jump.",
    "Turn or nod the head.",
    "Pedal with both legs while seated.",
)


def find_postures(space: TextSpace, names: Sequence[str], vectors: np.ndarray) -> list[bool]:
    """For each class, whether it is named like a posture, or lies nearer to one than to a motion.

    This errs toward yes: a class that passes must still earn its score on a still recording.
    """
    nearness = unit(vectors) @ unit(space.encode(_POSTURES + _MOTIONS)).T
    return [
        nearest < len(_POSTURES) or bool(_POSTURE_NAME.search(key) and not _CHANGE_NAME.search(key))
        for key, nearest in zip(map(class_key, names), nearness.argmax(1).tolist(), strict=True)
    ]
