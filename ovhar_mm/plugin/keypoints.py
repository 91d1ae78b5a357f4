"""Skeleton clips one at a time, for MMAction2's own pipelines and recognisers."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from mmaction.registry import DATASETS
from mmengine.dataset import Compose, pseudo_collate
from mmengine.registry import FUNCTIONS

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.splits import Entry
from ovhar_mm.plugin.datasets import Experiment, SubsetDataset
from ovhar_mm.plugin.pipelines import Pipeline
from ovhar_mm.signal.resample import resample


@DATASETS.register_module()
class KeypointDataset(SubsetDataset):
    """Gives `pipeline` the keys `keypoint`, `total_frames`, `label` and `frame_dir`.

    With the config's `preprocessing`, clips pass through it as they do in `ovhar predict`. Of a
    clip longer than a window, training draws one window, validation takes the middle one, and the
    test takes all. Without it, the source's annotation goes in as it is.
    """

    def __init__(self, experiment: Experiment, subset: str, pipeline: Pipeline) -> None:
        super().__init__(experiment, subset)
        self.source, self.preprocessing = experiment.source, experiment.preprocessing
        self.pipeline = Compose(list(pipeline))

    def __len__(self) -> int:
        return len(self.entries)

    def __getitem__(self, index: int) -> dict[str, Any]:
        entry = self.entries[index]
        clips = self._windows(entry) if self.preprocessing else [self.source.annotation(entry)]
        if self.subset != "test":
            drawn = int(torch.randint(len(clips), ()))
            clips = [clips[drawn if self.subset == "train" else len(clips) // 2]]
        facts = {"label": entry.label, "frame_dir": entry.name, "modality": "Pose"}
        packed = [
            self.pipeline(clip | facts | {"total_frames": clip["keypoint"].shape[1]})
            for clip in clips
        ]
        return packed[0] | {"inputs": torch.cat([each["inputs"] for each in packed])}

    def _windows(self, entry: Entry) -> list[dict[str, Any]]:
        assert self.preprocessing is not None
        main, *others = self.source.read_people(entry)
        values, times_s, spans = self.preprocessing.frames(main)
        bodies = [values]
        for other in others:
            samples = self.preprocessing.arrange(other)
            samples = np.column_stack([samples, samples.any(axis=1)])
            frames = resample(other.times_s, samples, times_s, self.preprocessing.rate_hz)
            # A frame that is partly out of sight would be drawn towards the camera.
            bodies.append(frames[:, :-1] * (frames[:, -1:] > 0.999))
        keypoint = np.stack(bodies).reshape(len(bodies), len(values), -1, 3)
        return [{"keypoint": keypoint[:, start : start + size].copy()} for start, size in spans]


@FUNCTIONS.register_module()
def equal_clips(batch: Sequence[dict[str, Any]]) -> Any:
    """MMAction2 would pad the samples that have fewer clips with blank ones, and average those."""
    if len({sample["inputs"].shape for sample in batch}) > 1:
        raise OvharError(
            "Recordings of one batch have unequal numbers of windows. Set "
            "test_dataloader.batch_size=1, or raise preprocessing.window_s."
        )
    return pseudo_collate(batch)
