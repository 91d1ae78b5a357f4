"""From uneven timestamps to an even rate."""

from itertools import pairwise

import numpy as np

_CHUNK_VALUES = 1 << 18


def frame_count(duration_s: float, rate_hz: float) -> int:
    """How many frames at `rate_hz` fit from the first sample to the last."""
    return int(duration_s * rate_hz + 1e-3) + 1


def resample(
    times_s: np.ndarray, values: np.ndarray, grid_s: np.ndarray, rate_hz: float
) -> np.ndarray:
    """The mean of the (T, C) signal over one frame period around each time of `grid_s`.

    Averaging the linear interpolant damps aliasing, takes uneven timestamps, and looks only half
    a period ahead, so that a stream and a file give the same frames.
    """
    if len(times_s) == len(grid_s) > 1 and np.abs(times_s - grid_s).max() < 1e-9:
        return _on_grid(values)
    frames = np.empty((len(grid_s), values.shape[1]), dtype=np.float32)
    if len(times_s) == 1:
        frames[:] = values
        return frames
    step = max(_CHUNK_VALUES // values.shape[1], 16)
    for first in range(0, len(grid_s), step):
        centres = grid_s[first : first + step]
        edges = np.append(centres - 0.5 / rate_hz, centres[-1] + 0.5 / rate_hz)
        frames[first : first + step] = _means(times_s, values, edges.clip(times_s[0], times_s[-1]))
    return frames


def _on_grid(values: np.ndarray) -> np.ndarray:
    """What `_means` comes to for samples already at the rate, at a fraction of its cost."""
    frames = values.astype(np.float32)
    rises = (frames[1:] - frames[:-1]) / 8
    frames[1:-1] += rises[1:] - rises[:-1]
    frames[0] += 2 * rises[0]
    frames[-1] -= 2 * rises[-1]
    return frames


def _means(times_s: np.ndarray, values: np.ndarray, edges_s: np.ndarray) -> np.ndarray:
    before = (np.searchsorted(times_s, edges_s, side="right") - 1).clip(max=len(times_s) - 2)
    span = slice(before[0], before[-1] + 2)
    before = before - before[0]
    times_s, origin = times_s[span], values[span.start].astype(np.float64)
    # Measured from the first sample, a constant channel comes out exactly constant.
    values = values[span] - origin
    steps = np.diff(times_s)[:, None]
    area = np.zeros_like(values)
    np.cumsum((values[1:] + values[:-1]) * (steps / 2), axis=0, out=area[1:])
    into = (edges_s - times_s[before])[:, None]
    slope = (values[before + 1] - values[before]) / steps[before]
    area_at_edges = area[before] + into * (values[before] + slope * (into / 2))
    return origin + np.diff(area_at_edges, axis=0) / np.diff(edges_s)[:, None]


def unbroken_runs(times_s: np.ndarray, max_gap_s: float) -> list[slice]:
    """The stretches between gaps. No motion is invented across one."""
    cuts = [0, *(np.flatnonzero(np.diff(times_s) > max_gap_s) + 1), len(times_s)]
    return [slice(int(a), int(b)) for a, b in pairwise(cuts)]
