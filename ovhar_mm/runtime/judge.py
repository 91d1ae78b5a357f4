"""From the embeddings of one or more models to answers: scores, fusion, rejection and words."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ovhar_mm.core.prediction import Answer
from ovhar_mm.core.vectors import unit
from ovhar_mm.decoders.examples import MOTION_SPACE_HANDICAP, with_examples
from ovhar_mm.decoders.lookup import Lookup
from ovhar_mm.decoders.phrases import PhraseInverter
from ovhar_mm.runtime.bundle import Bundle

NO_MOVEMENT = "No movement."
# Rest may score exactly at a level, and must stay under it when rows are averaged.
_ROUNDING = 1e-4


class Evidence(NamedTuple):
    """One row for each stretch of signal. Rows may be averaged, to speak of a longer stretch."""

    embeddings: np.ndarray
    scores: np.ndarray
    reject_below: np.ndarray
    still: np.ndarray


class Judge:
    """The bundles share a space and a list of classes. Each keeps its own calibration."""

    def __init__(self, bundles: Sequence[Bundle], reject: bool, describe: bool) -> None:
        self.bundles = bundles
        self.reject = reject
        self.describe = describe
        self.names = bundles[0].card.classes.names
        self.postures = np.array(
            [any(bundle.entries[name].still for bundle in bundles) for name in self.names], bool
        )
        # On a pressure mat, rest means that nobody lies there.
        self.postures &= any(bundle.preprocessing.modality != "pressure" for bundle in bundles)
        self._levels = np.array([[b.entries[n].reject_below for n in self.names] for b in bundles])
        self._lookups = [_lookup(bundle) for bundle in bundles] if self.names else []
        self._inverter = PhraseInverter(bundles[0].card.space, bundles[0].phrase_bank)

    @property
    def reads_rest(self) -> bool:
        """Whether the answer for a still stretch depends on what the networks make of it."""
        return not self.reject or not self.names or bool(self.postures.any())

    def weigh(self, embeddings: Sequence[np.ndarray], still: np.ndarray) -> Evidence:
        """Fuse one (N, D) array for each bundle. A row of zeros is a model with nothing to read,
        and has no vote."""
        votes = np.array([rows.any(axis=1) for rows in embeddings], dtype=np.float32)
        votes /= votes.sum(axis=0).clip(min=1)
        fused = np.zeros_like(embeddings[0])
        scores = np.zeros((len(still), len(self.names)), dtype=np.float32)
        for index, rows in enumerate(embeddings):
            fused += votes[index, :, None] * unit(rows)
            if self.names:
                scores += votes[index, :, None] * self._lookups[index].scores(rows)
        if self.reject:
            ruled_out = still[:, None] & ~self.postures
            scores[ruled_out] = scores[ruled_out].clip(max=self._levels.min(initial=0))
        levels = np.zeros(len(still), dtype=np.float32)
        if self.names:
            levels = (self._levels[:, scores.argmax(axis=1)] * votes).sum(axis=0)
        return Evidence(fused, scores, levels, still)

    def answers(self, evidence: Evidence) -> list[Answer]:
        count = len(evidence.scores)
        labels: list[str | None] = [None] * count
        best: list[float | None] = [None] * count
        descriptions: list[str | None] = [None] * count
        if self.names:
            top = evidence.scores.max(axis=1)
            best = top.tolist()
            for row in np.flatnonzero(
                (top > evidence.reject_below + _ROUNDING) | (not self.reject)
            ):
                labels[row] = self._lookups[0].label(evidence.scores[row])
        if self.describe:
            # Never trained on rest, a network would put words to it that mean nothing.
            descriptions = [NO_MOVEMENT] * count
            rows = [i for i in range(count) if labels[i] or not (self.names and evidence.still[i])]
            sentences = self._inverter.describe(evidence.embeddings[rows]) if rows else []
            for i, sentence in zip(rows, sentences, strict=True):
                descriptions[i] = sentence
        return [
            Answer(labels[i], best[i], descriptions[i], self.names, evidence.scores[i])
            for i in range(count)
        ]


def _lookup(bundle: Bundle) -> Lookup:
    names = bundle.card.classes.names
    entries = [bundle.entries[name] for name in names]
    calibration = bundle.card.calibration
    described = calibration.lookup(names, np.stack([entry.vector for entry in entries]))
    handicap = max(calibration.seen_penalty, MOTION_SPACE_HANDICAP * bundle.card.space.motion)
    return with_examples(described, [entry.examples for entry in entries], handicap)
