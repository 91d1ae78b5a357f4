"""The loop that adapts a pretrained network to real recordings, in closed form."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from mmaction.registry import LOOPS
from mmengine.runner import EpochBasedTrainLoop
from torch import Tensor
from torch.nn.functional import normalize

from ovhar_mm.core.mirror import mirrored
from ovhar_mm.core.splits import Split, partition
from ovhar_mm.decoders.fit_calibration import fit_reject_below, fit_seen_penalty
from ovhar_mm.plugin.kernel_head import KernelHead
from ovhar_mm.plugin.mounting import features, features_as_worn

_FOLDS, _HELD_SHARE = 12, 0.25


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
            feats = torch.stack([features(model.backbone, view, mask) for view in views])
        else:
            feats = features_as_worn(model, windows, mask, batch["labels"])[None]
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
