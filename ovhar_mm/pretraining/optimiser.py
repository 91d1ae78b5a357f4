"""Muon (Jordan et al., 2024) for matrices and AdamW for the rest, as a CUDA graph can replay."""

from collections import defaultdict
from collections.abc import Sequence

import torch
from torch import Tensor, nn

_MOMENTUM, _DECAY, _LONGEST_GRADIENT = 0.95, 0.05, 2.0


def _orthogonalised(matrices: Tensor) -> Tensor:
    """A batch of wide matrices with their singular values brought near 1, by Newton-Schulz."""
    x = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-7)
    x = x.bfloat16() if x.is_cuda else x
    for _ in range(5):
        gram = x @ x.mT
        x = torch.baddbmm(
            x, torch.baddbmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445
        )
    return x.float()


class Muon:
    """Momentum whose every direction counts alike, scaled to share AdamW's `rate`."""

    def __init__(self, weights: Sequence[Tensor], rate: Tensor, decay: float) -> None:
        self.rate, self.decay = rate, decay
        self.groups: dict[torch.Size, list[Tensor]] = defaultdict(list)
        for weight in weights:
            self.groups[weight.shape].append(weight)
        self.momenta = [torch.stack(group).detach() * 0 for group in self.groups.values()]

    @staticmethod
    def suits(weight: Tensor) -> bool:
        return weight.ndim == 2 and 64 <= min(weight.shape) <= max(weight.shape) <= 512

    @torch.no_grad()
    def step(self) -> None:
        for (shape, group), momentum in zip(self.groups.items(), self.momenta, strict=True):
            gradients = torch.stack([weight.grad for weight in group])  # type: ignore[misc]
            ahead = gradients.lerp(momentum.lerp_(gradients, 1 - _MOMENTUM), _MOMENTUM)
            tall = shape[0] > shape[1]
            steps = _orthogonalised(ahead.mT).mT if tall else _orthogonalised(ahead)
            steps = self.rate * (0.2 * max(shape) ** 0.5 * steps + self.decay * torch.stack(group))
            for weight, step in zip(group, steps, strict=True):
                weight.sub_(step)


class Optimiser:
    """Both optimisers under one rate, which warms up, holds, and falls over `steps`."""

    def __init__(self, weights: Sequence[Tensor], peak_rate: float, steps: int) -> None:
        self.weights, self.peak_rate, self.steps = weights, peak_rate, steps
        self.rate = rate = weights[0].new_zeros(())
        self.muon = Muon([weight for weight in weights if Muon.suits(weight)], rate, _DECAY)
        others = [weight for weight in weights if not Muon.suits(weight)]
        self.adam = torch.optim.AdamW(others, rate, fused=rate.is_cuda, capturable=rate.is_cuda)

    def schedule(self, step: int) -> None:
        done = step / self.steps
        self.rate.fill_(self.peak_rate * min(done / 0.02, 1, 1.3 * (1 - done) + 0.005))

    def step(self) -> None:
        nn.utils.clip_grad_norm_(self.weights, _LONGEST_GRADIENT)
        self.muon.step()
        self.adam.step()
