"""The paper's baseline decoder: the class whose embedding is nearest by cosine."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.vectors import unit

_TIE = 1e-6


@dataclass(frozen=True)
class Lookup:
    """Class names, a vector for each, and what calibration adds to each one's score."""

    names: Sequence[str]
    vectors: np.ndarray
    offsets: np.ndarray | float = 0.0

    @cached_property
    def _directions(self) -> np.ndarray:
        return unit(self.vectors).T

    def scores(self, embeddings: np.ndarray) -> np.ndarray:
        """(embeddings, classes) calibrated cosines."""
        if not np.isfinite(embeddings).all():
            raise OvharError(
                "The model gave NaN. Check the recording's units; if they are right, training "
                "diverged: train again with a lower learning rate."
            )
        return unit(embeddings) @ self._directions + self.offsets

    def label(self, scores: np.ndarray) -> str:
        return best_label(self.names, scores)


def best_label(names: Sequence[str], scores: np.ndarray) -> str:
    """The best class for one row of scores. A tie is a mixture: `wave + clap`."""
    return " + ".join(names[int(i)] for i in np.flatnonzero(scores >= scores.max() - _TIE))
