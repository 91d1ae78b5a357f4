"""A user's own folder: a folder for each class, or long recordings with label tables."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.recording import Recording
from ovhar_mm.core.splits import Entry, Split, SplitName
from ovhar_mm.core.vocabulary import Activity, Vocabulary, class_key
from ovhar_mm.readers.datasets.source import DatasetSource
from ovhar_mm.readers.labels import Label, find_fields, label_spans, read_labels
from ovhar_mm.readers.names import find_placement
from ovhar_mm.readers.notes import listed
from ovhar_mm.readers.options import ReadOptions
from ovhar_mm.readers.recording import (
    TABLE_SUFFIXES,
    Reading,
    named_sensor,
    read_with_notes,
    recording_files,
    sensor_files,
)
from ovhar_mm.readers.table import file_lines, find_table

CONFIG_NAME = "config.py"

_SUBJECT = re.compile(
    r"(?<![^\W_])(?:s|p|sub|subj|subject|participant|person|user)[-_ ]?0*(\d+)(?![^\W_])", re.I
)
_TABLE_WORD = re.compile(r"[-_. ]*(labels?|annotations?|segments)[-_. ]*", re.I)
_DOCUMENTS = ("readme", "license", "licence", "notes")
_SUBSETS = {"train", "training", "val", "valid", "validation", "test", "testing"}


class _Clip(NamedTuple):
    """A whole recording, or the stretch of it that `span_s` gives."""

    path: Path
    label: str
    subject: str | None
    span_s: tuple[float, float] | None = None


@dataclass
class _Contents:
    recordings: list[Path] = field(default_factory=list)
    tables: dict[Path, list[Label]] = field(default_factory=dict)
    others: list[Path] = field(default_factory=list)


class RecordingFolder(DatasetSource):
    """Args:
    classes: a classes file. Those of its classes that have no recordings are unseen.
    reading: the fields of `ReadOptions`.
    test_subjects: people whose recordings are kept for `tools/test.py`.
    """

    name = "folder"
    publisher = "your own devices"

    def __init__(
        self,
        root: str | Path,
        classes: str | Path | None = None,
        reading: Mapping[str, Any] | None = None,
        test_subjects: Sequence[str | int] = (),
    ) -> None:
        super().__init__(root)
        self._classes_file = classes
        self._options = ReadOptions(**reading or {})
        self._test_subjects = {_subject(str(subject)) for subject in test_subjects}
        self._last: tuple[Path, Reading] | None = None

    def classes(self) -> Vocabulary:
        """The folder's classes, then any that only the classes file has."""
        labels = sorted({clip.label for clip in self._clips.values()}, reverse=True)
        found = dict(sorted({class_key(label): Activity(label) for label in labels}.items()))
        if not self._classes_file:
            return Vocabulary(tuple(found.values()))
        described = {class_key(a.name): a for a in Vocabulary.load(self._classes_file)}
        if not set(described) & set(found):
            raise OvharError(
                f"{self._classes_file} describes none of the classes in {self.root} "
                f"({listed(labels[::-1])}). Use the same names in both."
            )
        merged = (found | described).values()
        return Vocabulary(tuple(Activity(a.name, a.descriptions) for a in merged))

    def split(self, split: SplitName) -> Split:
        given, recorded = super().split(split), {entry.label for entry in self.entries()}
        seen = tuple(label for label in given.seen if label in recorded)
        return Split(seen, tuple(c for c in range(len(self.classes())) if c not in seen))

    def entries(self) -> list[Entry]:
        labels = {class_key(name): label for label, name in enumerate(self.classes().names)}
        return [
            Entry(
                name,
                _last_changed(clip.path),
                labels[class_key(clip.label)],
                clip.subject,
                clip.subject in self._test_subjects,
            )
            for name, clip in self._clips.items()
        ]

    def read(self, entry: Entry) -> Recording:
        clip = self._clips[entry.name]
        recording = self._reading(clip.path).recording
        return recording.between(*clip.span_s) if clip.span_s else recording

    def left_out(self) -> list[str]:
        """Files that are not recordings, or that have no label."""
        used = {clip.path for clip in self._clips.values()}
        paths = [*self._contents.others, *(p for p in self._contents.recordings if p not in used)]
        return sorted(path.relative_to(self.root).as_posix() for path in paths)

    def _reading(self, path: Path) -> Reading:
        # The stretches of a long recording come one after another.
        if not self._last or self._last[0] != path:
            self._last = path, read_with_notes(path, self._options)
        return self._last[1]

    @cached_property
    def _contents(self) -> _Contents:
        if not self.root.is_dir():
            raise OvharError(f"{self.root} is not a folder. Give one laid out as CLASS/RECORDING.")
        contents = _Contents()
        _scan(self.root, contents, set())
        return contents

    @cached_property
    def _clips(self) -> dict[str, _Clip]:
        clips = {}
        for clip in self._labelled_stretches() if self._contents.tables else self._class_folders():
            span = " [{:.3f} s, {:.3f} s]".format(*clip.span_s) if clip.span_s else ""
            clips[clip.path.relative_to(self.root).as_posix() + span] = clip
        names = {class_key(clip.label) for clip in clips.values()}
        if len(names) < 2 or names <= _SUBSETS or "" in names:
            raise OvharError(
                f"{self.root} gives the classes [{listed(sorted(names))}], and training needs two "
                "activities or more. Lay it out as CLASS/RECORDING, or put a table of "
                "start,end,label beside each long recording."
            )
        return clips

    def _class_folders(self) -> Iterator[_Clip]:
        """CLASS/RECORDING, CLASS/SUBJECT/RECORDING, or s1/CLASS/RECORDING."""
        places = {path: path.relative_to(self.root).parts for path in self._contents.recordings}
        places = {path: parts for path, parts in places.items() if len(parts) > 1 or path.is_dir()}
        by_subject = all(len(p) > 1 and _SUBJECT.fullmatch(p[0]) for p in places.values())
        by_subject = by_subject and all(len(p) > 2 or at.is_dir() for at, p in places.items())
        for path, parts in places.items():
            if by_subject:
                yield _Clip(path, parts[1], _subject(parts[0]))
            elif parts:
                folder = parts[1] if len(parts) > 2 else None
                yield _Clip(path, parts[0], _subject_of(path, parts[1:], folder))

    def _labelled_stretches(self) -> Iterator[_Clip]:
        by_recording: dict[Path, list[Label]] = {}
        for table, labels in self._contents.tables.items():
            found = {label.file: label for label in reversed(labels)}
            paths = {file: self._recording_of(table, label) for file, label in found.items()}
            for label in labels:
                by_recording.setdefault(paths[label.file], []).append(label)
        for path, labels in sorted(by_recording.items()):
            parts = path.relative_to(self.root).parts
            subject = _subject_of(path, parts, parts[0] if len(parts) > 1 else None)
            spans_s = label_spans(labels, self._reading(path)).tolist()
            for label, (start_s, end_s) in zip(labels, spans_s, strict=True):
                yield _Clip(path, label.label, _subject(label.subject) or subject, (start_s, end_s))

    def _recording_of(self, table: Path, label: Label) -> Path:
        """The one that the row names, or the table is named after, or that is alone beside it."""
        recordings = self._contents.recordings
        wanted = table.parent / (label.file or _TABLE_WORD.sub("", table.stem))
        found = [path for path in recordings if wanted in (path, path.parent / path.stem)]
        if not found and (label.file or wanted != table.parent):
            found = [path for path in recordings if wanted.name in (path.name, path.stem)]
        if not found and not label.file:
            found = [path for path in recordings if path.parent == table.parent]
        if len(found) != 1:
            raise OvharError(
                f"{label.where} fits {len(found)} recordings. Name the table after its recording, "
                "as walk.labels.csv for walk.csv, or give it a `file` column."
            )
        return found[0]


