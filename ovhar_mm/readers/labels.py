"""Tables of `start,end,label` that say what happens when in a long recording."""

import csv
from dataclasses import dataclass
from itertools import islice, pairwise
from pathlib import Path

import numpy as np
import polars as pl

from ovhar_mm.core.errors import OvharError
from ovhar_mm.readers.names import parse_name
from ovhar_mm.readers.recording import TABLE_SUFFIXES, Reading
from ovhar_mm.readers.table import Table, file_lines, split_line, text_errors
from ovhar_mm.readers.units import find_unit, size_of
from ovhar_mm.signal.preprocessing import MIN_MOTION_S

MAX_FILE_BYTES = 20_000_000

_HEADER_LINES = 20
# Labels are written by eye, so one may run a little past the recording.
_SLACK_S = 1.0
_FIELDS = {
    "start": ("start", "begin", "onset", "from"),
    "end": ("end", "stop", "offset", "to"),
    "label": ("label", "class", "activity", "action"),
    "subject": ("subject", "participant", "person", "user"),
    "file": ("file", "filename", "recording"),
}


@dataclass(frozen=True)
class Label:
    """One row. `start` and `end` are as written; `unit` is the header's, if it has one."""

    start: str
    end: str
    label: str
    subject: str
    file: str
    unit: str | None
    where: str


def find_fields(header: list[str]) -> dict[str, int]:
    """The column of each field that the header has: `Start time (s)` is `start`."""
    stems = [parse_name(name).stem.replace(" ", "") for name in header]
    for suffix in ("time", "name", "id"):
        stems = [stem.removesuffix(suffix) for stem in stems]
    columns = {f: [stems.index(s) for s in known if s in stems] for f, known in _FIELDS.items()}
    return {field: found[0] for field, found in columns.items() if found}


def read_labels(path: Path) -> list[Label] | None:
    """The rows that have a label, or None if the file is no such table."""
    if path.suffix.lower() not in TABLE_SUFFIXES:
        return None
    with text_errors(str(path)), path.open(encoding="utf-8-sig") as file:
        for number, line in enumerate(islice(file_lines(file), _HEADER_LINES), 1):
            separator, header = split_line(line[:2000])
            fields = find_fields(header)
            if {"start", "end", "label"} <= set(fields):
                if path.stat().st_size > MAX_FILE_BYTES:
                    raise OvharError(f"{path} is over {MAX_FILE_BYTES // 10**6} MB. Split it.")
                return _labels(Table(str(path), separator, header, file.read(), number + 1), fields)
    return None


def _labels(table: Table, fields: dict[str, int]) -> list[Label]:
    unit = find_unit(parse_name(table.names[fields["start"]]).unit, "time")
    rows = csv.reader(table.head.split("\n"), delimiter=table.separator, skipinitialspace=True)
    labels = []
    try:
        for row in rows:
            where = f"{table.source}, line {table.first_line + rows.line_num - 1}"
            if any(cell.strip() for cell in row[len(table.names) :]):
                raise OvharError(f"{where} has more cells than the header. Quote the label.")
            cells = {
                f: "".join(row[fields[f] :][:1]).strip() if f in fields else "" for f in _FIELDS
            }
            if cells["label"]:
                labels.append(Label(**cells, unit=unit, where=where))
    except csv.Error as error:
        raise OvharError(f"{table.source}: {error}. Check that its quotes pair up.") from error
    if not labels:
        raise OvharError(f"{table.source} labels nothing. Add rows of start,end,label.")
    return labels


def label_spans(labels: list[Label], reading: Reading) -> np.ndarray:
    """(start, end) rows in the recording's seconds.

    Times are those of the recording's own time column if they fit it, and otherwise count from
    its first sample. With a unit in the header they count from the first sample if they can.
    """
    recording, clock = reading.recording, reading.clock
    texts = pl.Series([text for label in labels for text in (label.start, label.end)])
    numbers = texts.str.replace(",", ".").cast(pl.Float64, strict=False).to_numpy()
    tick_s = size_of(labels[0].unit or "s", "time")
    readings = [np.where(np.isnan(numbers), _stopwatch_s(texts), numbers * tick_s)]
    if clock and clock.dates:
        readings.insert(0, clock.dates.elapsed_s(texts) - reading.start_s)
    elif clock and labels[0].unit:
        readings.append(numbers * tick_s - clock.origin_s - reading.start_s)
    elif clock and clock.stamped:
        readings.insert(0, clock.elapsed_s(numbers) - reading.start_s)
    least_s = 0 if recording.modality == "pressure" else MIN_MOTION_S
    candidates = [times.reshape(-1, 2) for times in readings]
    fits = [
        (start > -_SLACK_S) & (end - start > least_s) & (end < recording.duration_s + _SLACK_S)
        for start, end in (spans.T for spans in candidates)
    ]
    best = int(np.argmax([fit.sum() for fit in fits]))
    if not fits[best].all():
        label = labels[fits[best].argmin()]
        raise OvharError(
            f"{label.where}: {label.start!r} to {label.end!r} is no stretch of over {least_s:g} s "
            f"in {recording.source}, which lasts {recording.duration_s:.1f} s. Give seconds from "
            "its start, or times as its time column has them."
        )
    _check_apart(labels, candidates[best])
    return candidates[best]


def _stopwatch_s(texts: pl.Series) -> np.ndarray:
    """Seconds from `1:05` or `0:01:05.5`; NaN from other text."""
    parts = texts.str.extract_groups(r"^(?:([0-9]+):)?([0-9]+):([0-5][0-9](?:\.[0-9]+)?)$")
    hours, minutes, seconds = parts.struct.unnest().cast(pl.Float64).to_numpy().T
    return np.nan_to_num(hours) * 3600 + minutes * 60 + seconds


def _check_apart(labels: list[Label], spans: np.ndarray) -> None:
    """Shared samples would be taught two labels, or be both trained on and validated."""
    for before, after in pairwise(np.argsort(spans[:, 0], kind="stable")):
        if spans[after, 0] < spans[before, 1] - 1e-3:
            raise OvharError(
                f"{labels[after].where} overlaps {labels[before].where}. Give each moment at most "
                "one label."
            )
