"""Training on four shoulder exercises from a smartwatch, then recognising three others."""

from collections import Counter
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.table import Table
from sklearn.metrics import confusion_matrix

from ovhar_mm.plots.results import plot_confusion
from ovhar_mm.workflows.config import CONFIGS, QUIET, load_config
from ovhar_mm.workflows.test import evaluate
from ovhar_mm.workflows.train import train


def run_demo(out: Path) -> None:
    """Each run gets a new folder under `out`, so that nothing is overwritten."""
    work_dir = next(path for n in range(1, 10**6) if not (path := out / f"run{n}").exists())
    options = {"work_dir": str(work_dir), "randomness": {"seed": 0}}
    cfg = load_config(CONFIGS / "ovhar_watch.py", QUIET | options)
    report = evaluate(cfg, train(cfg))
    metrics, predictions = report["metrics"], report["predictions"]
    names = list(metrics["per_class"])
    unseen = [name for name in names if "unseen_f1" in metrics["per_class"][name]]
    truths, labels = ([row[key] for row in predictions] for key in ("truth", "label"))
    plot = work_dir / "confusion.png"
    plot_confusion(confusion_matrix(truths, labels, labels=names), names, unseen, plot)

    console = Console(markup=False, highlight=False, soft_wrap=True)
    console.print(_unseen_table(unseen, predictions))
    console.print(
        f"Macro F1 among the {len(unseen)} unseen exercises: {metrics['unseen_macro_f1']:.2f} "
        f"(chance {metrics['unseen_chance']:.2f})\n"
        f"With all {len(names)} as candidates: unseen {metrics['unseen_accuracy']:.2f}, seen "
        f"{metrics['seen_accuracy']:.2f}, harmonic mean {metrics['harmonic_mean']:.2f}\n"
        f"Confusion plot: {plot}\n"
        f"Try your own: ovhar predict {work_dir} RECORDING.csv --classes CLASSES.yaml"
    )


def _unseen_table(unseen: list[str], predictions: list[dict[str, Any]]) -> Table:
    table = Table("Exercise", "Among the unseen", "Among all", title="Known only by description")
    for name in unseen:
        rows = [row for row in predictions if row["truth"] == name]
        tallies = (Counter(row[key] for row in rows) for key in ("label_among_unseen", "label"))
        table.add_row(name, *(f"{tally[name]} of {len(rows)} right" for tally in tallies))
    return table
