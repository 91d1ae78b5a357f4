"""Units as people spell them, and their size in the units that a `Recording` holds."""

import math
import re
import unicodedata
from functools import lru_cache

from ovhar_mm.core.recording import STANDARD_GRAVITY

# For each quantity: our name for a unit, its size, and its other spellings as `_plain` gives them.
_UNITS: dict[str, dict[str, tuple[float, str]]] = {
    "acceleration": {
        "m/s^2": (1, "ms2 mps2 mss msec2"),
        "g": (STANDARD_GRAVITY, "gs gn gforce"),
        "mg": (STANDARD_GRAVITY / 1000, "millig"),
        "cm/s^2": (0.01, ""),
        "mm/s^2": (0.001, ""),
        "ft/s^2": (0.3048, ""),
    },
    "angular rate": {
        "rad/s": (1, "rads1 radps radsec radianss radianspersecond"),
        "deg/s": (math.pi / 180, "degs1 dps degps degsec degreess degreespersecond"),
        "mdps": (math.pi / 180_000, "mdegs"),
        "rpm": (math.pi / 30, ""),
    },
    "magnetic field": {
        "uT": (1, "microtesla"),
        "nT": (0.001, ""),
        "mT": (1000, ""),
        "T": (1e6, "tesla"),
        "gauss": (100, "g"),
        "mgauss": (0.1, "mg"),
    },
    "length": {
        "m": (1, "metre metres meter meters"),
        "cm": (0.01, ""),
        "mm": (0.001, ""),
        "in": (0.0254, "inch inches"),
        "ft": (0.3048, "feet"),
    },
    "time": {
        "s": (1, "sec secs second seconds"),
        "ms": (1e-3, "msec millis millisecond milliseconds"),
        "us": (1e-6, "usec micros microsecond microseconds"),
        "ns": (1e-9, "nsec nanos nanosecond nanoseconds"),
        "min": (60, "minutes"),
    },
}


@lru_cache(maxsize=1024)
def _plain(spelling: str) -> str:
    """`m/s²`, `m s^-2` and `M_S2` are all `ms2`."""
    text = unicodedata.normalize("NFKC", spelling.replace("º", "°")).lower()
    return re.sub(r"[\W_]", "", text.replace("°", "deg").replace("μ", "u"))


_SPELLINGS = {
    quantity: {
        spelling: unit
        for unit, (_, others) in units.items()
        for spelling in (_plain(unit), *others.split())
    }
    for quantity, units in _UNITS.items()
}


def find_unit(spelling: str, quantity: str) -> str | None:
    """Our name for a unit of `quantity`, or None if it is no such unit."""
    return _SPELLINGS[quantity].get(_plain(spelling))


def quantity_of(spelling: str) -> str | None:
    """What a unit measures. A bare `g` is acceleration."""
    return next((quantity for quantity in _UNITS if find_unit(spelling, quantity)), None)


def size_of(unit: str, quantity: str) -> float:
    return _UNITS[quantity][unit][0]


def unit_names(*quantities: str) -> list[str]:
    return [unit for quantity in quantities or _UNITS for unit in _UNITS[quantity]]
