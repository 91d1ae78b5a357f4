"""From any sentence to the code of the motion that it describes, in NumPy.

A sentence embedding blurs left and right, order, and which modifier belongs to which limb. So the
frozen encoder embeds each word alone, and a small BiLSTM reads them. Each word then gives energy to
some attributes, with a side and a lateness, and these add up as atoms do in `core.codes`.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from filelock import FileLock
from safetensors.numpy import load_file

from ovhar_mm.core.codes import CODE_SIZE, DIMENSIONS
from ovhar_mm.core.files import ASSETS, cache_dir, digest
from ovhar_mm.text.encoders import MINILM, MPNET, SentenceEncoder

FORMAT = 1
MAX_WORDS = 256
SHIPPED = (SentenceEncoder(MINILM), SentenceEncoder(MPNET))
ATTRIBUTES = [name for name in DIMENSIONS if not name.startswith(("side ", "order "))]
# Where each dimension lies among the attributes' plain, sided and ordered energies, end to end.
SOURCE = np.array(
    [
        {"side": 1, "order": 2}.get(name.split()[0], 0) * len(ATTRIBUTES)
        + ATTRIBUTES.index(" ".join(name.split()[-2:]))
        for name in DIMENSIONS
    ]
)
ROOT_FLOOR = 1e-3
_WORD = re.compile(r"[^\W_]+|[,.+>]")
_SPELLED = str.maketrans({"°": " degrees ", "→": ">"} | dict.fromkeys(";:()", ","))
_SKIPPED = {"the", "a", "an", "your", "their", "his", "her", "its", "my", "s"}

Weights = dict[str, np.ndarray]


def encode_motion(encoder: SentenceEncoder, texts: Sequence[str]) -> np.ndarray:
    """(texts, CODE_SIZE) unit rows. An encoder with no shipped adapter has one fitted, once."""
    return apply_adapter(_weights(encoder, encoder.key), encoder, texts)


def adapter_path(encoder: SentenceEncoder) -> Path:
    if encoder in SHIPPED:
        return ASSETS / "adapters" / f"{Path(encoder.name).name}.v{FORMAT}.safetensors"
    return cache_dir("adapters") / f"{digest(encoder.key, FORMAT, DIMENSIONS)}.safetensors"


def words_of(text: str) -> list[str]:
    found = _WORD.findall(text.casefold().translate(_SPELLED).rstrip(". "))
    return [word for word in found if word not in _SKIPPED][:MAX_WORDS] or ["."]


def apply_adapter(weights: Weights, encoder: SentenceEncoder, texts: Sequence[str]) -> np.ndarray:
    sentences = [words_of(text) for text in texts]
    rows = {word: row for row, word in enumerate({w for words in sentences for w in words})}
    vectors = _linear(weights, "word", encoder.encode(list(rows)))
    by_length = defaultdict(list)
    for index, words in enumerate(sentences):
        by_length[len(words)].append(index)
    codes = np.empty((len(texts), CODE_SIZE), np.float32)
    for indices in by_length.values():
        ids = [[rows[word] for word in sentences[index]] for index in indices]
        codes[indices] = _read(weights, vectors[np.array(ids)])
    return codes


@cache
def _weights(encoder: SentenceEncoder, key: str) -> Weights:
    """`key` makes a folder whose files changed load again."""
    path = adapter_path(encoder)
    if encoder not in SHIPPED:
        with FileLock(path.with_suffix(".lock")):
            if not path.exists():
                from ovhar_mm.text.adapter_fit import fit_adapter

                fit_adapter(encoder, path)
    return {name: array.astype(np.float32) for name, array in load_file(path).items()}


def _read(weights: Weights, words: np.ndarray) -> np.ndarray:
    """Unit codes for (sentences, words, width) vectors."""
    ahead, back = _lstm(weights, "l0", words), _lstm(weights, "l0_reverse", words[:, ::-1])
    out = _linear(weights, "out", np.concatenate([ahead, back[:, ::-1], words], axis=-1))
    signs = np.concatenate([np.ones_like(out[..., :1]), np.tanh(out[..., :2])], axis=-1)
    energy = (signs.transpose(0, 2, 1) @ np.logaddexp(0, out[..., 2:])).reshape(len(words), -1)
    energy = energy[:, SOURCE]
    codes = energy / np.sqrt(np.abs(energy) + ROOT_FLOOR) * weights["scale"]
    return codes / np.linalg.norm(codes, axis=1, keepdims=True)


def _lstm(weights: Weights, layer: str, x: np.ndarray) -> np.ndarray:
    recurrent = weights[f"lstm.weight_hh_{layer}"].T
    inputs = x @ weights[f"lstm.weight_ih_{layer}"].T
    inputs += weights[f"lstm.bias_ih_{layer}"] + weights[f"lstm.bias_hh_{layer}"]
    hidden = cell = np.zeros((len(x), len(recurrent)), np.float32)
    states = []
    for step in range(x.shape[1]):
        gates = inputs[:, step] + hidden @ recurrent
        admit, keep, _, show = np.split(0.5 + 0.5 * np.tanh(gates / 2), 4, axis=1)
        cell = keep * cell + admit * np.tanh(np.split(gates, 4, axis=1)[2])
        hidden = show * np.tanh(cell)
        states.append(hidden)
    return np.stack(states, axis=1)


def _linear(weights: Weights, name: str, x: np.ndarray) -> np.ndarray:
    return x @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]
