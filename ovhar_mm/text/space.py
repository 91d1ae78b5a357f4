"""The space that signals and sentences share."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ovhar_mm.core.vocabulary import Vocabulary
from ovhar_mm.text.encoders import SentenceEncoder


@dataclass(frozen=True)
class TextSpace:
    """An encoder's own space, as in the paper, or with `motion`, that space through an adapter
    onto the codes of atomic motions."""

    encoder: SentenceEncoder
    motion: bool = False

    def __str__(self) -> str:
        return f"{self.encoder}{' with the motion adapter' if self.motion else ''}"

    def encode(self, texts: Sequence[str]) -> np.ndarray:
        if not self.motion:
            return self.encoder.encode(texts)
        from ovhar_mm.text.adapter import encode_motion

        return encode_motion(self.encoder, texts)

    def encode_classes(self, classes: Vocabulary) -> np.ndarray:
        """One row a class: the mean over its descriptions."""
        vectors = self.encode([text for activity in classes for text in activity.texts])
        ends = np.cumsum([len(activity.texts) for activity in classes])[:-1]
        return np.stack([rows.mean(axis=0) for rows in np.split(vectors, ends)])
