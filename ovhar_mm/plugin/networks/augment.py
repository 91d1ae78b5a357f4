"""Augmentations of whole batches: `(N, T, C)` windows and their `(N, T)` mask, in and out."""

import math

import torch
from torch import Tensor, nn


def _spread(windows: Tensor, *shape: int) -> Tensor:
    """Uniform draws from -1 to 1, one set for each window."""
    return 2 * torch.rand(len(windows), *shape, device=windows.device) - 1


class RandomJitter(nn.Module):
    """Scale each channel's movement about its mean, and add noise in proportion to its spread.

    A constant channel, such as an absent gyroscope or a placement, stays as it is.
    """

    def __init__(self, scale: float = 0.1, noise: float = 0.03) -> None:
        super().__init__()
        self.scale, self.noise = scale, noise

    def forward(self, windows: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        real = mask.unsqueeze(2)
        count = real.sum(dim=1, keepdim=True)
        movement = (windows - (windows * real).sum(dim=1, keepdim=True) / count) * real
        spread = (movement.square().sum(dim=1, keepdim=True) / count).sqrt()
        change = self.scale * _spread(windows, 1, windows.shape[2]) * movement
        return windows + change + self.noise * spread * torch.randn_like(windows) * real, mask


class RandomTimeWarp(nn.Module):
    """Play each window faster or slower by up to `speed`, and trim up to `trim` of its start."""

    def __init__(self, speed: float = 0.2, trim: float = 0.1) -> None:
        super().__init__()
        self.speed, self.trim = speed, trim

    def forward(self, windows: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        last = mask.sum(dim=1, keepdim=True) - 1
        steps = torch.arange(mask.shape[1], device=mask.device)
        source = steps * (1 + self.speed) ** _spread(windows, 1)
        source = source + self.trim * last * _spread(windows, 1).abs()
        mask = source <= last
        before, after = (
            windows.gather(1, frames.long().minimum(last).unsqueeze(2).expand_as(windows))
            for frames in (source, source + 1)
        )
        return before.lerp(after, source.frac().unsqueeze(2)) * mask.unsqueeze(2), mask


class RandomYaw(nn.Module):
    """Turn skeletons, whose channels are xyz triples with y up, by up to `degrees`."""

    def __init__(self, degrees: float = 30.0) -> None:
        super().__init__()
        self.radians = math.radians(degrees)

    def forward(self, windows: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        angle = self.radians * _spread(windows, 1, 1)
        x, y, z = windows.unflatten(2, (-1, 3)).unbind(dim=3)
        turned = (x * angle.cos() + z * angle.sin(), y, z * angle.cos() - x * angle.sin())
        return torch.stack(turned, dim=3).flatten(2), mask
