"""Finding, reading and writing vec2text inverters.

An inverter is a pair of checkpoints in vec2text's format. A folder holds them as `inversion/` and
`corrector/`. Only sizes and names are taken from their configs: vec2text would load, and for some
names run, whatever embedder a config asks for.
"""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np
from huggingface_hub import hf_hub_download
from huggingface_hub.errors import EntryNotFoundError
from tokenizers import Tokenizer

from ovhar_mm.core.errors import OvharError, unknown
from ovhar_mm.core.files import digest, stamps
from ovhar_mm.text.describe import TokenLimit
from ovhar_mm.text.encoders import SentenceEncoder
from ovhar_mm.text.hub import load_pretrained
from ovhar_mm.text.presets import GTR

FORMAT = 1
_GTR_SPACES = {"gtr_base_st": SentenceEncoder(GTR), "gtr_base": SentenceEncoder(GTR, "mean")}
_T5_BASE = "google-t5/t5-base"


@dataclass(frozen=True)
class Inverter:
    """Where a pair's checkpoints are, and what they invert. `base` has T5's config and tokenizer.

    One that we trained also has its encoder's `fingerprint`, and the `tokens` that it may write.
    """

    name: str
    inversion: str
    corrector: str
    encoder: SentenceEncoder
    base: str = _T5_BASE
    max_tokens: int = 32
    fingerprint: tuple[float, ...] | None = None
    tokens: tuple[int, ...] | None = None

    @property
    def key(self) -> str:
        """Names this inverter's output in caches."""
        files = sorted([*Path(self.inversion).glob("*"), *Path(self.corrector).glob("*")])
        return digest(self.inversion, self.corrector, stamps(files))

    @cached_property
    def token_limit(self) -> TokenLimit:
        def read(name: str, **options: Any) -> Tokenizer:
            return Tokenizer.from_file(_file(name, "tokenizer.json", **options))

        tokenizer = load_pretrained(read, self.base)
        tokenizer.no_truncation()
        tokenizer.no_padding()
        return TokenLimit(tokenizer, self.max_tokens)

    def check_encoder(self, encoder: SentenceEncoder) -> None:
        """Refuse another space: GTR alone has two of one width, and mixing them fails silently."""
        if self.fingerprint is None and not Path(encoder.name).is_dir():
            same = encoder == self.encoder
        else:
            expected = self.fingerprint or self.encoder.fingerprint()
            same = np.allclose(encoder.fingerprint(), expected, atol=1e-3)
        if not same:
            raise OvharError(
                f"The inverter {self.name} inverts {self.encoder}, and {encoder} gives other "
                "embeddings. Choose the inverter of that encoder, or make one with "
                "`ovhar train-inverter`."
            )


PUBLISHED = {
    pair.name: pair
    for pair in (
        Inverter(
            "gtr-base-st",
            "ielabgroup/vec2text_gtr-base-st_inversion",
            "ielabgroup/vec2text_gtr-base-st_corrector",
            _GTR_SPACES["gtr_base_st"],
        ),
        Inverter(
            "gtr-base", "jxm/gtr__nq__32", "jxm/gtr__nq__32__correct", _GTR_SPACES["gtr_base"]
        ),
    )
}


def find_inverter(name: str | Path) -> Inverter:
    """A published pair's name, or a folder. No weights are read."""
    if str(name) in PUBLISHED:
        return PUBLISHED[str(name)]
    folder = Path(name).resolve()
    if not folder.is_dir():
        raise unknown("inverter", str(name), [*PUBLISHED, "a folder from `ovhar train-inverter`"])
    inversion, corrector = folder / "inversion", folder / "corrector"
    pair = partial(Inverter, str(name), str(inversion), str(corrector))
    try:
        config, other = (_json(part / "config.json") for part in (inversion, corrector))
        if any(config.get(key) != other.get(key) for key in ("embedder_model_name", "ovhar")):
            raise OvharError(f"{name}: its two models were not trained as a pair. Replace one.")
        max_tokens = int(config["max_seq_length"])
        if "ovhar" not in config:
            embedder = config["embedder_model_name"]
            encoder = _GTR_SPACES.get(embedder) or SentenceEncoder(embedder)
            return pair(encoder, str(config["model_name_or_path"]), max_tokens)
        ours = config["ovhar"]
        if ours["format"] > FORMAT:
            raise OvharError(f"{name} is in inverter format {ours['format']}. Upgrade ovhar_mm.")
        encoder = SentenceEncoder(**ours["encoder"])
        fingerprint, tokens = tuple(ours["fingerprint"]), tuple(ours["tokens"])
        return pair(encoder, str(folder / "base"), max_tokens, fingerprint, tokens)
    except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
        raise OvharError(
            f"{name} is damaged or is not an inverter ({error!r}). Give a folder from "
            "`ovhar train-inverter`, or one with vec2text's models in inversion/ and corrector/."
        ) from error


def write_inverter(
    folder: Path,
    models: dict[str, Any],
    tokenizer: Any,
    encoder: SentenceEncoder,
    max_tokens: int,
    tokens: list[int],
) -> None:
    """`models` has the keys `inversion` and `corrector`."""
    from safetensors.torch import save_model

    ours = {
        "format": FORMAT,
        "encoder": asdict(encoder),
        "fingerprint": encoder.fingerprint().tolist(),
        "tokens": tokens,
    }
    for part, model in models.items():
        (folder / part).mkdir(parents=True)
        save_model(model, str(folder / part / "model.safetensors"))
        config = {"max_seq_length": max_tokens, "ovhar": ours}
        (folder / part / "config.json").write_text(json.dumps(config))
    models["inversion"].encoder_decoder.config.save_pretrained(folder / "base")
    tokenizer.save_pretrained(folder / "base")


def read_weights(name: str, **options: Any) -> dict[str, Any]:
    """A checkpoint's tensors, whole or in shards, less its copy of the embedder."""
    import torch
    from safetensors.torch import load_file

    readers: dict[str, Callable[[str], dict[str, Any]]] = {
        "model.safetensors": load_file,
        "pytorch_model.bin": partial(torch.load, map_location="cpu", weights_only=True),
    }
    for whole, read in readers.items():
        if index := _file(name, f"{whole}.index.json", **options):
            shards = _json(Path(index))["weight_map"]
            files = sorted({Path(file).name for key, file in shards.items() if _needed(key)})
        else:
            files = [whole]
        paths = [_file(name, file, **options) for file in files]
        if all(paths):
            return {key: value for p in paths for key, value in read(p).items() if _needed(key)}
    raise FileNotFoundError(f"found no whole {' or '.join(readers)}")


def _needed(key: str) -> bool:
    return not key.startswith("embedder.")


def _file(name: str, file: str, **options: Any) -> str:
    """The path of a model's file, or "" if it has none."""
    if Path(name).is_dir():
        return str(Path(name, file)) if Path(name, file).is_file() else ""
    try:
        return hf_hub_download(name, file, **options)
    except EntryNotFoundError:
        return ""


def _json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8-sig"))
