"""The paper's network: a convolution, max pooling and a bidirectional LSTM."""

import torch
from torch import Tensor, nn
from torch.nn import functional


class ConvBiLSTM(nn.Module):
    """`(N, T, in_channels)` windows to `(N, 2 * hidden)` features that ignore the padding.

    The paper gives no sizes. With `centre_joints`, channels are xyz triples, and positions count
    from where the body starts.
    """

    mean: Tensor
    scale: Tensor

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
        self.centre_joints = centre_joints
        self.register_buffer("mean", torch.zeros(in_channels))
        self.register_buffer("scale", torch.ones(in_channels))
        self.conv = nn.Conv1d(in_channels, filters, kernel, padding=kernel // 2)
        # Two LSTMs, so that the backward one can start at a clip's end without packed sequences,
        # which are several times slower and fit neither ONNX nor a CUDA graph.
        self.forward_lstm = nn.LSTM(filters, hidden, batch_first=True)
        self.backward_lstm = nn.LSTM(filters, hidden, batch_first=True)

    def fit(self, windows: Tensor, mask: Tensor) -> None:
        """Take each channel's mean and spread from training windows."""
        frames = self._centred(windows)[mask]
        spread = frames.std(dim=0, unbiased=False)
        self.mean.copy_(frames.mean(dim=0))
        # A channel that barely moved in training must not blow up when it does.
        self.scale.copy_(1 / spread.clamp(min=0.1 * float(spread.mean()) + 1e-6))

    def _centred(self, windows: Tensor) -> Tensor:
        if not self.centre_joints:
            return windows
        joints = self.mean.shape[0] // 3
        start = windows[:, :1].reshape(-1, 1, joints, 3).mean(dim=2)
        return windows - start.repeat(1, 1, joints)

    def forward(self, windows: Tensor, mask: Tensor) -> Tensor:
        real = mask.unsqueeze(2).to(windows.dtype)
        x = (self._centred(windows) - self.mean) * (self.scale * real)
        x = self.conv(x.transpose(1, 2)).relu() * real.transpose(1, 2)
        x = functional.max_pool1d(x, self.pool, ceil_mode=True).transpose(1, 2)
        real = real[:, :: self.pool]
        lengths = real.sum(dim=1, keepdim=True)
        steps = torch.arange(x.shape[1], device=x.device).view(1, -1, 1)
        backwards = x.gather(1, (lengths.long() - 1 - steps).clamp(min=0).expand_as(x))
        states = torch.cat([self.forward_lstm(x)[0], self.backward_lstm(backwards)[0]], dim=2)
        return (states * real).sum(dim=1) / lengths[:, 0]
