"""Everyday activities: their names, free descriptions, and the motion programs that they mean."""

import re
from dataclasses import dataclass
from functools import cache

import numpy as np

from ovhar_mm.core.atoms import Program, notation, parse
from ovhar_mm.core.codes import code
from ovhar_mm.text.grammar import read_entries

_SIDE = re.compile(r"(?<![a-z])(left|right(?![ -]angle))(?=wards?\b|_|\b)")
_SENSE = re.compile(r"(anti|counter)?[- ]?clockwise")


def mirror(text: str) -> str:
    """A sentence or a program's notation, with left and right exchanged."""
    text = _SIDE.sub(lambda found: "left" if found[0] == "right" else "right", text.lower())
    return _SENSE.sub(lambda found: " clockwise" if found[1] else " anticlockwise", text).strip()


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
            tuple(mirror(text) for text in group if _SIDE.search(text.lower()))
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
