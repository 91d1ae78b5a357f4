"""The deterministic steps before a network. They are saved with its weights."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.layouts import find_layout
from ovhar_mm.core.recording import Modality, Recording
from ovhar_mm.signal import forms
from ovhar_mm.signal.resample import frame_count, resample, unbroken_runs
from ovhar_mm.signal.windows import cut_windows, window_spans

MIN_MOTION_S = 0.25


class Frames(NamedTuple):
    """A recording at the model's rate: (T, C) values, their times, and (start, length) windows."""

    values: np.ndarray
    times_s: np.ndarray
    spans: np.ndarray


@dataclass(frozen=True)
class Preprocessing:
    """How a recording becomes windows.

    With `channels`, the network takes those axes or joints as they are. Without, it takes the
    modality's common form (see `forms`), which fits any layout, set of sensors or mat.
    """

    modality: Modality
    rate_hz: float
    window_s: float = 5.0
    stride_s: float = 2.5
    channels: tuple[str, ...] = ()
    grid: tuple[int, ...] = (32, 16)

    def __post_init__(self) -> None:
        # Configs and manifests hold lists, or a layout for its joints.
        channels = self.channels
        names = (
            find_layout(channels).joints if isinstance(channels, str | Mapping) else tuple(channels)
        )
        object.__setattr__(self, "channels", names)
        object.__setattr__(self, "grid", tuple(self.grid))

    @property
    def window_frames(self) -> int:
        return max(round(self.window_s * self.rate_hz), 1)

    @property
    def stride_frames(self) -> int:
        return max(round(self.stride_s * self.rate_hz), 1)

    @property
    def max_gap_s(self) -> float:
        return max(1.25, 2.5 / self.rate_hz)

    @property
    def min_duration_s(self) -> float:
        """One pressure map shows a posture; motion takes time."""
        return 0.0 if self.modality == "pressure" else MIN_MOTION_S

    def arrange(self, recording: Recording) -> np.ndarray:
        """The recording's samples as (T, C), in the network's channels."""
        if recording.modality != self.modality:
            raise OvharError(
                f"{recording.source} holds {recording.modality} data, and the model takes "
                f"{self.modality}. Use a model for {recording.modality} recordings."
            )
        if self.channels:
            return forms.named_channels(recording, self.channels)
        if self.modality == "pressure":
            return forms.mat(recording, self.grid)
        return forms.body(recording) if self.modality == "skeleton" else forms.inertial(recording)

    def frames(self, recording: Recording) -> Frames:
        """Resample each stretch between gaps, and lay windows over it."""
        samples = self.arrange(recording)
        parts: list[Frames] = []
        offset = 0
        for run in unbroken_runs(recording.times_s, self.max_gap_s):
            times_s = recording.times_s[run]
            duration_s = times_s[-1] - times_s[0]
            if duration_s < self.min_duration_s:
                continue
            count = frame_count(duration_s, self.rate_hz)
            grid_s = times_s[0] + np.arange(count) / self.rate_hz
            values = resample(times_s, samples[run], grid_s, self.rate_hz)
            spans = window_spans(count, self.window_frames, self.stride_frames)
            spans[:, 0] += offset
            parts.append(Frames(values, grid_s, spans))
            offset += count
        if not parts:
            raise OvharError(
                f"{recording.source} is too short: its {len(recording)} samples hold no unbroken "
                f"{self.min_duration_s:g} s. Record for longer, or check the time column's unit."
            )
        if len(parts) == 1:
            return parts[0]
        return Frames(*(np.concatenate(field) for field in zip(*parts, strict=True)))

    def windows(self, recording: Recording) -> tuple[np.ndarray, np.ndarray]:
        """All of a recording's (N, T, C) windows, and their (N, T) mask."""
        frames = self.frames(recording)
        return cut_windows(frames.values, frames.spans, self.window_frames)
