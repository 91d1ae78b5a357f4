"""A checkpoint's pipeline and GCN, rebuilt as one `(windows, mask) -> features` module.

A checkpoint is data: its names never reach a registry, which would import and call any of them.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
import torch
from mmaction.datasets.transforms import JointToBone, PreNormalize3D, UniformSampleFrames
from mmaction.models import AAGCN, STGCN
from torch import Tensor, nn

from ovhar_mm.plugin.joints import Alignment, AlignSkeleton, SkeletonStreams, Streams, graph_of
from ovhar_mm.plugin.pipelines import Pipeline

_GCNS = {"STGCN": STGCN, "AAGCN": AAGCN}
# Left out are the options that name a layer to build, such as `gcn_norm`.
_GCN_OPTIONS = {
    *("in_channels", "base_channels", "ch_ratio", "num_person", "num_stages", "data_bn_type"),
    *("inflate_stages", "down_stages", "gcn_adaptive", "gcn_attention", "gcn_conv_pos"),
    *("gcn_with_res", "tcn_type", "tcn_dropout"),
}
_GRAPH_MODES = ("spatial", "stgcn_spatial", "binary_adj")
_GCN_ENDING = ["UniformSampleFrames", "PoseDecode", "FormatGCNInput", "PackActionInputs"]
_MAX_STAGES, _MAX_CHANNELS, _MAX_JOINTS, _MAX_FRAMES = 32, 2048, 256, 5000


class NotExportable(Exception):
    """Its text names the part that only MMAction2 can run."""


def is_gcn(backbone: Mapping[str, Any]) -> bool:
    return backbone.get("network", backbone["type"]) in _GCNS


def _pre_normalize(joints: int, **options: Any) -> nn.Module:
    stock, one = PreNormalize3D(**options), np.eye(joints)
    return Alignment(
        one[1 if joints == 25 else -1] * stock.align_center,
        (one[stock.zaxis[1]] - one[stock.zaxis[0]]) * stock.align_spine,
        (one[stock.xaxis[0]] - one[stock.xaxis[1]]) * stock.align_shoulder,
        stay_upright=False,
    )


def _gen_ske_feat(joints: int, dataset: str = "nturgb+d", feats: Sequence[str] = "j") -> nn.Module:
    if dataset != "nturgb+d":
        raise NotExportable("GenSkeFeat on 2-D keypoints")
    return Streams([parent for _, parent in sorted(JointToBone(dataset).pairs)], feats)


_STEPS: dict[str, Callable[..., nn.Module]] = {
    "PreNormalize3D": _pre_normalize,
    "GenSkeFeat": _gen_ske_feat,
    "AlignSkeleton": lambda joints, **options: AlignSkeleton(**options).step,
    "SkeletonStreams": lambda joints, **options: SkeletonStreams(**options).step,
}


def _options(config: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in config.items() if key != "type"}


class JointSteps(nn.Module):
    """The steps that keep every frame: (N, T, 3 V) windows to (N, T, V, C), still zero-padded."""

    def __init__(self, pipeline: Pipeline, width: int) -> None:
        super().__init__()
        self.joints = width // 3
        if self.joints > _MAX_JOINTS:
            raise NotExportable(f"more than {_MAX_JOINTS} joints")
        self.steps = nn.ModuleList()
        for step in pipeline:
            if step["type"] not in _STEPS:
                raise NotExportable(f"the transform {step['type']!r:.60}")
            self.steps.append(_STEPS[step["type"]](self.joints, **_options(step)))

    def forward(self, windows: Tensor, mask: Tensor) -> Tensor:
        joints = windows.reshape(windows.shape[0], 1, -1, self.joints, 3)
        for step in self.steps:
            joints = step(joints, mask.to(windows.dtype))
        return joints[:, 0]


class AfterSteps(nn.Module):
    """One of our networks, behind the steps that its dataset cached."""

    def __init__(self, network: nn.Module, pipeline: Pipeline, width: int) -> None:
        super().__init__()
        self.steps, self.network = JointSteps(pipeline, width), network

    def forward(self, windows: Tensor, mask: Tensor) -> Tensor:
        return self.network(self.steps(windows, mask).flatten(2), mask)


def build_gcn(config: Mapping[str, Any]) -> nn.Module:
    options = _options(config)
    options.pop("init_cfg", None)
    network, graph = _GCNS[options.pop("network", config["type"])], dict(options.pop("graph_cfg"))
    if "layout" in options:
        graph["layout"] = graph_of(options.pop("layout"))
    if unknown := options.keys() - _GCN_OPTIONS:
        raise NotExportable(f"the backbone option {min(unknown)!r:.60}")
    if graph.get("mode", "spatial") not in _GRAPH_MODES:
        raise NotExportable(f"the graph mode {graph['mode']!r:.60}")
    layout = graph.get("layout")
    growth = options.get("ch_ratio", 2) ** len(options.get("inflate_stages", (5, 8)))
    if (
        max(options.get(key, 1) for key in ("num_stages", "num_person")) > _MAX_STAGES
        or max(options.get("base_channels", 64) * growth, options.get("in_channels", 3))
        > _MAX_CHANNELS
        or graph.get("max_hop", 1) > _MAX_STAGES
        or (isinstance(layout, dict) and layout["num_node"] > _MAX_JOINTS)
    ):
        raise NotExportable("a backbone of this size")
    return network(graph, **options)


class GCNFeatures(nn.Module):
    """A trained GCN with its test pipeline: a window's features, averaged over clips and bodies.

    A recording has one body, and MMAction2 pads it with blank ones. Those give the same features
    every time, so they are computed once here, which halves the work.
    """

    frames: Tensor
    blank: Tensor

    def __init__(self, gcn: Any, pipeline: Pipeline, width: int, window_frames: int) -> None:
        super().__init__()
        ending = pipeline[-len(_GCN_ENDING) :]
        if [step["type"] for step in ending] != _GCN_ENDING:
            raise NotExportable(f"a pipeline that does not end in {', '.join(_GCN_ENDING)}")
        self.steps = JointSteps(pipeline[: -len(ending)], width)
        sampler = UniformSampleFrames(**_options(ending[0]))
        self.people = int(ending[2].get("num_person", 2))
        if not sampler.test_mode or (self.people > 1 and ending[2].get("mode", "zero") != "zero"):
            raise NotExportable("frames drawn at random, or bodies padded by copying")
        if max(window_frames, sampler.clip_len * sampler.num_clips * self.people) > _MAX_FRAMES:
            raise NotExportable(f"more than {_MAX_FRAMES} frames at once")
        self.clips, self.clip_len = sampler.num_clips, sampler.clip_len
        self.register_buffer("frames", _frames_by_length(sampler, window_frames))
        with torch.no_grad():
            zeros = torch.zeros(1, self.people, self.clip_len, width // 3, gcn.in_channels)
            self.register_buffer("blank", gcn.eval()(zeros)[0, 1:].mean(dim=(2, 3)).sum(dim=0))
        if gcn.data_bn_type == "MVC":
            _keep_first(gcn.data_bn, gcn.data_bn.num_features // self.people)
        self.gcn = gcn

    def forward(self, windows: Tensor, mask: Tensor) -> Tensor:
        joints = self.steps(windows, mask)
        frames = self.frames[mask.long().sum(dim=1) - 1].long()
        drawn = joints[torch.arange(joints.shape[0]).unsqueeze(1), frames]
        clips = drawn.reshape(-1, 1, self.clip_len, self.steps.joints, self.gcn.in_channels)
        features = self.gcn(clips).mean(dim=(1, 3, 4)).reshape(-1, self.clips, len(self.blank))
        return (features.mean(dim=1) + self.blank) / self.people


def _frames_by_length(sampler: UniformSampleFrames, longest: int) -> Tensor:
    """The test's draw depends on a clip's length alone, so it can be tabled."""
    state = np.random.get_state()  # noqa: NPY002
    table = [sampler({"total_frames": length})["frame_inds"] for length in range(1, longest + 1)]
    # The sampler reseeds NumPy for the whole process.
    np.random.set_state(state)  # noqa: NPY002
    return torch.from_numpy(np.stack(table).astype(np.int16))


def _keep_first(norm: Any, count: int) -> None:
    """Cut a batch norm that has channels for each body down to the first body's."""
    norm.num_features = count
    for tensor in (norm.weight, norm.bias, norm.running_mean, norm.running_var):
        tensor.data = tensor.data[:count]
