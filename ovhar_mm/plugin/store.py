"""A dataset's deterministic preprocessing, done once and kept in a memory-mapped file."""

import shutil
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock

from ovhar_mm import __version__
from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.files import atomic_path, cache_dir, digest, stamps
from ovhar_mm.core.splits import Entry
from ovhar_mm.signal.preprocessing import Frames


class FrameStore:
    """All entries' frames end to end. Entry `i` owns `spans[offsets[i]:offsets[i + 1]]`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        with np.load(folder / "index.npz") as index:
            self.spans, self.offsets = index["spans"], index["offsets"]
            self.shape = tuple(index["shape"].tolist())

    @cached_property
    def frames(self) -> np.ndarray:
        return np.asarray(np.memmap(self.folder / "frames.f32", np.float32, "r", shape=self.shape))

    def __getstate__(self) -> dict[str, Any]:
        # A worker maps the file again, and so shares its pages instead of getting a copy.
        return {key: value for key, value in vars(self).items() if key != "frames"}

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
    folder.mkdir()
    spans, total, width = [], 0, 0
    with (folder / "frames.f32").open("wb") as file:
        for entry in entries:
            values, _, own_spans = frames(entry)
            width = width or values.shape[1]
            if values.shape[1] != width:
                raise OvharError(
                    f"{entry.path} has other sensors than {entries[0].path}. Train on recordings "
                    "that all have the same ones."
                )
            file.write(values.tobytes())
            spans.append(own_spans + np.array([total, 0]))
            total += len(values)
    offsets = np.cumsum([0, *map(len, spans)])
    np.savez(
        folder / "index.npz", spans=np.concatenate(spans), offsets=offsets, shape=(total, width)
    )
