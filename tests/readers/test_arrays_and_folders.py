import json
from pathlib import Path

import numpy as np
import polars as pl
import pytest
from generated import write_dsads, write_ntu_raw, write_pmatdata, write_utd
from tables import IMU, KINECT, SI_HEADER, TIMES, G, person, swing, write, write_table, xyz
from typer.testing import CliRunner

from ovhar_mm.cli.main import app
from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.recording import axes
from ovhar_mm.readers.options import ReadOptions
from ovhar_mm.readers.recording import read_recording


def read(source, **options):
    return read_recording(source, ReadOptions(**options))


@pytest.mark.parametrize(
    ("data", "options"),
    [
        (IMU, {"rate_hz": 50}),
        (IMU.tolist(), {"rate_hz": 50}),
        (np.c_[IMU[:, 3:], TIMES, IMU[:, :3] / G], {"columns": "gyro,time,acc"}),
        ({"gyro": IMU[:, 3:], "acc": IMU[:, :3], "t": TIMES}, {}),
        ({"data": IMU, "fs": 50, "channels": axes("acc", "gyro"), "label": "walk"}, {}),
        (pl.DataFrame(np.c_[TIMES, IMU], schema=SI_HEADER), {}),
    ],
)
def test_imu_arrays_and_their_files(tmp_path, data, options):
    sources = [data]
    if isinstance(data, dict):
        np.savez(tmp_path / "a.npz", **data)
    elif isinstance(data, np.ndarray):
        np.save(tmp_path / "a.npy", data)
    for source in sources + list(tmp_path.iterdir()):
        recording = read(source, **options)
        np.testing.assert_allclose(recording.values, IMU, atol=1e-5)
        np.testing.assert_allclose(recording.times_s, TIMES)


def test_skeleton_and_pressure_arrays():
    body, maps = person(), np.ones((5, 8, 4))
    for options in ({"layout": "kinect20"}, {"columns": KINECT}):
        np.testing.assert_allclose(read(body, rate_hz=30, **options).values, body, atol=1e-6)
    assert read(maps, rate_hz=1).values.shape == (5, 8, 4)
    assert read(maps[0], modality="pressure").values.shape == (1, 8, 4)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (np.zeros((0, 6)), "is empty"),
        (IMU.T, "--columns"),
        (person(), "--layout"),
        (person().transpose(0, 2, 1), "has the shape"),
        (np.zeros((1, 9, 25, 3)), "has the shape"),
        (np.where(np.arange(1200).reshape(200, 6) == 61, np.nan, IMU), "sample 11: 'acc_y'"),
        ({"acc": IMU[:, :3], "gyro": IMU[:99, 3:]}, "has 99 samples"),
    ],
)
def test_arrays_that_cannot_be_understood(data, message):
    with pytest.raises(OvharError, match=message):
        read(data, rate_hz=50)


class Trap:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return Path.touch, (self.path,)


@pytest.mark.parametrize(("name", "save"), [("a.npy", np.save), ("a.npz", np.savez)])
def test_pickled_objects_are_never_loaded(tmp_path, name, save):
    save(tmp_path / name, np.array([Trap(tmp_path / "ran")]))
    with pytest.raises(OvharError, match="Python objects"):
        read(tmp_path / name)
    assert not (tmp_path / "ran").exists()
    with pytest.raises(OvharError, match="empty or damaged"):
        read(write(tmp_path / name, ""))


def write_sensor(path, times_s, columns, unit=""):
    """Absolute and elapsed time, as wearables write them, and the axes backwards."""
    header = ["elapsed (s)", "epoch (ms)", *xyz("{}" + unit)[::-1]]
    values = swing(times_s)[:, columns][:, ::-1]
    write_table(path, header, times_s - times_s[0], 1.7e12 + times_s * 1000, values)


def test_a_folder_of_sensors_is_put_on_the_fastest_clock(tmp_path):
    write_sensor(tmp_path / "Accelerometer.csv", 0.31 + np.arange(90) / 25, slice(3), " (m/s^2)")
    write_sensor(tmp_path / "Gyroscope.csv", TIMES, slice(3, 6), " (rad/s)")
    write(tmp_path / "Metadata.csv", "device,phone\n")
    recording = read(tmp_path)
    assert recording.rate_hz == pytest.approx(50)
    np.testing.assert_allclose(recording.values, IMU[16:194], atol=0.02)


