from pathlib import Path

import numpy as np
import pytest
from generated import write_dsads, write_kinder_gator, write_pmatdata

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.layouts import LAYOUTS
from ovhar_mm.readers.datasets.dsads import DSADS, read_segment
from ovhar_mm.readers.datasets.kinder_gator import KinderGator
from ovhar_mm.readers.datasets.pmatdata import PmatData, read_frames

DATA = Path(__file__).parents[2] / "data"


def test_dsads_names_each_unit_and_leaves_out_the_magnetometers(tmp_path):
    source = DSADS(write_dsads(tmp_path, classes=[19], subjects=(6, 7)))
    entries = source.entries()
    assert [(e.label, e.subject, e.test) for e in entries] == [(18, "6", False), (18, "7", True)]
    recording, rows = source.read(entries[0]), np.loadtxt(entries[0].path, delimiter=",")
    column = recording.channels.index("left_wrist/gyro_y")
    np.testing.assert_allclose(recording.values[:, column], rows[:, 2 * 9 + 4], rtol=1e-6)
    assert (len(recording.channels), recording.rate_hz) == (30, pytest.approx(25))


def test_dsads_rows_of_zeros_are_no_samples(tmp_path):
    rows = np.ones((125, 45))
    rows[100:] = rows[50] = 0
    np.savetxt(tmp_path / "s.txt", rows, delimiter=",")
    recording = read_segment(tmp_path / "s.txt")
    assert (len(recording), recording.times_s[50]) == (99, 51 / 25)
    np.savetxt(tmp_path / "s.txt", rows * 0, delimiter=",")
    with pytest.raises(OvharError, match="only zeros"):
        read_segment(tmp_path / "s.txt")


def test_pmatdata_drops_artefacts_and_shows_the_mat_from_above(tmp_path):
    posture = np.zeros((64, 32))
    posture[3, 0] = 500
    frames = [posture * 0, posture + 900, posture + 900, *[posture] * 3, posture + 200, posture]
    np.savetxt(tmp_path / "1.txt", np.reshape(frames, (8, -1)), fmt="%d", delimiter="\t")
    recording = read_frames(tmp_path / "1.txt")
    assert recording.times_s.tolist() == [0, 1, 2, 4]
    assert (recording.values == posture[:, ::-1]).all()


def test_an_excerpt_of_pmatdata_keeps_its_first_frames(tmp_path):
    np.savetxt(tmp_path / "1.txt", np.ones((2, 2048)))
    assert len(read_frames(tmp_path / "1.txt")) == 2


@pytest.mark.parametrize("source, write", [(DSADS, write_dsads), (PmatData, write_pmatdata)])
@pytest.mark.parametrize("kept", [0, -500])
def test_a_truncated_file_is_named(tmp_path, source, write, kept):
    dataset = source(write(tmp_path, classes=1, subjects=1))
    (entry,) = dataset.entries()
    entry.path.write_bytes(entry.path.read_bytes()[:kept])
    with pytest.raises(OvharError) as error:
        dataset.read(entry)
    assert str(entry.path) in str(error.value)


def test_a_second_copy_of_a_dataset_is_refused(tmp_path):
    for copy in ("one", "two"):
        write_pmatdata(tmp_path / copy, classes=1, subjects=1)
    with pytest.raises(OvharError, match="repeats"):
        PmatData(tmp_path).entries()


def test_kinder_gator_takes_the_class_from_the_misspelt_name(tmp_path):
    source = KinderGator(write_kinder_gator(tmp_path, classes=[4, 50], subjects=(565, 934)))
    found = {(source.classes().names[e.label], e.subject, e.test) for e in source.entries()}
    assert found == {
        (name, subject, subject == "934")
        for name in ("climb an imaginary ladder", "throw a ball")
        for subject in ("565", "934")
    }
    assert source.read(source.entries()[0]).channels == LAYOUTS["kinect20"].joints


@pytest.mark.skipif(not DATA.is_dir(), reason="needs the real datasets")
@pytest.mark.parametrize(
    "source, folder, classes, count",
    [(PmatData, "pmatdata", 17, 221), (KinderGator, "kinder-gator", 58, 1159)],
)
def test_every_published_file_has_its_class(source, folder, classes, count):
    entries = source(DATA / folder).entries()
    assert (len({entry.label for entry in entries}), len(entries)) == (classes, count)
