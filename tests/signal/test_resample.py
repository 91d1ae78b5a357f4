import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ovhar_mm.signal.resample import frame_count, resample, unbroken_runs

quick = settings(max_examples=50, derandomize=True, deadline=None, database=None)
clocks = st.lists(st.floats(0.002, 0.2), min_size=2, max_size=200).map(np.cumsum)
rates = st.sampled_from([1, 12.5, 20, 50])


def grid_over(times_s, rate_hz):
    return times_s[0] + np.arange(frame_count(np.ptp(times_s), rate_hz)) / rate_hz


def noise(times_s):
    return np.random.default_rng(len(times_s)).normal(size=(len(times_s), 2)).astype(np.float32)


@quick
@given(clocks, rates)
def test_a_constant_stays_exact_and_a_ramp_stays_straight(times_s, rate_hz):
    grid_s = grid_over(times_s, rate_hz)
    frames = resample(times_s, np.c_[np.full_like(times_s, 7), 3 * times_s], grid_s, rate_hz)
    assert (frames[:, 0] == 7).all()
    np.testing.assert_allclose(frames[1:-1, 1], 3 * grid_s[1:-1], atol=1e-4)


@quick
@given(clocks, rates)
def test_frames_stay_within_the_samples_range(times_s, rate_hz):
    values = noise(times_s)
    frames = resample(times_s, values, grid_over(times_s, rate_hz), rate_hz)
    assert (frames >= values.min(0) - 1e-5).all() and (frames <= values.max(0) + 1e-5).all()


@quick
@given(clocks, rates, st.integers(1, 30))
def test_frames_do_not_depend_on_how_the_grid_is_cut(times_s, rate_hz, size):
    values, grid_s = noise(times_s), grid_over(times_s, rate_hz)
    pieces = np.split(grid_s, range(size, len(grid_s), size))
    joined = np.concatenate([resample(times_s, values, piece, rate_hz) for piece in pieces])
    np.testing.assert_allclose(joined, resample(times_s, values, grid_s, rate_hz), atol=1e-5)


def test_a_vibration_at_the_new_rate_does_not_alias():
    times_s = np.arange(2000) / 500
    vibration = np.cos(2 * np.pi * 20 * times_s)[:, None]
    frames = resample(times_s, vibration, grid_over(times_s, 20), 20)
    assert frames[1:-1] == pytest.approx(0, abs=0.01)


@quick
@given(clocks, st.floats(0.05, 0.2))
def test_runs_cover_every_sample_and_break_only_at_gaps(times_s, max_gap_s):
    runs = [times_s[run] for run in unbroken_runs(times_s, max_gap_s)]
    np.testing.assert_array_equal(np.concatenate(runs), times_s)
    assert all((np.diff(run) <= max_gap_s).all() for run in runs)
    assert len(runs) == 1 + (np.diff(times_s) > max_gap_s).sum()
