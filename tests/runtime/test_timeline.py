from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from drills import TRAINED, drill, routine

import ovhar_mm
from ovhar_mm.core.atoms import parse
from ovhar_mm.core.recording import Recording
from ovhar_mm.core.vocabulary import Vocabulary
from ovhar_mm.runtime.bundle import Bundle, ClassEntry
from ovhar_mm.runtime.recogniser import Recogniser
from ovhar_mm.simulation.pressure import pressure_map

PLAN = [("rest", 3), ("wave", 2), ("squat", 3), ("nod", 2.5), ("rest", 4), ("wave", 22)]


@pytest.fixture
def model(imu_bundle):
    return ovhar_mm.load(imu_bundle)


def assert_follows(segments, plan, within_s=0.5):
    assert [s.label for s in segments] == [None if name == "rest" else name for name, _ in plan]
    ends_s = np.cumsum([duration_s for _, duration_s in plan])
    np.testing.assert_allclose([s.end_s for s in segments], ends_s, atol=within_s)
    assert segments[0].start_s == 0
    assert all(a.end_s == b.start_s for a, b in pairwise(segments))


def test_short_and_long_actions_with_and_without_rest(model):
    prediction = model.timeline(routine(*PLAN))
    assert_follows(prediction.segments, PLAN)
    assert prediction.label == "wave"
    assert all(segment.description for segment in prediction.segments)


def test_blocks_leave_no_seam(model):
    plan = [(name, 2) for name in TRAINED * 150] + [("wave", 900), ("rest", 3000)]
    assert_follows(model.timeline(routine(*plan)).segments, plan)


def test_motion_that_is_not_offered_is_unknown_and_still_described(model):
    found = model.set_classes(["wave", "nod"]).timeline(routine(*PLAN)).segments
    assert [s.label for s in found] == [None, "wave", None, "nod", None, "wave"]
    assert found[0].description == "No movement." != found[2].description


def test_rest_takes_a_class_that_fits_it(model):
    model.set_classes([*TRAINED, "idle"]).teach("idle", [drill("rest", 3)])
    plan = [("idle" if name == "rest" else name, duration_s) for name, duration_s in PLAN]
    assert_follows(model.timeline(routine(*PLAN)).segments, plan)


def test_without_rejection_every_segment_has_a_class(imu_bundle):
    found = ovhar_mm.load(imu_bundle, reject=False).timeline(routine(*PLAN)).segments
    assert all(segment.label in TRAINED for segment in found)


def test_without_classes_motions_are_still_parted(imu_bundle):
    bare = Recogniser([Bundle.open(imu_bundle).with_classes(Vocabulary(()), {})])
    found = bare.timeline(routine(("wave", 3), ("squat", 3))).segments
    assert [(s.label, round(s.end_s)) for s in found] == [(None, 3), (None, 6)]


def test_no_segment_spans_a_gap(model):
    clip = drill("wave", 6)
    found = model.timeline(replace(clip, times_s=clip.times_s + 60 * (clip.times_s >= 3))).segments
    assert [(s.label, round(s.start_s), round(s.end_s)) for s in found] == [
        ("wave", 0, 3),
        ("wave", 63, 66),
    ]


@pytest.mark.parametrize("name", ["rest", "nod"])
@pytest.mark.parametrize("duration_s", [0.26, 1, 5.1])
def test_a_short_recording_is_one_segment(model, name, duration_s):
    (segment,) = model.timeline(drill(name, duration_s)).segments
    assert segment.end_s == pytest.approx(duration_s, abs=0.06)


def test_postures_follow_each_other_on_a_mat_and_an_empty_mat_is_unknown():
    rng = np.random.default_rng(0)
    maps = {name: pressure_map(parse(f"body lie {name}"), rng) for name in ("supine", "on_left")}
    model = ovhar_mm.load("pressure", describe=False)
    entry = ClassEntry(np.eye(model.bundles[0].network.embedding_size)[0], 0, True)
    bundle = model.bundles[0].with_classes(Vocabulary.load(list(maps)), dict.fromkeys(maps, entry))
    model = Recogniser([bundle], describe=False)
    for name, picture in maps.items():
        model.teach(name, [Recording.at_rate("pressure", [picture], 1)])
    night = np.repeat([maps["supine"], 0 * maps["supine"], maps["on_left"]], 12, axis=0)
    found = model.timeline(Recording.at_rate("pressure", night, 1)).segments
    assert_follows(found, [("supine", 12), ("rest", 12), ("on_left", 12)], within_s=1)


def test_a_fused_timeline_outlasts_one_of_its_sensors(imu_bundle, pose_bundle):
    fused = ovhar_mm.load([pose_bundle, imu_bundle])
    pose = routine(*PLAN[:3], modality="skeleton")
    assert_follows(fused.timeline((pose, routine(*PLAN))).segments, PLAN)
