"""What a dataset has to provide: a list of labelled entries, and a way to read one."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import ClassVar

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

    def find(self, pattern: str) -> list[Path]:
        """The files that match, at any depth, since archives unpack in different ways."""
        paths = sorted(path for path in self.root.rglob(pattern) if not path.name.startswith("."))
        if not paths:
            raise OvharError(
                f"No {self.name} files ({pattern}) in {self.root}. Get them from {self.publisher} "
                "and pass --cfg-options data_root=FOLDER."
            )
        return paths
