import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from ovhar_mm.signal.windows import cut_windows, window_spans


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(st.integers(1, 300), st.integers(1, 60), st.integers(1, 60))
def test_windows_cover_every_frame_and_pad_only_a_short_clip(count, size, stride):
    frames = np.arange(1, count + 1, dtype=np.float32)[:, None]
    spans = window_spans(count, size, min(stride, size))
    windows, mask = cut_windows(frames, spans, size)
    assert windows.shape == (len(spans), size, 1)
    assert set(windows[mask].ravel()) == set(frames.ravel())
    assert (np.diff(spans[:, 0]) > 0).all()
    assert mask.all() == (count >= size) and not windows[~mask].any()
    for window, (start, length) in zip(windows, spans, strict=True):
        np.testing.assert_array_equal(window[:length], frames[start : start + length])
