"""Adapting a pretrained network to real recordings in closed form.

The network stays frozen, and kernel ridge regression on its features learns how far it is off on
the seen classes. The correction fades away from those recordings, so what the simulator taught
about every other class survives.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from mmaction.registry import LOOPS, MODELS
from mmengine.runner import EpochBasedTrainLoop
from torch import Tensor
from torch.nn import Module
from torch.nn.functional import cross_entropy, normalize

from ovhar_mm.core.mirror import mirrored
from ovhar_mm.core.splits import Split, partition
from ovhar_mm.decoders.fit_calibration import fit_reject_below, fit_seen_penalty
from ovhar_mm.networks.inertial import InertialNet
from ovhar_mm.plugin.head import EmbeddingHead
from ovhar_mm.plugin.mounting import find_uprights

_WHITENING_FLOOR = 1.0
_WINDOWS_AT_ONCE = 64
_TEMPERATURE = 0.06
_FOLDS, _HELD_SHARE = 12, 0.25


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


@dataclass(frozen=True)
class _Examples:
    """Windows' features as (views, N, F): as recorded, then mirrored if that is asked for."""

    feats: Tensor
    labels: np.ndarray
    recordings: np.ndarray

    def of(self, recordings: list[int]) -> "_Examples":
        rows = np.isin(self.recordings, recordings)
        return _Examples(
            self.feats[:, torch.from_numpy(rows)], self.labels[rows], self.recordings[rows]
        )

    def teach(self, head: KernelHead) -> None:
        """The mirror image of a class is a class of its own, with the mirrored vector."""
        vectors, labels = head.vectors, self.labels
        if len(self.feats) > 1:
            labels = np.append(labels, labels + len(vectors))
            vectors = torch.cat([vectors, vectors.new_tensor(mirrored(vectors.cpu().numpy()))])
        head.fit(self.feats.flatten(0, 1), vectors, torch.as_tensor(labels, device=vectors.device))


def _features(backbone: Module, windows: Tensor, mask: Tensor) -> Tensor:
    return torch.cat(
        [*map(backbone, windows.split(_WINDOWS_AT_ONCE), mask.split(_WINDOWS_AT_ONCE))]
    )


def _features_as_worn(model: Any, windows: Tensor, mask: Tensor, labels: Tensor) -> Tensor:
    """Tell the backbone which way is up in each unit, if it then knows the classes better."""
    backbone, head = model.backbone, model.cls_head
    present, rows = labels.unique(return_inverse=True)

    def loss(feats: Tensor) -> Tensor:
        cosines = normalize(head.fc(feats)) @ normalize(head.vectors[present]).T
        return cross_entropy(cosines / _TEMPERATURE, rows)

    backbone.uprights.zero_()
    unaided = _features(backbone, windows, mask)
    if backbone.uprights.copy_(find_uprights(windows, mask, head.vectors[labels])).any():
        aided = _features(backbone, windows, mask)
        if loss(aided) < loss(unaided):
            return aided
    backbone.uprights.zero_()
    return unaided


@LOOPS.register_module()
class KernelFitLoop(EpochBasedTrainLoop):
    """Fits and calibrates a `KernelHead`, in place of an epoch.

    Args:
        windows: how many training windows to keep as anchors, shared evenly among the classes.
        mirror: also learn from mirror images, which the backbone's `mirror` makes.
        max_epochs, val_interval: have no effect; any config may be given them.

    Calibration is cross-validated within the training set, so no class or subject is lost to it.
    """

    def __init__(
        self,
        runner: Any,
        dataloader: Any,
        windows: int = 360,
        mirror: bool = False,
        max_epochs: int = 1,
        val_interval: int = 1,
    ) -> None:
        super().__init__(runner, dataloader, max_epochs=1)
        self.windows, self.mirror = windows, mirror
        self._max_iters = _FOLDS

    @torch.no_grad()
    def run_epoch(self) -> None:
        self.runner.call_hook("before_train_epoch")
        model = self.runner.recognizer.eval()
        examples = self._examples(model)
        folds = []
        for seed in range(_FOLDS):
            folds.append(self._fold(model.cls_head, examples, seed))
            self.runner.call_hook("after_fold")
            self._iter += 1
        if found := [fold for fold in folds if fold]:
            penalty, reject_below = np.mean(found, axis=0).tolist()
            model.cls_head.calibrate(seen_penalty=penalty, reject_below=reject_below)
        examples.teach(model.cls_head)
        self.runner.call_hook("after_train_epoch")
        self._epoch += 1
        self.stop_training = True

    def _examples(self, model: Any) -> _Examples:
        dataset = self.dataloader.dataset
        classes = [np.flatnonzero(dataset.labels == label) for label in np.unique(dataset.labels)]
        each = max(self.windows // len(classes), 1)
        middles = (np.arange(each) + 0.5) / each
        rows = np.unique([own[(middles * len(own)).astype(int)] for own in classes])
        batch = model.data_preprocessor(dataset.__getitems__(rows))
        windows, mask = batch["inputs"], batch["mask"]
        if self.mirror:
            views = (windows, model.backbone.mirror(windows))
            feats = torch.stack([_features(model.backbone, view, mask) for view in views])
        elif isinstance(model.backbone, InertialNet) and model.cls_head.card.space.motion:
            feats = _features_as_worn(model, windows, mask, batch["labels"])[None]
        else:
            feats = _features(model.backbone, windows, mask)[None]
        counts = np.diff(dataset.store.offsets)[dataset.rows]
        return _Examples(feats, dataset.labels[rows], np.arange(len(counts)).repeat(counts)[rows])

    def _fold(self, head: KernelHead, examples: _Examples, seed: int) -> tuple[float, ...]:
        """The seen penalty and rejection level with some classes and subjects held out, if any
        can be."""
        classes = tuple(np.unique(examples.labels).tolist())
        subsets = partition(
            self.dataloader.dataset.entries,
            Split(classes, ()),
            round(_HELD_SHARE * len(classes)),
            _HELD_SHARE,
            seed + _FOLDS * self.runner.seed,
        )
        kept, held = examples.of(subsets["train"]), examples.of(subsets["val"])
        if not (len(kept.labels) and len(held.labels)):
            return ()
        kept.teach(head)
        scores = (normalize(head(held.feats[0])) @ normalize(head.vectors).T).cpu().numpy()
        seen = np.unique(kept.labels).tolist()
        penalty = fit_seen_penalty(scores, held.labels, seen, sorted(set(classes) - set(seen)))
        scores[:, seen] -= penalty
        return penalty, fit_reject_below(scores[:, list(classes)])
