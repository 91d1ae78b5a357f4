"""Everyday activities: their names, free descriptions, and the motion programs that they mean."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from ovhar_mm.core.atoms import Program, notation, parse
from ovhar_mm.core.codes import code
from ovhar_mm.text.grammar import mirror, read_entries


@dataclass(frozen=True)
class Everyday:
    names: tuple[str, ...]
    texts: tuple[str, ...]
    programs: tuple[Program, ...]

    @property
    def target(self) -> np.ndarray:
        """The mean code of the ways to do it."""
        return np.mean([code(program) for program in self.programs], axis=0)

    def mirrored(self) -> "Everyday":
        """The other-handed activity. Words that name no side keep the usual hand, so they go."""
        names, texts = (
            tuple(mirror(text) for text in group if mirror(text) != text.lower())
            for group in (self.names, self.texts)
        )
        return Everyday(names, texts, tuple(parse(mirror(notation(p))) for p in self.programs))


@cache
def everyday() -> tuple[Everyday, ...]:
    return tuple(
        Everyday(
            (name, *entry.get("aliases", ())),
            tuple(entry.get("texts", ())),
            tuple(map(parse, entry["programs"])),
        )
        for name, entry in read_entries("everyday_*.yaml")
    )
