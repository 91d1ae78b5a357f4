"""The tools as processes: killed, run side by side, distributed, and as MMAction2's own."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import mmaction
import pytest
import torch

from ovhar_mm.plugin.checkpoint import read_checkpoint
from ovhar_mm.workflows.test import evaluate
from ovhar_mm.workflows.train import train

TOOLS = Path(__file__).parents[2] / "tools"


@pytest.fixture
def saved(small_run, tmp_path):
    """A run's config, and the file that it is saved in."""
    cfg = small_run(tmp_path / "run", **{"train_cfg.max_epochs": 30, "train_cfg.val_interval": 1})
    cfg.default_hooks.checkpoint.patience = None
    cfg.dump(tmp_path / "config.py")
    return cfg, tmp_path / "config.py"


def test_a_killed_run_resumes_to_the_same_weights(saved, tmp_path):
    cfg, config = saved
    same_threads = os.environ | {"OMP_NUM_THREADS": str(torch.get_num_threads())}
    process = subprocess.Popen([sys.executable, TOOLS / "train.py", config], env=same_threads)
    while not (tmp_path / "run/best.pth").exists():
        assert process.poll() is None
        time.sleep(0.005)
    process.kill()
    process.wait()
    assert read_checkpoint(tmp_path / "run/last.pth")["meta"]["epoch"] < 30
    cfg.resume = True
    train(cfg)
    cfg.update(resume=False, work_dir=str(tmp_path / "whole"))
    train(cfg)
    resumed, whole = (read_checkpoint(tmp_path / run / "last.pth") for run in ("run", "whole"))
    assert resumed["meta"]["early_stopping"] == whole["meta"]["early_stopping"]
    torch.testing.assert_close(resumed["state_dict"], whole["state_dict"], rtol=0, atol=0)


def test_two_processes_share_a_cold_cache_and_score_as_one(saved, tmp_path):
    cfg, config = saved
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    env = os.environ | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "PORT": str(port),
        "OVHAR_CACHE": str(tmp_path / "cache"),
        "CUDA_VISIBLE_DEVICES": "",
    }
    # An odd number of test recordings makes the sampler pad the second process's share.
    cfg.data_root = str(shutil.copytree(cfg.data_root, tmp_path / "data"))
    Path(cfg.data_root, "Inertial/a8_s1_t1_inertial.mat").unlink()
    options = ["--cfg-options", f"data_root={cfg.data_root}", "train_cfg.max_epochs=3"]
    best, out = tmp_path / "run/best.pth", tmp_path / "out.json"
    subprocess.run([TOOLS / "dist_train.sh", config, "2", *options], env=env, check=True)
    extra = ["--out", out, *options]
    subprocess.run([TOOLS / "dist_test.sh", config, best, "2", *extra], env=env, check=True)
    shared, alone = json.loads(out.read_text()), evaluate(cfg, best)
    assert shared["metrics"] == alone["metrics"]
    for ours, theirs in zip(shared["predictions"], alone["predictions"], strict=True):
        assert ours == pytest.approx(theirs, abs=1e-5)
    assert len(list((tmp_path / "cache/frames").glob("*/*"))) == 1


def test_mmaction2s_own_tool_trains_our_config(saved, tmp_path):
    tool = Path(mmaction.__file__).parent / ".mim/tools/train.py"
    options = ["--cfg-options", "train_cfg.max_epochs=1", "split=[1,2]"]
    subprocess.run([sys.executable, tool, saved[1], *options], check=True)
    assert "swipe left" not in read_checkpoint(tmp_path / "run/best.pth")["meta"]["split_seen"]


def test_bad_input_exits_with_one_line(saved):
    command = [sys.executable, TOOLS / "test.py", saved[1], "missing.pth"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 1
    assert "Traceback" not in result.stderr
    assert result.stderr.splitlines()[-1].startswith("Error: No checkpoint at missing.pth")
