"""Looking at a dataset as it is read and split, before any training."""

import argparse
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
from mmengine.config import Config, DictAction

from ovhar_mm.core.errors import OvharError, exit_on_error
from ovhar_mm.core.files import check_unused
from ovhar_mm.core.recording import Recording
from ovhar_mm.plots.gallery import Gallery
from ovhar_mm.plugin.settings import experiment_of
from ovhar_mm.readers.datasets.actors import tracked
from ovhar_mm.workflows.config import load_config

_SUBSETS = ("train", "val", "test")


def browse(
    cfg: Config, out: Path, per_class: int = 2, subset: str | None = None, seed: int = 0
) -> list[str]:
    """Write the page, and return the messages of the recordings that could not be read."""
    if per_class < 1:
        raise OvharError("--per-class must be 1 or more.")
    experiment = experiment_of(cfg, seed)
    gallery = Gallery(out, str(experiment.source.root))
    subset_of = {row: name for name, rows in experiment.subsets.items() for row in rows}
    rows_of: dict[int, list[int]] = {}
    for row, name in sorted(subset_of.items()):
        if subset in (None, name):
            rows_of.setdefault(experiment.entries[row].label, []).append(row)
    rng, faults = np.random.default_rng(seed), []
    for label, rows in sorted(rows_of.items()):
        counts = {name: sum(subset_of[row] == name for row in rows) for name in _SUBSETS}
        unseen = label in experiment.split.unseen
        gallery.add_class(experiment.classes.activities[label], unseen, counts)
        for row in sorted(rng.permutation(rows)[:per_class]):
            entry = experiment.entries[row]
            try:
                main, *others = experiment.source.read_people(entry)
            except (OvharError, OSError) as error:
                faults.append(str(error))
                continue
            visible = [_in_sight(other) for other in others if tracked(other.values).any()]
            gallery.add_recording(f"{entry.name} ({subset_of[row]})", [main, *visible])
    gallery.write(faults)
    return faults


def _in_sight(person: Recording) -> Recording:
    frames = tracked(person.values)
    return replace(person, values=person.values[frames], times_s=person.times_s[frames])


def main() -> None:
    parser = argparse.ArgumentParser(description="Draw recordings of each class on one HTML page.")
    add = parser.add_argument
    add("config")
    add("--out", type=Path, help="the page; work_dirs/<config>.html by default")
    add("--overwrite", action="store_true", help="replace the page if it exists")
    add("--per-class", type=int, default=2, help="how many recordings of each class")
    add("--subset", choices=_SUBSETS, help="all three by default")
    add("--seed", type=int, default=0, help="draws the recordings and the validation set")
    add("--cfg-options", nargs="+", action=DictAction, help="such as data_root=DIR split=NAME")
    args = parser.parse_args()
    out = args.out or Path("work_dirs", f"{Path(args.config).stem}.html")
    with exit_on_error():
        check_unused(out, args.overwrite)
        cfg = load_config(args.config, args.cfg_options)
        faults = browse(cfg, out, args.per_class, args.subset, args.seed)
    print(out)
    if faults:
        sys.exit("\n".join(f"Error: {fault}" for fault in faults))
