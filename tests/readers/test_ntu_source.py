import io
import pickle
from pathlib import Path

import numpy as np
import pytest
from generated import ntu_clips, skeleton, write_ntu, write_ntu_raw, write_skeleton_file

from ovhar_mm.core.errors import OvharError
from ovhar_mm.readers.datasets.actors import find_actors
from ovhar_mm.readers.datasets.ntu import NTU, NTU2D, read_skeleton
from ovhar_mm.readers.datasets.pickles import read_pickle

NAME = "S001C001P001R001A001"


def person(label=1, frames=40, x=0.0):
    return skeleton(label, frames, "ntu25", np.random.default_rng(0)) + np.array([x, 0, 0])


@pytest.mark.parametrize("protocol", [2, 3, 4, 5])
def test_pickled_arrays_and_scalars_come_back_equal(protocol):
    arrays = [
        np.arange(3000, dtype=np.float16).reshape(10, -1),
        np.arange(12.0).reshape(3, 4).T,
        np.arange(4, dtype=">i4"),
        np.zeros((0, 25, 3), dtype=np.float32),
    ]
    file = io.BytesIO(pickle.dumps({"é": arrays, "label": np.int64(7)}, protocol))
    data = read_pickle(file, "x.pkl")
    assert data["label"] == 7
    for stored, array in zip(data["é"], arrays, strict=True):
        np.testing.assert_array_equal(stored.read(file), array, strict=True)


def test_a_pickle_that_would_run_code_is_refused(tmp_path):
    class Touch:
        def __reduce__(self):
            return Path.touch, (tmp_path / "ran",)

    (tmp_path / "ntu120_3d.pkl").write_bytes(pickle.dumps({"annotations": [Touch()]}))
    with pytest.raises(OvharError, match=r"ntu120_3d\.pkl.*could run code"):
        NTU(tmp_path).entries()
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("share", [0, 0.01, 0.5, 0.999])
def test_a_truncated_pickle_is_named(tmp_path, share):
    path = write_ntu(tmp_path, ntu_clips(2)) / "ntu120_3d.pkl"
    path.write_bytes(path.read_bytes()[: int(share * path.stat().st_size)])
    with pytest.raises(OvharError, match=r"ntu120_3d\.pkl is damaged"):
        NTU(tmp_path).entries()


def test_a_2d_pickle_under_the_3d_name_is_refused(tmp_path):
    write_ntu(tmp_path, ntu_clips(1, layout="coco17"), "ntu120_2d.pkl")
    (tmp_path / "ntu120_2d.pkl").rename(tmp_path / "ntu120_3d.pkl")
    with pytest.raises(OvharError, match=f"format, at or after {NAME}"):
        NTU(tmp_path).entries()


def test_pickles_and_raw_files_give_the_same_dataset(tmp_path):
    clips = ntu_clips([1, 55, 120])
    sources = NTU(write_ntu(tmp_path / "a", clips)), NTU(write_ntu_raw(tmp_path / "b", clips))
    pickled, raw = (sorted(source.entries(), key=lambda e: e.name) for source in sources)
    assert sum(entry.test for entry in raw) == 3
    for one, other in zip(pickled, raw, strict=True):
        assert {**vars(one), "path": None} == {**vars(other), "path": None}
        keypoint = sources[0].annotation(one)["keypoint"]
        assert len(keypoint) == len(clips[one.name])
        np.testing.assert_allclose(keypoint, sources[1].annotation(other)["keypoint"], atol=2e-3)


def test_2d_clips_keep_their_pixels_and_also_read_as_upright_skeletons(tmp_path):
    source = NTU2D(write_ntu(tmp_path, ntu_clips(1, layout="coco17"), "ntu60_2d.pkl"))
    entry = source.entries()[0]
    clip, recording = source.annotation(entry), source.read(entry)
    assert clip["keypoint_score"].shape == clip["keypoint"].shape[:3]
    assert clip["img_shape"] == (1080, 1920)
    joints = dict(zip(recording.channels, recording.values.mean(axis=0), strict=True))
    assert joints["nose"][1] - joints["left_ankle"][1] == pytest.approx(1.55, abs=0.15)
    assert joints["right_shoulder"][0] > joints["left_shoulder"][0]


