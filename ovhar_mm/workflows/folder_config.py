"""The config for a user's own recordings: which recipe fits them, and running it."""

import copy
import statistics
from collections.abc import Callable
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from mmengine.config import Config

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.recording import Recording
from ovhar_mm.core.vectors import unit
from ovhar_mm.core.vocabulary import Vocabulary
from ovhar_mm.readers.datasets.folder import CONFIG_NAME
from ovhar_mm.readers.notes import listed
from ovhar_mm.signal.preprocessing import Preprocessing
from ovhar_mm.text.presets import find_text_models
from ovhar_mm.text.space import TextSpace
from ovhar_mm.workflows.config import CONFIGS, QUIET, load_config
from ovhar_mm.workflows.load import cached_bundle
from ovhar_mm.workflows.test import evaluate
from ovhar_mm.workflows.train import train

VALIDATION_SHARE = 0.2

_RECIPES = CONFIGS / "_base_" / "recipes"
_MAX_RATE_HZ = 50
_MAX_COSINE = 0.9999
# The recipes correct lightly, to spare classes with no recordings. Without any, fit closely.
_CLOSE_FIT = {
    "model.cls_head.sharpness": 3.0,
    "model.cls_head.ridge": 0.001,
    "model.cls_head.strength": 1.0,
    "train_cfg.windows": 1500,
    "train_cfg.mirror": False,  # it would blur two mirror-image classes whose names give no side
}
_NEEDS = {
    "imu": "the built-in model needs acceleration with gravity",
    "skeleton": "the built-in model needs a whole body",
}


class _TextSafeConfig(Config):
    """MMEngine expands `{{ }}` in a config file, even inside a path or a column's name."""

    @property
    def pretty_text(self) -> str:
        return super().pretty_text.replace("{{", "{\\x7b")


def folder_config(
    recordings: list[Recording],
    classes: Vocabulary,
    all_recorded: bool,
    text_models: str,
    say: Callable[[str], None],
) -> Config:
    """A config that lacks only its data. Training saves it, whole, as `CONFIG_NAME`."""
    cfg = _recipe(recordings, say)
    cfg.update(split="all", text_models=text_models)
    if all_recorded and cfg.model.get("pretrained"):
        cfg.merge_from_dict(_CLOSE_FIT)
    _check_distinct(cfg, classes)
    return _TextSafeConfig(cfg.to_dict(), cfg.text, CONFIG_NAME)


def validating(cfg: Config) -> Config:
    """The same run with some subjects, or else some recordings, kept back to be scored."""
    held = copy.deepcopy(cfg)
    held.validation = {"classes": 0, "share": cfg.validation.share or VALIDATION_SHARE}
    held.test_dataloader.dataset.subset = "val"
    return held


def train_and_score(cfg: Config, scored: bool, overwrite: bool) -> dict[str, Any] | None:
    """A recipe that keeps nothing back is quick, so it is run a second time for the score."""
    refitted = not cfg.val_cfg
    if not scored:
        cfg.update(val_cfg=None, val_dataloader=None, val_evaluator=None)
    best = train(cfg, overwrite)
    cached_bundle(best)
    if not scored:
        return None
    held = validating(cfg)
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        held.work_dir = scratch
        return evaluate(held, train(held) if refitted else best) | {"refitted": refitted}


def _recipe(recordings: list[Recording], say: Callable[[str], None]) -> Config:
    """The built-in model's recipe if it takes these channels, and else a plain one."""
    modality = recordings[0].modality
    _check_alike(recordings, lambda recording: f"{recording.modality} data")
    cfg = load_config(_RECIPES / f"{modality}.py", QUIET)
    try:
        for recording in recordings:
            Preprocessing(**cfg.preprocessing).arrange(recording)
    except OvharError:
        if modality == "pressure":
            raise
        _check_alike(recordings, lambda recording: ", ".join(sorted(recording.channels)))
        say(f"Training from scratch on {listed(list(recordings[0].channels))}: {_NEEDS[modality]}.")
        return _from_scratch(recordings)
    del cfg.default_hooks.progress  # There are no steps to count.
    say(f"Starting from the built-in {cfg.model.pretrained} model.")
    return cfg


def _from_scratch(recordings: list[Recording]) -> Config:
    first = recordings[0]
    usual_hz = statistics.median(recording.rate_hz or 1 for recording in recordings)
    cfg = load_config(_RECIPES / "channels.py", QUIET)
    cfg.preprocessing = {
        "modality": first.modality,
        "rate_hz": min(round(usual_hz), _MAX_RATE_HZ),
        "channels": list(first.channels),
    }
    cfg.model.backbone.in_channels = first.values[0].size
    cfg.model.backbone.centre_joints = first.modality == "skeleton"
    return cfg


def _check_alike(recordings: list[Recording], contents: Callable[[Recording], str]) -> None:
    first = recordings[0]
    for other in recordings:
        if contents(other) != contents(first):
            raise OvharError(
                f"{first.source} holds {contents(first)}, and {other.source} holds "
                f"{contents(other)}. Train on recordings of one kind, with the files of each "
                "recording's sensors in a folder of their own."
            )


def _check_distinct(cfg: Config, classes: Vocabulary) -> None:
    encoder = find_text_models(cfg.text_models).sentence_encoder
    space = TextSpace(encoder, cfg.model.cls_head.get("motion_space", False))
    vectors = unit(space.encode_classes(classes))
    cosines = np.triu(vectors @ vectors.T, 1)
    if cosines.max() > _MAX_COSINE:
        one, other = (classes.names[c] for c in np.unravel_index(cosines.argmax(), cosines.shape))
        raise OvharError(
            f"{one!r} and {other!r} read as the same motion. Describe how they differ, in a file "
            "given with --classes."
        )
