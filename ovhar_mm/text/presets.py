"""The sets of text models that `text_models=` names."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any, Literal

from ovhar_mm.core.errors import unknown
from ovhar_mm.text.encoders import MINILM, MPNET, SentenceEncoder
from ovhar_mm.text.language_models import server_address

GTR = "sentence-transformers/gtr-t5-base"


@dataclass(frozen=True)
class TextModels:
    encoder: str
    language_model: str
    inverter: str | None = None
    pooling: Literal["sentence", "mean"] = "sentence"

    def __post_init__(self) -> None:
        server_address(self.language_model)  # Refuse a password before anything logs it.

    @property
    def sentence_encoder(self) -> SentenceEncoder:
        return SentenceEncoder(self.encoder, self.pooling)


PRESETS = {
    "paper": TextModels(GTR, "meta-llama/Meta-Llama-3-8B-Instruct", inverter="gtr-base-st"),
    "default": TextModels(MPNET, "HuggingFaceTB/SmolLM2-1.7B-Instruct"),
    "small": TextModels(MINILM, "HuggingFaceTB/SmolLM2-135M-Instruct"),
}

TextModelsName = str | Mapping[str, Any]


def find_text_models(text_models: TextModelsName) -> TextModels:
    """A preset's name, an encoder's hub name or folder, or a `preset` with fields replaced."""
    if isinstance(text_models, Mapping):
        changes = dict(text_models)
        base = find_text_models(changes.pop("preset", "default"))
        known = [field.name for field in fields(TextModels)]
        for key in changes.keys() - known:
            raise unknown("text_models field", key, ["preset", *known])
        return replace(base, **changes)
    if text_models in PRESETS:
        return PRESETS[text_models]
    if "/" not in text_models:
        raise unknown("text_models preset", text_models, [*PRESETS, "owner/model", "./folder"])
    return replace(PRESETS["default"], encoder=text_models)
