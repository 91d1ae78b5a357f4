"""What a dataset has to provide: a list of labelled entries, and a way to read one."""

import re
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.recording import Recording
from ovhar_mm.core.splits import Entry, Split, SplitName, find_split
from ovhar_mm.core.vocabulary import Vocabulary


class DatasetSource(ABC):
    name: ClassVar[str]
    """The key of its descriptions and splits in `assets`."""
    publisher: ClassVar[str]
    """Where to get it, for the message when it is missing."""

    def __init__(self, root: str | Path) -> None:
        self.root = Path(root).expanduser()

    def classes(self) -> Vocabulary:
        """All its classes, in label order."""
        return Vocabulary.load(self.name)

    def split(self, split: SplitName) -> Split:
        return find_split(self.name, split, self.classes())

    @abstractmethod
    def entries(self) -> list[Entry]:
        """Every recording, in a fixed order, reading as little as possible."""

    @abstractmethod
    def read(self, entry: Entry) -> Recording: ...

    def read_people(self, entry: Entry) -> list[Recording]:
        """The main actor, then anyone else on the same clock, as zeros while out of sight."""
        return [self.read(entry)]

    def annotation(self, entry: Entry) -> dict[str, Any]:
        """A skeleton clip as MMAction2's transforms take it, with no preprocessing of ours."""
        return {"keypoint": np.stack([person.values for person in self.read_people(entry)])}

    def find(self, pattern: str) -> list[Path]:
        """The files that match, at any depth, since archives unpack in different ways."""
        paths = sorted(path for path in self.root.rglob(pattern) if not path.name.startswith("."))
        if not paths:
            raise self.missing(pattern)
        return paths

    def missing(self, files: str) -> OvharError:
        return OvharError(
            f"No {self.name} files ({files}) in {self.root}. Get them from {self.publisher} and "
            "pass --cfg-options data_root=FOLDER."
        )

    def find_named(self, pattern: str, naming: str, form: str) -> list[tuple[Path, re.Match[str]]]:
        """The files that match, each with the part of its path that fits the regex `naming`.

        A second copy of a recording is refused: it would count twice.
        """
        named: dict[str, tuple[Path, re.Match[str]]] = {}
        for path in self.find(pattern):
            match = re.search(naming, path.as_posix())
            if not match:
                raise OvharError(f"{path} is not named {form}. Rename or remove it.")
            if match[0] in named:
                raise OvharError(f"{path} repeats {named[match[0]][0]}. Remove one of them.")
            named[match[0]] = path, match
        return list(named.values())
