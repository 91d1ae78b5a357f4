"""vec2text's two model classes, built around a T5 that we load and with no embedder of their own.

Their `from_pretrained` fails on transformers 5, and their trainers need the network.
"""

from collections.abc import Callable
from functools import cache
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

import torch
from torch import nn
from transformers import AutoConfig, AutoModelForSeq2SeqLM

from ovhar_mm.core.errors import import_extra
from ovhar_mm.decoders.vec2text_files import read_weights
from ovhar_mm.text.hub import load_pretrained

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
_TIED = [
    f"encoder_decoder.{name}.weight"
    for name in ("shared", "encoder.embed_tokens", "decoder.embed_tokens", "lm_head")
]

Build = Callable[[Any, int, int], Any]


@cache
def vec2text_models() -> Any:
    models = import_extra("vec2text.models", "vec2text")
    torch._logging.set_logs()  # The import switches dynamo's logging on.
    return models


def build_inversion(t5: Any, width: int, repeats: int) -> Any:
    """The model that writes a first sentence from an embedding, spread over `repeats` tokens."""
    models = vec2text_models()
    embedder = SimpleNamespace(config=SimpleNamespace(hidden_size=width))
    with patch.multiple(
        models.inversion,
        load_encoder_decoder=lambda **_: t5,
        load_embedder_and_tokenizer=lambda **_: (embedder, None),
        load_tokenizer=lambda *_, **__: None,
    ):
        return models.InversionModel(_config(repeats))


def build_corrector(t5: Any, width: int, repeats: int) -> Any:
    """The model that rewrites a sentence, given its embedding and the wanted one."""
    with patch.object(AutoModelForSeq2SeqLM, "from_pretrained", return_value=t5):
        model = vec2text_models().CorrectorEncoderModel(_config(repeats))
    model.embedder_dim = width  # vec2text fixes it at 768.
    for projection in projections(model):
        projection[0] = nn.Linear(width, width)
        projection[3] = nn.Linear(width, projection[3].out_features)
    return model


def projections(model: Any) -> list[Any]:
    """The layers from an embedding to T5's input. A corrector's: wanted, difference, present."""
    return [layer for name, layer in model.named_children() if "embedding_transform" in name]


def load_frozen(build: Build, checkpoint: str, base: str) -> Any:
    """A trained model, ready to generate. Its sizes are read from its weights."""
    vec2text_models()
    config = load_pretrained(AutoConfig.from_pretrained, base, trust_remote_code=False)

    def load(name: str, **options: Any) -> Any:
        weights = read_weights(name, **options)
        weights = dict.fromkeys(_TIED, next(weights[k] for k in _TIED if k in weights)) | weights
        projection = min(key for key in weights if "embedding_transform" in key).split(".")[0]
        width = weights[f"{projection}.0.weight"].shape[1]
        repeats = len(weights[f"{projection}.3.bias"]) // config.hidden_size
        with torch.device("meta"):  # No time or memory goes to weights that are then replaced.
            model = build(AutoModelForSeq2SeqLM.from_config(config), width, repeats)
        model.load_state_dict(weights, assign=True)
        return model

    return load_pretrained(load, checkpoint).to(DEVICE, torch.float32).eval().requires_grad_(False)


def _config(repeats: int) -> Any:
    return vec2text_models().config.InversionConfig(
        num_repeat_tokens=repeats,
        model_name_or_path=None,
        max_seq_length=None,
        use_lora=False,
        embedder_model_name=None,
        embedder_model_api=None,
        embedder_no_grad=False,
        embedder_fake_with_zeros=False,
        embeddings_from_layer_n=None,
        use_frozen_embeddings_as_input=True,
        encoder_dropout_disabled=False,
        decoder_dropout_disabled=False,
        corrector_ignore_hypothesis_embedding=False,
    )
