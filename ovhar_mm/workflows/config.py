"""Finding and reading configs, and the flags that the train and test tools share."""

import argparse
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from mmengine.config import Config, DictAction

import ovhar_mm
import ovhar_mm.plugin
from ovhar_mm.core.errors import OvharError, unknown

_PACKAGE = Path(ovhar_mm.__file__).parent
# A wheel carries the configs for MIM; a checkout has them at its top.
CONFIGS = _PACKAGE / ".mim/configs" if (_PACKAGE / ".mim").is_dir() else _PACKAGE.parent / "configs"
QUIET = {"log_level": "ERROR", "default_hooks.progress": {"type": "ProgressBarHook"}}
# What the Runner reads from a config, though the shipped ones do not set it.
_MMENGINE_KEYS = (
    "activation_checkpointing",
    "auto_scale_lr",
    "compile",
    "custom_hooks",
    "experiment_name",
    "find_unused_parameters",
    "launcher",
    "model_wrapper_cfg",
    "randomness",
    "sync_bn",
    "visualizer",
    "work_dir",
)


def load_config(path: str | Path, options: Mapping[str, Any] | None = None) -> Config:
    """A config file with `--cfg-options` merged in. A misspelt setting is an error."""
    if not Path(path).is_file():
        raise OvharError(f"No config at {path}. The shipped ones are in {CONFIGS}.")
    cfg = Config.fromfile(path)
    for key in options or {}:
        if key.split(".")[0] not in [*cfg, *_MMENGINE_KEYS]:
            raise unknown("setting", key, cfg)
    cfg.merge_from_dict(dict(options or {}))
    return cfg


def tool_parser(description: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("config")
    parser.add_argument("--work-dir", help="where logs and checkpoints go")
    parser.add_argument(
        "--cfg-options",
        nargs="+",
        action=DictAction,
        help="settings to replace, such as data_root=DIR split=NAME text_models=PRESET",
    )
    parser.add_argument("--launcher", choices=["none", "pytorch", "slurm", "mpi"], default="none")
    parser.add_argument("--local_rank", "--local-rank", type=int, help=argparse.SUPPRESS)
    return parser
