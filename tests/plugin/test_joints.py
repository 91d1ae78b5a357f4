import numpy as np
import pytest
import torch
from generated import skeleton
from mmengine.dataset import Compose

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.layouts import LAYOUTS
from ovhar_mm.plugin.joints import AlignSkeleton, SkeletonStreams, graph_of
from ovhar_mm.plugin.stored_pipeline import JointSteps, NotExportable, build_gcn

HAND = {"wrist": "wrist", "knuckle": "wrist", "tip": "knuckle"}


def motion(layout, frames=12):
    return skeleton(3, frames, layout, np.random.default_rng(0)).astype(np.float32)


@pytest.mark.parametrize("ours, stock", [("ntu25", "nturgb+d"), ("coco17", "coco")])
def test_our_layouts_give_mmaction2s_graphs(ours, stock):
    from mmaction.models.utils import Graph

    for mode in ("spatial", "stgcn_spatial"):
        np.testing.assert_allclose(Graph(graph_of(ours), mode).A, Graph(stock, mode).A)


@pytest.mark.parametrize("layout", ["kinect20", "ntu25", "coco17"])
def test_alignment_forgets_where_the_camera_stood(layout):
    from scipy.spatial.transform import Rotation

    joints = motion(layout)
    moved = joints @ Rotation.from_rotvec([0.3, 0.8, 0]).as_matrix() + [1, 2, 3]
    aligned = [AlignSkeleton(layout)({"keypoint": j[None]})["keypoint"][0] for j in (joints, moved)]
    np.testing.assert_allclose(*aligned, atol=1e-4)
    start = dict(zip(LAYOUTS[layout].joints, aligned[0][0], strict=True))
    assert start["left_shoulder"][2] > 0.2 > -0.2 > start["left_hip"][2]
    assert start["right_shoulder"][0] > 0.1


def test_a_layout_of_ones_own_gets_bones_and_motion():
    joints = np.random.default_rng(0).normal(size=(1, 5, 3, 3))
    centred = AlignSkeleton(HAND)({"keypoint": joints})["keypoint"]
    np.testing.assert_allclose(centred, joints - joints[0, 0, 0], atol=1e-6)
    streams = SkeletonStreams(HAND, ["b", "jm"])({"keypoint": joints})["keypoint"][0]
    np.testing.assert_allclose(streams[:, 2, :3], joints[0, :, 2] - joints[0, :, 1], atol=1e-6)
    np.testing.assert_allclose(streams[:-1, :, 3:], np.diff(joints[0], axis=0), atol=1e-6)


def test_another_layout_or_stream_is_named():
    with pytest.raises(OvharError, match="20 joints"):
        AlignSkeleton("kinect20")({"keypoint": motion("ntu25")[None]})
    with pytest.raises(OvharError, match="Unknown stream 'bone'"):
        SkeletonStreams("kinect20", ["bone"])


@pytest.mark.parametrize("options", [{}, {"align_spine": False, "xaxis": [16, 12]}])
def test_the_graphs_steps_equal_mmaction2s_transforms_whatever_the_padding(options):
    pipeline = [
        {"type": "PreNormalize3D", **options},
        {"type": "GenSkeFeat", "feats": ["j", "b", "jm", "bm"]},
    ]
    joints = motion("ntu25")
    joints[5, 7] = 0
    stock = Compose([dict(step, _scope_="mmaction") for step in pipeline])(
        {"keypoint": joints[None]}
    )
    windows = torch.zeros(1, 20, 75)
    windows[0, :12] = torch.from_numpy(joints).flatten(1)
    ours = JointSteps(pipeline, 75)(windows, torch.arange(20)[None] < 12)
    np.testing.assert_allclose(ours[:, :12], stock["keypoint"], atol=1e-5)
    assert not ours[:, 12:].any()


@pytest.mark.parametrize(
    "options",
    [
        {"gcn_norm": {"type": "pathlib.Path"}},
        {"gcn_act": "pathlib.Path"},
        {"graph_cfg": {"mode": "__str__"}},
        {"num_stages": 10**9},
        {"base_channels": 10**6},
    ],
)
def test_a_stored_gcn_can_name_nothing_to_call(options):
    with pytest.raises(NotExportable):
        build_gcn({"type": "STGCN", "graph_cfg": {}} | options)
