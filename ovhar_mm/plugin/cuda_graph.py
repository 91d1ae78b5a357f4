"""Replaying a training step's kernels in one launch.

A network this small spends most of a GPU step in Python, launching kernels.
"""

from collections.abc import Callable, Sequence

import torch
from torch import Tensor, nn

_WARM_UP_STEPS = 3


class GraphedBackward:
    """Forward and backward for batches of one shape. `loss` must not wait for the GPU."""

    def __init__(
        self, loss: Callable[..., Tensor], model: nn.Module, batch: Sequence[Tensor]
    ) -> None:
        self.weights = [weight for weight in model.parameters() if weight.requires_grad]
        self.batch = [tensor.clone() for tensor in batch]
        side = torch.cuda.Stream()
        side.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(side):
            for _ in range(_WARM_UP_STEPS):
                torch.autograd.grad(loss(*self.batch), self.weights)
        torch.cuda.current_stream().wait_stream(side)
        self.graph = torch.cuda.CUDAGraph()
        with torch.cuda.graph(self.graph, stream=side):
            value = loss(*self.batch)
            self.gradients = [
                each.contiguous() for each in torch.autograd.grad(value, self.weights)
            ]
        self.value = value.detach()

    def __call__(self, batch: Sequence[Tensor]) -> Tensor:
        """Set every weight's gradient, and return the loss."""
        for static, tensor in zip(self.batch, batch, strict=True):
            static.copy_(tensor)
        self.graph.replay()
        for weight, gradient in zip(self.weights, self.gradients, strict=True):
            weight.grad = gradient
        return self.value
