"""PIMesh's TIP dataset (Wu et al., 2024): postures in bed, as SMPL poses and 56x40 pressure."""

import re
import zipfile
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, zip_longest
from pathlib import Path
from typing import ClassVar

import numpy as np

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.recording import Recording
from ovhar_mm.core.splits import Entry, Split, SplitName, find_split
from ovhar_mm.core.vocabulary import Classes, Vocabulary
from ovhar_mm.readers.datasets.pimesh_labels import Span, read_names, read_spans
from ovhar_mm.readers.datasets.smpl import LAYOUT, smpl_joints
from ovhar_mm.readers.datasets.source import DatasetSource

_TEST_SUBJECTS = ("8", "9")
_SHORTEST_S = 0.5
_MAX_PRESSURE = 512
# The camera hangs over the bed, so its z axis points down.
_Y_UP = np.array([[1, 0, 0], [0, 0, 1], [0, -1, 0]])
# The paper gives only these counts, of postures that are seen and of each kind that is not.
_SEEN_COUNT = 11
_UNSEEN_COUNTS = {"supine": 3, "side": 2, "prone": 1}
# Tried in order, since "supine, arms by the side" is no side posture.
_KIND_WORDS = {
    "motion": r"crunch|push.?up|sit.?up",
    "supine": r"supine|face.?up|on (the|your|their) back",
    "prone": r"prone|face.?down|on (the|your|their) (stomach|belly|front)",
    "side": r"side|lateral|fo?etal",
}


class PIMesh(DatasetSource):
    """Groups at `<subject>/<group>/`; a recording is one posture within one valid range.

    Args:
        classes: the postures in the order of their numbers. By default the folder's
            `classes.yaml`, else its `.xlsx`, else the names in the posture tables.
        seen: the postures to train on, as names or numbers from 1.
        rate_hz: the files do not state theirs.
    """

    name = "pimesh"
    publisher = "https://github.com/USTCWzy/PIMesh"
    file: ClassVar[str]

    def __init__(
        self,
        root: str | Path,
        classes: Classes | None = None,
        seen: Sequence[str | int] | None = None,
        rate_hz: float = 15,
    ) -> None:
        super().__init__(root)
        own = self.root / "classes.yaml"
        self.given_classes = classes or (own if own.exists() else None)
        self.seen, self.rate_hz = seen, rate_hz

    @cached_property
    def _spans(self) -> dict[Path, list[Span]]:
        return {path: read_spans(path.parent) for path in self.find(self.file)}

    @cached_property
    def _postures(self) -> tuple[Vocabulary, list[int]]:
        """The classes, and the number by which the data knows each."""
        used = dict.fromkeys(span.posture for span in chain(*self._spans.values()))
        if self.given_classes is not None:
            classes, first = Vocabulary.load(self.given_classes), 0 if 0 in used else 1
            return classes, list(range(first, first + len(classes)))
        if all(isinstance(posture, str) for posture in used):
            return Vocabulary.from_data(list(used), str(self.root)), []
        tables = sorted(path for path in self.root.rglob("*.xlsx") if path.name[0] not in ".~")
        if not tables:
            raise OvharError(
                f"{self.root} numbers its postures and does not name them. Put the dataset's "
                ".xlsx there, or list the postures in order in a classes.yaml beside the subjects."
            )
        names = read_names(tables[0])
        return Vocabulary.from_data(list(names.values()), str(tables[0])), list(names)

    def classes(self) -> Vocabulary:
        return self._postures[0]

    def split(self, split: SplitName) -> Split:
        found = self._paper_split() if split in (None, "paper") else super().split(split)
        if self.seen is None:
            return found
        seen = find_split(self.name, self.seen, self.classes()).unseen
        if both := set(seen) & set(found.unseen):
            raise OvharError(
                f"Posture {min(both) + 1} is listed as seen and is unseen in this split. Take it "
                "out of `seen`, or list the unseen postures, as in split=[2,7,9]."
            )
        return Split(seen, found.unseen)

    def _paper_split(self) -> Split:
        """The last of each kind are unseen; the seen are the first of each kind, in turn."""
        kinds: dict[str, list[int]] = {kind: [] for kind in _UNSEEN_COUNTS}
        for label, activity in enumerate(self.classes()):
            texts = (activity.name, *activity.descriptions)
            named = (
                k for t in texts for k, words in _KIND_WORDS.items() if re.search(words, t, re.I)
            )
            kinds.get(next(named, "motion"), []).append(label)
        if any(len(kinds[kind]) <= count for kind, count in _UNSEEN_COUNTS.items()):
            raise OvharError(
                "The paper's split leaves out 3 supine, 2 side and 1 prone posture, and the names "
                f"in {self.root} do not show more than that of each kind. List the unseen "
                "postures, as in --cfg-options split=[2,7,9]."
            )
        unseen = [kinds[kind].pop() for kind, count in _UNSEEN_COUNTS.items() for _ in range(count)]
        in_turn = [
            label for row in zip_longest(*kinds.values()) for label in row if label is not None
        ]
        return Split(tuple(sorted(in_turn[:_SEEN_COUNT])), tuple(sorted(unseen)))

    def entries(self) -> list[Entry]:
        entries = []
        for path, spans in self._spans.items():
            subject, group = path.parts[-3:-1]
            for posture, start, end in _valid_parts(path.parent, spans):
                if end - start >= _SHORTEST_S * self.rate_hz:
                    name, label = f"{subject}/{group}/{start}-{end}", self._label(posture, path)
                    entries.append(Entry(name, path, label, subject, subject in _TEST_SUBJECTS))
        return entries

    def _label(self, posture: int | str, path: Path) -> int:
        classes, numbers = self._postures
        if isinstance(posture, str):
            return classes.index(posture)
        if posture not in numbers:
            raise OvharError(
                f"{path.parent} has posture {posture}, and only {len(classes)} postures are named. "
                f"List them all, in order, in {self.root / 'classes.yaml'}."
            )
        return numbers.index(posture)

    def _frames(self, entry: Entry, key: str | None, shape: tuple[int, ...]) -> np.ndarray:
        start, end = map(int, entry.name.rpartition("/")[2].split("-"))
        frames = _read_array(entry.path, key)
        if frames.shape[1:] != shape or end > len(frames):
            raise OvharError(
                f"{entry.path} holds {key or 'an array'} of {frames.shape}, and its postures need "
                f"{(end, *shape)}. Download the group again, or correct its posture table."
            )
        return np.array(frames[start:end], dtype=np.float64)


