"""The protocol's scores: macro F1 among unseen classes, and the seen/unseen harmonic mean."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from sklearn.metrics import f1_score, recall_score


def best_among(scores: np.ndarray, candidates: Sequence[int]) -> np.ndarray:
    """For each row of class scores, the best candidate, or -1 if the model rules all out."""
    scores = scores[:, list(candidates)]
    return np.where(np.isneginf(scores).all(axis=1), -1, np.take(candidates, scores.argmax(axis=1)))


def harmonic_mean(a: float, b: float) -> float:
    return 2 * a * b / (a + b) if a + b else 0.0


def protocol_scores(
    scores: np.ndarray,
    labels: np.ndarray,
    seen: Sequence[int],
    unseen: Sequence[int],
    names: Sequence[str],
) -> dict[str, Any]:
    """Score one row of class scores per recording. A figure with no recordings is left out."""
    everywhere = best_among(scores, [*seen, *unseen])
    result: dict[str, Any] = {"accuracy": float(np.mean(everywhere == labels))}
    per_class: dict[str, dict[str, float]] = {}
    for group, classes in (("seen", seen), ("unseen", unseen)):
        rows = np.isin(labels, classes)
        if not rows.any():
            continue
        truth, present = labels[rows], np.unique(labels[rows])
        options = {"labels": present, "average": None, "zero_division": 0}
        f1 = f1_score(truth, best_among(scores[rows], classes), **options)
        recall = recall_score(truth, everywhere[rows], **options)
        result[f"{group}_macro_f1"] = float(f1.mean())
        result[f"{group}_accuracy"] = float(recall.mean())
        for label, class_f1, accuracy in zip(present, f1, recall, strict=True):
            per_class[names[label]] = {f"{group}_f1": float(class_f1), "accuracy": float(accuracy)}
    if "unseen_accuracy" in result:
        result["unseen_chance"] = 1 / len(unseen)
        if "seen_accuracy" in result:
            result["harmonic_mean"] = harmonic_mean(
                result["seen_accuracy"], result["unseen_accuracy"]
            )
    return result | {"chance": 1 / (len(seen) + len(unseen)), "per_class": per_class}
