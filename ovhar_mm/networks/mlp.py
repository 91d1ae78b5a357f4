"""The input layers of the paper's LLM-C baseline."""

from torch import Tensor, nn
from torch.nn import functional

from ovhar_mm.networks.standardise import Standardise


class WindowMLP(nn.Module):
    """An MLP over a window that is averaged down to `steps` frames."""

    def __init__(
        self, in_channels: int, steps: int = 25, hidden: int = 128, centre_joints: bool = False
    ) -> None:
        super().__init__()
        self.steps = steps
        self.standardise = Standardise(in_channels, centre_joints)
        self.layers = nn.Sequential(
            nn.Linear(in_channels * steps, hidden), nn.GELU(), nn.Linear(hidden, hidden), nn.GELU()
        )

    def forward(self, windows: Tensor, mask: Tensor) -> Tensor:
        channels = self.standardise(windows, mask).transpose(1, 2)
        return self.layers(functional.adaptive_avg_pool1d(channels, self.steps).flatten(1))
