import numpy as np
import pytest

from ovhar_mm.core.errors import OvharError
from ovhar_mm.decoders.lookup import Lookup

LOOKUP = Lookup(["wave", "clap", "bow"], np.diag([1.0, 2.0, 3.0]))


def test_scores_are_cosines_and_a_tie_is_a_mixture():
    scores = LOOKUP.scores(np.array([[3.0, 4.0, 0.0], [1.0, 1.0, 0.0]]))
    np.testing.assert_allclose(scores[0], [0.6, 0.8, 0])
    assert [LOOKUP.label(row) for row in scores] == ["clap", "wave + clap"]


def test_nan_never_becomes_a_prediction():
    with pytest.raises(OvharError, match="NaN"):
        LOOKUP.scores(np.array([[np.nan, 0, 0]]))
