"""What MMAction2 does for three fixed skeletons, for any layout of `core.layouts`.

The arithmetic is in torch, so that one copy serves the pipeline and the exported graph.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import torch
from mmaction.registry import MODELS, TRANSFORMS
from mmcv.transforms import BaseTransform
from torch import Tensor, nn

from ovhar_mm.core.errors import OvharError, unknown
from ovhar_mm.core.layouts import Layout, find_layout

LayoutName = str | Mapping[str, str]
_STREAMS = ("j", "b", "jm", "bm")


class Alignment(nn.Module):
    """Moves (N, M, T, V, 3) clips so that the first body starts at the origin, with its spine
    along z and its shoulders along x. Each of the three is given as weights on the joints; zeros
    leave that step out. Unless the spine is to `stay_upright`, sloping shoulders tilt it again."""

    weights: Tensor
    targets: Tensor

    def __init__(
        self,
        centre: np.ndarray,
        spine: np.ndarray,
        shoulders: np.ndarray,
        stay_upright: bool = True,
    ) -> None:
        super().__init__()
        self.stay_upright = stay_upright
        weights = torch.tensor(np.stack([centre, spine, shoulders]), dtype=torch.float32)
        self.register_buffer("weights", weights, persistent=False)
        self.register_buffer("targets", torch.eye(3)[[2, 0]], persistent=False)

    @classmethod
    def of(cls, layout: Layout) -> "Alignment":
        """A layout that lacks hips or shoulders, such as a hand, is only centred on its root."""
        one = dict(zip(layout.joints, np.eye(len(layout.joints)), strict=True))
        corners = ("left_hip", "right_hip", "left_shoulder", "right_shoulder")
        if not set(corners) <= set(one):
            return cls(one[layout.joints[layout.root]], np.zeros(len(one)), np.zeros(len(one)))
        left_hip, right_hip, left, right = (one[joint] for joint in corners)
        hips, shoulders = (left_hip + right_hip) / 2, (left + right) / 2
        return cls((hips + shoulders) / 2, shoulders - hips, right - left)

    def forward(self, joints: Tensor, mask: Tensor) -> Tensor:
        centre, spine, shoulders = (self.weights @ joints[:, 0, 0]).unbind(dim=1)
        upright = _rotation(spine, self.targets[0])
        across = (upright @ shoulders.unsqueeze(2))[..., 0]
        if self.stay_upright:
            across = across * (1 - self.targets[0])
        turn = _rotation(across, self.targets[1]) @ upright
        tracked = joints.abs().sum(dim=-1, keepdim=True) > 0
        centred = (joints - centre[:, None, None, None]) * tracked
        return centred @ turn.transpose(1, 2)[:, None, None]


def _rotation(vectors: Tensor, target: Tensor) -> Tensor:
    """The (N, 3, 3) least turns that take the vectors onto `target`, by Rodrigues' formula."""
    unit = vectors / vectors.norm(dim=1, keepdim=True).clamp(min=1e-9)
    skew = target[:, None] * unit[:, None, :] - unit[:, :, None] * target
    sine = ((skew * skew).sum(dim=(1, 2), keepdim=True) / 2).sqrt()
    cosine = (unit * target).sum(dim=1)[:, None, None]
    about = skew / sine.clamp(min=1e-9)
    return torch.eye(3) + skew + (about @ about) * (1 - cosine)


class Streams(nn.Module):
    """(N, M, T, V, 3) joints to the listed streams side by side: `j` joints, `b` bones, and
    `jm`, `bm` their change to the next frame."""

    parents: Tensor

    def __init__(self, parents: Sequence[int], feats: Sequence[str]) -> None:
        super().__init__()
        for feat in feats:
            if feat not in _STREAMS:
                raise unknown("stream", feat, _STREAMS)
        self.feats = list(feats)
        self.register_buffer("parents", torch.tensor(parents), persistent=False)

    def forward(self, joints: Tensor, mask: Tensor) -> Tensor:
        streams = []
        for feat in self.feats:
            values = joints - joints[:, :, :, self.parents] if feat[0] == "b" else joints
            if feat.endswith("m"):
                change = (values[:, :, 1:] - values[:, :, :-1]) * mask[:, None, 1:, None, None]
                values = torch.cat([change, torch.zeros_like(values[:, :, :1])], dim=2)
            streams.append(values)
        return torch.cat(streams, dim=-1)


class _OnLayout(BaseTransform):
    """Replaces `keypoint`, which must be (bodies, frames, the layout's joints, 3)."""

    step: nn.Module

    def __init__(self, layout: LayoutName) -> None:
        self.layout = find_layout(layout)

    def transform(self, results: dict[str, Any]) -> dict[str, Any]:
        joints = torch.tensor(results["keypoint"], dtype=torch.float32)[None]
        if joints.shape[3:] != (len(self.layout.joints), 3):
            raise OvharError(
                f"{type(self).__name__} has a layout of {len(self.layout.joints)} joints in 3-D, "
                f"and the clip has {tuple(joints.shape[3:])}. Give the pipeline, the backbone and "
                "preprocessing.channels the same layout."
            )
        results["keypoint"] = self.step(joints, torch.ones(1, joints.shape[2]))[0].numpy()
        return results


@TRANSFORMS.register_module()
class AlignSkeleton(_OnLayout):
    """In the place of `PreNormalize3D`, which finds the trunk by NTU's joint numbers."""

    def __init__(self, layout: LayoutName) -> None:
        super().__init__(layout)
        self.step = Alignment.of(self.layout)


@TRANSFORMS.register_module()
class SkeletonStreams(_OnLayout):
    """In the place of `GenSkeFeat`, which knows the bones of three layouts."""

    def __init__(self, layout: LayoutName, feats: Sequence[str] = ("j",)) -> None:
        super().__init__(layout)
        self.step = Streams(self.layout.parents, feats)


def graph_of(layout: LayoutName) -> dict[str, Any]:
    """The layout as MMAction2's `Graph` takes it."""
    found = find_layout(layout)
    return {"num_node": len(found.joints), "inward": found.bones, "center": found.root}


@MODELS.register_module(name="GCNOnLayout")
def gcn_on_layout(
    network: str, layout: LayoutName, graph_cfg: Mapping[str, Any], **options: Any
) -> nn.Module:
    """MMAction2's own backbone `network`, with its graph taken from the layout."""
    graph_cfg = dict(graph_cfg, layout=graph_of(layout))
    return MODELS.build(dict(options, type=network, graph_cfg=graph_cfg))
