import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tables import IMU, SI_HEADER, TIMES, G, swing, table_text, write, write_table, xyz

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.recording import axes
from ovhar_mm.readers import sheets, table
from ovhar_mm.readers.options import ReadOptions
from ovhar_mm.readers.recording import read_recording, read_with_notes
from ovhar_mm.signal.preprocessing import Preprocessing

PLAIN = table_text(SI_HEADER, TIMES, IMU)
BARE = ["time", *axes("acc", "gyro")]
IN_G_AND_DEGREES = np.c_[IMU[:, :3] / G, np.degrees(IMU[:, 3:])]
quick = settings(max_examples=60, derandomize=True, deadline=None, database=None)


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("tables") / "walk.csv"
    return lambda text, **options: read_recording(write(path, text), ReadOptions(**options))


def assert_is_the_swing(recording):
    assert recording.channels == axes("acc", "gyro")
    np.testing.assert_allclose(recording.values, IMU, atol=1e-4)
    np.testing.assert_allclose(recording.times_s, TIMES, atol=1e-5)


@quick
@given(
    acc=st.sampled_from([("m/s^2", 1), ("m/s²", 1), ("g", G), ("mg", G / 1000)]),
    gyro=st.sampled_from([("rad/s", 1), ("deg/s", np.pi / 180), ("°/s", np.pi / 180)]),
    time=st.sampled_from([("s", 1), ("ms", 1e-3), ("us", 1e-6), ("ns", 1e-9)]),
    names=st.sampled_from(
        [("acc_{}", "gyro_{}"), ("a{}", "g{}"), ("Accelerometer {}", "Angular velocity {}")]
    ),
    style=st.sampled_from(["{} ({})", "{} [{}]", "{}_{}"]),
    case=st.sampled_from([str, str.upper]),
    order=st.permutations(range(7)),
    separator=st.sampled_from(",;\t|"),
    start_s=st.sampled_from([0, 12.5, 1.7e9]),
)
def test_units_names_and_order_do_not_matter(
    read, acc, gyro, time, names, style, case, order, separator, start_s
):
    header = [style.format("time", time[0])]
    for pattern, (unit, _) in zip(names, (acc, gyro), strict=True):
        header += [style.format(case(name), unit) for name in xyz(pattern)]
    cells = np.c_[(TIMES + start_s) / time[1], IMU[:, :3] / acc[1], IMU[:, 3:] / gyro[1]]
    text = table_text([header[at] for at in order], cells[:, order], separator=separator)
    assert_is_the_swing(read(text))


@pytest.mark.parametrize("rate_hz", [25, 100, 400])
def test_the_sample_rate_does_not_change_the_windows(read, rate_hz):
    times_s = np.arange(4 * rate_hz + 1) / rate_hz
    frames = Preprocessing("imu", 20).frames(read(table_text(SI_HEADER, times_s, swing(times_s))))
    np.testing.assert_allclose(frames.values[1:-1, :6], swing(frames.times_s[1:-1]), atol=0.03)


@pytest.mark.parametrize(
    "change",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r").rstrip(),
        lambda text: text.replace("acc_", "Beschleunigung ").replace("gyro_", "Drehrate "),
        lambda text: text.replace(",", ";").replace(".", ","),
        lambda text: text.replace(",", " , ").replace("-0.", "\u22120."),
        lambda text: text.replace("\n", ",\n") + ",,,\n\n",
        lambda text: "sep=,\nDevice: band\ngain,1,2,4\n\n" + text.replace("\n", "\n \n", 3),
        lambda text: '"' + text.replace(",", '","').replace("\n", '"\n"')[:-1],
        lambda text: "# time ax ay az gx gy gz\n" + text.split("\n", 1)[1].replace(",", "   "),
        lambda text: (
            "t,ax,ay,az,wx,wy,wz\ns,m/s2,m/s2,m/s2,rad/s,-,-\n".replace("-", "rad/s")
            + text.split("\n", 1)[1]
        ),
    ],
)
def test_text_as_other_programs_save_it(read, change):
    assert_is_the_swing(read(change(PLAIN)))


def test_blocks_join_up_and_keep_line_numbers(read, monkeypatch):
    monkeypatch.setattr(table, "_BLOCK_CHARS", 1000)
    assert_is_the_swing(read(PLAIN))
    with pytest.raises(OvharError, match="line 202: time goes back"):
        read(PLAIN + "1,0,0,9.8,0,0,0\n")


@pytest.mark.parametrize("values", [IMU, IN_G_AND_DEGREES])
@pytest.mark.parametrize("times", [TIMES, TIMES * 1e3 + 6e7, (TIMES + 1.7e9) * 1e9])
def test_unstated_units_are_inferred_where_physics_shows_them(read, values, times):
    assert_is_the_swing(read(table_text(BARE, times, values)))


