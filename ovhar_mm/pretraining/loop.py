"""The training loop, which simulates while it trains."""

import os
from collections.abc import Callable, Iterator

import numpy as np
import torch
from torch import Tensor
from torch.utils.data import DataLoader, Dataset

from ovhar_mm.pretraining.learners import Learner
from ovhar_mm.pretraining.optimiser import Optimiser

_STEPS_A_CHUNK = 10

Examples = Callable[[int, np.random.Generator], dict[str, np.ndarray]]


class _Chunks(Dataset):
    """Each chunk has its own seed, so the data does not depend on the number of workers."""

    def __init__(self, examples: Examples, count: int, size: int, seed: int) -> None:
        self.examples, self.count, self.size, self.seed = examples, count, size, seed

    def __len__(self) -> int:
        return self.count

    def __getitem__(self, index: int) -> dict[str, np.ndarray]:
        return self.examples(self.size, np.random.default_rng([self.seed, index]))


class _Pool:
    """Examples on the device. It fills while training draws from it, which hides the simulator."""

    def __init__(
        self, examples: Examples, steps: int, batch: int, seed: int, device: torch.device
    ) -> None:
        size, head_start = batch * 3 // 4, 1 + steps // 30
        chunks = _Chunks(examples, head_start + steps // _STEPS_A_CHUNK, size, seed)
        workers = max((os.cpu_count() or 1) - 1, 0) if device.type == "cuda" else 0
        self.chunks: Iterator = iter(DataLoader(chunks, batch_size=None, num_workers=workers))
        self.capacity, self.count = len(chunks) * size, 0
        self.filled = torch.zeros((), device=device)
        self.arrays: dict[str, Tensor] = {}
        for _ in range(head_start):
            self.grow()

    def grow(self) -> None:
        for key, rows in next(self.chunks).items():
            if key not in self.arrays:
                self.arrays[key] = rows.new_zeros(
                    (self.capacity, *rows.shape[1:]), device=self.filled.device
                )
            self.arrays[key][self.count : self.count + len(rows)] = rows
        self.count += len(rows)
        self.filled.fill_(self.count - 1)

    def draw(self, count: int) -> dict[str, Tensor]:
        # Newer examples are favoured, as the older have had more turns.
        rows = (torch.rand(count, device=self.filled.device) ** 0.7 * self.filled).long()
        return {key: array[rows].float() for key, array in self.arrays.items()}


class _Stepper:
    """Takes training steps. On a GPU it replays a graph, as launching kernels would dominate."""

    def __init__(self, learner: Learner, pool: _Pool, batch: int, optimiser: Optimiser) -> None:
        self.learner, self.pool, self.batch, self.optimiser = learner, pool, batch, optimiser
        self.graph = None
        if optimiser.rate.is_cuda:
            self.stream, self.graph = torch.cuda.Stream(), torch.cuda.CUDAGraph()
            self.stream.wait_stream(torch.cuda.current_stream())
            with torch.cuda.stream(self.stream):
                for _ in range(3):
                    self._step()
            with torch.cuda.graph(self.graph, stream=self.stream):
                self._step()

    def _step(self) -> None:
        self.learner.zero_grad()
        loss = self.learner(self.pool.draw(self.batch))
        loss.backward()
        self.optimiser.step()
        self.loss = loss.detach()

    def __call__(self) -> None:
        if self.graph is None:
            return self._step()
        with torch.cuda.stream(self.stream):
            return self.graph.replay()


def train(learner: Learner, steps: int, batch: int, peak_rate: float, seed: int) -> Iterator[float]:
    """Take one step each time that this is asked, and give its loss."""
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    pool = _Pool(learner.examples, steps, batch, seed, device)
    weights = [weight for weight in learner.to(device).parameters() if weight.requires_grad]
    optimiser = Optimiser(weights, peak_rate, steps)
    stepper = _Stepper(learner, pool, batch, optimiser)
    for step in range(1, steps + 1):
        optimiser.schedule(step)
        stepper()
        if step % _STEPS_A_CHUNK == 0:
            pool.grow()
        if device.type == "cuda":
            torch.cuda.synchronize()
        yield float(stepper.loss)
