import csv
import io
import json
import os
import subprocess
import sys
from html.parser import HTMLParser

import numpy as np
import pytest
import yaml
from drills import CLASSES, drill, routine, to_csv, write_csv
from typer.testing import CliRunner

from ovhar_mm.cli.main import app
from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.prediction import Prediction
from ovhar_mm.core.recording import Recording
from ovhar_mm.core.vocabulary import Vocabulary
from ovhar_mm.plots.report import Report

SESSION = routine(("wave", 3), ("rest", 3), ("nod", 4))
MARKUP, FORMULA = '"><script>alert(1)</script>', "=1+1"
HEAVY = [
    "torch",
    "mmaction",
    "mmengine",
    "sklearn",
    "scipy",
    "pandas",
    "matplotlib",
    "huggingface_hub",
]


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text, self.links = [], "", []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data


def ovhar(*arguments, stdin=None):
    return CliRunner().invoke(app, list(map(str, arguments)), input=stdin, catch_exceptions=False)


def json_lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.fixture
def session(tmp_path):
    return write_csv(tmp_path / "session.csv", SESSION)


@pytest.fixture
def odd_classes(tmp_path):
    path = tmp_path / "odd.yaml"
    path.write_text(yaml.safe_dump({MARKUP: CLASSES["wave"], FORMULA: CLASSES["nod"]}))
    return path


def test_one_bad_file_loses_no_other_result(imu_bundle, tmp_path):
    good = [write_csv(tmp_path / f"{name}.csv", drill(name, 3)) for name in ("wave", "nod")]
    (tmp_path / "empty.csv").touch()
    result = ovhar("predict", imu_bundle, good[0], tmp_path / "empty.csv", good[1], "--json")
    lines = json_lines(result)
    assert [(line["file"], line["label"]) for line in lines] == [(str(p), p.stem) for p in good]
    assert list(lines[0]) == ["file", "label", "score", "description"]
    assert result.exit_code == 1 and "empty.csv" in result.stderr


def test_a_timeline_as_json_and_as_a_table(imu_bundle, session):
    (line,) = json_lines(ovhar("predict", imu_bundle, session, "--timeline", "--json"))
    assert [segment["label"] for segment in line["segments"]] == ["wave", None, "nod"]
    assert list(line["segments"][0]) == ["start_s", "end_s", "label", "score", "description"]
    table = ovhar("predict", imu_bundle, session, "--timeline", "--top", 2).stdout.splitlines()
    assert [row.split()[3] for row in table] == ["label", "wave", "(unknown)", "nod"]


def test_names_stay_text_in_csv_and_in_the_report(imu_bundle, session, odd_classes, tmp_path):
    flags = ["--classes", odd_classes, "--timeline", "--csv", "--report", tmp_path / "page.html"]
    result = ovhar("predict", imu_bundle, session, tmp_path / "<b>.csv", *flags)
    rows = list(csv.DictReader(io.StringIO(result.stdout)))
    assert [row["label"] for row in rows] == [MARKUP, "", f"'{FORMULA}"]
    page = Page(tmp_path / "page.html")
    assert MARKUP in page.text and "<b>.csv" in page.text and "script" not in page.tags
    assert all(link.startswith("#") for link in page.links)


def test_a_page_is_replaced_only_when_asked(imu_bundle, session, tmp_path):
    page = tmp_path / "page.html"
    page.write_text("mine")
    with pytest.raises(OvharError, match="--overwrite"):
        ovhar("predict", imu_bundle, session, "--report", page)
    assert page.read_text() == "mine"
    ovhar("predict", imu_bundle, session, "--report", page, "--overwrite")
    assert "wave" in Page(page).text


def test_a_recording_in_place_of_the_model_is_pointed_out(imu_bundle, session):
    with pytest.raises(OvharError, match="Name the model first"):
        ovhar("predict", session, imu_bundle)


def test_a_report_never_replaces_a_recording(imu_bundle, session):
    with pytest.raises(OvharError, match=r"\.html"):
        ovhar("predict", imu_bundle, "--report", session, session)
    assert session.read_text() == to_csv(SESSION)


@pytest.mark.parametrize(
    ("recording", "tag"),
    [
        (drill("wave", 3, "skeleton"), "path"),
        (Recording.at_rate("skeleton", np.ones((9, 2, 3)), 30, ("head", "neck")), "path"),
        (Recording.at_rate("pressure", np.arange(32.0).reshape(1, 8, 4), 1), "image"),
        (Recording.at_rate("pressure", np.zeros((99, 8, 4)), 1), "image"),
    ],
)
def test_every_kind_of_signal_is_drawn(recording, tag, tmp_path):
    report = Report(tmp_path / "page.html", ["model"], Vocabulary(()))
    report.add(Prediction(None, None, "Lie still.", [], np.empty(0), "file"), [recording])
    report.write()
    page = Page(report.path)
    assert tag in page.tags and "Lie still." in page.text
    assert ",nan" not in report.path.read_text(encoding="utf-8")


def test_plus_fuses_models_and_recordings(imu_bundle, pose_bundle, tmp_path):
    imu = write_csv(tmp_path / "imu.csv", drill("nod", 3))
    pose = write_csv(tmp_path / "pose.csv", drill("nod", 3, "skeleton"))
    result = ovhar("predict", f"{pose_bundle}+{imu_bundle}", f"{pose}+{imu}", imu, "--json")
    assert [line["label"] for line in json_lines(result)] == ["nod", "nod"]


def test_stream_prints_the_offline_windows(imu_bundle, session):
    live = json_lines(ovhar("stream", imu_bundle, stdin=session.read_text()))
    (offline,) = json_lines(ovhar("predict", imu_bundle, session, "--windows", "--json"))
    assert len(live) == 3
    assert live == [pytest.approx(segment, abs=1e-5) for segment in offline["segments"]]


def test_an_export_runs_with_no_torch_and_no_text_model(imu_bundle, tmp_path):
    example = write_csv(tmp_path / "kick.csv", drill("kick", 2))
    (tmp_path / "mine.yaml").write_text("wave:\nkick:\n  examples: kick.csv")
    ovhar("export", imu_bundle, tmp_path / "out", "--classes", tmp_path / "mine.yaml")
    clip = example.rename(tmp_path / "clip.csv")
    blocked = f"import sys; sys.modules.update(dict.fromkeys({HEAVY}))"
    program = f"{blocked}; from ovhar_mm.cli.main import main; main()"
    result = subprocess.run(
        [sys.executable, "-c", program, "predict", tmp_path / "out", clip, "--json"],
        env=os.environ | {"OVHAR_CACHE": str(tmp_path / "cache")},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stderr
    (line,) = json_lines(result)
    assert line["label"] == "kick" and line["description"]
