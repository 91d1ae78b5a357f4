import numpy as np
import pytest
from generated import PIMESH_POSTURES, write_pimesh

from ovhar_mm.core.errors import OvharError
from ovhar_mm.readers.datasets.pimesh import PIMeshPressure, PIMeshSMPL
from ovhar_mm.readers.datasets.smpl import LAYOUT, smpl_joints


@pytest.fixture
def group(tmp_path):
    """One group of three postures, of 12 frames each."""
    return write_pimesh(tmp_path, ["supine", "prone", "left side"], subjects=[1]) / "1/1"


def names(root, **options):
    source = PIMeshPressure(root, **options)
    return [(entry.name, source.classes().names[entry.label]) for entry in source.entries()]


def set_index(group, index):
    with np.load(group / "labels.npz") as labels:
        arrays = {key: labels[key] for key in ("label_pose", "label_trans")}
    np.savez(group / "labels.npz", **arrays, posture_index=index)


def test_a_joint_turns_all_below_it_and_nothing_else():
    pose = np.zeros((2, 24, 3))
    pose[1, LAYOUT.joints.index("left_shoulder"), 2] = -np.pi / 2
    frames = smpl_joints(pose.reshape(2, 72), np.ones((2, 3)))
    rest, lowered = (dict(zip(LAYOUT.joints, frame, strict=True)) for frame in frames)
    assert rest["head"][1] - rest["left_foot"][1] == pytest.approx(1.5, abs=0.1)
    np.testing.assert_allclose(rest["left_wrist"] - 1, (rest["right_wrist"] - 1) * (-1, 1, 1))
    arm = lowered["left_wrist"] - lowered["left_shoulder"]
    np.testing.assert_allclose(arm, (0, -0.5, 0), atol=0.03)
    moved = {joint for joint in rest if not np.allclose(rest[joint], lowered[joint])}
    assert moved == {"left_elbow", "left_wrist", "left_hand"}


def test_one_who_faces_the_camera_lies_on_the_back(group):
    with np.load(group / "labels.npz") as labels:
        trans = labels["label_trans"]
    pose = np.tile([np.pi, *[0] * 71], (36, 1))
    np.savez(group / "labels.npz", label_pose=pose, label_trans=trans, posture_index={1: [0, 36]})
    source = PIMeshSMPL(group.parents[1])
    joints = dict(zip(LAYOUT.joints, source.read(source.entries()[0]).values[0], strict=True))
    spine, across = joints["neck"] - joints["pelvis"], joints["left_hip"] - joints["right_hip"]
    front = np.cross(across, spine)
    assert front[1] / np.linalg.norm(front) > 0.95


def test_pressure_is_cut_to_the_posture_and_clipped(group):
    maps = np.load(group / "pressure_correct.npy") * 3
    np.save(group / "pressure_correct.npy", maps)
    source = PIMeshPressure(group.parents[1])
    assert (source.read(source.entries()[1]).values == maps[12:24].clip(max=512)).all()


def test_the_papers_split_has_its_counts_and_can_be_set(tmp_path):
    write_pimesh(tmp_path, subjects=[1])
    split = PIMeshSMPL(tmp_path).split("paper")
    kinds = [PIMESH_POSTURES[label][:2] for label in split.unseen]
    assert (len(split.seen), kinds) == (11, ["su", "su", "su", "on", "on", "pr"])
    own = PIMeshSMPL(tmp_path, seen=[1, 2, "crunches"]).split([3, 4])
    assert (own.seen, own.unseen) == ((0, 1, 28), (2, 3))
    with pytest.raises(OvharError, match="Posture 2 is listed as seen"):
        PIMeshSMPL(tmp_path, seen=[1, 2]).split([2])


def test_too_few_postures_for_the_papers_split(group):
    with pytest.raises(OvharError, match=r"split=\["):
        PIMeshSMPL(group.parents[1]).split(None)


@pytest.mark.parametrize(
    "index",
    [
        {2: (12, 24)},
        {"2": np.array([12, 24])},
        {np.int64(2): [[np.int32(12), np.int32(24)]]},
        {"Prone": {"start": 12, "end": 24}},
    ],
)
def test_the_shapes_of_posture_index_that_are_taken(group, index):
    set_index(group, index)
    assert [(n, c.lower()) for n, c in names(group.parents[1])] == [("1/1/12-24", "prone")]


@pytest.mark.parametrize("index", [{1: 5}, {1: [0, 5, 9]}, {1: [9, 2]}, {}, [[0, 12]], None])
def test_other_shapes_ask_for_a_table(group, index):
    set_index(group, index)
    with pytest.raises(OvharError, match=r"labels\.npz.*posture,start,end"):
        names(group.parents[1])


def test_a_table_replaces_the_index_and_invalid_frames_are_left_out(group):
    (group / "postures.csv").write_text("posture,start,end\nrolling,0,30\nresting,30,36\n")
    (group / "valid_frame_slice.npy").unlink()
    np.save(group / "valid_video_slice.npy", [[2, 12], [20, 33]])
    assert names(group.parents[1]) == [("1/1/2-12", "rolling"), ("1/1/20-30", "rolling")]


def test_names_come_from_a_classes_file_or_are_asked_for(group):
    root = group.parents[1]
    (root / "postures.xlsx").unlink()
    with pytest.raises(OvharError, match="does not name them"):
        names(root)
    with pytest.raises(OvharError, match="posture 3, and only 2"):
        names(root, classes=["a", "b"])
    (root / "classes.yaml").write_text("a:\nb:\nc:\n")
    set_index(group, {0: [0, 12], 2: [12, 24]})
    assert [name for _, name in names(root)] == ["a", "c"]


@pytest.mark.parametrize("source", [PIMeshSMPL, PIMeshPressure])
def test_a_truncated_file_is_named(group, source):
    path = group / source.file
    path.write_bytes(path.read_bytes()[:-3000])
    with pytest.raises(OvharError, match=source.file):
        dataset = source(group.parents[1])
        dataset.read(dataset.entries()[0])


def test_a_posture_past_the_last_frame_is_named(group):
    set_index(group, {1: [0, 99]})
    (group / "valid_frame_slice.npy").unlink()
    source = PIMeshPressure(group.parents[1])
    with pytest.raises(OvharError, match=r"pressure_correct\.npy holds .* need \(99, 56, 40\)"):
        source.read(source.entries()[0])
