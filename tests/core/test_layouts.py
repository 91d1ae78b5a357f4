import numpy as np
import pytest

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.layouts import BODY, LAYOUTS, body_weights, find_layout, joint_name


@pytest.mark.parametrize("spelling", ["WristLeft", "L_wrist", "LEFT WRIST", "wrist.l"])
def test_joint_spellings(spelling):
    assert joint_name(spelling) == "left_wrist"


@pytest.mark.parametrize("name", LAYOUTS)
def test_every_layout_is_a_tree_that_maps_onto_the_body(name):
    layout = LAYOUTS[name]
    assert len(layout.bones) == len(layout.joints) - 1 == int(name[-2:]) - 1
    weights = body_weights(layout.joints, name)
    np.testing.assert_allclose(weights.sum(axis=1), 1)
    assert layout.joints[weights[BODY.joints.index("right_knee")].argmax()] == "right_knee"


def test_a_users_layout_is_checked():
    assert find_layout({"Hips": "Hips", "Head": "Hips"}).bones == [(1, 0)]
    with pytest.raises(OvharError, match="parent joint 'Neck'"):
        find_layout({"Hips": "Hips", "Head": "Neck"})
    with pytest.raises(OvharError, match=r"clip\.csv lacks left_hip"):
        body_weights(["head"], "clip.csv")
