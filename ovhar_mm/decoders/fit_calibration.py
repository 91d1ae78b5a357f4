"""Fitting a `Calibration` on validation scores, where held-out seen classes play the unseen."""

from collections.abc import Sequence

import numpy as np

_REJECTED_SHARE = 0.02
# Soft decisions keep a few recordings from deciding the penalty.
_SOFTNESS = 0.02


def fit_seen_penalty(
    scores: np.ndarray, labels: np.ndarray, seen: Sequence[int], unseen: Sequence[int]
) -> float:
    """The penalty on seen classes that gives the best harmonic mean."""
    is_seen = np.isin(labels, seen)
    if is_seen.all() or not is_seen.any():
        return 0.0
    best_seen, best_unseen = (scores[:, list(group)].max(axis=1) for group in (seen, unseen))
    own = scores[np.arange(len(labels)), labels]
    right_in_group = own >= np.where(is_seen, best_seen, best_unseen)
    penalties = np.linspace(0, 1, 201)[:, None]
    picks_seen = 0.5 + 0.5 * np.tanh((best_seen - best_unseen - penalties) / _SOFTNESS)
    on_seen = (picks_seen * right_in_group)[:, is_seen].mean(axis=1)
    on_unseen = ((1 - picks_seen) * right_in_group)[:, ~is_seen].mean(axis=1)
    return float(penalties[np.argmax(on_seen * on_unseen / (on_seen + on_unseen + 1e-9)), 0])


def fit_reject_below(scores: np.ndarray) -> float:
    """The best score that nearly every recording of a listed class reaches. A few recordings
    say little of how low the next may score, so their level is set further down."""
    return float(np.quantile(scores.max(axis=1), _REJECTED_SHARE)) * len(scores) / (len(scores) + 3)
