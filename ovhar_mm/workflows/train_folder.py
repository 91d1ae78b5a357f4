"""Training on a user's own folder. Its faults are found before torch is loaded."""

from collections import Counter
from collections.abc import Callable
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.files import atomic_path
from ovhar_mm.core.recording import Recording
from ovhar_mm.core.splits import Entry
from ovhar_mm.readers.datasets.folder import CONFIG_NAME, RecordingFolder
from ovhar_mm.readers.notes import listed
from ovhar_mm.readers.options import NO_OPTIONS, ReadOptions
from ovhar_mm.signal.preprocessing import Preprocessing

CLASSES_NAME, REPORT_NAME = "classes.yaml", "validation.json"

_MAX_FAULTS = 10
_OPENING_SAMPLES = 9


def train_folder(
    folder: Path,
    out: Path,
    classes: str | None = None,
    reading: ReadOptions = NO_OPTIONS,
    text_models: str = "default",
    seed: int = 0,
    overwrite: bool = False,
    say: Callable[[str], None] = print,
) -> dict[str, Any] | None:
    """Train into `out`. Returns the scores on the validation recordings, if any could be spared."""
    _check_out(folder, out, overwrite)
    stated = {key: value for key, value in asdict(reading).items() if value}
    source = RecordingFolder(folder, classes, stated)
    entries, vocabulary = source.entries(), source.classes()
    openings = _openings(source, entries)
    if left_out := source.left_out():
        say(f"Left out, as unlabelled or not recordings: {listed(left_out)}")

    from ovhar_mm.plugin.settings import experiment_of
    from ovhar_mm.workflows.folder_config import folder_config, train_and_score, validating
    from ovhar_mm.workflows.test import write_report

    all_recorded = not source.split("all").unseen
    cfg = folder_config(openings, vocabulary, all_recorded, text_models, say)
    # A copy of the classes, so that the config gives the same run when the user's file changes.
    copy = out.resolve() / CLASSES_NAME
    if not classes or Path(classes).resolve() != copy:
        with atomic_path(copy) as partial:
            partial.write_text(vocabulary.to_yaml(), encoding="utf-8")
    cfg.update(
        data_root=str(folder.resolve()),
        dataset={"type": "RecordingFolder", "classes": str(copy), "reading": stated},
        randomness={"seed": seed},
        work_dir=str(out.resolve()),
    )
    subsets = experiment_of(validating(cfg), seed).subsets
    trained, held = ([entries[row] for row in subsets[name]] for name in ("train", "val"))
    say(_plan(vocabulary.names, trained, held))
    report = train_and_score(cfg, bool(held), overwrite)
    if report:
        write_report(report, out / REPORT_NAME)
    else:
        (out / REPORT_NAME).unlink(missing_ok=True)
    return report


def _check_out(folder: Path, out: Path, overwrite: bool) -> None:
    if out.resolve() == folder.resolve() or out.is_file():
        raise OvharError(f"{out} is a file, or the data's own folder. Give --out a new folder.")
    ours = ("*.pth", CONFIG_NAME, CLASSES_NAME, REPORT_NAME)
    taken = [path.name for pattern in ours for path in sorted(out.glob(pattern))]
    if taken and not overwrite:
        raise OvharError(
            f"{out} already holds {listed(taken)}. Pass --overwrite to replace the earlier run, "
            "or choose another folder."
        )


def _openings(source: RecordingFolder, entries: list[Entry]) -> list[Recording]:
    """Each recording's first samples. All are read, and the faulty ones reported together."""
    openings, faults = [], []
    for entry in entries:
        try:
            whole = source.read(entry)
            if whole.channels:
                Preprocessing(whole.modality, 10, channels=whole.channels[:1]).frames(whole)
        except OvharError as error:
            faults.append(str(error))
            if len(faults) == _MAX_FAULTS:
                break
        else:
            values, times_s = (a[:_OPENING_SAMPLES].copy() for a in (whole.values, whole.times_s))
            openings.append(replace(whole, values=values, times_s=times_s))
    if faults:
        raise OvharError("\n".join([*faults, "Nothing was trained. Fix or remove those files."]))
    return openings


def _plan(names: list[str], trained: list[Entry], held: list[Entry]) -> str:
    counts = Counter(entry.label for entry in trained + held)
    lines = [f"  {name!r}: {counts[c] or 'no'} recordings" for c, name in enumerate(names)]
    subjects = {entry.subject for entry in held} - {entry.subject for entry in trained}
    if not held:
        lines.append("No recording can be spared for validation, so there will be no score.")
    elif subjects:
        people = listed(sorted(map(str, subjects)))
        lines.append(f"Validating on {len(held)} recordings, by subjects {people}.")
    else:
        lines.append(
            f"Validating on {len(held)} recordings. No subjects can be told apart, so the score "
            "may be higher than a new person will get."
        )
    return "\n".join(lines)


def report_text(report: dict[str, Any]) -> str:
    rows = report["predictions"]
    right = Counter(row["truth"] for row in rows if row["label"] == row["truth"])
    totals = Counter(row["truth"] for row in rows)
    lines = [f"  {name!r}: {right[name]} of {count} right" for name, count in totals.items()]
    headline = (
        f"Held-out accuracy {right.total() / len(rows):.2f}, macro F1 "
        f"{report['metrics']['seen_macro_f1']:.2f}, on {len(rows)} recordings. "
    )
    if report["refitted"]:
        headline += "The saved model was then fitted to all the recordings."
    else:
        headline += "They also chose the best epoch."
    return "\n".join([headline, *sorted(lines)])
