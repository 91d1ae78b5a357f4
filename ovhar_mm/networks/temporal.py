"""Layers over masked time, shared by the skeleton and IMU networks.

`x` is (N, T, width) and `real` is (N, T, 1), 1 on recorded frames and 0 on padding.
"""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

FRAME_WIDTH = 96
TOKEN_WIDTH = 128
FEATURES = 256
_HEADS = 4


def masked_mean(x: Tensor, real: Tensor, dim: int = 1) -> Tensor:
    return (x * real).sum(dim, keepdim=True) / real.sum(dim, keepdim=True)


def unit(vectors: Tensor, dim: int, softness: float = 1e-3) -> Tensor:
    """Unit vectors, fading to zero below a length of `softness` instead of blowing up."""
    return vectors * ((vectors * vectors).sum(dim, keepdim=True) + softness**2).rsqrt()


def cross(a: Tensor, b: Tensor) -> Tensor:
    """Cross products along axis 2, in operations that ONNX has."""
    (ax, ay, az), (bx, by, bz) = a.unbind(dim=2), b.unbind(dim=2)
    return torch.stack([ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx], dim=2)


def other_sides(names: Sequence[str]) -> list[int]:
    """For each name, the index of its mirror image: of `right_wrist` for `left_wrist`."""
    swaps = {"left": "right", "right": "left"}
    return [names.index("_".join(swaps.get(w, w) for w in name.split("_"))) for name in names]


class _Norm(nn.Module):
    """Layer norm with no weights, as a linear layer follows. torch 2.1 exports it only if it is
    given constant ones."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.width = width

    def forward(self, x: Tensor) -> Tensor:
        ones, zeros = (torch.full((self.width,), v, device=x.device) for v in (1.0, 0.0))
        return functional.layer_norm(x, (self.width,), ones, zeros)


def _activation() -> nn.Sequential:
    """Dropout keeps a network from leaning on details that only the simulator has."""
    return nn.Sequential(nn.SiLU(), nn.Dropout(0.15))


def _mlp(width: int) -> nn.Sequential:
    return nn.Sequential(
        _Norm(width), nn.Linear(width, 2 * width), _activation(), nn.Linear(2 * width, width)
    )


class ConvBlock(nn.Module):
    """Each channel filtered over time, then the channels mixed."""

    def __init__(self, width: int, kernel: int = 7) -> None:
        super().__init__()
        self.filter = nn.Conv1d(width, width, kernel, padding=kernel // 2, groups=width)
        self.mlp = _mlp(width)

    def forward(self, x: Tensor, real: Tensor) -> Tensor:
        return x + self.mlp(x + self.filter((x * real).transpose(1, 2)).transpose(1, 2))


class AttentionBlock(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.norm = _Norm(width)
        self.project = nn.Linear(width, 3 * width)
        self.merge = nn.Linear(width, width)
        self.mlp = _mlp(width)

    def forward(self, x: Tensor, real: Tensor) -> Tensor:
        _, frames, width = x.shape
        heads = self.project(self.norm(x)).reshape(-1, frames, 3 * _HEADS, width // _HEADS)
        query, key, value = heads.transpose(1, 2).chunk(3, dim=1)
        affinity = query @ key.transpose(2, 3) * (width // _HEADS) ** -0.5
        attention = (affinity + 1e4 * (real.transpose(1, 2).unsqueeze(1) - 1)).softmax(dim=3)
        x = x + self.merge((attention @ value).transpose(1, 2).reshape(-1, frames, width))
        return x + self.mlp(x)


class Halve(nn.Module):
    """Two frames into one."""

    def __init__(self, in_width: int, width: int) -> None:
        super().__init__()
        self.linear = nn.Linear(2 * in_width, width)

    def forward(self, x: Tensor, real: Tensor) -> tuple[Tensor, Tensor]:
        _, frames, width = x.shape
        pairs = functional.pad(x * real, (0, 0, 0, frames % 2))
        return self.linear(pairs.reshape(-1, (frames + 1) // 2, 2 * width)), real[:, ::2]


class Summary(nn.Module):
    """From a window's tokens, which learn their place in it, to `FEATURES` numbers."""

    def __init__(self) -> None:
        super().__init__()
        self.clock = nn.Linear(4, TOKEN_WIDTH)
        self.blocks = nn.ModuleList(
            block(TOKEN_WIDTH) for block in (AttentionBlock, ConvBlock, AttentionBlock)
        )
        self.norm = _Norm(TOKEN_WIDTH)
        self.out = nn.Sequential(nn.Linear(2 * TOKEN_WIDTH, FEATURES), _activation())

    def tokens(self, x: Tensor, real: Tensor) -> Tensor:
        elapsed = real.float().cumsum(dim=1)
        progress = 3.14 * elapsed / elapsed[:, -1:]
        clock = [progress.cos(), progress.sin(), (2 * progress).sin(), elapsed.clamp(max=32) / 16]
        x = x + self.clock(torch.cat(clock, dim=2))
        for block in self.blocks:
            x = block(x, real)
        return self.norm(x)

    def pool(self, tokens: Tensor, real: Tensor) -> Tensor:
        peak = (tokens + 1e4 * (real - 1)).amax(dim=1)
        return self.out(torch.cat([masked_mean(tokens, real)[:, 0], peak], dim=1))


class MotionNet(nn.Module):
    """A backbone that turns its signal into tokens, 6.25 a second, and summarises them."""

    out_channels = FEATURES

    def __init__(self) -> None:
        super().__init__()
        self.summary = Summary()

    def encode(self, windows: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        """Tokens that each know only their neighbourhood, and which of them are real."""
        raise NotImplementedError

    def forward(self, windows: Tensor, mask: Tensor) -> Tensor:
        x, real = self.encode(windows, mask)
        return self.summary.pool(self.summary.tokens(x, real), real)
