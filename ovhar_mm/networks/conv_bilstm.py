"""The paper's network: a convolution, max pooling and a bidirectional LSTM."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from ovhar_mm.networks.standardise import Standardise


class ConvBiLSTM(nn.Module):
    """`(N, T, in_channels)` windows to `(N, 2 * hidden)` features that ignore the padding.

    The paper gives no sizes.
    """

    def __init__(
        self,
        in_channels: int,
        filters: int = 64,
        hidden: int = 64,
        kernel: int = 5,
        pool: int = 4,
        centre_joints: bool = False,
    ) -> None:
        super().__init__()
        self.pool = pool
        self.standardise = Standardise(in_channels, centre_joints)
        self.conv = nn.Conv1d(in_channels, filters, kernel, padding=kernel // 2)
        # Two LSTMs, so that the backward one can start at a clip's end without packed sequences,
        # which are several times slower and fit neither ONNX nor a CUDA graph.
        self.forward_lstm = nn.LSTM(filters, hidden, batch_first=True)
        self.backward_lstm = nn.LSTM(filters, hidden, batch_first=True)

    def forward(self, windows: Tensor, mask: Tensor) -> Tensor:
        real = mask.unsqueeze(2).to(windows.dtype)
        x = self.standardise(windows, mask)
        x = self.conv(x.transpose(1, 2)).relu() * real.transpose(1, 2)
        # As ceil_mode, which older torch cannot export.
        x = functional.max_pool1d(functional.pad(x, (0, self.pool - 1)), self.pool).transpose(1, 2)
        real = real[:, :: self.pool]
        lengths = real.sum(dim=1, keepdim=True)
        steps = torch.arange(x.shape[1], device=x.device).view(1, -1, 1)
        backwards = x.gather(1, (lengths.long() - 1 - steps).clamp(min=0).expand_as(x))
        states = torch.cat([self.forward_lstm(x)[0], self.backward_lstm(backwards)[0]], dim=2)
        return (states * real).sum(dim=1) / lengths[:, 0]
