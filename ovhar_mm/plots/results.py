"""Figures of test results."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from ovhar_mm.core.files import atomic_path


def _save(figure: Figure, path: Path) -> None:
    with atomic_path(path) as partial:
        figure.savefig(partial, dpi=130)


def plot_confusion(
    counts: np.ndarray, names: Sequence[str], unseen: Sequence[str], path: Path
) -> None:
    """Rows are true classes and columns predicted ones; unseen classes are starred and bold."""
    size = 3.5 + 0.4 * len(names)
    figure = Figure(figsize=(size, size), layout="constrained")
    axes = figure.subplots()
    shares = counts / counts.sum(axis=1, keepdims=True).clip(min=1)
    axes.imshow(shares, cmap="Blues", vmin=0, vmax=1)
    for row, column in zip(*counts.nonzero(), strict=True):
        colour = "white" if shares[row, column] > 0.5 else "black"
        axes.text(column, row, counts[row, column], ha="center", va="center", color=colour)
    labels = [f"{name} *" if name in unseen else name for name in names]
    axes.set_xticks(range(len(names)), labels, rotation=40, ha="right", parse_math=False)
    axes.set_yticks(range(len(names)), labels, parse_math=False)
    for label in (*axes.get_xticklabels(), *axes.get_yticklabels()):
        label.set_fontweight("bold" if label.get_text().endswith(" *") else "normal")
    axes.set(xlabel="Recognised as", ylabel="Performed", title="Recordings (* never trained on)")
    _save(figure, path)


def plot_table(
    scores: Mapping[str, Mapping[str, Sequence[float]]], chance: Mapping[str, float], path: Path
) -> None:
    """`scores[dataset][method]` lists the runs' unseen macro F1: a bar for each mean and spread."""
    methods = list(dict.fromkeys(method for row in scores.values() for method in row))
    figure = Figure(figsize=(3 + 1.6 * len(scores), 4), layout="constrained")
    axes = figure.subplots()
    width = 0.8 / len(methods)
    for slot, method in enumerate(methods):
        runs = {x: row[method] for x, row in enumerate(scores.values()) if method in row}
        centres = np.array(list(runs)) - 0.4 + width * (slot + 0.5)
        means, spreads = ([reduce(run) for run in runs.values()] for reduce in (np.mean, np.std))
        axes.bar(centres, means, width, yerr=spreads, label=method)
    places = np.arange(len(scores))
    levels = [chance[dataset] for dataset in scores]
    axes.hlines(levels, places - 0.45, places + 0.45, "black", "dashed", label="chance")
    axes.set_xticks(places, list(scores))
    axes.set(ylabel="Unseen macro F1", ylim=(0, 1))
    figure.legend(loc="outside right upper")
    _save(figure, path)
