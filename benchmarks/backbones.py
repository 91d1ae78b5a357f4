"""ST-GCN++ over many clips: our exported model against MMAction2's `inference_recognizer`."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

import numpy as np
from generated import ntu_clips, skeleton, write_ntu

from benchmarks.timing import Comparison, best_time
from ovhar_mm.core.layouts import LAYOUTS
from ovhar_mm.core.recording import Recording
from ovhar_mm.runtime.recogniser import Recogniser
from ovhar_mm.workflows.config import CONFIGS, load_config
from ovhar_mm.workflows.export import convert_checkpoint
from ovhar_mm.workflows.train import train


def run(size: Literal["small", "large"]) -> list[Comparison]:
    """Both run the stock test pipeline, 10 clips of 100 frames, with the same weights."""
    # MMAction2 imports only after the plugin's fixes.
    from mmaction.apis import inference_recognizer, init_recognizer
    from mmengine.dataset import Compose

    with TemporaryDirectory() as folder:
        write_ntu(folder, ntu_clips(classes=[1, 2, 3, 14], subjects=2))
        options = {"data_root": folder, "work_dir": folder, "text_models": "small"}
        options |= {"log_level": "ERROR", "train_cfg.max_epochs": 1, "validation.classes": 0}
        cfg = load_config(CONFIGS / "backbones/stgcnpp_ntu.py", options)
        checkpoint = train(cfg)
        ours = Recogniser([convert_checkpoint(checkpoint)], reject=False, describe=False)
        peer = init_recognizer(Path(folder, "stgcnpp_ntu.py"), os.fspath(checkpoint), "cpu")
    pipeline = Compose(peer.cfg.test_pipeline)

    rng, joints = np.random.default_rng(0), LAYOUTS["ntu25"].joints
    count = {"small": 4, "large": 32}[size]
    motions = [skeleton(label, rng.integers(50, 150), "ntu25", rng) for label in range(count)]
    recordings = [Recording.at_rate("skeleton", motion, 30, joints) for motion in motions]

    def stock() -> None:
        for motion in motions:
            clip = {"keypoint": motion[None].astype(np.float32), "total_frames": len(motion)}
            inference_recognizer(peer, clip, pipeline)

    ours_s, peer_s = best_time(lambda: ours(recordings), 2), best_time(stock, 2)
    return [Comparison(f"ST-GCN++ on {count} clips", "inference_recognizer", ours_s, peer_s, 2)]
