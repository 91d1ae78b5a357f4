import numpy as np
import pytest

from ovhar_mm.core.scores import protocol_scores

NAMES = ["walk", "sit", "wave", "bow"]


def test_unseen_f1_ignores_seen_candidates_and_the_harmonic_mean_does_not():
    scores = np.array([[9, 0, 0, 0], [0, 9, 0, 0], [9, 0, 5, 0], [0, 0, 5, 0], [0, 0, 5, 1.0]])
    result = protocol_scores(scores, np.array([0, 1, 2, 2, 3]), [0, 1], [2, 3], NAMES)
    assert result["unseen_macro_f1"] == pytest.approx((0.8 + 0) / 2)
    assert (result["seen_accuracy"], result["unseen_accuracy"]) == (1, 0.25)
    assert result["harmonic_mean"] == pytest.approx(0.4)
    assert (result["unseen_chance"], result["chance"]) == (0.5, 0.25)
    assert result["per_class"]["wave"] == {"unseen_f1": pytest.approx(0.8), "accuracy": 0.5}


def test_naming_no_candidate_is_an_error():
    scores = np.array([[1, 0, -np.inf, -np.inf]] * 2)
    assert protocol_scores(scores, np.array([2, 3]), [0, 1], [2, 3], NAMES)["unseen_macro_f1"] == 0
