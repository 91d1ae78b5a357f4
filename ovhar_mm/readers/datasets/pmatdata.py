"""PmatData, experiment I (Pouyan et al., 2017): 17 postures in bed on a 64x32 pressure mat."""

from pathlib import Path

import numpy as np

from ovhar_mm.core.recording import Recording
from ovhar_mm.core.splits import Entry
from ovhar_mm.readers.datasets.rows import read_rows
from ovhar_mm.readers.datasets.source import DatasetSource

_SHAPE = (64, 32)
_RATE_HZ = 1
_TEST_SUBJECTS = (11, 12, 13)
_START_UP_RISE = 20


def read_frames(path: Path) -> Recording:
    """One posture as seen from above. The files hold its mirror image."""
    maps = read_rows(path, _SHAPE[0] * _SHAPE[1], "PmatData").reshape(-1, *_SHAPE)
    totals, kept = maps.sum(axis=(1, 2)), np.arange(len(maps))
    # A published file opens with a blank frame and a saturated one, and a few have more of either.
    if len(maps) > 1 and totals[1] > _START_UP_RISE * totals[0]:
        kept = kept[2:]
        usual = np.median(totals[kept]) if len(kept) else 0
        kept = kept[(totals[kept] >= usual / 3) & (totals[kept] <= usual * 3)]
    times_s = (kept - kept[:1]) / _RATE_HZ
    return Recording("pressure", maps[kept, :, ::-1], times_s, source=str(path))


class PmatData(DatasetSource):
    name = "pmatdata"
    publisher = "https://physionet.org/content/pmd/"

    def entries(self) -> list[Entry]:
        # The pattern passes over experiment II, whose files are named in words.
        named = self.find_named(
            "S*/[0-9]*.txt", r"S(\d+)/([1-9]|1[0-7])(?=\.txt$)", "S<subject>/<1-17>.txt"
        )
        return [
            Entry(match[0], path, int(match[2]) - 1, match[1], int(match[1]) in _TEST_SUBJECTS)
            for path, match in named
        ]

    def read(self, entry: Entry) -> Recording:
        return read_frames(entry.path)
