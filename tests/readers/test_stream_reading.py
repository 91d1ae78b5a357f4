import io
import os

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tables import SI_HEADER, swing, table_text, write

from ovhar_mm.core.errors import OvharError
from ovhar_mm.readers.options import ReadOptions
from ovhar_mm.readers.recording import read_recording
from ovhar_mm.readers.stream import read_stream


def piped(text):
    return io.TextIOWrapper(io.BytesIO(text.replace("\n", "\r\n").rstrip().encode("utf-8-sig")))


@settings(max_examples=20, derandomize=True, deadline=None, database=None)
@given(
    rows=st.integers(3, 300),
    rate_hz=st.sampled_from([20, 50]),
    gap_s=st.sampled_from([0, 30]),
    sparse=st.booleans(),
    timed=st.booleans(),
)
def test_a_stream_gives_the_samples_of_a_file(
    tmp_path_factory, rows, rate_hz, gap_s, sparse, timed
):
    times_s = 7 + np.arange(rows) / rate_hz + gap_s * (np.arange(rows) > 150)
    cells = np.c_[times_s, swing(times_s)].astype(str)
    if sparse:
        cells[1::3, 4:] = ""
    first = 0 if timed else 1
    text, options = table_text(SI_HEADER[first:], cells[:, first:]), ReadOptions(rate_hz=rate_hz)
    whole = read_recording(write(tmp_path_factory.mktemp("stream") / "a.csv", text), options)
    chunks = list(read_stream(piped(text) if rows % 2 else text.splitlines(), options))
    np.testing.assert_array_equal(np.concatenate([c.values for c in chunks]), whole.values)
    np.testing.assert_array_equal(np.concatenate([c.times_s for c in chunks]), whole.times_s)


def test_a_chunk_does_not_wait_for_later_rows():
    times_s = np.arange(500) / 50
    lines = iter(table_text(SI_HEADER, times_s, swing(times_s)).splitlines())
    chunks = read_stream(lines)
    sizes = [len(next(chunks)) for _ in range(3)]
    assert sizes[0] <= 101 and sizes[1:] == [13, 13]
    assert len(list(lines)) == 500 - sum(sizes)


def test_an_open_pipe_gives_all_that_has_arrived():
    times_s = np.arange(150) / 50
    reading, writing = os.pipe()
    with os.fdopen(reading) as rows, os.fdopen(writing, "w") as device:
        print(table_text(SI_HEADER, times_s, swing(times_s)), end="", file=device, flush=True)
        assert len(next(read_stream(rows))) == 150


def test_units_left_open_by_a_still_start_are_settled_later():
    times_s = np.arange(400) / 50
    values = swing(np.maximum(times_s, 2.5))
    text = table_text([name.split()[0] for name in SI_HEADER], times_s, values)
    chunks = list(read_stream(text.splitlines()))
    np.testing.assert_allclose(np.concatenate([c.values for c in chunks]), values, atol=1e-5)


def test_a_bad_row_is_reported_after_the_chunks_before_it():
    times_s = np.arange(300) / 50
    text = table_text(SI_HEADER, times_s, swing(times_s)) + "1,0,0,9.8,0,0,0\n"
    received = []
    with pytest.raises(OvharError, match="stdin, line 302: time goes back"):
        received.extend(read_stream(piped(text)))
    assert sum(map(len, received)) > 280