def test_the_notes_tell_stated_from_inferred_and_ignored(tmp_path):
    header = ["time_ms", *BARE[1:], "battery"]
    path = write_table(tmp_path / "a.csv", header, TIMES * 1000, IN_G_AND_DEGREES, TIMES)
    notes = read_with_notes(path, ReadOptions(units="deg/s")).notes
    assert [note.split()[-1] for note in notes.stated] == ["ms", "deg/s"]
    assert "in g, from the size of gravity" in notes.inferred[0]
    assert "'battery'" in notes.ignored[0]


def test_a_resting_gyroscope_does_not_show_its_unit(read):
    text = table_text(BARE, TIMES, np.tile([0, 0, G, 0.3, 0.1, 0.2], (200, 1)))
    with pytest.raises(OvharError, match=r"gyro_x.*--units"):
        read(text)
    assert read(text, units="deg/s").values[0, 3] == pytest.approx(np.radians(0.3))


@pytest.mark.parametrize("gravity", [1, G, 1000])
def test_a_pause_shows_the_unit_of_a_swing_that_averages_gravity_away(read, gravity):
    angle = 2 * np.pi * np.clip(TIMES - 0.5, 0, None)
    in_g = np.c_[np.sin(angle), 0 * angle, np.cos(angle)]
    recording = read(table_text(BARE[:4], TIMES, in_g * gravity))
    assert recording.channels == axes("acc")
    np.testing.assert_allclose(recording.values, in_g * G, atol=1e-3)


def test_acceleration_without_gravity_is_never_taken_for_acc(read):
    # About 1 m/s^2 all the time, which must not pass for 1 g.
    circling = np.c_[np.cos(6 * TIMES), np.sin(6 * TIMES), 0 * TIMES]
    text = table_text(BARE[:4], TIMES, circling)
    with pytest.raises(OvharError, match="--units"):
        read(text)
    recording = read(text, units="m/s^2")
    assert recording.channels == axes("linacc")
    with pytest.raises(OvharError, match="gravity removed"):
        Preprocessing("imu", 20).frames(recording)


def test_linear_acceleration_and_gravity_add_up(read):
    header = ["t", *xyz("userAcceleration.{}"), *xyz("gravity.{}"), *xyz("rotationRate.{}")]
    linear = np.tile([0.2, 0, 0], (200, 1))
    text = table_text(header, TIMES, linear / G, (IMU[:, :3] - linear) / G, IMU[:, 3:])
    assert_is_the_swing(read(text))


def test_columns_are_named_or_renamed_by_the_flag(read):
    text = table_text(None, TIMES, TIMES, IN_G_AND_DEGREES)
    with pytest.raises(OvharError, match=r"no header.*--columns"):
        read(text)
    assert_is_the_swing(read(text, columns="time,skip,acc,gyro", units="g,deg/s"))
    text = table_text(["when", "u", "v", "w", *SI_HEADER[4:]], TIMES, IMU)
    assert_is_the_swing(read(text, columns="when=time,u=acc_x,v=acc_y,w=acc_z"))


def test_samples_without_times_take_the_rate(read):
    for text in (table_text(SI_HEADER[1:], IMU), table_text(BARE, np.arange(200), IMU)):
        with pytest.raises(OvharError, match="--rate"):
            read(text)
        assert_is_the_swing(read(text, rate_hz=50))
    assert_is_the_swing(read(PLAIN, rate_hz=10, units="g"))


@pytest.mark.parametrize(
    "form",
    ["%Y-%m-%dT%H:%M:%S.%fZ", "%d/%m/%Y %H:%M:%S.%f", "%m/%d/%Y %H:%M:%S.%f", "%H:%M:%S.%f"],
)
def test_dates_run_on_over_midnight(read, form):
    moments = np.datetime64("2024-02-01T23:59:58") + np.arange(200) * np.timedelta64(20, "ms")
    dates = [moment.strftime(form) for moment in moments.tolist()]
    assert_is_the_swing(read(table_text(["date", *SI_HEADER[1:]], dates, IMU)))


def test_sensors_that_take_turns_in_one_table_are_aligned(read):
    times_s = np.arange(400) / 100
    cells = swing(times_s).astype(str)
    cells[1::2, :3], cells[::2, 3:] = "", "NaN"
    recording = read(table_text(SI_HEADER, times_s, cells))
    np.testing.assert_allclose(recording.values, IMU[1:], atol=0.005)


