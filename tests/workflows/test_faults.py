"""Kills at the worst moments, a full disk, no network, and outputs that are already there."""

import os
import runpy
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
import torch
from typer.testing import CliRunner

import ovhar_mm
from ovhar_mm.cli.main import app
from ovhar_mm.core.errors import OvharError
from ovhar_mm.plugin.checkpoint import read_checkpoint
from ovhar_mm.workflows.config import CONFIGS
from ovhar_mm.workflows.train import train

resource = pytest.importorskip("resource")

TOOLS = Path(__file__).parents[2] / "tools"
STORED = Path(__file__).parents[1] / "formats/v1"
CLIP = STORED / "clip.csv"
# Runs a command line under an audit hook, which sees each rename and connection before it happens.
WATCHED = """
import os, runpy, signal, sys
def hook(event, args):
    if {condition}:
        os.kill(os.getpid(), signal.SIGKILL)
sys.addaudithook(hook)
sys.argv = sys.argv[1:]
runpy.run_path(sys.argv[0], run_name="__main__")
"""
OVHAR = Path(ovhar_mm.__file__).with_name("__main__.py")


def killed_if(condition, *command):
    script = WATCHED.format(condition=condition)
    env = os.environ | {"OMP_NUM_THREADS": str(torch.get_num_threads())}
    ended = subprocess.run([sys.executable, "-c", script, *map(str, command)], env=env, check=False)
    assert ended.returncode in (0, -signal.SIGKILL)
    return ended.returncode != 0


def renaming_to(part):
    return f"event == 'os.rename' and {part!r} in str(args[1])"


@contextmanager
def files_of_at_most(size):
    """To a writer, this limit looks like a disk that has filled up."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def weights(checkpoint):
    return read_checkpoint(checkpoint)["state_dict"]


def export(*arguments):
    return CliRunner().invoke(app, ["export", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("OVHAR_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.mark.parametrize("target", ["/frames/", "best.pth"], ids=["caching", "checkpointing"])
def test_a_run_killed_while_it_writes_resumes_to_the_same_weights(
    small_run, own_cache, tmp_path, target
):
    cfg = small_run(tmp_path / "run", refit=False)
    cfg.dump(tmp_path / "config.py")
    assert killed_if(renaming_to(target), TOOLS / "train.py", tmp_path / "config.py")
    cfg.resume = True
    resumed, whole = train(cfg), train(small_run(tmp_path / "whole", refit=False))
    torch.testing.assert_close(weights(resumed), weights(whole), rtol=0, atol=0)
    assert len(list(own_cache.glob("frames/*/*"))) == 1


def test_a_killed_export_leaves_no_model_and_can_be_repeated(tmp_path):
    out = tmp_path / "model"
    assert killed_if(renaming_to(str(out)), OVHAR, "export", STORED / "bundle", out)
    assert not out.exists()
    export(STORED / "bundle", out)
    assert ovhar_mm.load(out)(CLIP).label == "drill"


def test_an_export_killed_while_it_replaces_a_model_keeps_that_model(tmp_path):
    out = shutil.copytree(STORED / "bundle", tmp_path / "model")
    assert killed_if(renaming_to(str(out)), OVHAR, "export", "imu", out, "--overwrite")
    (kept,) = tmp_path.glob(".replaced-*-model")
    assert ovhar_mm.load(kept)(CLIP).label == "drill"


def test_a_full_disk_during_export_keeps_the_old_model(tmp_path):
    out = shutil.copytree(STORED / "bundle", tmp_path / "model")
    with files_of_at_most(1_000_000), pytest.raises(OvharError, match="Cannot write"):
        export("imu", out, "--overwrite")
    assert list(tmp_path.iterdir()) == [out]
    assert ovhar_mm.load(out)(CLIP).label == "drill"


def test_a_full_disk_during_caching_is_named_and_spoils_nothing(small_run, own_cache, tmp_path):
    cfg = small_run(tmp_path / "run", refit=False)
    with files_of_at_most(80_000), pytest.raises(OvharError, match=r"Cannot write .*frames"):
        train(cfg)
    assert not list(own_cache.glob("frames/*/*"))
    assert train(cfg).is_file()


def test_a_full_disk_during_checkpointing_is_named(small_run, tmp_path):
    size = train(small_run(tmp_path / "whole", refit=False)).stat().st_size
    with files_of_at_most(size // 2), pytest.raises(OvharError, match=r"Cannot write .*\.pth"):
        train(small_run(tmp_path / "run"))
    assert not list(tmp_path.glob("run/*.pth"))


def test_models_on_disk_need_no_network(own_cache):
    """The classes are new to this cache, so the text encoder has to run."""
    ovhar_mm.load("imu", {"a": "Bow."})
    predict = ["predict", "imu", CLIP, "--classes", "wave,squat"]
    assert not killed_if("event in ('socket.connect', 'socket.getaddrinfo')", OVHAR, *predict)


@pytest.mark.parametrize(
    "command",
    [
        [TOOLS / "test.py", CONFIGS / "ovhar_utd_imu.py", "best.pth", "--out"],
        [TOOLS / "test.py", CONFIGS / "ovhar_utd_imu.py", "best.pth", "--dump"],
        [TOOLS / "browse_dataset.py", CONFIGS / "ovhar_utd_imu.py", "--out"],
        [OVHAR, "simulate", "--out"],
    ],
    ids=["test", "dump", "browse", "simulate"],
)
def test_an_output_is_not_replaced_unasked(command, tmp_path, monkeypatch, capsys):
    mine = tmp_path / "mine.png"
    mine.write_text("mine")
    monkeypatch.setattr(sys, "argv", [*map(str, command), str(mine)])
    with pytest.raises(SystemExit) as ended:
        runpy.run_path(str(command[0]), run_name="__main__")
    assert "--overwrite" in f"{ended.value}{capsys.readouterr().err}"
    assert mine.read_text() == "mine"