@pytest.mark.parametrize(
    "split, seen, unseen",
    [
        (None, 72, 10),
        ("paper", 72, 10),
        ("synse_55_5", 55, 5),
        ("synse_48_12", 48, 12),
        ("synse_110_10", 110, 10),
        ("synse_96_24", 96, 24),
        ([1, 2], 118, 2),
    ],
)
def test_each_split_draws_on_its_own_classes(tmp_path, split, seen, unseen):
    found = NTU(write_ntu(tmp_path, ntu_clips(1))).split(split)
    assert (len(found.seen), len(found.unseen)) == (seen, unseen)


def test_ntu_60_cannot_stand_in_for_120(tmp_path):
    clips = ntu_clips(2)
    for root in write_ntu(tmp_path / "a", clips, "ntu60_3d.pkl"), write_ntu_raw(tmp_path, clips):
        assert len(NTU(root).split("synse_55_5").seen) == 55
        with pytest.raises(OvharError, match="needs NTU-120"):
            NTU(root).split("paper")


@pytest.mark.parametrize("source", [NTU, NTU2D])
def test_a_missing_dataset_says_where_to_get_it(tmp_path, source):
    with pytest.raises(OvharError, match=r"ntu120_.d\.pkl.*data_root"):
        source(tmp_path / "absent").split("paper")


def test_empty_frames_are_left_out_and_the_rest_keep_their_times(tmp_path):
    body = person()
    body[:5] = body[20:23] = 0
    body[30, 4] = np.nan
    recording = read_skeleton(write_skeleton_file(tmp_path / "a.skeleton", body[None]))
    assert (len(recording), recording.duration_s) == (31, pytest.approx(34 / 30))


@pytest.mark.parametrize("write", [write_ntu, write_ntu_raw])
def test_clips_without_a_skeleton_are_left_out_by_name(tmp_path, write, caplog):
    clips = ntu_clips(2)
    listed, brief = list(clips)[1:3]
    clips[NAME], clips[brief] = clips[NAME][:0], clips[brief][:, :4]
    (write(tmp_path, clips) / "samples_with_missing_skeletons.txt").write_text(f"{listed}\n")
    assert {entry.name for entry in NTU(tmp_path).entries()} == set(list(clips)[3:])
    assert all(name in caplog.text for name in (NAME, listed, brief))


def test_a_pickled_clip_of_zeros_is_named(tmp_path):
    source = NTU(write_ntu(tmp_path, {NAME: np.zeros((1, 40, 25, 3))}))
    with pytest.raises(OvharError, match=f"clip {NAME} has a body in 0 frames"):
        source.read(source.entries()[0])


@pytest.mark.parametrize("kept", [0, 1, 40, 5000, -12, -80])
def test_a_truncated_skeleton_file_is_named(tmp_path, kept):
    path = write_skeleton_file(tmp_path / "a.skeleton", person()[None])
    path.write_bytes(path.read_bytes()[:kept])
    with pytest.raises(OvharError, match=r"a\.skeleton is cut short"):
        read_skeleton(path)


def test_ghosts_are_dropped_even_when_they_come_first_and_jitter():
    actor, fleeting = person(), person(2, x=1)
    fleeting[5:] = 0
    jitter = np.random.default_rng(0).normal(0, 0.1, actor.shape)
    crumpled, table = person(3) * 0.05 + jitter + 2, person(4)[..., [1, 0, 2]] + jitter
    for ghost in (fleeting, crumpled, table):
        np.testing.assert_allclose(find_actors(np.array([ghost, actor])), [actor], atol=1e-6)


def test_a_real_second_body_is_kept_behind_the_one_who_moves():
    actor, bystander = person(), person(2, x=1)[:1].repeat(40, axis=0)
    found = find_actors(np.array([bystander, actor]))
    np.testing.assert_allclose(found, [actor, bystander], atol=1e-6)


def test_a_person_found_again_under_a_new_identity_is_one_body():
    actor = person()
    early = (np.arange(40) < 18)[:, None, None]
    found = find_actors(np.array([actor * early, actor * ~early]))
    np.testing.assert_allclose(found, [actor], atol=1e-6)
