"""The account that a reader gives of itself, and the two faults that callers tell apart."""

from dataclasses import dataclass, field

from ovhar_mm.core.errors import OvharError


@dataclass
class Notes:
    """What the file or a flag stated, what was inferred from the numbers, and what was left out."""

    stated: list[str] = field(default_factory=list)
    inferred: list[str] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)


class NoSignalError(OvharError):
    """The file holds nothing that looks like a sensor's columns."""


class UndecidedError(OvharError):
    """The samples fit more than one reading. More of them may settle it."""


def listed(names: list[str], most: int = 8) -> str:
    """Names from a user's file, quoted and kept short."""
    rest = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(repr(name[:40]) for name in names[:most]) + rest
