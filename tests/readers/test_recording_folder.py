import numpy as np
import pytest
from tables import IMU, SI_HEADER, TIMES, swing, write, write_table

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.files import stamps
from ovhar_mm.readers.datasets.folder import RecordingFolder

LONG_S = np.arange(1000) / 50


def clips(root, *names):
    for name in names:
        write_table(root / name, SI_HEADER, TIMES, IMU)
    return root


def listing(root, **options):
    source = RecordingFolder(root, **options)
    return [(source.classes().names[entry.label], entry.subject) for entry in source.entries()]


@pytest.mark.parametrize(
    ("pattern", "subjects"),
    [
        ("{label}/take{n}.csv", (None, None)),
        ("{label}/S0{n}_take.csv", ("1", "2")),
        ("{label}/visitor{n}/take.csv", ("visitor1", "visitor2")),
        ("subject {n}/{label}/take.csv", ("1", "2")),
    ],
)
def test_classes_and_subjects_come_from_the_paths(tmp_path, pattern, subjects):
    labels = ("jump", "walk")
    clips(tmp_path, *(pattern.format(label=label, n=n) for label in labels for n in (1, 2)))
    assert sorted(listing(tmp_path), key=str) == [(c, s) for c in labels for s in subjects]


def test_a_subject_column_is_used(tmp_path):
    for label in ("jump", "walk"):
        write_table(tmp_path / label / "a.csv", [*SI_HEADER, "User-ID"], TIMES, IMU, ["07"] * 200)
    assert listing(tmp_path) == [("jump", "7"), ("walk", "7")]


def test_a_folder_of_sensors_is_one_recording_whose_changes_show(tmp_path):
    def sensor(name, columns):
        header = ["time (s)", *SI_HEADER[1:][columns]]
        write_table(tmp_path / "walk/s4" / name, header, TIMES, IMU[:, columns])

    sensor("Accelerometer.csv", slice(3))
    sensor("Gyroscope.csv", slice(3, 6))
    source = RecordingFolder(clips(tmp_path, "jump/acc_1.csv", "jump/acc_2.csv"))
    assert listing(tmp_path) == [("jump", None), ("jump", None), ("walk", "4")]
    entry = source.entries()[-1]
    np.testing.assert_allclose(source.read(entry).values, IMU, atol=1e-5)
    before = stamps([entry.path])
    write(tmp_path / "walk/s4/Gyroscope.csv", "changed")
    assert stamps([source.entries()[-1].path]) != before


def test_other_files_are_listed_and_an_earlier_run_is_passed_over(tmp_path):
    clips(tmp_path, "jump/a.csv", "walk/a.csv", "loose.csv", "model/a.csv")
    for name in ("walk/b.xlsx", "walk/.DS_Store", "model/config.py"):
        write(tmp_path / name, "x")
    assert RecordingFolder(tmp_path).left_out() == ["loose.csv", "walk/b.xlsx"]


def test_described_classes_without_recordings_are_unseen(tmp_path):
    root = clips(tmp_path / "data", "sit_down/a.csv", "walk/a.csv")
    classes = write(tmp_path / "c.yaml", "wave: A hand swings.\nSit down: The hips sink.\n")
    source = RecordingFolder(root, classes)
    assert source.classes().to_dict() == {
        "Sit down": "The hips sink.",
        "walk": [],
        "wave": "A hand swings.",
    }
    assert (source.split("all").seen, source.split("all").unseen) == ((0, 1), (2,))
    with pytest.raises(OvharError, match="describes none"):
        listing(root, classes=write(classes, "wave:\n"))


@pytest.mark.parametrize("names", [["walk/a.csv"], ["train/walk/a.csv", "test/jump/a.csv"], []])
def test_a_folder_without_two_classes_is_refused(tmp_path, names):
    with pytest.raises(OvharError, match="two activities or more"):
        listing(clips(tmp_path, *names))


@pytest.fixture
def long(tmp_path):
    header = ["time (ms)", *SI_HEADER[1:]]
    write_table(tmp_path / "s3_day.csv", header, 5e6 + LONG_S * 1000, swing(LONG_S))
    return tmp_path


@pytest.mark.parametrize(
    ("name", "text", "subject"),
    [
        ("s3_day.labels.csv", "start,end,label\n2,6,walk\n6,8,\n8,19.5,jump\n", "3"),
        ("labels.tsv", "Label\tStart time\tEnd time\nwalk\t0:02\t0:06\njump\t0:08\t0:19.5\n", "3"),
        ("s3_day_labels.csv", "start,end,label\n5002000,5006000,walk\n5008000,5019500,jump\n", "3"),
        (
            "x.csv",
            "file;start_s;end_s;class;subject\ns3_day;2;6;walk;P9\ns3_day;8;19,5;jump;9",
            "9",
        ),
    ],
)
def test_label_tables_cut_a_long_recording(long, name, text, subject):
    write(long / name, text)
    assert listing(long) == [("walk", subject), ("jump", subject)]
    source = RecordingFolder(long)
    walk, jump = map(source.read, source.entries())
    assert (walk.times_s[0], jump.duration_s) == pytest.approx((2, 11.5), abs=0.03)


def test_labels_may_be_dates(tmp_path):
    dates = np.datetime64("2024-05-06T10:00") + np.arange(1000) * np.timedelta64(20, "ms")
    write_table(tmp_path / "day.csv", ["time", *SI_HEADER[1:]], dates, swing(LONG_S))
    rows = (["2024-05-06 10:00:02", "2024-05-06 10:00:09"], dates[[300, 999]], ["walk", "jump"])
    write_table(tmp_path / "labels.csv", ["start", "end", "label"], *rows)
    source = RecordingFolder(tmp_path)
    assert source.read(source.entries()[0]).times_s[[0, -1]] == pytest.approx([2, 5.98])


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("2,6,walk\n8,90,jump", r"line 3: '8' to '90' is no stretch"),
        ("2,6,walk\n9,8,jump", r"line 3: '9' to '8'"),
        ("soon,6,walk\n8,9,jump", r"line 2: 'soon'"),
        ("2,6,walk\n5,9,jump", r"line 3 overlaps .* line 2"),
        ("2,6,walk\n8,9,jump, high", r"line 3 has more cells"),
        ("", "labels nothing"),
    ],
)
def test_a_bad_label_names_its_line(long, rows, message):
    write(long / "labels.csv", "start,end,label\n" + rows)
    with pytest.raises(OvharError, match=rf"labels\.csv,? {message}"):
        listing(long)


def test_a_table_must_say_which_recording_it_labels(long):
    write(clips(long, "other.csv") / "labels.csv", "start,end,label\n1,2,walk\n2,3,jump\n")
    with pytest.raises(OvharError, match="fits 2 recordings"):
        listing(long)
