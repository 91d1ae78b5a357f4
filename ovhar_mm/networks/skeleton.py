"""The skeleton network. It is blind to where the body stands, how it faces and how big it is."""

import torch
from torch import Tensor, nn

from ovhar_mm.core.layouts import BODY
from ovhar_mm.networks.temporal import (
    FRAME_WIDTH,
    TOKEN_WIDTH,
    ConvBlock,
    Halve,
    MotionNet,
    cross,
    masked_mean,
    other_sides,
    unit,
)

RATE_HZ = 12.5


def _sided(*spans: str) -> list[str]:
    return [span.replace("*", f"{side}_") for span in spans for side in ("left", "right")]


# Spans between joints, as "to from". Bones give their direction, and reaches their length too.
_BONES = ["neck pelvis", "left_shoulder right_shoulder", "left_hip right_hip", "head neck"]
_BONES += _sided("*elbow *shoulder", "*wrist *elbow", "*knee *hip", "*ankle *knee")
_REACHES = _sided("*wrist *shoulder", "*wrist head", "*wrist pelvis", "*ankle pelvis")
_REACHES += ["left_wrist right_wrist", "left_ankle right_ankle"]
_IN_TORSO = slice(3, len(_BONES) + 2)
POSE_WIDTH = 3 * len(_BONES) + 4 * len(_REACHES) + 3 * (_IN_TORSO.stop - _IN_TORSO.start) + 3


def _span_matrix() -> Tensor:
    joints = torch.eye(len(BODY.joints))
    ends = ([BODY.joints.index(name) for name in span.split()] for span in _BONES + _REACHES)
    return torch.stack([joints[to] - joints[origin] for to, origin in ends])


class SkeletonNet(MotionNet):
    """`(N, T, 45)` windows of the form `body` at `RATE_HZ`, to `(N, 256)` features."""

    spans: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("spans", _span_matrix(), persistent=False)
        self.stem = nn.Linear(2 * POSE_WIDTH, FRAME_WIDTH)
        self.blocks = nn.ModuleList(ConvBlock(FRAME_WIDTH) for _ in range(2))
        self.halve = Halve(FRAME_WIDTH, TOKEN_WIDTH)

    def mirror(self, windows: Tensor) -> Tensor:
        """The same movements with left and right exchanged."""
        joints = windows.unflatten(2, (-1, 3))[:, :, other_sides(BODY.joints)]
        return (joints * windows.new_tensor([-1, 1, 1])).flatten(2)

    def pose(self, windows: Tensor, mask: Tensor) -> Tensor:
        """(N, T, k) numbers: spans as seen by the body's heading and by its torso, and its path."""
        frames = mask.shape[1]
        joints = windows.masked_fill(~mask.unsqueeze(2), 0).transpose(1, 2)
        spans = (self.spans @ joints.reshape(-1, len(BODY.joints), 3 * frames)).reshape(
            -1, len(self.spans), 3, frames
        )
        real = mask.to(windows.dtype).reshape(-1, 1, 1, frames)
        lengths = ((spans * spans).sum(dim=2, keepdim=True) + 1e-8).sqrt()
        size = 2 * masked_mean(lengths[:, : len(_BONES)].mean(dim=1, keepdim=True), real, 3)
        pelvis = joints[:, None, :3]
        vectors = torch.cat(
            [
                spans[:, : len(_BONES)] / lengths[:, : len(_BONES)],
                spans[:, len(_BONES) :] / size,
                3 * (pelvis - masked_mean(pelvis, real, 3)) / size,
            ],
            dim=1,
        )
        spine, shoulders, hips = vectors[:, :3].split(1, dim=1)

        # The heading is that of the window's start. One who lies on a side has the spine's.
        early = real * torch.exp(-torch.arange(frames, device=mask.device) / (1.5 * RATE_HZ))
        left = shoulders + hips
        x, _, z = masked_mean(left + left[:, :, 1:2] * spine, early, 3).split(1, dim=2)
        x, z = unit(torch.cat([x, z], dim=2), 2).split(1, dim=2)
        across, up, along = vectors.split(1, dim=2)
        headed = torch.cat([across * x + along * z, up, along * x - across * z], dim=2)

        forward = unit(cross(shoulders, spine), 2)
        torso = (cross(spine, forward), spine, forward)
        own = [(vectors[:, _IN_TORSO] * axis).sum(dim=2) for axis in torso]
        parts = [headed.flatten(1, 2), *own, (lengths[:, len(_BONES) :] / size)[:, :, 0]]
        return torch.cat(parts, dim=1).transpose(1, 2)

    def encode(self, windows: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        with torch.autocast(windows.device.type, enabled=False):
            pose = self.pose(windows, mask)
            change = 6 * (pose - torch.cat([pose[:, :1], pose[:, :-1]], dim=1))
            x = torch.cat([pose, change], dim=2)
            x = 2 * x * (1 + x.abs()).rsqrt()
        x = self.stem(x)
        real = mask.unsqueeze(2).to(x.dtype)
        for block in self.blocks:
            x = block(x, real)
        return self.halve(x, real)
