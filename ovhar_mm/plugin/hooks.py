"""What happens around the epochs: preparing, calibrating, keeping the best, showing progress."""

import math
from typing import Any

import numpy as np
from mmaction.registry import HOOKS
from mmengine.hooks import Hook
from rich.console import Console
from rich.progress import Progress

from ovhar_mm.core.errors import OvharError
from ovhar_mm.plugin.baselines import ClosedSetHead, LanguageModelHead
from ovhar_mm.plugin.datasets import WindowDataset
from ovhar_mm.plugin.decoding import build_decoding
from ovhar_mm.plugin.metrics import OpenVocabMetric

BEST, LAST = "best.pth", "last.pth"
_STATISTICS_WINDOWS = 2048


@HOOKS.register_module()
class OpenVocabHook(Hook):
    """Fits the model to the training subset's classes and statistics, and calibrates it after
    each validation. Only a test gets a decoder."""

    def before_train(self, runner: Any) -> None:
        dataset, model = runner.train_dataloader.dataset, runner.recognizer
        model.cls_head.set_training_classes(dataset.metainfo["seen"])
        if isinstance(dataset, WindowDataset):
            names = model.cls_head.card.classes.names
            model.cls_head.calibrate(still=[names[label] for label in dataset.still_labels()])
        standardise = getattr(model.backbone, "standardise", None)
        if standardise and not runner.cfg.get("load_from"):
            count = min(len(dataset), _STATISTICS_WINDOWS)
            batch = dataset.__getitems__(np.linspace(0, len(dataset) - 1, count).astype(int))
            standardise.fit(batch["inputs"], batch["mask"])
        if isinstance(dataset, WindowDataset) and not runner.train_dataloader.num_workers:
            dataset.keep_on(next(model.parameters()).device)

    def before_test(self, runner: Any) -> None:
        head = runner.recognizer.cls_head
        space = None if isinstance(head, ClosedSetHead | LanguageModelHead) else head.card.space
        for metric in runner.test_evaluator.metrics:
            if isinstance(metric, OpenVocabMetric):
                metric.decoding = build_decoding(runner.cfg, space)
                metric.classes = runner.experiment.classes

    def before_val(self, runner: Any) -> None:
        runner.recognizer.cls_head.calibrate(seen_penalty=0.0)

    def after_val_epoch(self, runner: Any, metrics: Any = None) -> None:
        fitted = {key: metrics[key] for key in ("seen_penalty", "reject_below")}
        runner.recognizer.cls_head.calibrate(**fitted)


@HOOKS.register_module()
class KeepBestHook(Hook):
    """Writes `best.pth` and `last.pth`, and stops after `patience` validations with no gain.

    MMEngine's own hooks delete the old best before they write the new one, and forget their
    patience on resuming.
    """

    priority = "VERY_LOW"

    def __init__(self, patience: int | None = None, monitor: str = "score") -> None:
        self.patience = patience or math.inf
        self.monitor = monitor
        self.state: dict[str, Any] = {"best": -math.inf, "best_epoch": None, "waited": 0}

    def after_load_checkpoint(self, runner: Any, checkpoint: dict[str, Any]) -> None:
        if runner.cfg.get("resume"):
            self.state = checkpoint["meta"].get("early_stopping", self.state)

    def before_train(self, runner: Any) -> None:
        runner.train_loop.stop_training = self.state["waited"] >= self.patience
        # A run may have been killed between its two files.
        self._save_if_best(runner, runner.epoch)

    def after_train_epoch(self, runner: Any) -> None:
        if not all(weight.isfinite().all() for weight in runner.model.parameters()):
            raise OvharError("Training diverged to NaN. Lower optim_wrapper.optimizer.lr.")
        epoch, loop = runner.epoch + 1, runner.train_loop
        if runner.val_loop is None and (epoch % loop.val_interval == 0 or epoch == loop.max_epochs):
            self.state["best_epoch"] = epoch
            self._save(runner, epoch)

    def after_val_epoch(self, runner: Any, metrics: Any = None) -> None:
        score = metrics[self.monitor]
        waited = 0 if score > self.state["best"] else self.state["waited"] + 1
        self.state["waited"] = waited
        # Of equal scores the later is better trained, but it does not renew the patience.
        if score >= self.state["best"]:
            self.state.update(best=score, best_epoch=runner.epoch)
        self._save(runner, runner.epoch)
        if waited >= self.patience:
            runner.logger.info(f"No better {self.monitor} in {waited} validations: stopping.")
            runner.train_loop.stop_training = True

    def _save(self, runner: Any, epoch: int) -> None:
        meta = {"epoch": epoch, "early_stopping": self.state}
        runner.save_checkpoint(runner.work_dir, LAST, meta=meta)
        self._save_if_best(runner, epoch)

    def _save_if_best(self, runner: Any, epoch: int) -> None:
        if self.state["best_epoch"] == epoch:
            runner.save_checkpoint(runner.work_dir, BEST, False, {"epoch": epoch})


@HOOKS.register_module()
class ProgressBarHook(Hook):
    """A bar on stderr, for commands that keep MMEngine's log quiet."""

    def __init__(self) -> None:
        self.progress = Progress(console=Console(stderr=True))

    def before_train(self, runner: Any) -> None:
        self.task = self.progress.add_task("Training", total=runner.max_iters)
        self.progress.start()

    def after_train_iter(self, runner: Any, *args: Any, **kwargs: Any) -> None:
        self.progress.update(self.task, completed=runner.iter + 1)

    after_fold = after_train_iter

    def after_train(self, runner: Any) -> None:
        self.progress.update(self.task, total=runner.iter, completed=runner.iter)
        self.progress.stop()
