import pickle
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from drills import drill, routine
from hypothesis import given, settings
from hypothesis import strategies as st

import ovhar_mm
from ovhar_mm.core.errors import OvharError

SIGNAL = routine(("wave", 4), ("rest", 6), ("nod", 3), ("squat", 7))


@pytest.fixture(scope="module")
def model(imu_bundle):
    return ovhar_mm.load(imu_bundle, describe=False)


def part(recording, start, end):
    rows = slice(start, end)
    return replace(recording, values=recording.values[rows], times_s=recording.times_s[rows])


@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    count=st.integers(100, len(SIGNAL)),
    rate_hz=st.sampled_from([7, 20, 50, 128]),
    jitter=st.sampled_from([0, 0.4]),
    gaps=st.sets(st.integers(1, len(SIGNAL)), max_size=1),
    breaks=st.sets(st.integers(1, len(SIGNAL)), max_size=30),
)
def test_a_stream_gives_the_offline_windows(model, count, rate_hz, jitter, gaps, breaks):
    ticks = np.arange(count) + np.random.default_rng(count).uniform(-jitter, jitter, count)
    times_s = ticks / rate_hz + sum(9.1 * (np.arange(count) >= gap) for gap in gaps)
    recording = replace(SIGNAL, values=SIGNAL.values[:count], times_s=times_s)
    stream = model.stream()
    edges = sorted({0, count} | {edge for edge in breaks if edge < count})
    live = [s for a, b in pairwise(edges) for s in stream.push(part(recording, a, b))]
    live += stream.flush()
    offline = model.windows(recording).segments
    assert [s.label for s in live] == [s.label for s in offline]
    for a, b in zip(live, offline, strict=True):
        assert (a.start_s, a.end_s) == pytest.approx((b.start_s, b.end_s))
        np.testing.assert_allclose(a.class_scores, b.class_scores, atol=1e-5)


def test_an_answer_comes_as_soon_as_its_window_is_whole(model):
    stream = model.stream(stride_s=1)
    delays_s = [
        SIGNAL.times_s[i] - segment.end_s
        for i in range(400)
        for segment in stream.push(part(SIGNAL, i, i + 1))
    ]
    assert len(delays_s) == 4 and max(delays_s) <= 0


def test_a_short_window_parts_short_actions(model):
    stream = model.stream(window_s=2, stride_s=2)
    found = stream.push(routine(("wave", 2), ("nod", 2), ("rest", 2))) + stream.flush()
    assert [segment.label for segment in found] == ["wave", "nod", None]


def test_memory_does_not_grow(model):
    stream, clip, sizes = model.stream(), part(drill("wave", 5), 0, 250), []
    for repeat in range(40):
        stream.push(replace(clip, times_s=clip.times_s + 5 * repeat))
        arrays = [value for value in vars(stream).values() if isinstance(value, np.ndarray)]
        sizes.append(len(pickle.dumps(arrays)))
    assert max(sizes[20:]) <= max(sizes[:5])


def test_samples_out_of_order_and_a_bad_stride_are_refused(model):
    stream = model.stream()
    stream.push(part(SIGNAL, 0, 50))
    with pytest.raises(OvharError, match="do not follow"):
        stream.push(part(SIGNAL, 49, 60))
    with pytest.raises(OvharError, match="stride"):
        model.stream(stride_s=0)
