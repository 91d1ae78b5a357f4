"""Training from a config."""

import argparse
import copy
import shutil
from pathlib import Path

import torch
from mmaction.registry import RUNNERS
from mmengine.config import Config
from mmengine.dist import barrier, is_main_process

from ovhar_mm.core.errors import OvharError, exit_on_error
from ovhar_mm.core.files import atomic_path
from ovhar_mm.plugin.checkpoint import read_card, read_checkpoint
from ovhar_mm.plugin.hooks import BEST, LAST
from ovhar_mm.workflows.config import load_config, tool_parser


def train(cfg: Config, overwrite: bool = False) -> Path:
    """Train into `cfg.work_dir`, and return the best checkpoint."""
    work_dir = Path(cfg.work_dir)
    continues = cfg.get("resume") and (cfg.get("load_from") or (work_dir / LAST).exists())
    if not (overwrite or continues) and any((work_dir / name).exists() for name in (BEST, LAST)):
        raise OvharError(
            f"{work_dir} holds an earlier run. Pass --resume to carry on, --overwrite to replace "
            "it, or choose another folder."
        )
    if cfg.get("shots"):
        cfg = _fine_tuning(cfg, overwrite, bool(continues))
    RUNNERS.build(cfg).train()
    if cfg.get("refit") and cfg.val_cfg:
        _refit(cfg)
    return work_dir / BEST


def _without_validation(cfg: Config) -> Config:
    cfg = copy.deepcopy(cfg)
    cfg.update(val_cfg=None, val_dataloader=None, val_evaluator=None)
    cfg.validation = {"classes": 0, "share": 0.0}
    return cfg


def _refit(cfg: Config) -> None:
    """Train again with nothing held out, for as many epochs as validation found best."""
    barrier()
    epochs = read_checkpoint(Path(cfg.work_dir, LAST))["meta"]["early_stopping"]["best_epoch"]
    again = _without_validation(cfg)
    again.work_dir = str(Path(cfg.work_dir, f"refit_{epochs}_epochs"))
    again.train_cfg.max_epochs = epochs
    fitted = read_card(read_checkpoint(Path(cfg.work_dir, BEST)), BEST).calibration
    again.model.cls_head.calibration = {
        "seen_penalty": fitted.seen_penalty,
        "reject_below": fitted.reject_below,
    }
    if again.get("resume"):
        again.load_from = None
    best = train(again, overwrite=True)
    if is_main_process():
        with atomic_path(Path(cfg.work_dir, BEST)) as partial:
            shutil.copyfile(best, partial)


def _fine_tuning(cfg: Config, overwrite: bool, continues: bool) -> Config:
    """The second stage of few-shot training. The first is run here, unless `load_from` is it."""
    tuning = _without_validation(cfg)
    if not continues and not cfg.get("load_from"):
        first = copy.deepcopy(cfg)
        first.update(shots=0, work_dir=str(Path(cfg.work_dir, "seen_only")))
        tuning.update(load_from=str(train(first, overwrite)), resume=False)
    tuning.train_cfg.max_epochs = cfg.shot_epochs
    return tuning


def _parser() -> argparse.ArgumentParser:
    parser = tool_parser("Train an open-vocabulary recogniser.")
    add = parser.add_argument
    add("--resume", nargs="?", const="auto", help=f"carry on from a checkpoint, or from {LAST}")
    add("--overwrite", action="store_true", help="replace an earlier run in the work dir")
    add("--seed", type=int, help="0 unless the config has one")
    add("--diff-rank-seed", action="store_true", help="give each process its own seed")
    add("--deterministic", action="store_true", help="use deterministic CUDA kernels")
    add("--amp", action="store_true", help="mixed precision, on a GPU")
    add("--no-validate", action="store_true", help="train on all seen data, to the last epoch")
    add("--auto-scale-lr", action="store_true", help="scale the rate with the total batch size")
    return parser


def config_from(args: argparse.Namespace) -> Config:
    cfg = load_config(args.config, args.cfg_options)
    cfg.launcher = args.launcher
    cfg.work_dir = args.work_dir or cfg.get("work_dir") or f"work_dirs/{_run_name(args.config)}"
    cfg.randomness = {
        "diff_rank_seed": args.diff_rank_seed,
        "deterministic": args.deterministic,
        "seed": 0,
        **cfg.get("randomness", {}),
        **({} if args.seed is None else {"seed": args.seed}),
    }
    if args.resume:
        cfg.resume = True
        cfg.load_from = None if args.resume == "auto" else args.resume
    if args.amp:
        if not torch.cuda.is_available():
            raise OvharError("--amp needs a GPU, and torch finds none. Leave the flag out.")
        cfg.optim_wrapper.update(type="AmpOptimWrapper", loss_scale="dynamic")
    if args.no_validate:
        cfg = _without_validation(cfg)
    if args.auto_scale_lr:
        cfg.auto_scale_lr = {"enable": True, "base_batch_size": cfg.train_dataloader.batch_size}
    return cfg


def _run_name(config: str) -> str:
    """`configs/paper/x.py` and `configs/x.py` must not share a folder."""
    path = Path(config)
    return f"paper_{path.stem}" if path.parent.name == "paper" else path.stem


def main() -> None:
    args = _parser().parse_args()
    with exit_on_error():
        train(config_from(args), args.overwrite)