def _read_array(path: Path, key: str | None = None) -> np.ndarray:
    try:
        if key is None:
            return np.load(path, mmap_mode="r")
        with np.load(path) as arrays:
            return arrays[key]
    except (EOFError, KeyError, ValueError, zipfile.BadZipFile) as error:
        raise OvharError(
            f"{path} is cut short, or lacks {key or 'its array'} of numbers. Download it again."
        ) from error


def _valid_parts(group: Path, spans: list[Span]) -> Iterator[Span]:
    """The authors discarded the frames outside the valid ranges."""
    path = next(group.glob("valid_*_slice.npy"), None)
    if path is None:
        yield from spans
        return
    valid = np.atleast_2d(_read_array(path))
    if valid.shape[1:] != (2,):
        raise OvharError(f"{path} holds {valid.shape}, not (start, end) rows. Download it again.")
    for posture, start, end in spans:
        yield from (Span(posture, max(start, int(a)), min(end, int(b))) for a, b in valid)


class PIMeshSMPL(PIMesh):
    file = "labels.npz"

    def read(self, entry: Entry) -> Recording:
        pose = self._frames(entry, "label_pose", (72,))
        joints = smpl_joints(pose, self._frames(entry, "label_trans", (3,))) @ _Y_UP
        source = f"{entry.path}, frames {entry.name.rpartition('/')[2]}"
        return Recording.at_rate("skeleton", joints, self.rate_hz, LAYOUT.joints, source=source)


class PIMeshPressure(PIMesh):
    file = "pressure_correct.npy"

    def read(self, entry: Entry) -> Recording:
        maps = self._frames(entry, None, (56, 40)).clip(max=_MAX_PRESSURE)
        source = f"{entry.path}, frames {entry.name.rpartition('/')[2]}"
        return Recording.at_rate("pressure", maps, self.rate_hz, source=source)
