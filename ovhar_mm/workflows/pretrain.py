"""Rebuild the built-in models from simulation alone: `python -m ovhar_mm.workflows.pretrain`."""

from __future__ import annotations

import argparse
import math
import os
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import cast

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.utils.data import DataLoader, Dataset

from ovhar_mm.core.errors import exit_on_error
from ovhar_mm.core.files import ASSETS
from ovhar_mm.networks import inertial, skeleton
from ovhar_mm.networks.augment import RandomSensorFaults, RandomTimeWarp
from ovhar_mm.networks.muon import Muon
from ovhar_mm.networks.temporal import FEATURES, TOKEN_WIDTH, MotionNet
from ovhar_mm.signal.preprocessing import Preprocessing
from ovhar_mm.simulation.examples import UNITS, examples
from ovhar_mm.text.presets import find_text_models
from ovhar_mm.workflows import pretrain_pressure
from ovhar_mm.workflows.built_in import Pretrained, save_built_in

PREPROCESSING = {
    "skeleton": Preprocessing("skeleton", skeleton.RATE_HZ),
    "imu": Preprocessing("imu", inertial.RATE_HZ),
}
_MODELS = ("skeleton", "imu", "pressure")
_STEPS_A_CHUNK = 10
_PEAK_RATE, _DECAY = 6e-3, 0.05
_TEMPERATURE, _POINTING_WEIGHT, _POSE_WEIGHT = 0.055, 1.5, 10.0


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
        size, head_start = batch * 3 // 4, 1 + steps // 400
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
    """A blend of a movement's tellings, with stray ones: a sentence's code is never exact."""
    shares = torch.rand_like(codes[..., :1]) ** 4
    blend = functional.normalize((shares * codes).sum(dim=1), dim=1)
    strays = 0.4 * torch.rand_like(blend[:, :1]) * (blend.roll(1, 0) + blend.roll(2, 0))
    return functional.normalize(blend * (0.4 + 1.2 * torch.rand_like(blend)) + strays, dim=1)


