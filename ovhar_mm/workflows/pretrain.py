"""Rebuild the built-in models from simulation alone: `python -m ovhar_mm.workflows.pretrain`."""

from __future__ import annotations

import math
import os
import sys
from collections import OrderedDict
from collections.abc import Callable, Iterator, Mapping

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.utils.data import DataLoader, Dataset

from ovhar_mm.core.codes import CODE_SIZE
from ovhar_mm.plugin.networks import inertial, skeleton
from ovhar_mm.plugin.networks.temporal import FEATURES, TOKEN_WIDTH
from ovhar_mm.signal.preprocessing import Preprocessing
from ovhar_mm.simulation.examples import UNITS, examples

PREPROCESSING = {
    "skeleton": Preprocessing("skeleton", skeleton.RATE_HZ),
    "imu": Preprocessing("imu", inertial.RATE_HZ),
}
_STEPS_A_CHUNK = 8


class _Chunks(Dataset):
    """Each chunk has its own seed, so the data does not depend on the number of workers."""

    def __init__(self, count: int, size: int, seed: int) -> None:
        self.count, self.size, self.seed = count, size, seed

    def __len__(self) -> int:
        return self.count

    def __getitem__(self, index: int) -> dict[str, np.ndarray]:
        return examples(PREPROCESSING, self.size, np.random.default_rng([self.seed, index]))


