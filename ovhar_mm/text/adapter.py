"""From any sentence or activity name to the code of its motion.

A sentence embedding blurs left and right, order, and which modifier belongs to which limb, so the
reading is done word by word, by one tagger that all encoders share. An encoder's adapter adds what
only a language model knows: vectors for words that the tagger never met, and which known activity
names a new name resembles. Both are fitted in closed form.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from filelock import FileLock

from ovhar_mm.core.atoms import notation, parse
from ovhar_mm.core.codes import code
from ovhar_mm.core.files import ASSETS, cache_dir, digest, stamps
from ovhar_mm.core.vectors import unit
from ovhar_mm.text.encoders import MINILM, MPNET, SentenceEncoder
from ovhar_mm.text.everyday import Everyday, everyday
from ovhar_mm.text.tagger import Arrays, Tagger, read_arrays, words_of, write_arrays

FORMAT = 2
TAGGER_PATH = ASSETS / "adapters" / f"tagger.v{FORMAT}.safetensors"
SHIPPED = (SentenceEncoder(MINILM), SentenceEncoder(MPNET))
_NAME_WORDS = 6
_LINKS = {",", ".", ">", "then", "while", "after", "before"}
_RIDGE = 0.1
_KEY_WIDTH = 128
_NEIGHBOURS = 16
_SHARPNESS = 12.0
_ALIKE = 0.5  # the cosine at which a known name weighs as much as having none
_AGREEMENT = 1.5
_RECALL_WEIGHT = 2.0  # beside 1 for what the tagger read


def encode_motion(encoder: SentenceEncoder, texts: Sequence[str]) -> np.ndarray:
    """(texts, CODE_SIZE) unit rows. An encoder with no shipped adapter has one fitted, once."""
    return _load(encoder, adapter_path(encoder)).encode(texts)


def adapter_path(encoder: SentenceEncoder) -> Path:
    if encoder in SHIPPED:
        return TAGGER_PATH.with_name(f"{Path(encoder.name).name}.v{FORMAT}.safetensors")
    return cache_dir("adapters") / f"{digest(encoder.key, stamps([TAGGER_PATH]))}.safetensors"


@dataclass(frozen=True)
class Adapter:
    """`arrays["keys"]` holds a short embedding for each known name, and `programs` its meaning."""

    encoder: SentenceEncoder
    tagger: Tagger
    programs: list[str]
    arrays: Arrays

    @classmethod
    def fit(
        cls, encoder: SentenceEncoder, tagger: Tagger, activities: Sequence[Everyday]
    ) -> "Adapter":
        words = unit(encoder.encode(tagger.words))
        centre, lexicon = words.mean(axis=0), tagger.weights["lexicon"]
        scatter = (words - centre).T @ (words - centre)
        scatter += _RIDGE * scatter.diagonal().mean() * np.eye(len(scatter))
        word_map = np.linalg.solve(scatter, (words - centre).T @ lexicon)

        meanings = {
            name: "|".join(map(notation, activity.programs))
            for activity in (*(activity.mirrored() for activity in activities), *activities)
            for name in activity.names
            if _is_name(words_of(name))
        }
        names = unit(encoder.encode(list(meanings)))
        axes = np.linalg.eigh(np.cov(names.T))[1][:, -_KEY_WIDTH:]
        keys = (names - names.mean(axis=0)) @ axes
        arrays = {
            "word.weight": word_map,
            "word.bias": lexicon.mean(axis=0) - centre @ word_map,
            "name.weight": axes,
            "name.bias": -names.mean(axis=0) @ axes,
            "keys": np.round(keys / np.abs(keys).max() * 127).astype(np.int8),
        }
        return cls(encoder, tagger, list(meanings.values()), arrays)

    def save(self, path: Path) -> None:
        write_arrays(path, self.programs, self.arrays)

    def encode(self, texts: Sequence[str]) -> np.ndarray:
        sentences = [words_of(text) for text in texts]
        codes = self.tagger.codes(sentences, lambda words: self._project("word", words))
        # The encoder cannot tell left from right, so sided texts are the tagger's alone.
        short = [i for i, w in enumerate(sentences) if _is_name(w) and not {"left", "right"} & {*w}]
        if short:
            names = unit(self._project("name", [texts[index] for index in short]))
            for index, likeness in zip(short, names @ unit(self.arrays["keys"]).T, strict=True):
                codes[index] += _RECALL_WEIGHT * self._recall(likeness, codes[index])
        return unit(codes)

    def _project(self, layer: str, texts: list[str]) -> np.ndarray:
        vectors = unit(self.encoder.encode(texts))
        return vectors @ self.arrays[f"{layer}.weight"] + self.arrays[f"{layer}.bias"]

    def _recall(self, likeness: np.ndarray, read: np.ndarray) -> np.ndarray:
        """The mean code of like names; short if none is close. The encoder takes 'sit to stand'
        for 'stand to sit', so a name also counts by how far it agrees with what the tagger read."""
        nearest = np.argsort(-likeness)[:_NEIGHBOURS]
        codes = np.stack([_meaning(self.programs[index]) for index in nearest])
        odds = np.exp(_SHARPNESS * (likeness[nearest] - _ALIKE) + _AGREEMENT * (codes @ read - 1))
        return odds @ codes / (odds.sum() + 1)


@cache
def _load(encoder: SentenceEncoder, path: Path) -> Adapter:
    tagger = Tagger(*read_arrays(TAGGER_PATH))
    if encoder not in SHIPPED:
        with FileLock(path.with_suffix(".lock")):
            if not path.exists():
                Adapter.fit(encoder, tagger, everyday()).save(path)
    return Adapter(encoder, tagger, *read_arrays(path))


def _is_name(words: list[str]) -> bool:
    """Anything longer, or with clauses, is a description, which the tagger reads better alone."""
    return len(words) <= _NAME_WORDS and _LINKS.isdisjoint(words)


@cache
def _meaning(programs: str) -> np.ndarray:
    return unit(np.mean([code(parse(program)) for program in programs.split("|")], axis=0))