def _worn(units: Tensor) -> list[Tensor]:
    """Most of a batch as one unit each, and the rest as several.

    Some lose their gyroscope or their placement. A unit that is dropped repeats the first.
    """
    acc, gyro, placement = units.split(3, dim=3)
    lone, several = slice(None, len(units) * 13 // 16), slice(len(units) * 13 // 16, None)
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


def matching_loss(embeddings: Tensor, codes: Tensor) -> Tensor:
    """Pick each movement's code from the batch's and each code's movement, and point at it."""
    cosines = functional.normalize(embeddings, dim=1) @ codes.T
    logits, own = cosines / _TEMPERATURE, torch.arange(len(codes), device=codes.device)
    contrast = functional.cross_entropy(logits, own) + functional.cross_entropy(logits.T, own)
    return contrast / 2 + _POINTING_WEIGHT * (1 - cosines.diagonal().mean())


def _half_precision(like: Tensor) -> torch.autocast:
    return torch.autocast(like.device.type, torch.bfloat16, like.is_cuda, cache_enabled=False)


class SkeletonLearner(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.network = Pretrained(skeleton.SkeletonNet(), FEATURES)
        # Trackers drop frames, so a file's rate is often not the one that it states.
        self.warp = RandomTimeWarp(speed=0.3, trim=0.08)

    def forward(self, batch: Mapping[str, Tensor]) -> Tensor:
        windows, mask = self.warp(batch["skeleton"], batch["skeleton_mask"] > 0)
        with _half_precision(windows):
            features = self.network.backbone(windows, mask)
        return matching_loss(self.network.cls_head(features.float()), _as_written(batch["codes"]))


class InertialLearner(nn.Module):
    """It also tells the body's pose at each moment, which teaches more than one caption can."""

    def __init__(self) -> None:
        super().__init__()
        self.network = Pretrained(inertial.InertialNet(), FEATURES)
        self.faults = RandomSensorFaults()
        self.teacher = skeleton.SkeletonNet().requires_grad_(False)
        self.pose_head = nn.Linear(TOKEN_WIDTH, skeleton.POSE_WIDTH)

    def forward(self, batch: Mapping[str, Tensor]) -> Tensor:
        backbone, groups = cast(MotionNet, self.network.backbone), _worn(batch["imu"])
        masks = (batch["imu_mask"] > 0).split([len(group) for group in groups])
        faults = list(map(self.faults, groups, masks))
        with _half_precision(masks[0]):
            encoded = (backbone.encode(*faulty) for faulty in faults)
            x, real = (torch.cat(parts) for parts in zip(*encoded, strict=True))
            tokens = backbone.summary.tokens(x, real)
            features, guesses = backbone.summary.pool(tokens, real), self.pose_head(tokens)
        poses = self.teacher.pose(batch["skeleton"], batch["skeleton_mask"] > 0)[:, ::2]
        guesses, real = guesses[:, : poses.shape[1]].float(), real[:, : poses.shape[1]]
        misses = functional.smooth_l1_loss(guesses, poses, reduction="none", beta=0.3) * real
        embeddings = self.network.cls_head(features.float())
        return matching_loss(embeddings, _as_written(batch["codes"])) + _POSE_WEIGHT * misses.mean()


class _Stepper:
    """Takes training steps. On a GPU it replays a graph, as launching kernels would dominate."""

    def __init__(self, learner: nn.Module, pool: Pool, batch: int, rate: Tensor) -> None:
        self.learner, self.pool, self.batch = learner, pool, batch
        self.weights = [weight for weight in learner.parameters() if weight.requires_grad]
        self.muon = Muon([weight for weight in self.weights if Muon.suits(weight)], rate, _DECAY)
        others = [weight for weight in self.weights if not Muon.suits(weight)]
        self.adam = torch.optim.AdamW(others, rate, fused=rate.is_cuda, capturable=rate.is_cuda)
        self.graph = None
        if rate.is_cuda:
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
        nn.utils.clip_grad_norm_(self.weights, 2.0)
        self.muon.step()
        self.adam.step()
        self.loss = loss.detach()

    def __call__(self) -> None:
        if self.graph is None:
            return self._step()
        with torch.cuda.stream(self.stream):
            return self.graph.replay()


def train(learners: Mapping[str, nn.Module], steps: int, batch: int, seed: int) -> None:
    """Train the learners side by side on one stream of simulated movements."""
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    pool = Pool(steps, batch, seed, device)
    rate = torch.zeros((), device=device)
    steppers = {name: _Stepper(one.to(device), pool, batch, rate) for name, one in learners.items()}
    for step in range(1, steps + 1):
        rate.fill_(_PEAK_RATE * min(step / (0.02 * steps), 1, 1.3 * (1 - step / steps) + 0.005))
        for stepper in steppers.values():
            stepper()
        if step % _STEPS_A_CHUNK == 0:
            pool.grow()
        if rate.is_cuda:
            torch.cuda.synchronize()
        if step % math.ceil(steps / 20) == 0:
            losses = ", ".join(f"{name} {float(one.loss):.2f}" for name, one in steppers.items())
            print(f"Step {step} of {steps}: {losses}", file=sys.stderr)


@torch.no_grad()
def save(network: Pretrained, modality: str, folder: Path, text_models: str) -> None:
    """Store a trained network, with embeddings of about unit length."""
    backbone, weights = cast(MotionNet, network.backbone), network.cpu().state_dict()
    unused = backbone.out_channels - FEATURES
    weights["cls_head.fc.weight"] = functional.pad(weights["cls_head.fc.weight"], (0, unused))
    final = Pretrained(backbone, backbone.out_channels).eval()
    final.load_state_dict(weights)
    sample = examples(PREPROCESSING, 32, np.random.default_rng(0))
    windows = sample["imu"][:, :, 0] if modality == "imu" else sample["skeleton"]
    embeddings = final(torch.tensor(windows).float(), torch.tensor(sample[f"{modality}_mask"] > 0))
    for weight in final.cls_head.parameters():
        weight.div_(embeddings.norm(dim=1).mean())
    save_built_in(final, PREPROCESSING[modality], windows.shape[2], folder, text_models)


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ASSETS / "models")
    parser.add_argument("--models", nargs="+", choices=_MODELS, default=_MODELS)
    parser.add_argument("--steps", type=int, default=8500, help="for skeleton and imu")
    parser.add_argument("--batch", type=int, default=512, help="for skeleton and imu")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--text-models", default="small")
    args = parser.parse_args(argv)
    if args.steps < 1 or args.batch < 8:
        parser.error("Give 1 step or more, and a batch of 8 or more.")
    # Fail now, not after the training, if the encoder cannot be had.
    find_text_models(args.text_models).sentence_encoder.fingerprint()
    torch.manual_seed(args.seed)
    kinds = {"skeleton": SkeletonLearner, "imu": InertialLearner}
    learners = {name: kind() for name, kind in kinds.items() if name in args.models}
    if learners:
        train(learners, args.steps, args.batch, args.seed)
    for modality, learner in learners.items():
        save(cast(Pretrained, learner.network), modality, args.out / modality, args.text_models)
    if "pressure" in args.models:
        options = [f"--seed={args.seed}", f"--text-models={args.text_models}"]
        pretrain_pressure.main([f"--out={args.out / 'pressure'}", *options])


if __name__ == "__main__":
    with exit_on_error():
        main()
