"""Reading checkpoints without running anything that they hold."""

from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any

import numpy as np
import torch
from mmengine.logging import HistoryBuffer

from ovhar_mm.card import ModelCard
from ovhar_mm.core.errors import OvharError

SAFE_BY_DEFAULT = torch.__version__ >= "2.6"


def _history_statistic(owner: object, name: str) -> Any:
    """Stands in for `getattr`, which MMEngine's pickled log history calls."""
    if owner is not HistoryBuffer or name not in ("min", "max", "mean", "current"):
        raise ValueError(f"getattr of {name!r} is not allowed")
    return getattr(HistoryBuffer, name)


def _allow_log_history() -> AbstractContextManager[None]:
    if not SAFE_BY_DEFAULT:
        return nullcontext()
    rebuilders: Any = (np.zeros(1).__reduce__()[0], np.float64(0).__reduce__()[0])
    return torch.serialization.safe_globals(
        [
            HistoryBuffer,
            (_history_statistic, "builtins.getattr"),
            np.ndarray,
            np.dtype,
            *(type(np.dtype(code)) for code in "?ilqefd"),
            *(
                (rebuild, f"numpy.{core}.multiarray.{rebuild.__name__}")
                for rebuild in rebuilders
                for core in ("core", "_core")
            ),
        ]
    )


def read_checkpoint(path: str | Path, map_location: Any = "cpu") -> dict[str, Any]:
    path = Path(path).expanduser()
    if not path.is_file():
        raise OvharError(f"No checkpoint at {path}. Training leaves one at WORK_DIR/best.pth.")
    try:
        with _allow_log_history():
            checkpoint = torch.load(path, map_location=map_location, weights_only=True)
        # On resuming, MMEngine would run this entry as Python.
        checkpoint.get("meta", {}).pop("config", None)
    except Exception as error:  # torch raises many kinds on a damaged file.
        raise OvharError(
            f"{path} is damaged, or holds more than tensors and plain data, which could run code "
            f"({type(error).__name__}). Get the checkpoint again from a source that you trust."
        ) from error
    return checkpoint


def read_card(checkpoint: dict[str, Any], source: str) -> ModelCard:
    """The card that `EmbeddingHead` files in its state dict's metadata."""
    metadata = getattr(checkpoint.get("state_dict"), "_metadata", {})
    return ModelCard.from_dict(metadata.get("cls_head", {}).get("card", {}), source)
