import os
import subprocess
import sys

import numpy as np
import pytest
import torch
from mmengine.logging import MessageHub
from mmengine.runner import CheckpointLoader

from ovhar_mm.core.errors import OvharError
from ovhar_mm.plugin.checkpoint import SAFE_BY_DEFAULT, read_checkpoint
from ovhar_mm.plugin.restore import load_network
from ovhar_mm.workflows.train import train


class Hostile:
    def __init__(self, marker):
        self.marker = marker

    def __reduce__(self):
        return os.mkdir, (str(self.marker),)


def test_mmactions_models_and_configs_load(tmp_path):
    from mmaction.apis import init_recognizer

    config = tmp_path / "stock.py"
    config.write_text('_base_ = ["mmaction::_base_/models/c3d_sports1m_pretrained.py"]')
    from mmengine.config import Config

    cfg = Config.fromfile(config)
    assert cfg.model.type == "Recognizer3D"
    cfg.model = {
        "type": "RecognizerGCN",
        "backbone": {"type": "STGCN", "graph_cfg": {"layout": "coco"}, "num_stages": 1},
    }
    assert type(init_recognizer(cfg, device="cpu")).__name__ == "RecognizerGCN"


def test_pose_compact_runs():
    from mmaction.registry import TRANSFORMS

    keypoint = np.array([[[[20.0, 20.0], [60.0, 60.0]]]])
    compact = TRANSFORMS.build({"type": "PoseCompact", "padding": 0})
    assert compact({"keypoint": keypoint, "img_shape": (99, 99)})["img_shape"] == (40, 40)


@pytest.mark.skipif(not SAFE_BY_DEFAULT, reason="older torch has no fault to fix")
def test_a_stock_checkpoint_loads_with_its_log_history(tmp_path):
    hub = MessageHub("stock")
    hub.update_scalar("loss", 0.25)
    torch.save(
        {"message_hub": hub.state_dict(), "meta": {"best": np.float64(1)}}, tmp_path / "a.pth"
    )
    loaded = CheckpointLoader.load_checkpoint(str(tmp_path / "a.pth"), "cpu")
    assert loaded["message_hub"]["log_scalars"]["loss"].mean() == 0.25


def test_missing_libgl_names_the_fix(tmp_path):
    (tmp_path / "cv2.py").write_text("raise ImportError('libGL.so.1: cannot open shared object')")
    command = [sys.executable, "-c", "import ovhar_mm.plugin"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert "opencv-python-headless" in result.stderr.splitlines()[-1]


def test_a_hostile_pickle_runs_nothing(tmp_path):
    torch.save({"state_dict": Hostile(tmp_path / "ran")}, tmp_path / "bad.pth")
    with pytest.raises(OvharError, match="could run code"):
        read_checkpoint(tmp_path / "bad.pth")
    assert not (tmp_path / "ran").exists()


def test_a_config_in_a_checkpoint_runs_nothing(small_run, tmp_path):
    marker, last = tmp_path / "ran", tmp_path / "last.pth"
    train(small_run(tmp_path))
    checkpoint = read_checkpoint(last)
    checkpoint["meta"]["config"] = checkpoint["meta"]["cfg"] = f"open({str(marker)!r}, 'w')"
    checkpoint["meta"]["backbone"] = {"type": "os.mkdir", "path": str(marker)}
    torch.save(checkpoint, last)
    train(small_run(tmp_path, resume=True))
    with pytest.raises(OvharError):
        load_network(last)
    assert not marker.exists()
