"""The motions that people usually make, as a prior for describing a doubtful vector.

A network's vector stresses what sets a movement apart, and hedges between rare attributes. Read
alone, it gives sentences that nobody could act out.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from ovhar_mm.core.mirror import mirrored
from ovhar_mm.core.vectors import unit
from ovhar_mm.text.adapter import TAGGER_PATH
from ovhar_mm.text.everyday import Everyday
from ovhar_mm.text.tagger import read_arrays, write_arrays

PATH = TAGGER_PATH.with_name("usual.safetensors")
_KINDS = 768
_SHARPNESS = 20.0
_PULL = 0.6  # More would erase parts of a clear vector that is merely unusual.


def toward_usual(codes: np.ndarray) -> np.ndarray:
    """Unit codes, each drawn toward the usual motions that it resembles."""
    codes, usual = unit(codes), _usual()
    likeness = codes @ usual.T
    odds = np.exp(_SHARPNESS * (likeness - likeness.max(axis=1, keepdims=True)))
    return unit(codes + _PULL * unit(odds @ usual))


def write_usual(activities: Sequence[Everyday]) -> None:
    """Store the centres of the activities' clusters."""
    from sklearn.cluster import KMeans

    codes = unit(np.stack([activity.target for activity in activities]))
    centres = KMeans(_KINDS, n_init=1, random_state=0).fit(codes).cluster_centers_
    write_arrays(PATH, [], {"codes": np.round(127 * unit(centres)).astype(np.int8)})


@cache
def _usual() -> np.ndarray:
    codes = unit(read_arrays(PATH)[1]["codes"])
    return np.concatenate([codes, mirrored(codes)])
