"""Which classes are unseen, and which recordings train, validate and test."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import yaml

from ovhar_mm.core.errors import OvharError, unknown
from ovhar_mm.core.files import ASSETS
from ovhar_mm.core.vocabulary import Vocabulary

SplitName = str | int | Sequence[str | int] | None


@dataclass(frozen=True)
class Entry:
    """One labelled recording of a dataset, before it is read."""

    name: str
    path: Path
    label: int
    subject: str | None = None
    test: bool = False


@dataclass(frozen=True)
class Split:
    """Class indices. A class in neither list is not used at all."""

    seen: tuple[int, ...]
    unseen: tuple[int, ...]


def named_splits(dataset: str) -> dict[str, list[int]]:
    return yaml.safe_load((ASSETS / "splits.yaml").read_text()).get(dataset, {})


def find_split(dataset: str, split: SplitName, classes: Vocabulary) -> Split:
    """By name, `all` for no unseen class, or the unseen classes as names or numbers from 1."""
    named: dict[str, list[int]] = named_splits(dataset) | {"all": []}
    if split is None:
        split = next(iter(named))
    if isinstance(split, str) and split not in classes.names:
        if split not in named:
            raise OvharError(
                f"{unknown(f'{dataset} split', split, named)} Or list the unseen classes, "
                "as in split=[2,7,9]."
            )
        split = named[split]
    listed = [split] if isinstance(split, str | int) else split
    unseen = sorted({_class_index(item, classes) for item in listed})
    seen = [label for label in range(len(classes)) if label not in unseen]
    if len(seen) < 2:
        raise OvharError("Training needs two seen classes or more. List fewer as unseen.")
    return Split(tuple(seen), tuple(unseen))


def _class_index(item: str | int, classes: Vocabulary) -> int:
    if isinstance(item, str):
        return classes.index(item)
    if not 1 <= item <= len(classes):
        raise OvharError(f"Unknown class {item}: classes are numbered from 1 to {len(classes)}.")
    return item - 1


def partition(
    entries: Sequence[Entry], split: Split, val_classes: int, val_share: float, seed: int
) -> dict[str, list[int]]:
    """Indices into `entries` for train, val and test.

    Validation mirrors the test inside the seen classes: `val_classes` of them stand in for unseen
    ones, and `val_share` of the subjects are kept from the others. No draw depends on the unseen
    classes' recordings.
    """
    rng = np.random.default_rng(seed)
    seen, unseen = set(split.seen), set(split.unseen)
    usable = [i for i, entry in enumerate(entries) if entry.label in seen and not entry.test]
    labels = sorted({entries[i].label for i in usable})
    held_classes = set(rng.permutation(labels)[: min(val_classes, max(len(labels) - 2, 0))])
    held = _held_out_recordings([entries[i] for i in usable], val_share, rng)
    subsets: dict[str, list[int]] = {"train": [], "val": []}
    for i in usable:
        validates = entries[i].label in held_classes or entries[i].name in held
        subsets["val" if validates else "train"].append(i)
    test = [i for i, e in enumerate(entries) if e.label in unseen or (e.test and e.label in seen)]
    return subsets | {"test": test}


def _held_out_recordings(entries: list[Entry], share: float, rng: np.random.Generator) -> set[str]:
    """Whole subjects where there are several; never all the recordings of a class."""

    def draw(names: list[str]) -> set[str]:
        count = min(int(np.ceil(share * len(names))), len(names) - 1)
        return set(rng.permutation(sorted(names))[:count])

    subjects = list({entry.subject for entry in entries if entry.subject is not None})
    held_subjects = draw(subjects) if subjects else set()
    held: set[str] = set()
    for label in sorted({entry.label for entry in entries}):
        group = [entry for entry in entries if entry.label == label]
        if not held_subjects:
            held |= draw([entry.name for entry in group])
        elif any(entry.subject not in held_subjects for entry in group):
            held |= {entry.name for entry in group if entry.subject in held_subjects}
    return held


def with_shots(
    entries: Sequence[Entry], subsets: dict[str, list[int]], split: Split, shots: int
) -> dict[str, list[int]]:
    """Subsets for few-shot fine-tuning: `shots` recordings of every class, and a test set without
    them. The draw is fixed, so that testing leaves out the very same ones."""
    pool = subsets["train"] + [i for i in subsets["test"] if entries[i].label in split.unseen]
    drawn: dict[int, list[int]] = {}
    for i in np.random.default_rng(0).permutation(pool).tolist():
        drawn.setdefault(entries[i].label, []).append(i)
    if any(len(drawn[label]) <= shots for label in split.unseen if label in drawn):
        raise OvharError(f"{shots} shots leave an unseen class with nothing to test. Take fewer.")
    train = sorted(i for rows in drawn.values() for i in rows[:shots])
    return {"train": train, "val": [], "test": sorted(set(subsets["test"]) - set(train))}
