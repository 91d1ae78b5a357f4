"""Frozen sentence encoders, by hub name or folder, behind a disk cache."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

import numpy as np

from ovhar_mm.core.errors import OvharError, unknown
from ovhar_mm.core.files import digest, stamps
from ovhar_mm.text.cache import cached
from ovhar_mm.text.hub import load_pretrained

MINILM = "sentence-transformers/all-MiniLM-L6-v2"
MPNET = "sentence-transformers/all-mpnet-base-v2"
_LIGHT_MAX_TOKENS = {MINILM: 256, MPNET: 384}
_PROBE = "Raise the right arm, then bend both knees."

Embed = Callable[[Sequence[str]], np.ndarray]


@dataclass(frozen=True)
class SentenceEncoder:
    """Any sentence-transformers model.

    `pooling="sentence"` is the model as published. `"mean"` is the masked mean of its transformer
    alone, with no dense layer and no normalisation. GTR has a vec2text inverter for each.
    """

    name: str
    pooling: Literal["sentence", "mean"] = "sentence"

    def __post_init__(self) -> None:
        if self.pooling not in ("sentence", "mean"):
            raise unknown("pooling", self.pooling, ("sentence", "mean"))
        if Path(self.name).is_dir():
            # A checkpoint must find it from any working folder.
            object.__setattr__(self, "name", str(Path(self.name).resolve()))

    def __str__(self) -> str:
        return self.name if self.pooling == "sentence" else f"{self.name} ({self.pooling} pooling)"

    @property
    def key(self) -> str:
        """Names this encoder's output in caches."""
        return digest(self.name, self.pooling, stamps(sorted(Path(self.name).rglob("*"))))

    def encode(self, texts: Sequence[str]) -> np.ndarray:
        """(texts, width) embeddings. The model is loaded only for texts that are not cached."""
        key = self.key
        rows = cached(key, texts, lambda new: [v.tobytes() for v in _load(self, key)(new)], 512)
        return np.stack([np.frombuffer(row, dtype=np.float32) for row in rows])

    def fingerprint(self) -> np.ndarray:
        """Eight numbers that tell this encoder's weights from any other's, whatever its name."""
        return self.encode([_PROBE])[0, :8]


@cache
def _load(encoder: SentenceEncoder, key: str) -> Embed:
    """`key` makes a folder whose files changed load again."""
    if encoder.pooling == "sentence" and encoder.name in _LIGHT_MAX_TOKENS:
        from ovhar_mm.text.light_encoder import LightEncoder

        return LightEncoder(encoder.name, _LIGHT_MAX_TOKENS[encoder.name])

    from sentence_transformers import SentenceTransformer

    _refuse_own_code(Path(encoder.name, "modules.json"))
    model = load_pretrained(SentenceTransformer, encoder.name).float()

    def embed(texts: Sequence[str]) -> np.ndarray:
        if encoder.pooling == "sentence":
            return model.encode(list(texts), show_progress_bar=False)
        tokens = model.encode(list(texts), show_progress_bar=False, output_value="token_embeddings")
        return np.stack([text.mean(dim=0).cpu().numpy() for text in tokens])

    return embed


def _refuse_own_code(modules: Path) -> None:
    """Before version 6, sentence-transformers imports whatever a local folder's list names."""
    if not modules.is_file():
        return
    try:
        kinds = [str(module["type"]) for module in json.loads(modules.read_bytes())]
    except (ValueError, KeyError, TypeError) as error:
        raise OvharError(f"{modules} is damaged. Save or download the model again.") from error
    own_files = list(modules.parent.glob("sentence_transformers*.py"))
    if own_files or not all(kind.startswith("sentence_transformers.") for kind in kinds):
        raise OvharError(f"{modules} asks to run the model's own code. Choose another encoder.")