def test_units_worn_in_several_places_keep_their_places(read):
    header = ["time", *xyz("WristR_acc_{}"), *xyz("left_thigh/acc_{}")]
    recording = read(table_text(header, TIMES, IMU[:, :3], -IMU[:, :3]))
    assert recording.channels == (*xyz("right_wrist/acc_{}"), *xyz("left_thigh/acc_{}"))
    assert read(PLAIN, placement="Left wrist").placement == "left_wrist"
    with pytest.raises(OvharError, match="several IMUs"):
        read(table_text(["time", *xyz("a1_acc_{}"), *xyz("a2_acc_{}")], TIMES, IMU))


def changed(line, column, text):
    rows = [row.split(",") for row in PLAIN.splitlines()]
    rows[line - 1][column] = text
    return "\n".join(map(",".join, rows))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", " is empty"),
        ("Dear diary\n", " has no rows of numbers"),
        (PLAIN.split("\n")[0], " has no samples after line 1"),
        ("time,ax,ay,az\na,b,c,d\n", ", line 2: 'b' in column 'ax' is not a number"),
        (changed(90, 2, "#DIV/0!"), ", line 90: '#DIV/0!' .* is not a number"),
        (changed(90, 2, ""), ", line 90: 'acc_y .* is empty"),
        (changed(90, 2, "1e300"), ", line 90: .* no sensor measures"),
        (changed(90, 2, "1,5"), ", line 90: the row has more"),
        (changed(90, 2, '"1'), ", line 90: the row's quotes"),
        (changed(90, 0, "0.5"), ", line 90: time goes back"),
        (changed(90, 0, ""), ", line 90: the time is empty"),
        (changed(1, 6, "note"), ": there is no z axis"),
        (PLAIN.replace("m/s^2", "g"), ": in g, .* steady 9"),
        (PLAIN.replace("m/s^2", "LSB"), ": .* 'LSB', which is not known"),
        (table_text(SI_HEADER, TIMES, IMU / G), ": .* as gravity is in g"),
        (PLAIN.replace("acc_", "linacc_"), ": .* holds gravity"),
        ("t,sensor,x,y,z\n0,acc,0,0,9.8\n0.01,gyro,0,1,0\n", ": its rows are of different sensors"),
        (PLAIN.replace("(s)", "(ms)"), ": .* faster than body sensors"),
        (table_text(SI_HEADER, TIMES * 50, IMU), ": 1 samples a second is too slow"),
        (table_text(SI_HEADER, TIMES // 1, IMU), ", line 3: the time repeats"),
        (table_text(SI_HEADER, TIMES, IMU * [1, 1, 1, 90, 1, 1]), ": .* no limb"),
        (table_text(["time", "axis1", "axis2", "axis3"], TIMES, IMU[:, :3]), " holds .* counts"),
        ("time;ax;ay;az\n0;120;340;1.020\n20;130;350;990\n", ", from line 2: '1.020'"),
        ("1," * table.MAX_LINE_CHARS, ", line 1 is binary or over"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_input_names_the_file_the_line_and_the_cause(read, text, message):
    with pytest.raises(OvharError, match=r"walk\.csv" + message):
        read(text)


def test_other_encodings_and_oversized_files_are_refused(tmp_path, read, monkeypatch):
    path = tmp_path / "wide.csv"
    path.write_text(PLAIN, encoding="utf-16")
    with pytest.raises(OvharError, match="not UTF-8"):
        read_recording(path)
    with path.open("wb") as file:
        file.truncate(6 * 10**9)
    with pytest.raises(OvharError, match="over the limit of 5 GB"):
        read_recording(path)
    path.unlink()
    monkeypatch.setattr(sheets, "MAX_VALUES", 100)
    with pytest.raises(OvharError, match="over 100 values"):
        read(PLAIN)


@pytest.mark.parametrize(
    "options",
    [{"units": "furlongs"}, {"units": "g,mg"}, {"rate_hz": 0}, {"up": "w"}, {"mat_shape": "64"}],
)
def test_senseless_options_are_refused(options):
    with pytest.raises(OvharError):
        ReadOptions(**options)


@settings(quick, max_examples=200)
@given(
    rows=st.integers(0, 12),
    edits=st.lists(
        st.tuples(
            st.integers(0, 700),
            st.integers(0, 30),
            st.text(',;\t \n"-.:#0e9xé\0', max_size=3) | st.sampled_from(["nan", "inf", "1e999"]),
        ),
        max_size=4,
    ),
    header=st.sampled_from([SI_HEADER, BARE]),
)
def test_damaged_text_is_read_or_refused_and_never_crashes(read, rows, edits, header):
    lines = table_text(header, TIMES, IMU.round(2)).splitlines(keepends=True)
    text = "".join(lines[: rows + 1])
    for start, length, new in edits:
        start %= len(text) + 1
        text = text[:start] + new + text[start + length :]
    try:
        assert np.isfinite(read(text).values).all()
    except OvharError as error:
        assert "walk.csv" in str(error)
