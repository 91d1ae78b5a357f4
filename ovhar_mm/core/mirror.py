"""Left and right exchanged, in the motion space."""

import numpy as np

from ovhar_mm.core.codes import DIMENSIONS

_PAIRS = {"left": "right", "on_left": "on_right", "clockwise": "anticlockwise"}
_OPPOSITE = _PAIRS | {second: first for first, second in _PAIRS.items()}
_SOURCE = [
    DIMENSIONS.index(" ".join(_OPPOSITE.get(word, word) for word in name.split()))
    for name in DIMENSIONS
]
_SIGN = np.array([-1 if name.startswith("side ") else 1 for name in DIMENSIONS], np.float32)


def mirrored(codes: np.ndarray) -> np.ndarray:
    """The codes of the same movements, seen in a mirror."""
    return codes[..., _SOURCE] * _SIGN
