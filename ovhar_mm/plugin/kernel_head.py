"""A head that corrects a frozen network by kernel ridge regression on its features.

The correction fades away from the recordings that it was fitted on, so what the simulator taught
about every other class survives.
"""

from typing import Any

import torch
from mmaction.registry import MODELS
from torch import Tensor
from torch.nn.functional import normalize

from ovhar_mm.plugin.head import EmbeddingHead

_WHITENING_FLOOR = 1.0


@MODELS.register_module()
class KernelHead(EmbeddingHead):
    """An `EmbeddingHead` with corrections near `anchors`, the unit features of real windows.

    Args:
        sharpness: how quickly a correction fades with distance from its anchor.
        ridge: for each window of a class, so that long recordings do not weaken it.
        plain_weight: of a class's own vector in its target, beside what sets it apart. It keeps
            what all the classes share, such as lying down, in the model's sentences.
        strength: the share of the fitted correction that is kept. All of it also drags unseen
            classes toward the seen ones beside them.
    """

    sharpness: Tensor
    anchors: Tensor
    corrections: Tensor

    def __init__(
        self,
        in_channels: int,
        sharpness: float = 8.0,
        ridge: float = 0.1,
        plain_weight: float = 0.0,
        strength: float = 1.0,
        **options: Any,
    ) -> None:
        super().__init__(in_channels, **options)
        self.ridge, self.plain_weight, self.strength = ridge, plain_weight, strength
        self.register_buffer("sharpness", torch.tensor(float(sharpness)))
        self.register_buffer("anchors", torch.zeros(1, in_channels))
        self.register_buffer("corrections", torch.zeros(1, self.fc.out_features))

    def forward(self, feats: Tensor, **kwargs: Any) -> Tensor:
        # A close fit has large corrections that nearly cancel, which float32 would round too much.
        correction = self._nearness(normalize(feats.double())) @ self.corrections.double()
        return normalize(self.fc(feats)) + correction.to(feats.dtype)

    def _nearness(self, unit_feats: Tensor) -> Tensor:
        return torch.exp(self.sharpness * (unit_feats @ self.anchors.to(unit_feats.dtype).T - 1))

    def fit(self, feats: Tensor, vectors: Tensor, labels: Tensor) -> None:
        """Send each row of features towards its class's row of `vectors`."""
        present, rows, counts = labels.unique(return_inverse=True, return_counts=True)
        # What the classes share tells none of them apart: centre them, and stretch what differs.
        plain = normalize(vectors[present])
        centred = plain - plain.mean(dim=0)
        overlaps = centred @ centred.T + _WHITENING_FLOOR * torch.eye(len(present)).to(centred)
        apart = normalize(torch.linalg.solve(overlaps, centred))
        targets = normalize(apart + self.plain_weight * plain)[rows]
        self.anchors = normalize(feats)
        system = self._nearness(self.anchors) + torch.diag(self.ridge * counts[rows])
        errors = targets - normalize(self.fc(feats))
        self.corrections = self.strength * torch.linalg.solve(system, errors)

    def _load_from_state_dict(self, state_dict: dict[str, Tensor], prefix: str, *args: Any) -> None:
        # A built-in model has no anchors yet, and a fitted one has any number.
        state_dict.setdefault(prefix + "sharpness", self.sharpness)
        for name in ("anchors", "corrections"):
            own = getattr(self, name)
            stored = state_dict.setdefault(prefix + name, own)
            setattr(self, name, own.new_zeros(len(stored), own.shape[1]))
        super()._load_from_state_dict(state_dict, prefix, *args)
