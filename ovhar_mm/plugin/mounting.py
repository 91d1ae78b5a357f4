"""Learning how a dataset's IMUs are worn, from the classes that are done upright."""

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import normalize, one_hot

from ovhar_mm.core.atoms import parse
from ovhar_mm.core.codes import code
from ovhar_mm.core.recording import PLACEMENTS
from ovhar_mm.networks.temporal import masked_mean
from ovhar_mm.signal.forms import UNIT_WIDTH

# In these the trunk and limbs are about vertical, on average.
_UPRIGHT = ("body stand; arms rest", "body walk", "body walk in_place")
_LEAST_LIKENESS = 0.65
_LEAST_AGREEMENT = 0.85


def find_uprights(windows: Tensor, mask: Tensor, class_vectors: Tensor) -> Tensor:
    """`InertialNet.uprights`, from windows and the motion code of each one's class.

    A placement stays unknown if no class is upright, or if its unit was not always worn alike.
    """
    codes = class_vectors.new_tensor(np.stack([code(parse(program)) for program in _UPRIGHT]))
    upright = (normalize(class_vectors) @ codes.T).amax(dim=1) > _LEAST_LIKENESS
    means = masked_mean(windows[upright], mask[upright, :, None].to(windows.dtype))
    units = means.reshape(-1, UNIT_WIDTH)
    at = one_hot(units[:, -1].round().long(), len(PLACEMENTS)).to(units).T
    directions = at @ normalize(units[:, :3]) / at.sum(dim=1, keepdim=True).clamp(min=1)
    agreed = directions.norm(dim=1, keepdim=True) > _LEAST_AGREEMENT
    return torch.where(agreed, normalize(directions), 0)
