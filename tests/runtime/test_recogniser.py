import shutil
from dataclasses import replace

import numpy as np
import pytest
from drills import CLASSES, TRAINED, drill, write_csv

import ovhar_mm
from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.recording import STANDARD_GRAVITY
from ovhar_mm.core.vocabulary import Vocabulary
from ovhar_mm.runtime.bundle import Bundle
from ovhar_mm.runtime.recogniser import Recogniser


@pytest.fixture
def model(imu_bundle):
    return ovhar_mm.load(imu_bundle)


def test_three_lines_name_a_file(imu_bundle, tmp_path):
    path = write_csv(tmp_path / "clip.csv", drill("squat", 3))
    model = ovhar_mm.load(imu_bundle)
    model.set_classes({"hello": CLASSES["wave"], "knee bend": "Bend both knees, then rise."})
    prediction = model(path)
    assert (prediction.file, prediction.label) == (str(path), "knee bend")
    assert list(prediction.scores) == ["knee bend", "hello"]
    assert prediction.description


def test_units_rate_and_column_order_change_nothing(model):
    expected = model(drill("nod", 3)).class_scores
    in_g = drill("nod", 3).values / np.repeat([STANDARD_GRAVITY, np.pi / 180], 3)
    same = model(in_g[:, [3, 4, 5, 0, 1, 2]], rate_hz=50, columns="gyro,acc", units="g,deg/s")
    np.testing.assert_allclose(same.class_scores, expected, atol=1e-5)
    faster = model(drill("nod", 3, rate_hz=200))
    np.testing.assert_allclose(faster.class_scores, expected, atol=2e-3)


def test_batch_neighbours_change_nothing(model):
    clips = [drill(name, duration_s) for name in TRAINED for duration_s in (0.5, 2.2, 7, 230)]
    for clip, together in zip(clips, model(clips), strict=True):
        np.testing.assert_allclose(together.class_scores, model(clip).class_scores, atol=1e-5)


def test_a_bad_recording_costs_only_its_own_answer(model, tmp_path):
    huge = drill("wave", 3)
    huge = replace(huge, values=huge.values * 3e37, source="huge")
    bad = [tmp_path / "none.csv", drill("wave", 0.1), drill("wave", 3, "skeleton"), huge]
    first, *faults, last = model.each([drill("wave", 3), *bad, drill("nod", 3)])
    assert (first.label, last.label) == ("wave", "nod")
    for fault, cause in zip(faults, ["none.csv", "too short", "takes imu", "huge"], strict=True):
        assert isinstance(fault, OvharError) and cause in str(fault)
    with pytest.raises(OvharError, match="too short"):
        model([drill("wave", 3), drill("wave", 0.1)])


def test_a_bare_name_keeps_the_models_own_description(model):
    expected = model(drill("wave", 3)).scores["wave"]
    model.set_classes(["Wave", "juggle"])
    assert model(drill("wave", 3)).scores["Wave"] == pytest.approx(expected)
    assert [a.texts for a in model.classes] == [(CLASSES["wave"],), ("juggle",)]


def test_a_tie_is_a_mixture(model):
    model.set_classes({"a": CLASSES["wave"], "b": CLASSES["wave"], "c": CLASSES["nod"]})
    assert model(drill("wave", 3)).label == "a + b"


def test_a_motion_that_is_not_offered_is_unknown(imu_bundle, model):
    assert model.set_classes(["wave", "nod"])(drill("squat", 3)).label is None
    assert ovhar_mm.load(imu_bundle, ["wave", "nod"], reject=False)(drill("squat", 3)).label


def test_other_words_lower_a_right_answers_score_but_do_not_reject_it(model):
    trained_level = model.bundles[0].entries["wave"].reject_below
    prediction = model.set_classes({"hi": "Move the lifted hand left and right.", "nod": None})(
        drill("wave", 3)
    )
    assert prediction.label == "hi" and prediction.score < trained_level


def test_rest_is_unknown(imu_bundle, model):
    rest = drill("rest", 4, rng=np.random.default_rng(0))
    assert model(rest).to_dict() | {"file": ""} == {
        "file": "",
        "label": None,
        "score": 0,
        "description": "No movement.",
    }
    assert ovhar_mm.load(imu_bundle, reject=False)(rest).label in TRAINED


def test_postures_are_told_from_motions_by_their_words(model):
    postures = {"sitting": "Sit on a chair without moving.", "lying on the back": None}
    model.set_classes(postures | {"sit to stand": "Rise from a chair to standing."} | CLASSES)
    entries = model.bundles[0].entries
    assert [name for name, entry in entries.items() if entry.still] == list(postures)


def test_examples_teach_a_motion_and_a_posture(model, tmp_path):
    rng = np.random.default_rng(0)
    write_csv(tmp_path / "kick.csv", drill("kick", 2, rng=rng))
    (tmp_path / "classes.yaml").write_text("wave:\nsquat:\nnod:\nzzz:\nxq:\n  examples: [kick.csv]")
    model.set_classes(tmp_path / "classes.yaml").teach("zzz", [drill("rest", 2, rng=rng)])
    answers = model([drill(name, 3, rng=rng) for name in ["kick", "rest", *TRAINED]])
    assert [answer.label for answer in answers] == ["xq", "zzz", *TRAINED]


def test_a_bad_example_names_its_class(model):
    with pytest.raises(OvharError, match=r"example of class 'kick'.*none\.csv"):
        model.set_classes({"kick": {"examples": ["none.csv"]}})


def test_without_classes_there_is_a_description_alone(imu_bundle):
    bare = Bundle.open(imu_bundle).with_classes(Vocabulary(()), {})
    prediction = Recogniser([bare])(drill("wave", 3))
    assert (prediction.label, prediction.score, prediction.scores) == (None, None, {})
    assert prediction.description


def test_fusion_averages_the_models_that_have_a_recording(imu_bundle, pose_bundle, model):
    fused = ovhar_mm.load([pose_bundle, imu_bundle])
    imu, pose = drill("wave", 3), drill("nod", 3, "skeleton")
    alone = model(imu).class_scores, ovhar_mm.load(pose_bundle)(pose).class_scores
    both, only_imu, only_pose = fused([(imu, pose), imu, pose])
    np.testing.assert_allclose(both.class_scores, np.mean(alone, axis=0), atol=1e-5)
    np.testing.assert_allclose([only_imu.class_scores, only_pose.class_scores], alone, atol=1e-5)
    with pytest.raises(OvharError, match="joins 2 imu recordings"):
        fused((imu, imu))


def test_models_in_different_spaces_are_not_fused(imu_bundle):
    bundle = Bundle.open(imu_bundle)
    other = replace(bundle, card=replace(bundle.card, fingerprint=(1.0,) * 8))
    with pytest.raises(OvharError, match="same text_models"):
        Recogniser([bundle, other])


def test_a_plus_in_a_real_name_joins_nothing(imu_bundle, tmp_path):
    folder = shutil.copytree(imu_bundle, tmp_path / "a+b")
    assert len(ovhar_mm.load(folder).bundles) == 1
