"""Live recognition: samples in, an answer out as soon as each window is whole."""

from dataclasses import replace

import numpy as np

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.prediction import Segment
from ovhar_mm.core.recording import Recording
from ovhar_mm.runtime.judge import Judge
from ovhar_mm.runtime.tracks import Take, Track, window_segments
from ovhar_mm.signal.preprocessing import Frames
from ovhar_mm.signal.resample import frame_count, resample, unbroken_runs


class Stream:
    """Gives the windows and scores that the whole recording would, and keeps little more than one
    window of samples. Each answer reads `window_s`, and comes `stride_s` after the one before.
    By default both are the model's.
    """

    def __init__(self, judge: Judge, window_s: float | None, stride_s: float | None) -> None:
        if len(judge.bundles) > 1:
            raise OvharError("A stream takes one model. Run a stream for each sensor.")
        self._judge, self._bundle = judge, judge.bundles[0]
        own = self._bundle.preprocessing
        window_s = own.window_s if window_s is None else window_s
        stride_s = own.stride_s * (window_s / own.window_s) if stride_s is None else stride_s
        if not (own.min_duration_s <= window_s <= own.window_s and 0 < stride_s <= window_s):
            raise OvharError(
                f"A window of {window_s:g} s with a stride of {stride_s:g} s will not do. Give a "
                f"window from {own.min_duration_s:g} to {own.window_s:g} s, and a stride above 0 "
                "and no longer than it."
            )
        self._steps = replace(own, window_s=window_s, stride_s=stride_s)
        self._begin_run()

    def _begin_run(self) -> None:
        self._times_s = np.empty(0)
        self._samples = np.empty((0, 0), dtype=np.float32)
        self._origin_s = 0.0
        self._next_start = 0

    def push(self, chunk: Recording) -> list[Segment]:
        """Take the next samples, on the clock of the earlier ones. Returns the finished windows."""
        samples = self._steps.arrange(chunk)
        self._bundle.check_samples(samples, chunk.source)
        if len(self._times_s) and (
            chunk.times_s[0] <= self._times_s[-1] or samples.shape[1] != self._samples.shape[1]
        ):
            raise OvharError(
                f"{chunk.source}: the samples at {chunk.times_s[0]:g} s do not follow those up to "
                f"{self._times_s[-1]:g} s. Keep one rising clock and the same channels."
            )
        answers = []
        for run in unbroken_runs(chunk.times_s, self._steps.max_gap_s):
            times_s = chunk.times_s[run]
            if len(self._times_s) and times_s[0] - self._times_s[-1] > self._steps.max_gap_s:
                answers += self.flush()
            if len(self._times_s):
                self._times_s = np.concatenate([self._times_s, times_s])
                self._samples = np.concatenate([self._samples, samples[run]])
            else:
                self._times_s, self._samples, self._origin_s = times_s, samples[run], times_s[0]
            # A frame is settled once the samples reach half a period past it.
            settled = int((times_s[-1] - self._origin_s) * self._steps.rate_hz + 0.5)
            answers += self._answer(self._whole_windows(settled), settled)
        return answers

    def flush(self) -> list[Segment]:
        """End the recording, or the stretch before a gap: its last window ends where it does."""
        answers = []
        duration_s = self._times_s[-1] - self._origin_s if len(self._times_s) else -1
        if duration_s >= self._steps.min_duration_s:
            count = frame_count(duration_s, self._steps.rate_hz)
            starts = self._whole_windows(count)
            last = max(count - self._steps.window_frames, 0)
            if last != self._next_start - self._steps.stride_frames:
                starts.append(last)
            answers = self._answer(starts, count)
        self._begin_run()
        return answers

    def _whole_windows(self, frames: int) -> list[int]:
        """The starts of the windows not yet given that lie within the first `frames`."""
        stride = self._steps.stride_frames
        starts = list(range(self._next_start, frames - self._steps.window_frames + 1, stride))
        self._next_start += len(starts) * stride
        return starts

    def _answer(self, starts: list[int], frames: int) -> list[Segment]:
        if not starts:
            return []
        rate_hz, length = self._steps.rate_hz, min(self._steps.window_frames, frames)
        grid_s = self._origin_s + np.arange(starts[0], starts[-1] + length) / rate_hz
        values = resample(self._times_s, self._samples, grid_s, rate_hz)
        spans = np.array([(start - starts[0], length) for start in starts])
        # The closing window may begin just after the last of these.
        keep = max(int(np.searchsorted(self._times_s, grid_s[-length] - 1 / rate_hz)) - 1, 0)
        self._times_s, self._samples = self._times_s[keep:], self._samples[keep:]
        track = Track(0, self._bundle, Frames(values, grid_s, spans), "stream")
        return list(window_segments(self._judge, Take(track.source, [track])))
