"""Each sensor's or joint's own samples, and putting several of them on one clock."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.recording import Modality
from ovhar_mm.readers.notes import Notes
from ovhar_mm.readers.options import ReadOptions
from ovhar_mm.readers.schema import Group, Schema
from ovhar_mm.readers.units import find_unit

MAX_VALUE = 1e12
MOTION_RATES_HZ = (3, 3500)
# A sensor is interpolated over a hole up to this long; a longer one becomes a gap.
MAX_HOLE_S = 1.0


class Rows(NamedTuple):
    """A table's stamps, the values of `Schema.columns`, and each row's number for messages."""

    stamps: np.ndarray
    values: np.ndarray
    numbers: np.ndarray


@dataclass(frozen=True)
class Track:
    """One group's complete samples, in the file's units, at rising times."""

    group: Group
    times_s: np.ndarray
    values: np.ndarray
    source: str

    @cached_property
    def rate_hz(self) -> float:
        return 1 / float(np.median(np.diff(self.times_s[:100_000]))) if len(self.values) > 1 else 0

    @property
    def title(self) -> str:
        return f"{self.group.label} in {Path(self.source).name}"

    def stated_unit(self, quantity: str, options: ReadOptions) -> str | None:
        return find_unit(self.group.unit, quantity) or options.unit(quantity)


def check_rows(rows: Rows, schema: Schema, where: str) -> None:
    """Refuse disorder and absurd values. `where` is the source and its word for a row."""
    back = np.diff(rows.stamps) < 0
    if back.any():
        raise OvharError(
            f"{where} {rows.numbers[back.argmax() + 1]}: time goes back, so the rows are out of "
            "order. Sort them by time, or split the file if it holds several recordings."
        )
    absurd = (rows.values > MAX_VALUE) | (rows.values < -MAX_VALUE)
    if absurd.any():
        row, column = np.unravel_index(absurd.argmax(), absurd.shape)
        raise OvharError(
            f"{where} {rows.numbers[row]}: {schema.names[schema.columns[column]]!r} is "
            f"{rows.values[row, column]:g}, which no sensor measures. Correct or remove that row."
        )


def split_tracks(
    rows: Rows, times_s: np.ndarray, schema: Schema, source: str, where: str, notes: Notes
) -> list[Track]:
    """A track for each group. A row that is blank for a whole group is not a sample of it."""
    # Trackers write zeros for a frame in which they found nobody.
    untracked = ~rows.values.any(axis=1) if schema.modality == "skeleton" else False
    tracks, start, blank, repeated = [], 0, 0, 0
    for group in schema.groups:
        values = rows.values[:, start : start + len(group.columns)]
        start += len(group.columns)
        missing = np.isnan(values)
        absent = missing.all(axis=1) | untracked
        partial = missing.any(axis=1) & ~absent
        if partial.any():
            row = partial.argmax()
            name = schema.names[group.columns[missing[row].argmax()]]
            raise OvharError(
                f"{where} {rows.numbers[row]}: {name!r} is empty or NaN. Fill it in or remove "
                "that row."
            )
        kept = np.flatnonzero(~absent)
        rising = np.diff(times_s[kept], prepend=-np.inf) > 0
        blank, repeated = max(blank, absent.sum()), max(repeated, (~rising).sum())
        picked = slice(None) if rising.sum() == len(values) else kept[rising]
        tracks.append(Track(group, times_s[picked], values[picked], source))
        if (~rising).sum() > max(len(kept) / 5, 5) and tracks[-1].rate_hz < 50:
            raise OvharError(
                f"{where} {rows.numbers[kept[rising.argmin()]]}: the time repeats, as in "
                f"{(~rising).mean():.0%} of the rows, so it is too coarse for these samples. "
                "Export finer times, or leave the column out: --columns NAME=skip --rate HZ."
            )
    if blank:
        notes.ignored.append(f"rows of {Path(source).name} that leave a sensor blank: {blank}")
    if repeated:
        notes.ignored.append(f"rows of {Path(source).name} that repeat a time: {repeated}")
    return tracks


def check_rate(track: Track, modality: Modality) -> None:
    slowest, fastest = MOTION_RATES_HZ
    slow = modality != "pressure" and len(track.values) > 2 and track.rate_hz < slowest
    if slow or track.rate_hz > fastest:
        cause = "too slow for raw motion (epoch counts and summaries will not do)"
        raise OvharError(
            f"{track.source}: {track.rate_hz:.4g} samples a second is "
            f"{cause if slow else 'faster than body sensors run'}. Export {slowest} to {fastest} "
            "Hz, or correct the time's unit in the header or with --time-unit."
        )


def fastest(tracks: Sequence[Track]) -> int:
    """The track whose clock all will share, so that no detail is lost."""
    top_hz = max(track.rate_hz for track in tracks)
    return next(at for at, track in enumerate(tracks) if track.rate_hz >= 0.9 * top_hz)


def align(tracks: Sequence[Track], times_s: np.ndarray) -> tuple[np.ndarray, list[np.ndarray]]:
    """Those of `times_s` that every track covers, and each track's values at them."""
    for track in tracks:
        if not len(track.times_s):
            times_s = times_s[:0]
        elif not np.array_equal(track.times_s, times_s):
            padded = np.concatenate([[-np.inf], track.times_s, [np.inf]])
            after = np.searchsorted(padded, times_s)
            hole_s = padded[after] - padded[after - 1]
            times_s = times_s[(hole_s <= MAX_HOLE_S) | (padded[after] == times_s)]
    return times_s, [_values_at(track, times_s) for track in tracks]


def _values_at(track: Track, times_s: np.ndarray) -> np.ndarray:
    if not len(times_s) or np.array_equal(track.times_s, times_s):
        return track.values[: len(times_s)]
    columns = [np.interp(times_s, track.times_s, column) for column in track.values.T]
    return np.stack(columns, axis=1, dtype=np.float32)
