"""What each built-in network is taught: its examples, its augmentation and its loss."""

from collections import OrderedDict
from collections.abc import Mapping
from typing import ClassVar, cast

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from ovhar_mm.core.codes import CODE_SIZE
from ovhar_mm.core.mirror import mirrored
from ovhar_mm.networks import inertial, skeleton
from ovhar_mm.networks.augment import RandomRoll, RandomSensorFaults, RandomTimeWarp
from ovhar_mm.networks.pressure import PressureAugment, PressureNet
from ovhar_mm.networks.temporal import FEATURES, TOKEN_WIDTH
from ovhar_mm.signal.forms import UNIT_WIDTH
from ovhar_mm.signal.preprocessing import Preprocessing
from ovhar_mm.simulation.examples import UNITS, movements, postures

PREPROCESSING = {
    "skeleton": Preprocessing("skeleton", skeleton.RATE_HZ),
    "imu": Preprocessing("imu", inertial.RATE_HZ),
    "pressure": Preprocessing("pressure", rate_hz=1, window_s=4, stride_s=2),
}
_TEMPERATURE, _POINTING_WEIGHT, _POSE_WEIGHT = 0.055, 1.5, 10.0

Batch = Mapping[str, Tensor]


class Pretrained(nn.Module):
    """A backbone and a linear map to the motion space, with a `WindowRecognizer`'s weight names."""

    def __init__(self, backbone: nn.Module, features: int) -> None:
        super().__init__()
        self.backbone = backbone
        self.cls_head = nn.Sequential(OrderedDict(fc=nn.Linear(features, CODE_SIZE)))

    def forward(self, windows: Tensor, mask: Tensor) -> Tensor:
        return self.cls_head(self.backbone(windows, mask))


class Learner(nn.Module):
    """Its `forward` takes a batch of `examples`, and gives the loss of its `network`."""

    network: Pretrained
    steps: ClassVar[int] = 8500
    batch: ClassVar[int] = 512
    rate: ClassVar[float] = 6e-3

    @staticmethod
    def examples(count: int, rng: np.random.Generator) -> dict[str, np.ndarray]:
        return movements(PREPROCESSING["skeleton"], PREPROCESSING["imu"], count, rng)

    def sample(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """Windows and their mask, as users' recordings will give them."""
        raise NotImplementedError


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


def _uprights(windows: Tensor) -> Tensor:
    """What is known of the aligned units' mounting: nothing, about the truth, or a falsehood."""
    units = windows[:, 0, ::UNIT_WIDTH, None]
    error = (0.03 + 0.17 * torch.rand_like(units)) * (
        1 + 20 * _chance(units, 0.06, *units.shape[1:])
    )
    guess = functional.pad(torch.ones_like(units), (1, 1))
    guess = functional.normalize(guess + error * torch.randn_like(guess), dim=2)
    return (guess * _chance(units, 0.4 if units.shape[1] == 1 else 0.6, 1, 1)).flatten(0, 1)


def matching_loss(embeddings: Tensor, codes: Tensor) -> Tensor:
    """Pick each movement's code from the batch's and each code's movement, and point at it."""
    cosines = functional.normalize(embeddings, dim=1) @ codes.T
    logits, own = cosines / _TEMPERATURE, torch.arange(len(codes), device=codes.device)
    contrast = functional.cross_entropy(logits, own) + functional.cross_entropy(logits.T, own)
    return contrast / 2 + _POINTING_WEIGHT * (1 - cosines.diagonal().mean())


def _half_precision(like: Tensor) -> torch.autocast:
    return torch.autocast(like.device.type, torch.bfloat16, like.is_cuda, cache_enabled=False)


class SkeletonLearner(Learner):
    def __init__(self) -> None:
        super().__init__()
        self.network = Pretrained(skeleton.SkeletonNet(), FEATURES)
        # Trackers drop frames, so a file's rate is often not the one that it states.
        self.warp = RandomTimeWarp(speed=0.3, trim=0.08)

    def sample(self, batch: Batch) -> tuple[Tensor, Tensor]:
        return batch["skeleton"], batch["skeleton_mask"] > 0

    def forward(self, batch: Batch) -> Tensor:
        windows, mask = self.warp(*self.sample(batch))
        with _half_precision(windows):
            features = self.network.backbone(windows, mask)
        return matching_loss(self.network.cls_head(features.float()), _as_written(batch["codes"]))


class InertialLearner(Learner):
    """It also tells the body's pose at each moment, which teaches more than one caption can."""

    def __init__(self) -> None:
        super().__init__()
        self.network = Pretrained(inertial.InertialNet(), FEATURES)
        self.roll, self.faults = RandomRoll(), RandomSensorFaults(strength=1.0)
        self.teacher = skeleton.SkeletonNet().requires_grad_(False)
        self.pose_head = nn.Linear(TOKEN_WIDTH, skeleton.POSE_WIDTH)
        # A random head would scramble a network that is being trained further.
        nn.init.zeros_(self.pose_head.weight)

    def sample(self, batch: Batch) -> tuple[Tensor, Tensor]:
        return batch["imu"][:, :, 0], batch["imu_mask"] > 0

    def forward(self, batch: Batch) -> Tensor:
        backbone = cast(inertial.InertialNet, self.network.backbone)
        rolled, recorded = self.roll(batch["imu"].flatten(2), batch["imu_mask"] > 0)
        groups = _worn(rolled.unflatten(2, (UNITS, UNIT_WIDTH)))
        masks = recorded.split([len(group) for group in groups])
        faults = list(map(self.faults, groups, masks))
        with _half_precision(masks[0]):
            encoded = (backbone.encode(worn, mask, _uprights(worn)) for worn, mask in faults)
            x, real = (torch.cat(parts) for parts in zip(*encoded, strict=True))
            tokens = backbone.summary.tokens(x, real)
            features, guesses = backbone.summary.pool(tokens, real), self.pose_head(tokens)
        poses = self.teacher.pose(batch["skeleton"], batch["skeleton_mask"] > 0)[:, ::2]
        guesses, real = guesses[:, : poses.shape[1]].float(), real[:, : poses.shape[1]]
        misses = functional.smooth_l1_loss(guesses, poses, reduction="none", beta=0.3) * real
        embeddings = self.network.cls_head(features.float())
        return matching_loss(embeddings, _as_written(batch["codes"])) + _POSE_WEIGHT * misses.mean()


class PressureLearner(Learner):
    steps, batch = 1600, 128

    def __init__(self) -> None:
        super().__init__()
        backbone = PressureNet()
        self.network = Pretrained(backbone, backbone.out_channels)
        self.augment = PressureAugment()

    @staticmethod
    def examples(count: int, rng: np.random.Generator) -> dict[str, np.ndarray]:
        """Half are the other half's mirror images."""
        own = postures(PREPROCESSING["pressure"], count // 2, rng)
        flipped = PressureNet().mirror(torch.from_numpy(own["pressure"])).numpy()
        others = {"pressure": flipped, "codes": mirrored(own["codes"])}
        return {key: np.concatenate([own[key], others[key]]) for key in own}

    def sample(self, batch: Batch) -> tuple[Tensor, Tensor]:
        return batch["pressure"], torch.ones_like(batch["pressure"][..., 0], dtype=torch.bool)

    def forward(self, batch: Batch) -> Tensor:
        embeddings = self.network(*self.augment(*self.sample(batch)))
        return matching_loss(embeddings, _as_written(batch["codes"]))


LEARNERS = {"skeleton": SkeletonLearner, "imu": InertialLearner, "pressure": PressureLearner}
