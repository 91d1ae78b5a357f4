"""Training the paper's network on NTU-format clips, three ways.

All three run the same network, loss, optimiser and augmentation on the same windows, in batches
of 64. Each is timed over whole epochs after its first, so that no start-up is counted.
"""

import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import torch
from generated import skeleton, write_ntu
from mmaction.registry import MODELS, RUNNERS
from mmengine.config import Config
from mmengine.hooks import Hook
from mmengine.runner import Runner
from torch import Tensor

from benchmarks.timing import Comparison
from ovhar_mm.core.layouts import LAYOUTS
from ovhar_mm.core.recording import Recording
from ovhar_mm.networks.augment import RandomYaw
from ovhar_mm.networks.conv_bilstm import ConvBiLSTM
from ovhar_mm.signal.preprocessing import Preprocessing
from ovhar_mm.workflows.config import CONFIGS, load_config

_BATCH = 64
_PREPROCESSING = Preprocessing("skeleton", 30, channels=LAYOUTS["ntu25"].joints)


class _EpochTimer(Hook):
    def __init__(self) -> None:
        self.ends: list[float] = []

    def after_train_epoch(self, runner: Any = None) -> None:
        if torch.cuda.is_available():
            torch.cuda.synchronize()
        self.ends.append(time.perf_counter())

    @property
    def epoch_s(self) -> float:
        return float(np.median(np.diff(self.ends)))


@MODELS.register_module()
class _StockBackbone(ConvBiLSTM):
    """The paper's network behind `RecognizerGCN`'s (N, M, T, V, C) input."""

    def forward(self, clips: Tensor) -> Tensor:  # type: ignore[override]
        windows = clips[:, 0].flatten(2)
        return super().forward(windows, windows.any(dim=2))


def _window(results: dict[str, Any]) -> dict[str, Any]:
    joints = Recording.at_rate("skeleton", results["keypoint"][0], 30, _PREPROCESSING.channels)
    windows, _ = _PREPROCESSING.windows(joints)
    return results | {"keypoint": windows.reshape(1, -1, 25, 3)}


def _augment(results: dict[str, Any]) -> dict[str, Any]:
    turned, _ = RandomYaw()(torch.from_numpy(results["keypoint"]).flatten(2), torch.empty(0))
    return results | {"keypoint": turned.unflatten(2, (25, 3)).numpy()}


def _epoch_s(runner: Runner) -> float:
    timer = _EpochTimer()
    runner.register_hook(timer)
    runner.train()
    return timer.epoch_s


def _stock_runner(cfg: Config, workers: int) -> Runner:
    pipeline: list[dict[str, Any] | Callable[..., Any]] = [
        {"type": "PreNormalize3D"},
        _window,
        _augment,
        {"type": "FormatGCNInput", "num_person": 1},
        {"type": "PackActionInputs"},
    ]
    annotations = str(Path(cfg.data_root, "ntu120_3d.pkl"))
    return Runner(
        model={
            "type": "RecognizerGCN",
            "backbone": {"type": "_StockBackbone", "in_channels": 75},
            "cls_head": dict(cfg.model.cls_head, classes="ntu", text_models=cfg.text_models),
        },
        work_dir=f"{cfg.work_dir}_stock",
        train_dataloader={
            "batch_size": _BATCH,
            "num_workers": workers,
            "persistent_workers": workers > 0,
            "sampler": {"type": "DefaultSampler", "shuffle": True},
            "dataset": {
                "type": "PoseDataset",
                "ann_file": annotations,
                "split": "xsub_train",
                "pipeline": pipeline,
            },
        },
        train_cfg=dict(cfg.train_cfg),
        optim_wrapper={"optimizer": {"type": "Adam", "lr": 1e-3}},
        default_hooks={"checkpoint": None},
        default_scope="mmaction",
        experiment_name=f"stock_{workers}_{Path(cfg.data_root).name}",
        log_level="ERROR",
    )


def _bare_epoch_s(runner: Any) -> float:
    """An eager PyTorch loop over tensors that are already on the device."""
    model, dataset = runner.recognizer, runner.train_dataloader.dataset
    device = next(model.parameters()).device
    everything = dataset.__getitems__(range(len(dataset)))
    data = [everything[key].to(device) for key in ("inputs", "mask", "labels")]
    optimizer, timer = torch.optim.Adam(model.parameters(), 1e-3), _EpochTimer()
    for _ in range(runner.max_epochs):
        for rows in torch.randperm(len(dataset), device=device).split(_BATCH):
            optimizer.zero_grad()
            model(*(each[rows] for each in data), mode="loss")["loss_embedding"].backward()
            optimizer.step()
        timer.after_train_epoch()
    return timer.epoch_s


def run(size: str) -> list[Comparison]:
    rng, count = np.random.default_rng(0), {"small": 640, "large": 3200}[size]
    # NTU's clips average 85 frames. Subject 1 is in the training set.
    clips = {
        f"S001C001P001R{row // 40 + 1:03}A{row % 40 + 1:03}": skeleton(
            row % 40, rng.integers(40, 130), "ntu25", rng
        )[None]
        for row in range(count)
    }
    with TemporaryDirectory() as folder:
        options = {
            "data_root": str(write_ntu(folder, clips)),
            "work_dir": f"{folder}/run",
            "split": "all",
            "text_models": "default",
            "log_level": "ERROR",
            "model.augment": [{"type": "RandomYaw"}],
            "train_cfg.max_epochs": 4,
            "validation": {"classes": 0, "share": 0.0},
            **dict.fromkeys(("val_cfg", "val_dataloader", "val_evaluator")),
        }
        cfg = load_config(CONFIGS / "paper/ovhar_ntu.py", options)
        runner = RUNNERS.build(cfg)
        ours = _epoch_s(runner)
        assert len(runner.train_dataloader.dataset) == count
        bare = _bare_epoch_s(runner)
        stock = min(_epoch_s(_stock_runner(cfg, workers)) for workers in (0, 2))
    gpu = torch.cuda.is_available()
    work = f"A training epoch, {count} clips, {'GPU' if gpu else 'CPU'}"
    return [
        Comparison(work, "Stock MMAction2 pipeline, best of 0 and 2 workers", ours, stock, 5),
        Comparison(work, "Bare eager PyTorch loop", ours, bare, 3 if gpu else 0.9),
    ]
