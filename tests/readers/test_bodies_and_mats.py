import numpy as np
import pytest
from scipy.spatial.transform import Rotation
from tables import KINECT, person, write_table, xyz

from ovhar_mm.core.errors import OvharError
from ovhar_mm.readers.options import ReadOptions
from ovhar_mm.readers.recording import read_recording

BODY = person()
TIMES_MS = 6e7 + np.arange(60) * 1000 / 30
HEADER = ["Timestamp", *(name for joint in KINECT for name in xyz(joint + "_{}"))]
MAPS = np.random.default_rng(0).integers(0, 99, (8, 6, 4))


@pytest.fixture
def read(tmp_path):
    def read(header, *columns, **options):
        path = write_table(tmp_path / "take.csv", header, *columns)
        return read_recording(path, ReadOptions(**options))

    return read


def assert_is_the_person(recording):
    assert (recording.modality, recording.channels) == ("skeleton", KINECT)
    np.testing.assert_allclose(recording.values, BODY, atol=1e-5)
    assert recording.rate_hz == pytest.approx(30)


@pytest.mark.parametrize("per_metre", [1, 100, 1000])
def test_kinect_names_in_any_order_and_unit_need_no_flag(read, per_metre):
    spelled = ["".join(word.title() for word in joint.split("_")[::-1]) for joint in KINECT]
    spelled[0], spelled[2] = "HipCenter", "ShoulderCenter"
    names = [joint + axis for joint in spelled for axis in "XYZ"][::-1]
    values = per_metre * BODY.reshape(60, -1)[:, ::-1]
    header = ["Timestamp", *names, "Action", ""]
    assert_is_the_person(read(header, TIMES_MS, values, ["Wave"] * 60, [""] * 60))


@pytest.mark.parametrize(
    ("up", "axis", "degrees"),
    [("z", "x", 90), ("-z", "x", -90), ("-y", "x", 180), ("x", "z", -90), ("-x", "z", 90)],
)
def test_another_up_axis_must_be_given(read, up, axis, degrees):
    turned = Rotation.from_euler(axis, degrees, degrees=True).apply(BODY.reshape(-1, 3))
    with pytest.raises(OvharError, match=f"--up={up} "):
        read(HEADER, TIMES_MS, turned.reshape(60, -1))
    assert_is_the_person(read(HEADER, TIMES_MS, turned.reshape(60, -1), up=up))


def test_joints_without_names_take_the_layout(read):
    numbered = ["time", *(f"{axis}{joint}" for joint in range(20) for axis in "xyz")]
    for header in (None, numbered):
        assert_is_the_person(read(header, TIMES_MS, BODY, layout="kinect20"))
    with pytest.raises(OvharError, match="layout"):
        read(numbered, TIMES_MS, BODY, layout="ntu25")


def test_untracked_frames_and_repeated_times_are_left_out(read):
    body, times_ms = BODY.copy(), TIMES_MS.copy()
    body[10], body[20], times_ms[30] = 0, np.nan, times_ms[29]
    kept = np.delete(BODY, [10, 20, 30], axis=0)
    np.testing.assert_allclose(read(HEADER, times_ms, body).values, kept, atol=1e-5)


def test_bodies_of_no_plausible_size_or_depth_are_refused(read):
    with pytest.raises(OvharError, match="--units"):
        read(HEADER, TIMES_MS, BODY * 10)
    with pytest.raises(OvharError, match="m across"):
        read(HEADER, TIMES_MS, BODY * 1000, units="m")
    with pytest.raises(OvharError, match="no z axis"):
        read([name for name in HEADER if not name.endswith("z")], TIMES_MS, BODY[..., :2])


def test_a_file_with_two_modalities_needs_a_choice(read):
    columns = ([*HEADER, *xyz("acc_{}")], TIMES_MS, BODY, np.tile([0, 0, 1.0], (60, 1)))
    with pytest.raises(OvharError, match="--modality"):
        read(*columns)
    assert_is_the_person(read(*columns, modality="skeleton"))


def test_mat_cells_are_placed_by_their_names(read):
    names = [f"r{row}c{column}" for row in range(6) for column in range(4)]
    recording = read(["time", *names[::-1]], np.arange(8), MAPS.reshape(8, -1)[:, ::-1])
    assert (recording.modality, recording.rate_hz) == ("pressure", 1)
    np.testing.assert_array_equal(recording.values, MAPS)


@pytest.mark.parametrize("header", [None, [*map(str, range(24))], [f"p{n}" for n in range(24)]])
def test_cells_in_one_run_take_the_mat_shape(read, header):
    with pytest.raises(OvharError, match="--mat-shape"):
        read(header, MAPS, rate_hz=2)
    np.testing.assert_array_equal(read(header, MAPS, rate_hz=2, mat_shape="6x4").values, MAPS)
