"""Fixes for MMAction2 1.2.0 and MMEngine on today's libraries, each only where the fault is.

Import this before `mmaction.models`.
"""

import importlib.util
import sys
import types
import warnings
from pathlib import Path
from typing import Any

import numpy as np
import torch

from ovhar_mm.core.errors import OvharError


def _require_opencv() -> None:
    """OpenCV's default wheels need libGL, which servers lack, and the error names no fix."""
    try:
        import cv2  # noqa: F401
    except ImportError as error:
        raise OvharError(
            f"MMAction2 needs OpenCV, which failed to load ({error}). Install libGL "
            "(apt-get install libgl1 libglib2.0-0), or run: pip uninstall -y opencv-python "
            "opencv-contrib-python && pip install opencv-python-headless"
        ) from error


def _stand_in_for_drn() -> None:
    """The wheel lacks `localizers/drn`, which `mmaction.models` imports."""
    import mmaction

    if not (Path(mmaction.__file__).parent / "models/localizers/drn").is_dir():
        for name in ("mmaction.models.localizers.drn", "mmaction.models.localizers.drn.drn"):
            sys.modules.setdefault(name, types.ModuleType(name)).__dict__.setdefault("DRN", None)


def _skip_broken_vindlu() -> None:
    """VindLU loads whenever transformers is installed, but needs timm and a retired function."""
    from importlib.metadata import version

    from mmaction.utils import dependency
    from packaging.version import Version

    if dependency.WITH_MULTIMODAL and (
        not importlib.util.find_spec("timm") or Version(version("transformers")) >= Version("4.56")
    ):
        dependency.WITH_MULTIMODAL = False


def _load_checkpoints_safely() -> None:
    """From torch 2.6, safe loading refuses the log history in every stock checkpoint."""
    from mmengine.runner import CheckpointLoader

    from ovhar_mm.plugin.checkpoint import SAFE_BY_DEFAULT, read_checkpoint

    if SAFE_BY_DEFAULT:
        CheckpointLoader.register_scheme("", read_checkpoint, force=True)


# mmcv-lite announces that it lacks an operator that no recogniser uses.
warnings.filterwarnings("ignore", "Fail to import ``MultiScaleDeformableAttention")
# MMEngine resolves `mmaction::` with it; the requirements pin a setuptools that has it.
warnings.filterwarnings("ignore", "pkg_resources is deprecated")
_require_opencv()
_stand_in_for_drn()
_skip_broken_vindlu()
_load_checkpoints_safely()

from mmaction.datasets import transforms  # noqa: E402
from mmaction.registry import TRANSFORMS  # noqa: E402


class PoseCompact(transforms.PoseCompact):
    """NumPy 2 dropped `np.Inf`. A subclass also reaches spawned workers; an alias would not."""

    def transform(self, results: dict[str, Any]) -> dict[str, Any]:
        np.__dict__.setdefault("Inf", np.inf)
        return super().transform(results)


if np.lib.NumpyVersion(np.__version__) >= "2.0.0":
    TRANSFORMS.register_module(module=PoseCompact, force=True)


def start_cpu_process_group(launcher: str) -> None:
    """MMEngine's launchers select a CUDA device even where there is none."""
    if launcher == "pytorch" and not torch.distributed.is_initialized():
        torch.distributed.init_process_group("gloo")


def wrap_for_cpu_ddp(model: torch.nn.Module, find_unused_parameters: bool) -> torch.nn.Module:
    """MMEngine passes `device_ids=[rank]`, which DDP refuses for a CPU model."""
    from mmengine.model import MMDistributedDataParallel

    return MMDistributedDataParallel(
        model, broadcast_buffers=False, find_unused_parameters=find_unused_parameters
    )