class Pool:
    """Examples on the device. It fills while training draws from it, which hides the simulator."""

    def __init__(self, steps: int, batch: int, seed: int, device: torch.device) -> None:
        size, head_start = batch // 4, 4 + steps // 200
        chunks = _Chunks(head_start + steps // _STEPS_A_CHUNK, size, seed)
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


def _chance(like: Tensor, odds: float, *shape: int) -> Tensor:
    return torch.rand(len(like), *shape, device=like.device) < odds


def _as_written(codes: Tensor) -> Tensor:
    """A blend of a movement's tellings, with a stray one: a sentence's code is never exact."""
    shares = torch.rand_like(codes[..., :1]) ** 4
    blend = functional.normalize((shares * codes).sum(dim=1), dim=1)
    stray = 0.4 * torch.rand_like(blend[:, :1]) ** 2 * blend.roll(1, 0)
    return functional.normalize(blend + stray, dim=1)


def _worn(units: Tensor) -> list[Tensor]:
    """Three quarters of a batch as one unit each, and the rest as several.

    Some lose their gyroscope or their placement. A unit that is dropped repeats the first.
    """
    acc, gyro, placement = units.split(3, dim=3)
    lone, several = slice(None, len(units) * 3 // 4), slice(len(units) * 3 // 4, None)
    gyro = gyro * _chance(units, 0.8, 1, 1, 1)
    known = _chance(units, 0.45, 1, 1, 1)
    known[several] = True
    units = torch.cat([acc, gyro, placement * known], dim=3)
    elsewhere = (_chance(units, 0.3, 1, 1) & known[..., 0])[lone]
    kept = (_chance(units, 0.5, 1, UNITS, 1) | _chance(units, 0.5, 1, 1, 1))[several]
    return [
        torch.where(elsewhere, units[lone, :, 1], units[lone, :, 0]),
        torch.where(kept, units[several], units[several, :, :1]).flatten(2),
    ]


class Learner(nn.Module):
    """One built-in model, and its loss."""

    def __init__(
        self, modality: str, temperature: float = 0.06, regress: float = 2.0, follow: float = 15.0
    ) -> None:
        super().__init__()
        self.modality = modality
        self.temperature, self.regress, self.follow = temperature, regress, follow
        self.backbone = skeleton.SkeletonNet() if modality == "skeleton" else inertial.InertialNet()
        self.cls_head = nn.Sequential(OrderedDict(fc=nn.Linear(FEATURES, CODE_SIZE)))
        # Telling the body's pose at each moment teaches the IMU network far more than one caption.
        self.poser = skeleton.SkeletonNet().requires_grad_(False)
        self.pose_head = nn.Linear(TOKEN_WIDTH, skeleton.POSE_WIDTH)

    def forward(self, batch: Mapping[str, Tensor]) -> Tensor:
        signal, mask = batch[self.modality], batch[f"{self.modality}_mask"] > 0
        groups = _worn(signal) if self.modality == "imu" else [signal]
        masks = mask.split([len(group) for group in groups])
        device = signal.device.type
        with torch.autocast(device, torch.bfloat16, enabled=device == "cuda", cache_enabled=False):
            encoded = map(self.backbone.encode, groups, masks)
            x, real = (torch.cat(parts) for parts in zip(*encoded, strict=True))
            tokens = self.backbone.summary.tokens(x, real)
            features = self.backbone.summary.pool(tokens, real)
            poses = self.pose_head(tokens)
        embeddings, codes = self.cls_head(features.float()), _as_written(batch["codes"])
        logits = functional.normalize(embeddings, dim=1) @ codes.T / self.temperature
        loss = -(logits.log_softmax(0).diagonal() + logits.log_softmax(1).diagonal()).mean() / 2
        loss = loss + self.regress * (embeddings - codes).square().sum(dim=1).mean()
        if self.modality == "imu":
            true = self.poser.pose(batch["skeleton"], batch["skeleton_mask"] > 0)[:, ::2]
            frames = true.shape[1]
            error = functional.smooth_l1_loss(
                poses[:, :frames].float(), true, reduction="none", beta=0.3
            )
            loss = loss + self.follow * (error * real[:, :frames]).mean()
        return loss

    def weights(self) -> dict[str, Tensor]:
        kept = ("backbone.", "cls_head.")
        return {k: v.cpu().half() for k, v in self.state_dict().items() if k.startswith(kept)}


def _stepper(learner: Learner, pool: Pool, batch: int, rate: Tensor) -> Callable[[], Tensor]:
    """A function that takes one step. On a GPU it replays a graph, as launches would dominate."""
    on_gpu = rate.is_cuda
    trained = [weight for weight in learner.parameters() if weight.requires_grad]
    optimiser = torch.optim.AdamW(
        trained, rate, (0.9, 0.98), weight_decay=0.05, fused=True, capturable=on_gpu
    )

    def step() -> Tensor:
        optimiser.zero_grad()
        loss = learner(pool.draw(batch))
        loss.backward()
        nn.utils.clip_grad_norm_(trained, 2.0)
        optimiser.step()
        return loss.detach()

    if not on_gpu:
        return step
    stream, graph = torch.cuda.Stream(), torch.cuda.CUDAGraph()
    stream.wait_stream(torch.cuda.current_stream())
    with torch.cuda.stream(stream):
        for _ in range(3):
            step()
    with torch.cuda.graph(graph, stream=stream):
        loss = step()

    # The graph holds only the addresses of the optimiser's state, so the optimiser must live on.
    def replay(_: object = optimiser) -> Tensor:
        with torch.cuda.stream(stream):
            graph.replay()
        return loss

    return replay


def train(learners: Mapping[str, Learner], steps: int, batch: int, seed: int) -> None:
    """Train the learners side by side on one stream of simulated movements."""
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    pool = Pool(steps, batch, seed, device)
    rate = torch.zeros((), device=device)
    steppers = {
        name: _stepper(each.to(device), pool, batch, rate) for name, each in learners.items()
    }
    for step in range(1, steps + 1):
        rate.fill_(4e-3 * min(step / (0.02 * steps), 1, 1.5 * (1 - step / steps) + 0.005))
        losses = {name: stepper() for name, stepper in steppers.items()}
        if step % _STEPS_A_CHUNK == 0:
            pool.grow()
        if rate.is_cuda:
            torch.cuda.synchronize()
        if step % math.ceil(steps / 20) == 0:
            report = ", ".join(f"{name} {float(loss):.3f}" for name, loss in losses.items())
            print(f"Step {step} of {steps}: {report}", file=sys.stderr)