def _scan(folder: Path, contents: _Contents, visited: set[Path]) -> None:
    # A link may lead back up, and an earlier run's output may lie among the classes.
    if folder.resolve() in visited or (visited and (folder / CONFIG_NAME).exists()):
        return
    visited.add(folder.resolve())
    files = []
    for path in recording_files(folder):
        if labels := read_labels(path):
            contents.tables[path] = labels
        elif path.stem.lower() not in _DOCUMENTS:
            files.append(path)
    if _is_one_recording(sensor_files(files)):
        contents.recordings.append(folder)
        return
    contents.recordings += files
    known = {*files, *contents.tables}
    for path in sorted(folder.iterdir()):
        if path.name.startswith((".", "__MACOSX")) or path in known:
            continue
        if path.is_dir():
            _scan(path, contents, visited)
        elif path.suffix.lower() not in (".yaml", ".yml", ".md"):
            contents.others.append(path)


def _is_one_recording(files: list[Path]) -> bool:
    """Whether files that are named after sensors are the parts of one recording."""
    names = [named_sensor(path) for path in files]
    if len(names) == 1:
        return not names[0][1]
    return len({(sensor, find_placement(rest)) for sensor, rest in names}) == len(names) > 1


def _last_changed(path: Path) -> Path:
    """The file whose stamp shows any change to the recording, for the cache of frames."""
    files = recording_files(path) if path.is_dir() else [path]
    return max(files, key=lambda file: file.stat().st_ctime_ns)


def _subject(name: str) -> str | None:
    """`S03`, `subject 3` and `3` are one person."""
    match = _SUBJECT.fullmatch(name) or re.fullmatch(r"0*(\d+)", name)
    return match[1] if match else class_key(name) or None


def _subject_of(path: Path, parts: Sequence[str], folder: str | None) -> str | None:
    """From a column, else a name such as `s3_walk`, else the subfolder."""
    if path.suffix.lower() in TABLE_SUFFIXES and path.is_file():
        # A faulty file is reported when it is read, together with the others.
        with suppress(OvharError, UnicodeError), path.open(encoding="utf-8-sig") as file:
            table = find_table(file_lines(file), str(path))
            column = find_fields(table.names).get("subject")
            if column is not None:
                first = table.cells(table.head, table.first_line).frame[:1, column].to_list()
                if subject := _subject("".join(filter(None, first)).strip()):
                    return subject
    match = next(filter(None, map(_SUBJECT.search, parts)), None)
    return match[1] if match else _subject(folder or "")
