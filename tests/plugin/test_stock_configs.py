"""A lab's own MMAction2 work must not change when the plugin is imported."""

import pickle
import subprocess
import sys

import numpy as np
import torch

# MMAction2 cannot be imported as it is published, so the peer has just enough done to it by hand.
BY_HAND = """
import sys, types
for name in ("mmaction.models.localizers.drn", "mmaction.models.localizers.drn.drn"):
    sys.modules[name] = types.SimpleNamespace(DRN=None)
import mmaction.utils.dependency
mmaction.utils.dependency.WITH_MULTIMODAL = False
"""
TRAIN = """
import sys, torch
from mmengine.config import Config
from mmengine.runner import Runner
cfg = Config.fromfile(sys.argv[1])
cfg.work_dir = sys.argv[2]
runner = Runner.from_cfg(cfg)
runner.train()
torch.save(runner.model.state_dict(), f"{cfg.work_dir}.pth")
print(runner.test())
"""
CONFIG = """
_base_ = "mmaction::skeleton/stgcn/stgcn_8xb16-joint-u100-80e_ntu60-xsub-keypoint-2d.py"
model = dict(backbone=dict(num_stages=1, base_channels=16), cls_head=dict(in_channels=16))
alone = dict(batch_size=4, num_workers=0, persistent_workers=False)
train_dataloader = dict(**alone, dataset=dict(times=1, dataset=dict(ann_file="clips.pkl")))
val_dataloader = test_dataloader = dict(**alone, dataset=dict(ann_file="clips.pkl"))
train_cfg = dict(max_epochs=1)
randomness = dict(seed=0)
log_level = "ERROR"
"""


def test_a_stock_config_gives_the_same_weights_and_scores(tmp_path):
    rng = np.random.default_rng(0)
    clips = [
        {
            "frame_dir": str(index),
            "label": index % 2,
            "img_shape": (100, 100),
            "total_frames": 20,
            "keypoint": rng.uniform(0, 100, (1, 20, 17, 2)).astype(np.float32),
            "keypoint_score": np.ones((1, 20, 17), np.float32),
        }
        for index in range(12)
    ]
    split = {"xsub_train": [*map(str, range(8))], "xsub_val": [*map(str, range(8, 12))]}
    (tmp_path / "clips.pkl").write_bytes(pickle.dumps({"split": split, "annotations": clips}))
    (tmp_path / "stock.py").write_text(CONFIG)

    def run(name, prelude):
        command = [sys.executable, "-c", prelude + TRAIN, "stock.py", name]
        scores = subprocess.check_output(command, cwd=tmp_path, text=True).splitlines()[-1]
        return scores, torch.load(tmp_path / f"{name}.pth", weights_only=True)

    stock, with_plugin = run("stock", BY_HAND), run("plugin", "import ovhar_mm.plugin")
    assert "acc/top1" in stock[0] and stock[0] == with_plugin[0]
    torch.testing.assert_close(stock[1], with_plugin[1], rtol=0, atol=0)