@pytest.mark.parametrize(
    ("stated", "sign"), [("ios,false", -1), ("iOS", -1), ("ios,true", 1), ("android,false", 1)]
)
def test_an_iphones_signs_are_put_right(tmp_path, stated, sign):
    write_sensor(tmp_path / "Accelerometer.csv", TIMES, slice(3), " (m/s^2)")
    write_sensor(tmp_path / "Gyroscope.csv", TIMES, slice(3, 6), " (rad/s)")
    write(tmp_path / "Metadata.csv", f"version,platform,standardisation\n3,{stated}\n")
    np.testing.assert_allclose(read(tmp_path).values, IMU * np.repeat([sign, 1], 3), atol=0.02)


@pytest.mark.parametrize(
    "metadata",
    [
        'version,device name,platform,sensors\n3,"iPhone14,2",ios,Gravity|Gyroscope\n',
        '"version";"platform"\r\n"3";"ios"\r\n',
        "Morning run\n\nVersion, Platform\n,\n3, iOS\n",
    ],
)
def test_an_iphone_is_known_however_its_metadata_was_saved(tmp_path, metadata):
    write_sensor(tmp_path / "Accelerometer.csv", TIMES, slice(3), " (m/s^2)")
    write(tmp_path / "Metadata.csv", metadata)
    np.testing.assert_allclose(read(tmp_path).values, -IMU[:, :3], atol=0.02)


def test_a_gravity_file_completes_a_gravity_free_accelerometer(tmp_path):
    linear = np.c_[np.sin(9 * TIMES), np.cos(9 * TIMES), TIMES * 0]
    write_table(tmp_path / "Accelerometer.csv", ["time", "x", "y", "z"], TIMES, linear)
    write_sensor(tmp_path / "Gravity.csv", TIMES, slice(3))
    with pytest.raises(OvharError, match="under half of their time in common"):
        read(tmp_path)
    write_table(tmp_path / "Gravity.csv", ["time", "x", "y", "z"], TIMES, IMU[:, :3])
    np.testing.assert_allclose(read(tmp_path).values, IMU[:, :3] + linear, atol=1e-5)


def test_file_names_place_the_units_and_a_bad_file_is_not_passed_over(tmp_path):
    for name in ("left_wrist_acc.csv", "acc-waist.csv"):
        write_sensor(tmp_path / name, TIMES, slice(3))
    assert read(tmp_path).channels == (*xyz("left_wrist/acc_{}"), *xyz("waist/acc_{}"))
    write(tmp_path / "waist_gyro.csv", "")
    with pytest.raises(OvharError, match=r"waist_gyro\.csv is empty"):
        read(tmp_path)


def test_a_folder_of_separate_recordings_is_not_one(tmp_path):
    for name in ("monday.csv", "tuesday.csv"):
        write_table(tmp_path / name, SI_HEADER, TIMES, IMU)
    with pytest.raises(OvharError, match="both hold acc"):
        read(tmp_path)


@pytest.mark.parametrize(
    ("writer", "pattern", "shape"),
    [
        (write_utd, "*inertial.mat", (6,)),
        (lambda root, **_: write_ntu_raw(root), "*.skeleton", (25, 3)),
        (write_pmatdata, "*.txt", (64, 32)),
        (write_dsads, "*.txt", (30,)),
    ],
)
def test_the_datasets_own_files(tmp_path, writer, pattern, shape):
    path = next(Path(writer(tmp_path, classes=1, subjects=1)).rglob(pattern))
    assert read(path).values.shape[1:] == shape


def test_inspect_reports_what_was_read(tmp_path):
    path = write_table(tmp_path / "a.csv", None, TIMES + 60 * (TIMES >= 2), IMU)
    command = ["inspect", str(path), "--columns", "time,acc,gyro", "--placement", "waist"]
    summary = json.loads(CliRunner().invoke(app, [*command, "--json"]).stdout)
    assert (summary["modality"], summary["rate_hz"], summary["samples"]) == ("imu", 50, 200)
    assert summary["units"] == {"acc": "m/s^2", "gyro": "rad/s"}
    assert (summary["placement"], summary["gaps_s"]) == ("waist", [[1.98, 62]])
    assert "from the size of gravity" in CliRunner().invoke(app, command).stdout
