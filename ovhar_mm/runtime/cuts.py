"""Where a timeline may be cut: at the edges of rest, and in the pauses between movements."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ovhar_mm.runtime.tracks import Take
from ovhar_mm.signal.motion import motion_level, neighbourhoods
from ovhar_mm.signal.resample import unbroken_runs

# The least time between two cuts in a bout, by the hours of motion in the recording. Close cuts
# make many stretches to score; this keeps a whole day of motion within seconds.
_MOVING_HOURS, _SPACINGS_S = (2, 24), (1.0, 2.0)
_MIN_REST_S = 1.25
_MIN_BOUT_S = 0.4
# Clips for training begin and end with a moment of rest, so an action keeps one.
_MARGIN_S = 0.15
_PAUSE_REACH_S = 1.25


class Intervals(NamedTuple):
    """The times between cuts. `pause` says how clear a pause each begins in, from 0 to 1, and
    `rest` whether the body keeps still through it."""

    starts_s: np.ndarray
    ends_s: np.ndarray
    pause: np.ndarray
    rest: np.ndarray


def find_intervals(take: Take) -> Intervals:
    """Intervals no longer than a window, over the take's longest track."""
    lead, *others = take.tracks
    steps, times_s = lead.bundle.preprocessing, lead.frames.times_s
    level = motion_level(lead.frames.values, steps)
    for track in others:
        own = motion_level(track.frames.values, track.bundle.preprocessing)
        level = np.maximum(level, np.interp(times_s, track.frames.times_s, own, right=0))
    moving_hours = np.count_nonzero(level >= 1) / steps.rate_hz / 3600
    spacing_s = float(np.interp(moving_hours, _MOVING_HOURS, _SPACINGS_S))
    parts = []
    for run in unbroken_runs(times_s, 1.25 / steps.rate_hz):
        cuts, pause, rest = _cut(level[run], steps.rate_hz, spacing_s, steps.window_frames)
        cuts_s = times_s[run.start] + cuts / steps.rate_hz
        parts.append((cuts_s[:-1], cuts_s[1:], pause, rest))
    return Intervals(*map(np.concatenate, zip(*parts, strict=True)))


def _cut(
    level: np.ndarray, rate_hz: float, spacing_s: float, max_frames: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The frames to cut at, the deepest pauses first served, and the intervals' pause and rest."""
    spacing = max(round(spacing_s * rate_hz), 1)
    depth = _pause_depth(level, max(round(_PAUSE_REACH_S * rate_hz), 1))
    resting = _resting(level, rate_hz)
    edges = _edges(resting)
    depth[edges[:-1]] = 1

    free = np.append(~resting, False)
    pauses = 1 + np.flatnonzero((level[1:-1] <= level[:-2]) & (level[1:-1] < level[2:]))
    frames = set(edges)
    for frame in edges:
        free[max(frame - spacing + 1, 0) : frame + spacing] = False
    for frame in pauses[np.argsort(-depth[pauses], kind="stable")].tolist():
        if free[frame]:
            frames.add(frame)
            free[max(frame - spacing + 1, 0) : frame + spacing] = False

    # Steady motion has no pause, and may still change its kind.
    steady = min(max(max_frames // 2, 3 * spacing), max_frames)
    for start, end in pairwise(sorted(frames)):
        parts = -((start - end) // (max_frames if resting[start] else steady))
        frames.update(start + (end - start) * part // parts for part in range(1, parts))
    ordered = np.array(sorted(frames))
    return ordered, depth[ordered[:-1]], resting[ordered[:-1]]


def _edges(flags: np.ndarray) -> list[int]:
    """Both ends, and each index at which the flags change."""
    return [0, *(1 + np.flatnonzero(flags[1:] != flags[:-1])).tolist(), len(flags)]


def _resting(level: np.ndarray, rate_hz: float) -> np.ndarray:
    """Stillness that lasts. A twitch does not end it, and a hold inside an action is none."""
    resting = level < 1
    for start, end in pairwise(_edges(resting)):
        if end - start < _MIN_BOUT_S * rate_hz and level[start:end].max() < 3:
            resting[start:end] |= level[start] >= 1
    if resting.all():
        return resting
    margin = round(_MARGIN_S * rate_hz)
    for start, end in pairwise(_edges(resting)):
        if resting[start] and end - start < _MIN_REST_S * rate_hz:
            resting[start:end] = False
        elif resting[start]:
            resting[start : start + margin] = start == 0
            resting[end - margin : end] = end == len(level)
    return resting


def _pause_depth(level: np.ndarray, reach: int) -> np.ndarray:
    """How far each frame's motion lies under the peaks on both its sides: 1 is a full stop."""
    nearby = neighbourhoods(level, reach)
    peaks = np.minimum(nearby[:, : reach + 1].max(axis=1), nearby[:, reach:].max(axis=1))
    return 1 - (level + 1e-6) / (peaks + 1e-6)
