"""The score under which a class does not fit a recording."""

from collections.abc import Sequence

import numpy as np

from ovhar_mm.decoders.calibration import Calibration
from ovhar_mm.decoders.lookup import unit

# In the motion space, right answers in any wording seldom score less.
_MOTION_SPACE_LEVEL = 0.25
_REWORDING_ALLOWANCE = 0.85


def reject_levels(
    calibration: Calibration,
    motion_space: bool,
    vectors: np.ndarray,
    known: Sequence[tuple[np.ndarray, float]],
) -> list[float]:
    """A level for each class vector, from the (vector, level) of classes that have one.

    The further a class lies from those that the model was calibrated on, the less its right
    answers score, so its level falls with that distance. No level is under 0: a class that the
    motion points away from never fits.
    """
    least = _MOTION_SPACE_LEVEL if motion_space else 0.0
    if not known:
        return [max(calibration.reject_below, least)] * len(vectors)
    if calibration.reject_below > -1:
        least = min(calibration.reject_below, least)
    known_vectors, known_levels = map(np.array, zip(*known, strict=True))
    nearness = unit(vectors) @ unit(known_vectors).T
    share = np.where(nearness > 0.999, 1, _REWORDING_ALLOWANCE * nearness.clip(min=0))
    return (share * known_levels.clip(min=0)).max(axis=1).clip(min=least).tolist()
