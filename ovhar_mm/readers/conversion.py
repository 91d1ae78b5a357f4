"""The settled way from a source's tracks to a `Recording`. A stream applies it to every chunk."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from ovhar_mm.core.recording import Modality, Recording
from ovhar_mm.readers.tracks import Track, align, fastest

# A track's index, and the factor that gives its values our unit.
Term = tuple[int, float]


@dataclass(frozen=True)
class Conversion:
    """Each of `sums` gives one sensor, joint or mat. `shape` is that of a sample."""

    modality: Modality
    sums: list[list[Term]]
    shape: tuple[int, ...]
    channels: tuple[str, ...] = ()
    placement: str = "unknown"
    rotation: np.ndarray | None = field(default=None, compare=False)

    @property
    def used(self) -> list[int]:
        return [index for terms in self.sums for index, _ in terms]

    def leading(self, tracks: Sequence[Track]) -> int:
        """The track that gives the times."""
        return self.used[fastest([tracks[index] for index in self.used])]

    def samples(self, tracks: Sequence[Track], leading: int) -> tuple[np.ndarray, np.ndarray]:
        """Times and values, wherever all the tracks in use have samples."""
        times_s, aligned = align([tracks[index] for index in self.used], tracks[leading].times_s)
        by_index = dict(zip(self.used, aligned, strict=True))
        values = np.zeros((len(times_s), len(self.sums), aligned[0].shape[1]), dtype=np.float32)
        for at, terms in enumerate(self.sums):
            for index, factor in terms:
                values[:, at] += by_index[index] * np.float32(factor)
        if self.rotation is not None:
            values = values @ self.rotation
        return times_s, values.reshape(len(times_s), *self.shape)

    def recording(self, times_s: np.ndarray, values: np.ndarray, source: str) -> Recording:
        return Recording(self.modality, values, times_s, self.channels, self.placement, source)
