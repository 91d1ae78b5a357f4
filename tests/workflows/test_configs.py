"""Every shipped config trains and tests on generated files in its dataset's own format."""

import functools
import math

import generated
import numpy as np
import pytest

from ovhar_mm.plugin.checkpoint import read_checkpoint
from ovhar_mm.workflows.config import CONFIGS, load_config
from ovhar_mm.workflows.test import evaluate
from ovhar_mm.workflows.train import train

SHIPPED = sorted(
    path.relative_to(CONFIGS).as_posix()
    for path in CONFIGS.rglob("*.py")
    if "_base_" not in path.parts
)
NTU_CLASSES = [1, 2, 3, 14, 61]


def write_ntu(root):
    generated.write_ntu(root, generated.ntu_clips(NTU_CLASSES))
    generated.write_ntu(root, generated.ntu_clips(NTU_CLASSES, layout="coco17"), "ntu120_2d.pkl")


def write_mat(root):
    for label, posture in enumerate(["supine", "prone", "left side", "right side"]):
        (root / posture).mkdir()
        for subject in range(3):
            maps = generated.pressure(label, 5, (27, 13), np.random.default_rng(subject))
            np.save(root / posture / f"s{subject}.npy", maps)


# By the start of the dataset's type. Each has three seen and two unseen classes, or all of them.
WRITERS = {
    "UTDMHAD": lambda root: generated.write_utd(root, [1, 2, 3, 11, 18]),
    "NTU": write_ntu,
    "PIMesh": generated.write_pimesh,
    "PmatData": lambda root: generated.write_pmatdata(root, [1, 2, 3, 5, 8]),
    "DSADS": lambda root: generated.write_dsads(root, [1, 2, 3, 5, 6]),
    "KinderGator": lambda root: generated.write_kinder_gator(root, [1, 2, 3, 5, 6]),
    "RecordingFolder": write_mat,
    "SeglearnWatch": lambda root: pytest.importorskip("seglearn"),
}


@pytest.fixture(scope="module")
def root_of(tmp_path_factory):
    @functools.cache
    def root(kind):
        folder = tmp_path_factory.mktemp(kind)
        WRITERS[kind](folder)
        return str(folder)

    return lambda dataset: root(next(kind for kind in WRITERS if dataset.startswith(kind)))


def shortened(cfg):
    """One epoch on short clips. The networks keep their size."""
    cfg.train_cfg.max_epochs = 1
    cfg.validation.classes = min(cfg.validation.classes, 1)
    if "shots" in cfg and cfg.shots:
        cfg.shots = cfg.shot_epochs = 1
    for subset in ("train", "val", "test"):
        if cfg[f"{subset}_dataloader"]:
            cfg[f"{subset}_dataloader"].num_workers = 0
        for step in cfg.get(f"{subset}_pipeline") or ():
            if "clip_len" in step:
                step.update(clip_len=4, num_clips=1)
    if cfg.dataset.type == "RecordingFolder":
        cfg.split = ["prone"]
    return cfg


@pytest.mark.parametrize("name", SHIPPED)
def test_config_trains_and_tests(name, root_of, tmp_path):
    options = {"text_models": "small", "work_dir": str(tmp_path), "log_level": "ERROR"}
    cfg = shortened(load_config(CONFIGS / name, options | {"randomness": {"seed": 0}}))
    cfg.data_root = root_of(cfg.dataset.type)
    # Scoring with a language model is slow, and the baselines' own tests do it.
    slow = "llm_c" in name
    if slow:
        cfg.val_cfg = cfg.val_dataloader = cfg.val_evaluator = None
    checkpoint = train(cfg)
    assert read_checkpoint(checkpoint)["meta"]["epoch"] >= 1
    if not slow:
        assert math.isfinite(evaluate(cfg, checkpoint)["metrics"]["unseen_macro_f1"])
