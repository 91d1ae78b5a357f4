"""The smartwatch recordings of shoulder exercises that seglearn ships (Burns et al., 2018)."""

from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from ovhar_mm.core.errors import import_extra
from ovhar_mm.core.recording import STANDARD_GRAVITY, Recording, axes
from ovhar_mm.core.splits import Entry
from ovhar_mm.readers.datasets.source import DatasetSource

_TEST_SUBJECTS = (9, 10)
_TO_SI = np.repeat([STANDARD_GRAVITY, 1.0], 3)


class SeglearnWatch(DatasetSource):
    """The data comes with the package, so `root` is not read."""

    name = "watch"
    publisher = "the seglearn package"

    @cached_property
    def _data(self) -> dict[str, Any]:
        datasets = import_extra("seglearn.datasets", "demo")
        return datasets.load_watch() | {"path": Path(str(datasets.__file__))}

    def entries(self) -> list[Entry]:
        data = self._data
        return [
            Entry(str(row), data["path"], int(label), str(subject), subject in _TEST_SUBJECTS)
            for row, (label, subject) in enumerate(zip(data["y"], data["subject"], strict=True))
        ]

    def read(self, entry: Entry) -> Recording:
        row = int(entry.name)
        placement = "right_wrist" if self._data["side"][row] else "left_wrist"
        signal = self._data["X"][row] * _TO_SI
        return Recording.at_rate("imu", signal, 50, axes("acc", "gyro"), placement, f"watch {row}")
