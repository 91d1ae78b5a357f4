import numpy as np
import pytest
from generated import write_dsads

from ovhar_mm.core.errors import OvharError
from ovhar_mm.plugin.store import FrameStore
from ovhar_mm.readers.datasets.dsads import DSADS
from ovhar_mm.signal.preprocessing import Preprocessing

STEPS = Preprocessing("imu", 25, window_s=3, stride_s=1)


def open_store(source, read):
    def frames(entry):
        read.append(entry.name)
        return STEPS.frames(source.read(entry))

    return FrameStore.of(source.entries(), frames, str(source.root))


def test_stored_windows_are_those_of_prediction(tmp_path):
    source = DSADS(write_dsads(tmp_path, classes=2, subjects=1))
    short = source.entries()[1]
    short.path.write_text("".join(short.path.read_text().splitlines(True)[:40]))
    store = open_store(source, [])
    for row, entry in enumerate(source.entries()):
        spans = store.spans[store.offsets[row] : store.offsets[row + 1]]
        stored = store.windows(spans, STEPS.window_frames)
        for ours, expected in zip(stored, STEPS.windows(source.read(entry)), strict=True):
            np.testing.assert_array_equal(ours, expected)


def test_it_is_built_once_and_again_when_a_file_changes(tmp_path):
    source, read = DSADS(write_dsads(tmp_path, classes=2, subjects=1)), []
    old = open_store(source, read)
    open_store(source, read)
    assert len(read) == 2
    path = source.entries()[0].path
    path.write_text(path.read_text() * 2)
    assert len(open_store(source, read).spans) > len(old.spans)
    assert not old.path.exists()
    assert old.windows(old.spans, STEPS.window_frames)[0].any()


def test_one_pass_names_every_bad_file(tmp_path):
    source = DSADS(write_dsads(tmp_path, classes=3, subjects=1))
    for entry in source.entries()[::2]:
        entry.path.write_text("1,2\n")
    with pytest.raises(OvharError, match=r"a01.*\n.*a03"):
        open_store(source, [])
