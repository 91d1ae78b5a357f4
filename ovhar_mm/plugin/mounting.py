"""Learning how a dataset's IMUs are worn, from the times that their wearers stand."""

from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import Module
from torch.nn.functional import cross_entropy, normalize, one_hot

from ovhar_mm.core.atoms import parse
from ovhar_mm.core.codes import code
from ovhar_mm.core.recording import PLACEMENTS
from ovhar_mm.networks.temporal import masked_mean
from ovhar_mm.signal.forms import UNIT_WIDTH

# In these the trunk and limbs are about vertical, on average.
_UPRIGHT = ("body stand; arms rest", "body walk", "body walk in_place")
_DOWN = ("body sit", "body lie", "body kneel", "body crouch", "body plank", "body pedal")
_LEAST_LIKENESS, _MOST_LIKENESS = 0.65, 0.15
_LEAST_AGREEMENT = 0.85
_WINDOWS_AT_ONCE = 64
_TEMPERATURE = 0.06


def find_uprights(windows: Tensor, mask: Tensor, class_vectors: Tensor) -> Tensor:
    """`InertialNet.uprights`, from windows and the motion code of each one's class.

    Where no class is upright throughout, clips of standing people may still all begin at rest. A
    placement stays unknown if neither tells, or if its unit was not always worn alike.
    """
    upright = _likeness(class_vectors, _UPRIGHT) > _LEAST_LIKENESS
    standing = _likeness(class_vectors, _DOWN) < _MOST_LIKENESS
    throughout = _agreed(masked_mean(windows[upright], mask[upright, :, None].to(windows.dtype)))
    return torch.where(
        throughout.any(dim=1, keepdim=True), throughout, _agreed(windows[standing, 0])
    )


def _likeness(class_vectors: Tensor, programs: tuple[str, ...]) -> Tensor:
    codes = class_vectors.new_tensor(np.stack([code(parse(program)) for program in programs]))
    return (normalize(class_vectors) @ codes.T).amax(dim=1)


def _agreed(frames: Tensor) -> Tensor:
    """For each placement, the way that its accelerometer points in nearly all of these frames."""
    units = frames.reshape(-1, UNIT_WIDTH)
    at = one_hot(units[:, -1].round().long(), len(PLACEMENTS)).to(units).T
    directions = at @ normalize(units[:, :3]) / at.sum(dim=1, keepdim=True).clamp(min=1)
    agreed = directions.norm(dim=1, keepdim=True) > _LEAST_AGREEMENT
    return torch.where(agreed, normalize(directions), 0)


def features(backbone: Module, windows: Tensor, mask: Tensor) -> Tensor:
    return torch.cat(
        [*map(backbone, windows.split(_WINDOWS_AT_ONCE), mask.split(_WINDOWS_AT_ONCE))]
    )


def features_as_worn(model: Any, windows: Tensor, mask: Tensor, labels: Tensor) -> Tensor:
    """Give a backbone that has `uprights` its units' own, if it then knows the classes better."""
    backbone, head = model.backbone, model.cls_head
    if not (hasattr(backbone, "uprights") and head.card.space.motion):
        return features(backbone, windows, mask)
    present, rows = labels.unique(return_inverse=True)

    def loss(feats: Tensor) -> Tensor:
        cosines = normalize(head.fc(feats)) @ normalize(head.vectors[present]).T
        return cross_entropy(cosines / _TEMPERATURE, rows)

    backbone.uprights.zero_()
    unaided = features(backbone, windows, mask)
    if backbone.uprights.copy_(find_uprights(windows, mask, head.vectors[labels])).any():
        aided = features(backbone, windows, mask)
        if loss(aided) < loss(unaided):
            return aided
    backbone.uprights.zero_()
    return unaided
