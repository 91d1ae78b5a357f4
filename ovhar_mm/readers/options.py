"""What a user can say about a recording that the file itself does not."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import get_args

from ovhar_mm.core.errors import OvharError, unknown
from ovhar_mm.core.layouts import find_layout
from ovhar_mm.core.recording import PLACEMENTS, Modality
from ovhar_mm.readers.units import find_unit, quantity_of, unit_names

UP_AXES = ("y", "z", "x", "-y", "-z", "-x")


@dataclass(frozen=True)
class ReadOptions:
    """Each list may also be one string with commas. A unit or a time that a file states wins.

    columns: a name for every column in order (`time,acc,gyro`; `skip` leaves one out), or
        `OLD=NEW` pairs. For a (frames, joints, 3) array, the joints.
    units: any of `g`, `deg/s`, `mm` and so on; each applies to the columns of its quantity.
    rate_hz: for samples with no time column.
    layout: the joints' order where they have no names: a name, or `{joint: its parent}`.
    up: the axis of a skeleton that points up.
    mat_shape: rows (head to feet) and columns of a pressure mat, as `(64, 32)` or `64x32`.
    """

    columns: Sequence[str] = ()
    units: Sequence[str] = ()
    rate_hz: float | None = None
    time_unit: str | None = None
    placement: str | None = None
    layout: str | Mapping[str, str] | None = None
    up: str | None = None
    mat_shape: Sequence[int] | str | None = None
    modality: str | None = None

    def __post_init__(self) -> None:
        tidied = {
            "columns": _items(self.columns),
            "units": _units(self.units),
            "placement": _choice("placement", self.placement, PLACEMENTS),
            "up": _choice("up axis", self.up, UP_AXES),
            "modality": _choice("modality", self.modality, get_args(Modality)),
            "mat_shape": _shape(self.mat_shape),
        }
        for name, value in tidied.items():
            object.__setattr__(self, name, value)
        if self.rate_hz is not None and not 0 < self.rate_hz < math.inf:
            raise OvharError(f"The rate cannot be {self.rate_hz}. Give samples a second, as 50.")
        if self.time_unit and not find_unit(self.time_unit, "time"):
            raise unknown("time unit", self.time_unit, unit_names("time"))
        if self.layout:
            find_layout(self.layout)

    def unit(self, quantity: str) -> str | None:
        """The unit given for `quantity`, if any."""
        given = [self.time_unit, *self.units] if self.time_unit else self.units
        return next((find_unit(u, quantity) for u in given if quantity_of(u) == quantity), None)


def _items(value: Sequence[str] | None) -> tuple[str, ...]:
    items = value.split(",") if isinstance(value, str) and value else value or ()
    return tuple(item.strip() for item in items)


def _units(value: Sequence[str] | None) -> tuple[str, ...]:
    by_quantity: dict[str, str] = {}
    for item in _items(value):
        spelling = item.rpartition("=")[2]  # `acc=g` says no more than `g`.
        quantity = quantity_of(spelling)
        if quantity is None:
            raise unknown("unit", spelling, unit_names())
        unit = find_unit(spelling, quantity) or spelling
        if by_quantity.setdefault(quantity, unit) != unit:
            raise OvharError(
                f"{by_quantity[quantity]} and {unit} are both units of {quantity}. Give one, or "
                "put each in its column's name, as in --columns 'time,acc(g),linacc(m/s^2)'."
            )
    return tuple(by_quantity.values())


def _choice(kind: str, value: str | None, choices: Sequence[str]) -> str | None:
    if value is None:
        return None
    choice = re.sub(r"\b[\s-]+\b", "_", value.strip().lower())
    if choice not in choices:
        raise unknown(kind, value, choices)
    return choice


def _shape(value: Sequence[int] | str | None) -> tuple[int, int] | None:
    if value is None:
        return None
    text = value if isinstance(value, str) else "x".join(map(str, value))
    match = re.fullmatch(r"\s*([1-9]\d{0,3})\s*[x,\u00d7]\s*([1-9]\d{0,3})\s*", text.lower())
    if not match:
        raise OvharError(f"{value!r} is no mat shape. Give rows and columns, as in 64x32.")
    return int(match[1]), int(match[2])


NO_OPTIONS = ReadOptions()
