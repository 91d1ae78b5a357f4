"""MMEngine's Runner, with top-level settings resolved, plain checkpoints and DDP on CPUs."""

import copy
import io
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Any

import torch
from mmaction.registry import DATASETS, RUNNERS
from mmengine.config import Config
from mmengine.dist import master_only
from mmengine.model import is_model_wrapper
from mmengine.runner import Runner
from mmengine.runner.checkpoint import weights_to_cpu
from torch.utils.data import DataLoader

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.files import atomic_path
from ovhar_mm.plugin import compat
from ovhar_mm.plugin.checkpoint import read_card, read_checkpoint
from ovhar_mm.plugin.datasets import Experiment
from ovhar_mm.plugin.decoding import text_models_of
from ovhar_mm.plugin.hooks import LAST
from ovhar_mm.plugin.pipelines import input_steps, pipeline_of, without_scope
from ovhar_mm.plugin.settings import experiment_of

_RUNNERS_BUILT = count(1)


@RUNNERS.register_module()
class OpenVocabRunner(Runner):
    """Named by a config's `runner_type`, so that MMAction2's own tools use it too."""

    @classmethod
    def from_cfg(cls, cfg: Config) -> "OpenVocabRunner":
        cfg = copy.deepcopy(cfg)
        cfg.model.cls_head.text_models = text_models_of(cfg)
        cfg.model.cls_head.preprocessing = cfg.get("preprocessing")
        last = Path(cfg.work_dir, LAST)
        if cfg.get("resume") and not cfg.get("load_from"):
            cfg.update(resume=last.is_file(), load_from=str(last) if last.is_file() else None)
        if cfg.get("resume"):
            # The seed draws the validation classes, before the checkpoint is loaded.
            seed = read_checkpoint(cfg.load_from).get("meta", {}).get("seed")
            cfg.randomness = dict(cfg.get("randomness") or {}, seed=seed)
        # Runners of one name share a log and its folder, and the default name changes each second.
        cfg.setdefault("experiment_name", f"{Path(cfg.work_dir).name}_{next(_RUNNERS_BUILT)}")
        return super().from_cfg(cfg)

    @cached_property
    def experiment(self) -> Experiment:
        rank_offset = self.rank if self._randomness_cfg.get("diff_rank_seed") else 0
        return experiment_of(self.cfg, self.seed - rank_offset)

    @property
    def recognizer(self) -> Any:
        return self.model.module if is_model_wrapper(self.model) else self.model

    def setup_env(self, env_cfg: dict[str, Any]) -> None:
        if self.distributed and not torch.cuda.is_available():
            compat.start_cpu_process_group(self.launcher)
        super().setup_env(env_cfg)

    def build_model(self, model: Any) -> Any:
        # Missing data is reported before any text model is fetched.
        self.experiment.entries  # noqa: B018
        model.cls_head.classes = self.experiment.classes
        return super().build_model(model)

    def wrap_model(self, model_wrapper_cfg: Any, model: Any) -> Any:
        if self.distributed and not torch.cuda.is_available():
            return compat.wrap_for_cpu_ddp(model, self.cfg.get("find_unused_parameters", False))
        return super().wrap_model(model_wrapper_cfg, model)

    def build_optim_wrapper(self, optim_wrapper: Any) -> Any:
        # One kernel for all weights. It is off by default, and CPUs have it from torch 2.4.
        can_fuse = torch.cuda.is_available() or torch.__version__ >= "2.4"
        optimizer = optim_wrapper.get("optimizer", {}) if isinstance(optim_wrapper, dict) else {}
        if can_fuse and optimizer.get("type") in ("Adam", "AdamW"):
            optimizer.setdefault("fused", True)
        return super().build_optim_wrapper(optim_wrapper)

    def build_dataloader(self, dataloader: Any, **options: Any) -> DataLoader:  # type: ignore[override]
        config: dict[str, Any] = dict(dataloader["dataset"], experiment=self.experiment)
        dataset = DATASETS.build(dict(config, pipeline=pipeline_of(self.cfg, config["subset"])))
        return super().build_dataloader(dict(dataloader, dataset=dataset), **options)

    @master_only
    def save_checkpoint(  # type: ignore[override]
        self,
        out_dir: str,
        filename: str,
        save_optimizer: bool = True,
        meta: dict[str, Any] | None = None,
    ) -> None:
        """Tensors and plain data only, so that safe loading reads it; written in one step."""
        experiment, dataset = self.experiment, self.train_dataloader.dataset
        checkpoint: dict[str, Any] = {
            "state_dict": weights_to_cpu(self.recognizer.state_dict()),
            "meta": {
                "epoch": self.epoch,
                "iter": self.iter,
                "seed": self.seed,
                "backbone": without_scope(self.cfg.model.backbone),
                "pipeline": pipeline_of(self.cfg, "test"),
                "width": experiment.width,
                "dataset": experiment.source.name,
                "split_seen": [experiment.classes.names[c] for c in experiment.split.seen],
                "shots": experiment.shots,
                **(meta or {}),
            },
        }
        if save_optimizer:
            checkpoint["meta"]["dataset_meta"] = dataset.metainfo
            checkpoint |= {
                "optimizer": self.optim_wrapper.state_dict(),
                "param_schedulers": [each.state_dict() for each in self.param_schedulers or ()],
                "message_hub": {"log_scalars": {}, "runtime_info": {}, "resumed_keys": {}},
                "random_state": torch.get_rng_state(),
            }
        self.call_hook("before_save_checkpoint", checkpoint=checkpoint)
        # Given a file, torch hides a full disk behind an error of its own.
        saved = io.BytesIO()
        torch.save(checkpoint, saved)
        with atomic_path(Path(out_dir, filename)) as partial:
            partial.write_bytes(saved.getbuffer())

    def load_checkpoint(self, filename: str, *args: Any, **kwargs: Any) -> dict[str, Any]:
        """Testing and resuming need this very model. `load_from` in training takes what fits."""
        checkpoint = read_checkpoint(filename)
        self.call_hook("after_load_checkpoint", checkpoint=checkpoint)
        self._refuse_leak(checkpoint.get("meta", {}), filename)
        if self._resume and "optimizer" not in checkpoint:
            raise OvharError(f"{filename} holds no training state. Resume from {LAST}.")
        whole = self._resume or isinstance(self._train_loop, dict | None)
        if whole:
            self._refuse_other_input(checkpoint, filename)
        try:
            weights = checkpoint.get("state_dict", checkpoint)
            if not whole:
                self._keep_what_transfers(weights, filename)
            self.recognizer.load_state_dict(weights, strict=whole)
        except RuntimeError as error:
            cause = str(error).splitlines()[-1].strip()
            raise OvharError(
                f"{filename} does not fit this config's model ({cause:.200}). Use the config that "
                "it was trained with."
            ) from error
        if self._resume and not self.distributed:
            torch.set_rng_state(checkpoint["random_state"])
        self._has_loaded = True
        return checkpoint

    def _keep_what_transfers(self, weights: dict[str, Any], filename: str) -> None:
        """Drop another project's head. A backbone that would stay partly random is refused."""
        if not getattr(weights, "_metadata", {}).get("cls_head", {}).get("card"):
            for key in [key for key in weights if key.startswith("cls_head.")]:
                del weights[key]
        missing = self.recognizer.backbone.state_dict(prefix="backbone.").keys() - weights.keys()
        if missing:
            raise OvharError(
                f"{filename} lacks {min(missing)}, so it holds another backbone than this "
                "config's. Use the config of the same architecture."
            )

    def _refuse_leak(self, meta: dict[str, Any], filename: str) -> None:
        experiment = self.experiment
        unseen = {experiment.classes.names[label] for label in experiment.split.unseen}
        leaked = sorted(unseen.intersection(meta.get("split_seen", ())))
        if leaked and meta["dataset"] == experiment.source.name:
            raise OvharError(
                f"{filename} was trained with {', '.join(leaked)} among its seen classes, and this "
                "split has them unseen. Pass the split that it was trained with: "
                "--cfg-options split=NAME."
            )
        if meta.get("shots", 0) > experiment.shots:
            raise OvharError(
                f"{filename} was fine-tuned on recordings that this test set holds. Pass "
                f"--cfg-options shots={meta['shots']}."
            )

    def _refuse_other_input(self, checkpoint: dict[str, Any], filename: str) -> None:
        steps = input_steps(checkpoint.get("meta", {}).get("pipeline", ()))
        if steps != input_steps(pipeline_of(self.cfg, "test")):
            raise OvharError(
                f"{filename} was trained on another test_pipeline ({steps!s:.300}) than this "
                "config's. Use the config in its work dir."
            )
        stored, own = read_card(checkpoint, filename).preprocessing, self.experiment.preprocessing
        if stored and own and stored != own:
            kind = "another modality" if stored.modality != own.modality else "other preprocessing"
            raise OvharError(
                f"{filename} was trained on {kind} ({stored.modality} at {stored.rate_hz:g} Hz) "
                f"than this config gives ({own.modality} at {own.rate_hz:g} Hz). Use the config "
                "that it was trained with."
            )
