"""Augmentations of whole batches: `(N, T, C)` windows and their `(N, T)` mask, in and out."""

import math

import torch
from torch import Tensor, nn
from torch.nn import functional

from ovhar_mm.core.recording import PLACEMENTS
from ovhar_mm.networks.temporal import cross
from ovhar_mm.signal.forms import UNIT_WIDTH


def _spread(windows: Tensor, *shape: int) -> Tensor:
    """Uniform draws from -1 to 1, one set for each window."""
    return 2 * torch.rand(len(windows), *shape, device=windows.device) - 1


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


def _by_unit(windows: Tensor) -> tuple[Tensor, ...]:
    """Accelerometers, gyroscopes and placements, each as (N, units, channels, T)."""
    return windows.unflatten(2, (-1, UNIT_WIDTH)).permute(0, 2, 3, 1).split(3, 2)


def _as_windows(parts: list[Tensor], mask: Tensor) -> Tensor:
    return torch.cat(parts, dim=2).permute(0, 3, 1, 2).flatten(2) * mask.unsqueeze(2)


def _bell(mask: Tensor, rate_hz: float, width_s: float) -> Tensor:
    """The (T, T) weights of a Gaussian blur, with a peak of 1."""
    times_s = torch.arange(mask.shape[1], device=mask.device) / rate_hz
    return torch.exp(-(((times_s - times_s[:, None]) / width_s) ** 2))


class RandomRoll(nn.Module):
    """Turn each unit about its limb, which must be its y axis, while that limb moves.

    A simulated forearm's roll follows from the hand's path. A real one's does not, so a network
    that has learned to read the path from the roll fails on real wrists.
    """

    freedom: Tensor

    def __init__(self, rate_hz: float = 25.0) -> None:
        super().__init__()
        self.rate_hz = rate_hz
        freedom = [2.6 if name.endswith("wrist") else 0.6 for name in PLACEMENTS]
        self.register_buffer("freedom", torch.tensor(freedom), persistent=False)

    def forward(self, windows: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        acc, gyro, placement = _by_unit(windows)
        speed = gyro.norm(dim=2, keepdim=True)
        near, slow = (_bell(mask, self.rate_hz, width_s) for width_s in (0.17, 0.28))
        busy = (speed @ (near / near.sum(dim=0)) / 2).tanh()
        wander = torch.randn_like(speed) @ (slow / slow.norm(dim=0))
        shares = 0.25 * torch.randn_like(gyro[..., :1])
        shares[:, :, 1] = -0.5 * torch.rand_like(shares[:, :, 1])
        rate = shares.mT @ gyro + busy * (0.9 * wander + 0.6 * torch.randn_like(speed))
        rate = rate * self.freedom[placement[..., :1].long()] * torch.rand_like(speed[..., :1])
        angle = (rate.cumsum(dim=3) - rate / 2) / self.rate_hz
        cos, sin = angle.cos(), angle.sin()

        def turned(vectors: Tensor) -> list[Tensor]:
            x, y, z = vectors.split(1, dim=2)
            return [cos * x - sin * z, y, sin * x + cos * z]

        spin = turned(gyro)
        spin[1] = spin[1] + rate
        return _as_windows([*turned(acc), *spin, placement], mask), mask


class RandomSensorFaults(nn.Module):
    """What cheap IMUs on loose straps do to windows of the form `inertial`, times `strength`.

    Each unit wobbles while it moves, is miscalibrated, and has its two sensors out of step.
    """

    def __init__(self, strength: float = 2.0, rate_hz: float = 25.0) -> None:
        super().__init__()
        self.strength, self.rate_hz = strength, rate_hz

    def forward(self, windows: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        acc, gyro, placement = _by_unit(windows)
        has_gyro = gyro.abs().sum(dim=(2, 3), keepdim=True) > 0
        size = 2 * self.strength * torch.rand_like(acc[:, :, :1, :1])
        later = functional.pad(mask[:, None, None].float(), (-1, 1))

        def change(x: Tensor) -> Tensor:
            return (x.roll(-1, 3) - x) * later

        def draw(columns: int) -> Tensor:
            return size * torch.randn(*acc.shape[:3], columns, device=acc.device)

        blur = _bell(mask, self.rate_hz, 0.25) * (2.26 / self.rate_hz)
        busy = (change(acc).norm(dim=2, keepdim=True) @ blur).tanh()
        wobble, shove = (busy * 4 * (draw(len(blur)) @ blur) for _ in range(2))
        wobble = 0.06 * wobble
        acc = acc - cross(wobble, acc) + 0.25 * shove + 0.25 * draw(1) * change(acc)
        gyro = gyro - cross(wobble, gyro) + self.rate_hz * change(wobble)
        acc = acc + 0.025 * draw(3) @ acc + 0.22 * draw(1)
        gyro = (gyro + 0.02 * draw(3) @ gyro + 0.02 * draw(1)) * has_gyro
        return _as_windows([acc, gyro, placement], mask), mask
