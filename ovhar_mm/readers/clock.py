"""From a time column, in any unit or as dates, to seconds."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from ovhar_mm.core.errors import OvharError
from ovhar_mm.readers.names import parse_name
from ovhar_mm.readers.notes import Notes, UndecidedError
from ovhar_mm.readers.options import ReadOptions
from ovhar_mm.readers.units import find_unit, size_of

_DAY_S = 86_400
_UNIX_TIME_S = (1e9, 2.5e9)
# Each range spans under a factor of 1,000, so at most one unit gives a rate inside it.
_USUAL_RATES_HZ = {"imu": (4, 900), "skeleton": (4, 900), "pressure": (0.15, 95)}
_TIME_OF_DAY = "%H:%M:%S%.f"
_DAYS = ("%Y-%m-%d", "%Y/%m/%d", "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y", "%d-%m-%Y", "%d %b %Y")
_FORMATS = (
    _TIME_OF_DAY,
    *(f"{day} {_TIME_OF_DAY}{end}" for day in _DAYS for end in ("", "%#z", " %#z")),
    "%m/%d/%Y %I:%M:%S%.f %p",
)


@dataclass(frozen=True)
class Dates:
    """The ways to read a column of dates, each with the first date's microseconds under it."""

    origins_us: dict[str, int]

    @classmethod
    def starting_at(cls, first: str) -> "Dates | None":
        if ":" not in first:
            return None
        parsed = {form: _microseconds(pl.Series([first]), form)[0] for form in _FORMATS}
        origins = {form: origin for form, origin in parsed.items() if origin is not None}
        return cls(origins) if origins else None

    @property
    def origin_s(self) -> float:
        return next(iter(self.origins_us.values())) / 1e6

    def elapsed_s(self, dates: pl.Series) -> np.ndarray:
        """Seconds since the first date; NaN for text that is no such date.

        01/02 has two readings, but they differ only after midnight, when one of them jumps by a
        month. So the nearer is right.
        """
        nearest = np.full(len(dates), np.nan)
        for form, origin in self.origins_us.items():
            elapsed = (_microseconds(dates, form) - origin).cast(pl.Float64).to_numpy() / 1e6
            if form == _TIME_OF_DAY:
                elapsed = np.where(elapsed < -3600, elapsed + _DAY_S, elapsed)
            nearest = np.where(np.isnan(nearest) | (abs(elapsed) < abs(nearest)), elapsed, nearest)
        return nearest


def _microseconds(dates: pl.Series, form: str) -> pl.Series:
    dates = dates.str.strip_chars().str.replace("T", " ", literal=True)
    if form == _TIME_OF_DAY:
        return dates.str.to_time(form, strict=False).cast(pl.Int64) // 1000
    return dates.str.to_datetime(form, time_unit="us", strict=False, cache=False).dt.epoch("us")


@dataclass(frozen=True)
class Clock:
    """How stamps become seconds. `origin` is the first stamp, in ticks of `tick_s`."""

    origin: float
    tick_s: float
    dates: Dates | None = None
    stamped: bool = True

    @property
    def origin_s(self) -> float:
        return self.dates.origin_s if self.dates else self.origin * self.tick_s

    def elapsed_s(self, stamps: np.ndarray) -> np.ndarray:
        return (stamps - self.origin) * self.tick_s


def clock_merit(stamps: np.ndarray, dated: bool) -> tuple[int, bool]:
    """Ranks a file's time columns: the finest, then one that other files can share."""
    stamps = stamps[np.isfinite(stamps)]
    return len(np.unique(stamps)), dated or bool((stamps >= _UNIX_TIME_S[0]).any())


def rate_clock(samples: int, options: ReadOptions, source: str, notes: Notes) -> Clock:
    """For samples that are stamped only with their number."""
    if options.rate_hz:
        notes.stated.append(f"rate: {options.rate_hz:g} Hz (--rate)")
    elif samples > 1:
        raise OvharError(
            f"{source} has no time column. Give its samples a second with --rate (rate_hz in "
            "Python), or name the column with --columns."
        )
    return Clock(0, 1 / (options.rate_hz or 1), stamped=False)


def stamp_clock(
    stamps: np.ndarray, name: str, modality: str, options: ReadOptions, source: str, notes: Notes
) -> Clock:
    """For a time column of numbers."""
    steps = np.abs(np.diff(stamps[:100_000]))
    step = float(np.median(steps[steps > 0])) if steps.any() else 0.0
    written = parse_name(name).unit
    unit = find_unit(written, "time") or options.unit("time")
    if unit:
        notes.stated.append(f"time: {name!r} in {unit}")
        return Clock(stamps[0], size_of(unit, "time"))
    unit = _unix_unit(stamps[0], step)
    if not unit and options.rate_hz and np.isclose(step, 1):
        notes.inferred.append(f"time: {name!r} counts samples at {options.rate_hz:g} Hz (--rate)")
        return Clock(stamps[0], 1 / options.rate_hz)
    if not unit and not written:
        given = options.rate_hz and (options.rate_hz / 1.5, options.rate_hz * 1.5)
        unit = _unit_at_rates(step, given or _USUAL_RATES_HZ[modality]) if step else "s"
    if not unit:
        raise UndecidedError(
            f"{source}: {name!r} rises by {step:g} a sample, which does not show its unit. "
            "Give --time-unit (s, ms, us or ns), or --rate if it counts samples."
        )
    notes.inferred.append(f"time: {name!r} in {unit}, from its steps of {step:.4g}")
    return Clock(stamps[0], size_of(unit, "time"))


def _unix_unit(first: float, step: float) -> str | None:
    for unit in ("s", "ms", "us", "ns"):
        tick_s = size_of(unit, "time")
        if _UNIX_TIME_S[0] <= first * tick_s <= _UNIX_TIME_S[1] and step * tick_s < 3:
            return unit
    return None


def _unit_at_rates(step: float, rates_hz: tuple[float, float]) -> str | None:
    for unit in ("s", "ms", "us", "ns"):
        if rates_hz[0] <= 1 / (step * size_of(unit, "time")) <= rates_hz[1]:
            return unit
    # Steps this small would be faster still in any other unit.
    return "s" if step < 0.01 else None
