"""The network that reads word vectors as a motion code, in NumPy.

A BiLSTM tags each word with energy for some attributes, a side and a lateness. The tags then add up
as atoms do in `core.codes`, which ties each modifier to its own limb and phase.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file, save

from ovhar_mm.core.codes import CODE_SIZE, DIMENSIONS, ORDER_WEIGHT, SIDE_WEIGHT
from ovhar_mm.core.files import atomic_path

MAX_WORDS = 256
ATTRIBUTES = [name for name in DIMENSIONS if not name.startswith(("side ", "order "))]
# Where each dimension lies among the attributes' plain, sided and ordered energies, end to end.
SOURCE = np.array(
    [
        {"side": 1, "order": 2}.get(name.split()[0], 0) * len(ATTRIBUTES)
        + ATTRIBUTES.index(" ".join(name.split()[-2:]))
        for name in DIMENSIONS
    ]
)
BLOCK_WEIGHTS = np.array([[1], [SIDE_WEIGHT], [ORDER_WEIGHT]], np.float32)
ROOT_FLOOR = 1e-3
_WORD = re.compile(r"[^\W_]+|[,.+>]")
_SPELLED = str.maketrans({"°": " degrees ", "→": ">"} | dict.fromkeys(";:()", ","))
_ANTICLOCKWISE = re.compile(r"(anti|counter)[-_ ]?clock ?wise")
_SKIPPED = {"the", "a", "an", "your", "their", "his", "her", "its", "my", "s"}

Arrays = dict[str, np.ndarray]


def words_of(text: str) -> list[str]:
    text = _ANTICLOCKWISE.sub("anticlockwise", text.casefold().translate(_SPELLED))
    found = _WORD.findall(text.rstrip(". "))
    return [word for word in found if word not in _SKIPPED][:MAX_WORDS] or ["."]


def write_arrays(path: Path, lines: Sequence[str], arrays: Arrays) -> None:
    """Store lines of text and arrays, with floats at half precision."""
    small = {k: v.astype(np.float16) if v.dtype.kind == "f" else v for k, v in arrays.items()}
    small["lines"] = np.frombuffer("\n".join(lines).encode(), np.uint8)
    with atomic_path(path) as partial:
        partial.write_bytes(save({k: np.ascontiguousarray(v) for k, v in small.items()}))


def read_arrays(path: Path) -> tuple[list[str], Arrays]:
    arrays = load_file(path)
    lines = arrays.pop("lines").tobytes().decode().split("\n")
    return lines, {name: array.astype(np.float32) for name, array in arrays.items()}


@dataclass(frozen=True)
class Tagger:
    """`weights["lexicon"]` holds a vector for each of `words`, those that training met."""

    words: list[str]
    weights: Arrays

    def codes(
        self, sentences: Sequence[list[str]], guess: Callable[[list[str]], np.ndarray] | None = None
    ) -> np.ndarray:
        """Unit codes for lists of words. A word outside the lexicon takes its vector from `guess`,
        or else is the average word."""
        new = sorted({word for words in sentences for word in words}.difference(self.words))
        rows = {word: row for row, word in enumerate([*self.words, *new])}
        lexicon = self.weights["lexicon"]
        guessed = guess(new) if guess and new else np.tile(lexicon.mean(axis=0), (len(new), 1))
        vectors = np.concatenate([lexicon, guessed])
        by_length = defaultdict(list)
        for index, words in enumerate(sentences):
            by_length[len(words)].append(index)
        codes = np.empty((len(sentences), CODE_SIZE), np.float32)
        for indices in by_length.values():
            ids = [[rows[word] for word in sentences[index]] for index in indices]
            codes[indices] = self._read(vectors[np.array(ids)])
        return codes

    def _read(self, words: np.ndarray) -> np.ndarray:
        ahead, back = self._lstm("l0", words), self._lstm("l0_reverse", words[:, ::-1])
        context = np.concatenate([ahead, back[:, ::-1], words], axis=-1)
        tags = context @ self.weights["tag.weight"].T + self.weights["tag.bias"]
        signs = np.concatenate([np.ones_like(tags[..., :1]), np.tanh(tags[..., :2])], axis=-1)
        energy = signs.transpose(0, 2, 1) @ np.logaddexp(0, tags[..., 2:])
        blocks = energy / np.sqrt(energy[:, :1] + ROOT_FLOOR) * BLOCK_WEIGHTS
        codes = blocks.reshape(len(words), -1)[:, SOURCE]
        return codes / np.linalg.norm(codes, axis=1, keepdims=True)

    def _lstm(self, layer: str, x: np.ndarray) -> np.ndarray:
        recurrent = self.weights[f"lstm.weight_hh_{layer}"].T
        inputs = x @ self.weights[f"lstm.weight_ih_{layer}"].T
        inputs += self.weights[f"lstm.bias_ih_{layer}"] + self.weights[f"lstm.bias_hh_{layer}"]
        hidden = cell = np.zeros((len(x), len(recurrent)), np.float32)
        states = []
        for step in range(x.shape[1]):
            gates = (inputs[:, step] + hidden @ recurrent).reshape(len(x), 4, -1).swapaxes(0, 1)
            admit, keep, _, show = 0.5 + 0.5 * np.tanh(gates / 2)
            cell = keep * cell + admit * np.tanh(gates[2])
            hidden = show * np.tanh(cell)
            states.append(hidden)
        return np.stack(states, axis=1)
