"""A light network for pressure mats, and the augmentation that it is trained with."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional


def _layer(inputs: int, outputs: int, stride: int = 1) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, 3, stride, padding=1, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU())


class PressureNet(nn.Module):
    """Reads a posture from a window's mean map, in whatever unit the mat reports."""

    def __init__(
        self, grid: Sequence[int] = (32, 16), width: int = 16, features: int = 192
    ) -> None:
        super().__init__()
        self.grid, self.out_channels = tuple(grid), features
        cells = -(-grid[0] // 8) * -(-grid[1] // 8)
        self.layers = nn.Sequential(
            _layer(2, width),
            _layer(width, 2 * width, 2),
            _layer(2 * width, 2 * width),
            _layer(2 * width, 4 * width, 2),
            _layer(4 * width, 4 * width),
            _layer(4 * width, 4 * width, 2),
            nn.Flatten(),
            nn.Linear(4 * width * cells, features),
            nn.ReLU(),
        )

    def forward(self, windows: Tensor, mask: Tensor) -> Tensor:
        """(N, T, cells) windows and their (N, T) mask to (N, features)."""
        total = (windows.clamp(min=0) * mask[..., None].to(windows.dtype)).sum(dim=1)
        maps = (total / total.mean(dim=1, keepdim=True).clamp(min=1e-20)).reshape(-1, 1, *self.grid)
        # One view shows where the weight is; the other, the outline of lightly loaded limbs.
        return self.layers(torch.cat([torch.log1p(maps), maps / (maps + 0.3)], dim=1))

    def mirror(self, windows: Tensor) -> Tensor:
        """The same postures with left and right exchanged."""
        return windows.unflatten(2, self.grid).flip(3).flatten(2)


class PressureAugment(nn.Module):
    """The same postures elsewhere on another mat: moved, turned, warped and unevenly sensed."""

    def __init__(self, grid: Sequence[int] = (32, 16)) -> None:
        super().__init__()
        self.grid = tuple(grid)

    def forward(self, windows: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        def noise(*shape: int) -> Tensor:
            return torch.randn(len(windows), *shape, device=windows.device)

        def smooth(*shape: int) -> Tensor:
            coarse = noise(*shape)
            return functional.interpolate(coarse, self.grid, mode="bilinear", align_corners=True)

        maps = windows.clamp(min=0).unflatten(2, self.grid)
        aspect = self.grid[0] / self.grid[1]
        spread = maps.new_tensor([[0.05, 0.03 * aspect, 0.08], [0.03 / aspect, 0.035, 0.035]])
        warp = torch.eye(2, 3, device=maps.device) + noise(2, 3) * spread
        places = functional.affine_grid(warp, list(maps.shape), align_corners=False)
        places += smooth(2, 7, 4).permute(0, 2, 3, 1) * maps.new_tensor([0.03 * aspect, 0.03])
        maps = functional.grid_sample(maps, places, align_corners=False)
        gains = torch.exp(0.2 * (smooth(1, 6, 3) + smooth(1, 14, 7)) + 0.12 * noise(1, *self.grid))
        return (maps ** torch.exp(0.12 * noise(1, 1, 1)) * gains).flatten(2), mask
