"""A dataset's deterministic preprocessing, done once and kept on disk."""

import os
import shutil
import weakref
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from filelock import FileLock
from rich.console import Console
from rich.progress import track

from ovhar_mm import __version__
from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.files import atomic_path, cache_dir, digest, stamps
from ovhar_mm.core.splits import Entry
from ovhar_mm.signal.preprocessing import Frames
from ovhar_mm.signal.windows import cut_windows

_FAULTS_SHOWN = 10
_ENTRIES_WORTH_A_BAR = 5000


class FrameStore:
    """All entries' frames end to end. Entry `i` owns `spans[offsets[i]:offsets[i + 1]]`."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "frames.f32"
        with np.load(folder / "index.npz") as index:
            self.spans, self.offsets = index["spans"], index["offsets"]
            self.shape = tuple(index["shape"].tolist())
        self.width = self.shape[1]
        if self._file.seek(0, os.SEEK_END) != 4 * self.shape[0] * self.width:
            raise OvharError(f"The cache {folder} is cut short. Delete it.")

    @cached_property
    def _file(self) -> BinaryIO:
        """Held open, so that this run survives another one replacing the store."""
        file = self.path.open("rb", buffering=0)
        weakref.finalize(self, file.close)
        return file

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "_file"}

    def windows(self, spans: np.ndarray, size: int) -> tuple[np.ndarray, np.ndarray]:
        """Zero-padded (N, size, C) windows for (start, length) rows, and their mask."""
        # A mapping that was kept would in time draw the whole file into each worker's memory.
        frames = np.memmap(self._file, np.float32, "r", shape=self.shape)
        return cut_windows(np.asarray(frames), spans, size)

    @classmethod
    def of(
        cls, entries: Sequence[Entry], frames: Callable[[Entry], Frames], recipe: object
    ) -> "FrameStore":
        """Open the store, building it if the files or the `recipe` behind `frames` changed."""
        home = cache_dir("frames") / digest(__version__, recipe)
        paths = dict.fromkeys(entry.path for entry in entries)
        folder = home / digest([entry.name for entry in entries], stamps(paths))
        with FileLock(f"{home}.lock"):
            if not folder.is_dir():
                # What is there is stale, or was left by a killed run.
                shutil.rmtree(home, ignore_errors=True)
                with atomic_path(folder) as partial:
                    _write(partial, entries, frames)
            return cls(folder)


def _write(folder: Path, entries: Sequence[Entry], frames: Callable[[Entry], Frames]) -> None:
    """Reads on past a bad file, so that one long pass names several."""
    folder.mkdir()
    spans, total, width = [], 0, 0
    faults: dict[str, None] = {}
    quiet = len(entries) < _ENTRIES_WORTH_A_BAR
    with (folder / "frames.f32").open("wb") as file:
        for entry in track(entries, "Caching", console=Console(stderr=True), disable=quiet):
            try:
                values, _, own_spans = frames(entry)
                width = width or values.shape[1]
                if values.shape[1] != width:
                    raise OvharError(
                        f"{entry.path} has other sensors than {entries[0].path}. Train on "
                        "recordings that all have the same ones."
                    )
            except (OvharError, OSError) as error:
                faults[str(error)] = None
                if len(faults) == _FAULTS_SHOWN:
                    break
                continue
            file.write(values.tobytes())
            spans.append(own_spans + np.array([total, 0]))
            total += len(values)
    if faults:
        raise OvharError("\n".join(faults))
    offsets = np.cumsum([0, *map(len, spans)])
    np.savez(
        folder / "index.npz", spans=np.concatenate(spans), offsets=offsets, shape=(total, width)
    )
