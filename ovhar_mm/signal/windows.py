"""Cutting frames into windows of equal length."""

import numpy as np


def window_spans(frames: int, size: int, stride: int) -> np.ndarray:
    """(start, length) rows that cover every frame; the last window ends at the last frame."""
    last = max(frames - size, 0)
    starts = np.append(np.arange(0, last, stride), last)
    return np.stack([starts, np.full_like(starts, min(size, frames))], axis=1)


def cut_windows(frames: np.ndarray, spans: np.ndarray, size: int) -> tuple[np.ndarray, np.ndarray]:
    """Zero-padded (N, size, C) windows, and the (N, size) mask that is true on real frames."""
    steps = np.arange(size)
    mask = steps < spans[:, 1:]
    windows = frames.take(spans[:, :1] + steps * mask, axis=0)
    windows[~mask] = 0
    return windows, mask
