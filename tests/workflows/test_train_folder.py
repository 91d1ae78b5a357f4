import json

import numpy as np
import pytest
from tables import SI_HEADER, TIMES, swing, write, write_table
from typer.testing import CliRunner

import ovhar_mm
from ovhar_mm.cli.main import app
from ovhar_mm.core.errors import OvharError
from ovhar_mm.readers.options import ReadOptions
from ovhar_mm.workflows.config import load_config
from ovhar_mm.workflows.train import train
from ovhar_mm.workflows.train_folder import train_folder

SWINGS_HZ = {"sway": 0.4, "shake": 2.5}


def recordings(root, columns=slice(0, 6), subjects=3):
    rng = np.random.default_rng(0)
    for name, hz in SWINGS_HZ.items():
        for subject in range(1, subjects + 1):
            values = swing(TIMES + rng.random(), hz * rng.uniform(0.95, 1.05))[:, columns]
            header = [SI_HEADER[0], *SI_HEADER[1:][columns], "{{$HOME:x}}"]
            write_table(root / name / f"s{subject}.csv", header, TIMES, values, TIMES)
    return root


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    root = tmp_path_factory.mktemp("own")
    data, out = recordings(root / "it's {{ fileDirname }}"), root / "model"
    classes = write(root / "c.yaml", "shake: The right hand shakes fast.\n")
    flags = ["--classes", str(classes), "--text-models", "small", "--columns", "{{$HOME:x}}=skip"]
    result = CliRunner().invoke(app, ["train", str(data), "--out", str(out), *flags])
    assert result.exit_code == 0, result.exception
    return data, out, result


def test_it_starts_from_the_built_in_model_and_scores_a_held_out_subject(run):
    data, out, result = run
    assert "built-in imu model" in result.stderr and "Held-out accuracy 1.00" in result.stdout
    held = [
        row["recording"] for row in json.loads((out / "validation.json").read_text())["predictions"]
    ]
    assert len(held) == 2 and len({name.split("/")[1] for name in held}) == 1
    model = ovhar_mm.load(out)
    assert [model(data / name / "s1.csv").label for name in SWINGS_HZ] == list(SWINGS_HZ)


def test_the_saved_config_keeps_text_as_text_and_runs_again(run, tmp_path):
    data, out, _ = run
    cfg = load_config(out / "config.py", {"work_dir": str(tmp_path)})
    assert (cfg.data_root, list(cfg.dataset.reading.columns)) == (str(data), ["{{$HOME:x}}=skip"])
    clip = data / "sway/s2.csv"
    assert ovhar_mm.load(train(cfg))(clip).score == pytest.approx(ovhar_mm.load(out)(clip).score)


def test_an_earlier_run_is_not_overwritten(run):
    data, out, _ = run
    before = (out / "best.pth").read_bytes()
    with pytest.raises(OvharError, match="--overwrite"):
        train_folder(data, out)
    assert (out / "best.pth").read_bytes() == before


def test_other_channels_are_trained_from_scratch(tmp_path):
    data, said = recordings(tmp_path / "data", slice(3, 6)), []
    report = train_folder(data, tmp_path / "model", text_models="small", say=said.append)
    assert "from scratch" in said[0] and report["metrics"]["accuracy"] == 1
    assert ovhar_mm.load(tmp_path / "model")(data / "shake/s1.csv").label == "shake"


def test_one_recording_a_class_trains_without_a_score(tmp_path):
    data = recordings(tmp_path / "data", subjects=1)
    assert train_folder(data, tmp_path / "model", text_models="small") is None
    assert ovhar_mm.load(tmp_path / "model")(data / "sway/s1.csv").label == "sway"


def test_all_bad_recordings_are_reported_before_anything_is_written(tmp_path):
    data = recordings(tmp_path / "data")
    write(data / "shake/empty.csv", "")
    write_table(data / "sway/brief.csv", SI_HEADER, TIMES[:5], swing(TIMES[:5]))
    with pytest.raises(OvharError, match=r"(?s)empty\.csv is empty.*brief\.csv is too short"):
        train_folder(data, tmp_path / "model")
    assert not (tmp_path / "model").exists()


def test_mixed_signals_and_equal_descriptions_are_refused(tmp_path):
    data, out = recordings(tmp_path / "data"), tmp_path / "model"
    classes = write(tmp_path / "c.yaml", "sway: The arm moves.\nshake: The arm moves.\n")
    with pytest.raises(OvharError, match="read as the same motion"):
        train_folder(data, out, str(classes), text_models="small")
    write_table(data / "sway/s9.csv", SI_HEADER[:4], TIMES, swing(TIMES)[:, :3] / 100)
    with pytest.raises(OvharError, match=r"s9\.csv holds linacc_x"):
        train_folder(data, out, reading=ReadOptions(placement="waist"))
