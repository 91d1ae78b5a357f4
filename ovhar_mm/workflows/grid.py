"""The runs behind the results table: datasets x methods x splits x seeds."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.splits import named_splits
from ovhar_mm.workflows.config import CONFIGS, load_config
from ovhar_mm.workflows.test import evaluate, write_report
from ovhar_mm.workflows.train import train

# Each dataset's name in the configs, and its name in the splits.
DATASETS = {
    "utd_pose": "utd-mhad",
    "utd_imu": "utd-mhad",
    "ntu": "ntu",
    "pimesh_smpl": "pimesh",
    "pimesh_pressure": "pimesh",
    "pmat": "pmatdata",
    "kinder_gator": "kinder-gator",
    "dsads": "dsads",
}
# MMAction2 keeps its skeleton annotations in data/skeleton.
_FOLDERS = DATASETS | {"ntu": "skeleton"}
METHODS = ("lookup", "closed_set", "fs_cc", "llm_c", "ov_har", "ours")
# The paper's baseline and its method decode the same trained network.
_DECODERS = {"lookup": "lookup", "ov_har": "vec2text"}


@dataclass(frozen=True)
class Run:
    dataset: str
    method: str
    split: str
    seed: int

    @property
    def config(self) -> Path | None:
        stem = "lookup" if self.method in _DECODERS else self.method
        names = [
            f"ovhar_{self.dataset}.py" if stem == "ours" else f"baselines/{stem}_{self.dataset}.py"
        ]
        if stem == "lookup":
            names.append(f"paper/ovhar_{self.dataset}.py")
        return next((CONFIGS / name for name in names if (CONFIGS / name).is_file()), None)

    def data_root(self, data_dir: Path) -> Path:
        return data_dir / _FOLDERS[self.dataset]

    def folder(self, out: Path, method: str | None = None) -> Path:
        return out / self.dataset / (method or self.method) / f"{self.split}-seed{self.seed}"

    def result(self, out: Path) -> Path:
        return self.folder(out) / "result.json"

    def metrics(self, out: Path) -> dict[str, Any]:
        return json.loads(self.result(out).read_text())["metrics"]


def split_seeds(dataset: str, group: str, seeds: int) -> list[tuple[str, int]]:
    """`fixed` is the dataset's own split under each seed, `random` each random split once, and
    any other name that split under each seed."""
    names = list(named_splits(DATASETS[dataset])) or ["paper"]
    if group == "random":
        return [(name, 0) for name in names if name.startswith("random")]
    wanted = ("paper", "fixed") if group == "fixed" else (group,)
    return [(name, seed) for name in names if name in wanted for seed in range(seeds)]


def plan(
    datasets: Sequence[str], methods: Sequence[str], groups: Sequence[str], seeds: int
) -> Iterator[Run]:
    for dataset in datasets:
        for group in groups:
            for split, seed in split_seeds(dataset, group, seeds):
                runs = (Run(dataset, method, split, seed) for method in methods)
                yield from (run for run in runs if run.config)


def carry_out(run: Run, data_dir: Path, out: Path, options: Mapping[str, Any]) -> dict[str, Any]:
    """Train, or carry on training, and give the test's metrics. A finished run is left as it is."""
    options = json.loads(json.dumps(options))
    if run.result(out).exists():
        if json.loads(run.result(out).read_text())["options"] != options:
            raise OvharError(
                f"{run.folder(out)} ran with other --cfg-options. Choose another --out."
            )
        return run.metrics(out)
    settings = {
        "data_root": str(run.data_root(data_dir)),
        "split": run.split,
        "randomness": {"seed": run.seed},
        "work_dir": str(run.folder(out, "lookup" if run.method in _DECODERS else None)),
        "log_level": "ERROR",
        "resume": True,
    }
    if run.method != "ours":
        settings["decoder"] = _DECODERS.get(run.method, "lookup")
    assert run.config
    cfg = load_config(run.config, settings | options)
    write_report(evaluate(cfg, train(cfg)) | {"options": options}, run.result(out))
    return run.metrics(out)
