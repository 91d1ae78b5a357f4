"""Daily and Sports Activities (Barshan and Altun): five worn IMUs, in segments of 5 s."""

from pathlib import Path

import numpy as np

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.recording import Recording, axes
from ovhar_mm.core.splits import Entry
from ovhar_mm.readers.datasets.rows import read_rows
from ovhar_mm.readers.datasets.source import DatasetSource

_RATE_HZ = 25
_UNITS = ("chest", "right_wrist", "left_wrist", "right_thigh", "left_thigh")
_CHANNELS = tuple(f"{unit}/{axis}" for unit in _UNITS for axis in axes("acc", "gyro"))
_TEST_SUBJECTS = (7, 8)


def read_segment(path: Path) -> Recording:
    """One segment. The magnetometers are left out: they tell the room, and with it the class."""
    rows = read_rows(path, len(_UNITS) * 9, "DSADS")
    # Rows of zeros pad the recordings that ended early.
    recorded = np.flatnonzero(rows.any(axis=1))
    if not len(recorded):
        raise OvharError(f"{path} holds no samples, or only zeros. Download it again.")
    values = rows[recorded].reshape(-1, len(_UNITS), 9)[..., :6].reshape(-1, len(_CHANNELS))
    times_s = (recorded - recorded[0]) / _RATE_HZ
    return Recording("imu", values, times_s, _CHANNELS, source=str(path))


class DSADS(DatasetSource):
    name = "dsads"
    publisher = "https://archive.ics.uci.edu/dataset/256/daily+and+sports+activities"

    def entries(self) -> list[Entry]:
        named = self.find_named(
            "a*/p*/s*.txt",
            r"a(0[1-9]|1\d)/p(\d+)/s\d+(?=\.txt$)",
            "a<01-19>/p<subject>/s<segment>.txt",
        )
        return [
            Entry(match[0], path, int(match[1]) - 1, match[2], int(match[2]) in _TEST_SUBJECTS)
            for path, match in named
        ]

    def read(self, entry: Entry) -> Recording:
        return read_segment(entry.path)
