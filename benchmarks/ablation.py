"""Our recipe with one part taken away, over the random splits: python -m benchmarks.ablation."""

import argparse
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import numpy as np
import torch

from ovhar_mm.workflows.grid import carry_out, plan

_DATASETS = ("utd_pose", "utd_imu", "dsads", "pmat")
# variant -> the datasets that have the part, config options, and results that replace a function's
_VARIANTS: dict[str, tuple[tuple[str, ...], dict[str, Any], dict[str, Any]]] = {
    "the whole recipe": (_DATASETS, {}, {}),
    "no correction": (_DATASETS, {"model.cls_head.strength": 0.0}, {}),
    "no calibration": (_DATASETS, {}, {"adaptation.fit_seen_penalty": 0.0}),
    "no mounting": (("utd_imu", "dsads"), {}, {"mounting.find_uprights": torch.zeros(3)}),
    "no mirror images": (("pmat",), {"train_cfg.mirror": False}, {}),
}


def figures(dataset: str, variant: str, data: Path) -> str:
    """Unseen macro F1 and the harmonic mean."""
    having, options, replaced = _VARIANTS[variant]
    if dataset not in having:
        return ""
    with TemporaryDirectory() as folder, ExitStack() as patches:
        for name, result in replaced.items():
            patches.enter_context(patch(f"ovhar_mm.plugin.{name}", return_value=result))
        runs = plan([dataset], ["ours"], ["random"], seeds=1)
        found = [carry_out(run, data, Path(folder), options) for run in runs]
    means = (np.mean([run[key] for run in found]) for key in ("unseen_macro_f1", "harmonic_mean"))
    return " / ".join(f"{mean:.2f}" for mean in means)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("data"))
    parser.add_argument("--datasets", nargs="+", choices=_DATASETS, default=_DATASETS)
    args = parser.parse_args()
    print(f"| | {' | '.join(args.datasets)} |\n" + "|---" * (len(args.datasets) + 1) + "|")
    for variant in _VARIANTS:
        cells = [figures(dataset, variant, args.data) for dataset in args.datasets]
        print(f"| {variant} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
