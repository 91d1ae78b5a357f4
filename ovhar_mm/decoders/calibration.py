"""Weighing classes that a model was trained on against those that it was not."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ovhar_mm.core.vocabulary import class_key
from ovhar_mm.decoders.lookup import Lookup


@dataclass(frozen=True)
class Calibration:
    """`seen_penalty` comes off the scores of `seen` classes, which training favours. A best score
    under `reject_below` means that no class fits. `still` names the seen classes whose
    recordings hold no motion."""

    seen: Sequence[str] = ()
    seen_penalty: float = 0.0
    reject_below: float = -1.0
    still: Sequence[str] = ()

    def lookup(self, names: Sequence[str], vectors: np.ndarray) -> Lookup:
        seen = {class_key(name) for name in self.seen}
        offsets = np.array([-self.seen_penalty * (class_key(name) in seen) for name in names])
        return Lookup(names, vectors, offsets.astype(np.float32))
