"""One subset of a dataset under a class split, served as whole batches of windows."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

import numpy as np
import torch
from mmaction.registry import DATASETS
from mmengine.dataset import Compose
from mmengine.registry import FUNCTIONS
from torch import Tensor
from torch.utils.data import Dataset

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.splits import Entry, Split, partition, with_shots
from ovhar_mm.core.vocabulary import Vocabulary
from ovhar_mm.plugin.pipelines import Pipeline
from ovhar_mm.plugin.store import FrameStore
from ovhar_mm.readers.datasets.source import DatasetSource
from ovhar_mm.signal.motion import is_still
from ovhar_mm.signal.preprocessing import Frames, Preprocessing

_STILLNESS_WINDOWS, _STILL_SHARE = 24, 0.25
_RESIDENT_BYTES = {"cpu": 1 << 28, "accelerator": 1 << 31}


@dataclass(frozen=True)
class Experiment:
    """The data of one run, resolved once from the config's top-level settings."""

    source: DatasetSource
    source_config: Mapping[str, Any]
    classes: Vocabulary
    split: Split
    preprocessing: Preprocessing | None
    val_classes: int
    val_share: float
    seed: int
    shots: int = 0

    @cached_property
    def entries(self) -> list[Entry]:
        return self.source.entries()

    @cached_property
    def subsets(self) -> dict[str, list[int]]:
        if self.shots:
            whole = partition(self.entries, self.split, 0, 0.0, 0)
            return with_shots(self.entries, whole, self.split, self.shots)
        return partition(self.entries, self.split, self.val_classes, self.val_share, self.seed)

    @cached_property
    def width(self) -> int | None:
        """The channels of a frame after `preprocessing`."""
        steps = self.preprocessing
        return steps.arrange(self.source.read(self.entries[0])).shape[1] if steps else None

    def labels(self, subset: str) -> list[int]:
        return sorted({self.entries[row].label for row in self.subsets[subset]})


class SubsetDataset(Dataset):
    """The entries of `train`, `val` or `test`. `metainfo` tells the metric which classes compete:
    in validation, held-out seen classes play the unseen ones, and the true ones are absent."""

    def __init__(self, experiment: Experiment, subset: str) -> None:
        self.subset = subset
        self.rows = experiment.subsets[subset]
        if not self.rows:
            raise OvharError(
                f"{experiment.source.root} has no {subset} recordings under this split. Check "
                "data_root and split" + (", or pass --no-validate." if subset == "val" else ".")
            )
        self.entries = [experiment.entries[row] for row in self.rows]
        seen, unseen = list(experiment.split.seen), list(experiment.split.unseen)
        if subset != "test":
            seen = experiment.labels("train")
            unseen = [label for label in experiment.labels("val") if label not in seen]
        self.metainfo = {
            "classes": experiment.classes.names,
            "seen": seen,
            "unseen": unseen,
            "recordings": [entry.name for entry in self.entries],
        }

    def __deepcopy__(self, memo: dict[int, Any]) -> "SubsetDataset":
        # MMEngine copies a dataloader's config, and the dataset in it.
        return self


@DATASETS.register_module()
class WindowDataset(SubsetDataset):
    """An item is a window in training, and a recording with all its windows otherwise.

    `pipeline` lists deterministic MMAction2 transforms on `keypoint`. They run once on each
    window, and the result is cached.
    """

    def __init__(self, experiment: Experiment, subset: str, pipeline: Pipeline = ()) -> None:
        super().__init__(experiment, subset)
        preprocessing, transform = experiment.preprocessing, Compose(list(pipeline))
        assert preprocessing is not None, "WindowDataset needs the config's `preprocessing`"

        def frames(entry: Entry) -> Frames:
            plain = preprocessing.frames(experiment.source.read(entry))
            return _transformed(plain, transform) if pipeline else plain

        recipe = (experiment.source_config, asdict(preprocessing), pipeline)
        self.store = FrameStore.of(experiment.entries, frames, recipe)
        self.window_frames = preprocessing.window_frames
        self._plain_steps = None if pipeline else preprocessing
        rows = np.array(self.rows)
        self.first, self.counts = self.store.offsets[rows], np.diff(self.store.offsets)[rows]
        self.labels = np.array([entry.label for entry in self.entries])
        if subset == "train":
            self.first = _ranges(self.first, self.counts)
            self.labels = self.labels.repeat(self.counts)
            self.counts = np.ones_like(self.first)
        self._resident: dict[str, Tensor] | None = None

    def keep_on(self, device: torch.device) -> None:
        """Hold a training subset on the device, if it is small, and gather batches there."""
        limit = _RESIDENT_BYTES["cpu" if device.type == "cpu" else "accelerator"]
        if 4 * len(self) * self.window_frames * self.store.width <= limit:
            everything = self.__getitems__(range(len(self)))
            self._resident = {
                key: everything[key].to(device) for key in ("inputs", "mask", "labels")
            }

    def still_labels(self) -> list[int]:
        """The classes that are often done without moving, by a few windows of each. Rest may be
        taken for one of these, whatever it is called."""
        if not (steps := self._plain_steps):
            return []
        still = []
        for label in np.unique(self.labels).tolist():
            own = self.first[self.labels == label]
            spans = self.store.spans[own[:: len(own) // _STILLNESS_WINDOWS + 1]]
            windows, mask = self.store.windows(spans, self.window_frames)
            found = [is_still(w[real], steps) for w, real in zip(windows, mask, strict=True)]
            still += [label] * bool(np.mean(found) >= _STILL_SHARE)
        return still

    def __len__(self) -> int:
        return len(self.labels)

    def __getitem__(self, index: int) -> dict[str, Tensor]:
        return self.__getitems__([index])

    def __getitems__(self, indices: Sequence[int]) -> Any:
        items = np.asarray(indices)
        if self._resident:
            rows = torch.from_numpy(items).to(self._resident["mask"].device, non_blocking=True)
            return {key: value.index_select(0, rows) for key, value in self._resident.items()}
        spans = self.store.spans[_ranges(self.first[items], self.counts[items])]
        windows, mask = self.store.windows(spans, self.window_frames)
        batch = {
            "inputs": windows,
            "mask": mask,
            "labels": self.labels[items],
            "counts": self.counts[items],
        }
        return {key: torch.from_numpy(value) for key, value in batch.items()}


def _transformed(frames: Frames, transform: Compose) -> Frames:
    """Each window through the transform on its own, as in an exported model; then end to end."""
    parts = [slice(start, start + size) for start, size in frames.spans]
    values = []
    for part in parts:
        joints = frames.values[part].reshape(1, part.stop - part.start, -1, 3).copy()
        keypoint = transform({"keypoint": joints, "total_frames": joints.shape[1]})["keypoint"][0]
        values.append(keypoint.reshape(len(keypoint), -1).astype(np.float32))
    sizes = np.array([len(window) for window in values])
    times_s = np.concatenate([frames.times_s[part] for part in parts])
    return Frames(np.concatenate(values), times_s, np.stack([sizes.cumsum() - sizes, sizes], 1))


def _ranges(starts: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """The ranges `start, ..., start + count - 1`, end to end."""
    return (starts - (counts.cumsum() - counts)).repeat(counts) + np.arange(counts.sum())


@FUNCTIONS.register_module()
def whole_batch(batch: dict[str, Tensor]) -> dict[str, Tensor]:
    """The collate function for a dataset that builds its batches itself."""
    return batch
