"""The score under which a class does not fit a recording."""

from collections.abc import Sequence

import numpy as np

from ovhar_mm.core.vectors import unit
from ovhar_mm.decoders.calibration import Calibration

# What the built-in models' right answers seldom score under, in any wording.
MOTION_SPACE_LEVELS = {"skeleton": 0.3, "imu": 0.25, "pressure": 0.3}
_REWORDING_ALLOWANCE = 0.85


def reject_levels(
    calibration: Calibration,
    least: float,
    vectors: np.ndarray,
    known: Sequence[tuple[np.ndarray, float]],
) -> list[float]:
    """A level for each class vector, from the (vector, level) of classes that have one.

    The further a class lies from those that the model was calibrated on, the less its right
    answers score, so its level falls with that distance, down to `least`.
    """
    fitted = calibration.reject_below
    if fitted <= -1:
        return [least] * len(vectors)
    if not known:
        return [fitted] * len(vectors)
    known_vectors, known_levels = map(np.array, zip(*known, strict=True))
    nearness = unit(vectors) @ unit(known_vectors).T
    share = np.where(nearness > 0.999, 1, _REWORDING_ALLOWANCE * nearness.clip(min=0))
    levels = np.minimum(share * known_levels, known_levels).max(axis=1)
    return levels.clip(min=min(least, fitted)).tolist()
