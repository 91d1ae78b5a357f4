"""Phrase inversion: the sentence of atomic motions that best explains an embedding."""

from collections.abc import Sequence
from random import Random

import numpy as np

from ovhar_mm import __version__
from ovhar_mm.core.codes import code
from ovhar_mm.core.files import atomic_path, cache_dir, digest, stamps
from ovhar_mm.core.vectors import unit
from ovhar_mm.decoders.pursuit import decode
from ovhar_mm.decoders.usual import toward_usual
from ovhar_mm.decoders.wording import sentence
from ovhar_mm.text.adapter import TAGGER_PATH
from ovhar_mm.text.everyday import everyday
from ovhar_mm.text.space import TextSpace
from ovhar_mm.text.tagger import Tagger, read_arrays, words_of

_PHRASES = 320
_RIDGE = 0.4
_CHUNK = 128  # vectors at a time, so that the work stays in the processor's cache


class PhraseInverter:
    """Describes embeddings of one space, with no generation.

    A plain encoder's embeddings are first mapped onto motion codes by `bank`, a linear map fitted
    to the embeddings of everyday phrases and of `seen`, the descriptions that the model was trained
    on, between which its predictions lie. Pass a stored `bank` to describe with no text model.
    """

    def __init__(
        self, space: TextSpace, bank: np.ndarray | None = None, seen: Sequence[str] = ()
    ) -> None:
        self.bank = _bank(space, seen) if bank is None and not space.motion else bank

    def describe(self, embeddings: np.ndarray) -> list[str]:
        codes = embeddings if self.bank is None else embeddings @ self.bank.T
        chunks = (codes[first : first + _CHUNK] for first in range(0, len(codes), _CHUNK))
        return [sentence(program) for chunk in chunks for program in decode(toward_usual(chunk))]


def _bank(space: TextSpace, seen: Sequence[str]) -> np.ndarray:
    """(CODE_SIZE, width): ridge regression from each phrase's embedding to its code."""
    key = digest(space.encoder.key, __version__, stamps([TAGGER_PATH]), list(seen))
    path = cache_dir("phrases") / f"{key}.npy"
    if not path.exists():
        # Half are in this module's words, and half in free ones.
        chosen = Random(0).sample([a for a in everyday() if a.texts], _PHRASES)
        texts = [a.texts[0] if i % 2 else sentence(a.programs[0]) for i, a in enumerate(chosen)]
        read = Tagger(*read_arrays(TAGGER_PATH)).codes([words_of(text) for text in seen])
        vectors = unit(space.encode([*texts, *seen]))
        codes = np.stack([*(code(activity.programs[0]) for activity in chosen), *read])
        gram = vectors @ vectors.T
        spread = 1 - gram.mean()  # Some encoders keep all sentences in a narrow cone.
        mixes = np.linalg.solve(gram + _RIDGE * spread * np.eye(len(gram)), codes)
        with atomic_path(path) as partial:
            np.save(partial, (mixes.T @ vectors).astype(np.float32))
    return np.load(path)
