"""Telling from its words whether a class is a held posture, which a still recording may be."""

import numpy as np

from ovhar_mm.decoders.lookup import unit
from ovhar_mm.text.space import TextSpace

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


def describes_stillness(space: TextSpace, vectors: np.ndarray) -> np.ndarray:
    """For each class vector, whether a posture is nearer to it than any motion is."""
    nearness = unit(vectors) @ unit(space.encode(_POSTURES + _MOTIONS)).T
    return nearness.argmax(axis=1) < len(_POSTURES)
