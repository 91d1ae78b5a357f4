"""Bringing raw channels to a common scale."""

import torch
from torch import Tensor, nn


class Standardise(nn.Module):
    """Zero mean and unit spread by the training set's statistics; zeros on the padding.

    With `centre_joints`, channels are xyz triples, and positions count from where the body starts.
    """

    mean: Tensor
    scale: Tensor

    def __init__(self, channels: int, centre_joints: bool) -> None:
        super().__init__()
        self.joints = channels // 3 if centre_joints else 0
        self.register_buffer("mean", torch.zeros(channels))
        self.register_buffer("scale", torch.ones(channels))

    def fit(self, windows: Tensor, mask: Tensor) -> None:
        frames = self._centred(windows)[mask]
        spread = frames.std(dim=0, unbiased=False)
        self.mean.copy_(frames.mean(dim=0))
        # A channel that barely moved in training must not blow up when it does.
        self.scale.copy_(1 / spread.clamp(min=0.1 * float(spread.mean()) + 1e-6))

    def _centred(self, windows: Tensor) -> Tensor:
        if not self.joints:
            return windows
        start = windows[:, :1].reshape(-1, 1, self.joints, 3).mean(dim=2)
        return windows - start.repeat(1, 1, self.joints)

    def forward(self, windows: Tensor, mask: Tensor) -> Tensor:
        return (self._centred(windows) - self.mean) * self.scale * mask.unsqueeze(2)
