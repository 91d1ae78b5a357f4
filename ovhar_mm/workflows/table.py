"""The paper's Table I, and our own rows beside it, from one command."""

import argparse
import multiprocessing
import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
import torch
from mmengine.config import DictAction

from ovhar_mm.core.errors import OvharError, exit_on_error
from ovhar_mm.core.files import atomic_path
from ovhar_mm.plots.results import plot_table
from ovhar_mm.workflows.grid import DATASETS, METHODS, Run, carry_out, plan

# Macro F1 as published, for lookup, FS-CC, LLM-C and OV-HAR.
_PUBLISHED_METHODS = ("lookup", "fs_cc", "llm_c", "ov_har")
_PUBLISHED = {
    "utd_pose": (0.262, 0.652, 0.172, 0.472),
    "utd_imu": (0.272, 0.671, 0.182, 0.452),
    "ntu": (0.242, 0.682, 0.162, 0.442),
    "pimesh_smpl": (0.252, 0.602, 0.152, 0.422),
    "pimesh_pressure": (0.262, 0.632, 0.172, 0.462),
}
_PLACEMENT_NOTE = (
    "UTD-MHAD's IMU is on the wrist for some classes and on the thigh for others: placement alone "
    "gives 0.33 macro F1 on the paper's split."
)


def write_table(runs: dict[str, list[Run]], out: Path) -> str:
    """`table.md` and `table.png` from the finished ones of each split group's `runs`."""
    columns = [f"{score}, {group}" for group in runs for score in ("Unseen F1", "Harmonic mean")]
    rows = [["Dataset", "Method", *columns, "Published", "Chance"], ["---"] * (len(columns) + 4)]
    bars: dict[str, dict[str, list[float]]] = {}
    chance: dict[str, float] = {}
    pairs = {(run.dataset, run.method) for group in runs.values() for run in group}
    for dataset, method in ((d, m) for d in DATASETS for m in METHODS if (d, m) in pairs):
        cells = []
        for group in runs.values():
            own = [run for run in group if (run.dataset, run.method) == (dataset, method)]
            metrics = [run.metrics(out) for run in own if run.result(out).exists()]
            for key in ("unseen_macro_f1", "harmonic_mean"):
                cells.append(_spread([each[key] for each in metrics if key in each]) if own else "")
            if metrics:
                scores = [each["unseen_macro_f1"] for each in metrics]
                bars.setdefault(dataset, {}).setdefault(method, scores)
                chance.setdefault(dataset, metrics[0]["unseen_chance"])
        published = dict(zip(_PUBLISHED_METHODS, _PUBLISHED.get(dataset, ()), strict=False))
        level = f"{chance[dataset]:.3f}" if dataset in chance else ""
        rows.append([dataset, method, *cells, str(published.get(method, "")), level])
    text = "\n".join(f"| {' | '.join(row)} |" for row in rows) + "\n"
    text += f"\n{_PLACEMENT_NOTE}\n" if "utd_imu" in bars else ""
    with atomic_path(out / "table.md") as path:
        path.write_text(text, encoding="utf-8")
    if bars:
        plot_table(bars, chance, out / "table.png")
    return text


def _spread(scores: Sequence[float]) -> str:
    if not scores:
        return "not run"
    spread = f" ± {np.std(scores, ddof=1):.3f}" if len(scores) > 1 else ""
    return f"{np.mean(scores):.3f}{spread} ({len(scores)})"


def _attempt(runs: list[Run], args: argparse.Namespace) -> bool:
    """Whether all succeed. One that fails does not stop the others."""
    succeeded = True
    for run in runs:
        try:
            metrics = carry_out(run, args.data_dir, args.out, args.cfg_options or {})
            outcome = f"unseen macro F1 {metrics['unseen_macro_f1']:.3f}"
        except OvharError as error:
            outcome, succeeded = f"failed. {error}", False
        print(f"{run.folder(Path())}: {outcome}", file=sys.stderr, flush=True)
    return succeeded


def _run_all(runs: list[Run], args: argparse.Namespace) -> bool:
    # Methods on one split and seed may share a training folder, so they go to one process.
    batches: dict[tuple[str, str, int], list[Run]] = {}
    for run in runs:
        if run.data_root(args.data_dir).is_dir():
            batches.setdefault((run.dataset, run.split, run.seed), []).append(run)
    attempt = partial(_attempt, args=args)
    if args.jobs == 1:
        return all(list(map(attempt, batches.values())))
    threads = max(torch.get_num_threads() // args.jobs, 1)
    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(args.jobs, spawn, torch.set_num_threads, (threads,)) as pool:
        return all(list(pool.map(attempt, batches.values())))


def main() -> None:
    parser = argparse.ArgumentParser(description="Run what is missing, and write the table.")
    add = parser.add_argument
    add("--data-dir", type=Path, default="data", help="holds a folder for each dataset")
    add("--out", type=Path, default="work_dirs/table")
    add("--datasets", nargs="+", choices=DATASETS, default=list(DATASETS))
    add("--methods", nargs="+", choices=METHODS, default=METHODS)
    add("--splits", nargs="+", default=["fixed", "random"], help="these two, or splits' names")
    add("--seeds", type=int, default=5)
    add("--jobs", type=int, default=1, help="runs at a time")
    add("--cfg-options", nargs="+", action=DictAction, help="for every run")
    args = parser.parse_args()
    with exit_on_error():
        runs = {g: list(plan(args.datasets, args.methods, [g], args.seeds)) for g in args.splits}
        if not any(runs.values()):
            raise OvharError("No config and split fit these datasets, methods and splits.")
        succeeded = _run_all([run for group in runs.values() for run in group], args)
        print(write_table(runs, args.out))
        if not succeeded:
            raise OvharError("Some runs failed; see above. Run the command again to retry them.")
