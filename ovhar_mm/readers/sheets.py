"""One table or set of arrays, from its cells to tracks; and from tracks to a recording."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

import numpy as np

from ovhar_mm.core.errors import OvharError
from ovhar_mm.readers.clock import Clock, Dates, clock_merit, rate_clock, stamp_clock
from ovhar_mm.readers.conversion import Conversion
from ovhar_mm.readers.imu import imu_conversion
from ovhar_mm.readers.notes import NoSignalError, Notes, listed
from ovhar_mm.readers.options import ReadOptions
from ovhar_mm.readers.schema import Schema, find_schema
from ovhar_mm.readers.skeleton import skeleton_conversion
from ovhar_mm.readers.table import Cells, Table
from ovhar_mm.readers.tracks import Rows, Track, check_rate, check_rows, split_tracks

MAX_VALUES = 300_000_000

_SENSOR_COLUMN = re.compile(r"(sensor|device)[ _]?(type|name|id)?|type", re.IGNORECASE)


@dataclass(frozen=True)
class Sheet:
    """What is known of a table's columns before its rows are read."""

    source: str
    schema: Schema
    time_column: int | None
    dates: Dates | None = None
    row_word: str = "line"

    def clock(self, stamps: np.ndarray, options: ReadOptions, notes: Notes) -> Clock:
        if unused := self.schema.unused(self.time_column):
            notes.ignored.append(f"columns of {Path(self.source).name}: {listed(unused)}")
        if self.time_column is None:
            return rate_clock(len(stamps), options, self.source, notes)
        name = self.schema.names[self.time_column]
        if self.dates:
            notes.stated.append(f"time: {name!r} as dates")
            return Clock(0, 1, self.dates)
        return stamp_clock(stamps, name, self.schema.modality, options, self.source, notes)

    def check(self, rows: Rows) -> None:
        where = f"{self.source}, {self.row_word}"
        untimed = ~np.isfinite(rows.stamps)
        if untimed.any():
            raise OvharError(
                f"{where} {rows.numbers[untimed.argmax()]}: the time is empty or not finite. "
                "Fill it in or remove that row."
            )
        check_rows(rows, self.schema, where)

    def tracks(self, rows: Rows, clock: Clock, notes: Notes) -> list[Track]:
        where = f"{self.source}, {self.row_word}"
        times_s = clock.elapsed_s(rows.stamps)
        return split_tracks(rows, times_s, self.schema, self.source, where, notes)


class TableReader:
    """Turns the text after a table's head into rows, keeping count of lines and samples."""

    def __init__(self, table: Table, options: ReadOptions) -> None:
        schema = find_schema(table.names, options, table.source, Path(table.source).stem)
        names = [new or old for new, old in zip(schema.names, table.names, strict=True)]
        self.table = replace(table, names=names)
        self.sheet = self._best_timed(schema)
        self._line, self._samples = table.first_line, 0

    def rows(self, text: str) -> Rows:
        cells = self.table.cells(text, self._line)
        self._line += text.count("\n")
        with np.errstate(over="ignore"):
            values = self.table.numbers(cells, self.sheet.schema.columns).astype(np.float32)
        if self.sheet.time_column is None:
            stamps = np.arange(len(values), dtype=np.float64) + self._samples
        else:
            stamps = self._stamps(cells, self.sheet.time_column, self.sheet.dates)
        self._samples += len(values)
        return Rows(stamps, values, cells.lines)

    def all_rows(self, blocks: Iterable[str]) -> Rows:
        parts: list[Rows] = []
        for text in chain([self.table.head], blocks):
            parts.append(self.rows(text))
            # Checked as it comes, so that a fault early in a long file is reported at once.
            self.sheet.check(join_rows([last_rows(part, 1) for part in parts[:-1]] + parts[-1:]))
            check_size(self._samples * len(self.sheet.schema.columns), self.table.source)
        return join_rows(parts)

    def _stamps(self, cells: Cells, column: int, dates: Dates | None) -> np.ndarray:
        if dates is None:
            return self.table.numbers(cells, [column])[:, 0]
        texts = cells.frame[:, column]
        stamps = dates.elapsed_s(texts)
        wrong = np.isnan(stamps) & texts.is_not_null().to_numpy()
        if wrong.any():
            raise self.table.bad_cell(cells, int(wrong.argmax()), column, "a date like the first")
        return stamps

    def _check_one_sensor(self, schema: Schema, head: Cells) -> None:
        """Some loggers write every sensor to the same x, y and z, and name it in each row."""
        for column, name in enumerate(schema.names):
            if _SENSOR_COLUMN.fullmatch(name) and head.frame[:, column].n_unique() > 1:
                raise OvharError(
                    f"{self.table.source}: its rows are of different sensors, as {name!r} shows. "
                    "Write a file for each sensor, and give their folder."
                )

    def _best_timed(self, schema: Schema) -> Sheet:
        head = self.table.cells(self.table.head, self.table.first_line)
        if not head.frame.height:
            raise NoSignalError(f"{self.table.source} has no samples. Check the export.")
        self.table.check_grouping(head, schema.columns)
        self._check_one_sensor(schema, head)
        ranked = [((-1, False), Sheet(self.table.source, schema, None))]
        for column in schema.time_columns:
            dates = Dates.starting_at(head.frame[0, column] or "")
            try:
                merit = clock_merit(self._stamps(head, column, dates), dates is not None)
            except OvharError:
                merit = (0, False)  # Reported when the rows are read, unless another will do.
            ranked.append((merit, Sheet(self.table.source, schema, column, dates)))
        return max(ranked, key=lambda pair: (pair[0], pair[1].dates is None))[1]


def join_rows(parts: Sequence[Rows]) -> Rows:
    return Rows(*(np.concatenate(field) for field in zip(*parts, strict=True)))


def last_rows(rows: Rows, count: int) -> Rows:
    return Rows(*(field[max(len(field) - count, 0) :] for field in rows))


def check_size(values: int, source: str) -> None:
    if values > MAX_VALUES:
        raise OvharError(
            f"{source} holds over {MAX_VALUES:,} values. Split it, or pipe it to `ovhar stream`."
        )


def find_conversion(
    schema: Schema, tracks: Sequence[Track], options: ReadOptions, notes: Notes
) -> Conversion:
    """Settle units and meanings from the samples at hand."""
    if not any(len(track.values) for track in tracks):
        raise NoSignalError(f"{tracks[0].source} has no samples in any row. Check the export.")
    check_rate(max(tracks, key=lambda track: track.rate_hz), schema.modality)
    if schema.modality == "pressure":
        conversion = Conversion("pressure", [[(0, 1.0)]], schema.mat_shape)
    else:
        settle = imu_conversion if schema.modality == "imu" else skeleton_conversion
        conversion = settle(tracks, options, notes)
    for index, track in enumerate(tracks):
        if index not in conversion.used:
            notes.ignored.append(f"{track.title}: empty or not needed")
    return conversion
