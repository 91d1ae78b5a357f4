"""Delimited text: where the table starts, and its cells as numbers with their line numbers."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple, TextIO

import numpy as np
import polars as pl

from ovhar_mm.core.errors import OvharError
from ovhar_mm.readers.names import names_axes
from ovhar_mm.readers.notes import NoSignalError
from ovhar_mm.readers.units import quantity_of

MAX_LINE_CHARS = 1 << 20
MAX_COLUMNS = 20_000
MAX_PREAMBLE_LINES = 200

_BLOCK_CHARS = 1 << 23
_HEAD_ROWS = 5
# A comma comes after the others, because their tables may have decimal commas.
_SEPARATORS = "\t;|, "
_NUMBER = re.compile(r"[-+\u2212]?(\d+([.,]\d*)?|[.,]\d+)([eE][-+]?\d+)?")
_MISSING = ["", "nan", "na", "n/a", "null", "none"]


class Cells(NamedTuple):
    """Rows of text, and the line of the file that each came from."""

    frame: pl.DataFrame
    lines: np.ndarray


@dataclass(frozen=True)
class Table:
    """`names` are empty strings without a header. `head` is the first rows, from `first_line`."""

    source: str
    separator: str
    names: list[str]
    head: str
    first_line: int

    def cells(self, text: str, first_line: int) -> Cells:
        """Split whole lines into the table's columns, leaving out blank ones."""
        text = text if text.endswith("\n") else text + "\n"
        if self.separator == " ":
            text = re.sub(r"(?m)^ +|(?<= ) +", "", text)
        # One column more than the header has, to notice a row that overflows.
        header = self.separator.join(map(str, range(len(self.names) + 1)))
        try:
            frame = pl.read_csv(
                f"{header}\n{text}".encode(),
                separator=self.separator,
                infer_schema=False,
                truncate_ragged_lines=True,
            )
        except pl.exceptions.PolarsError:
            frame = pl.DataFrame()
        if frame.height != text.count("\n"):
            rows = text.split("\n")
            at = next((i for i, row in enumerate(rows) if row.count('"') % 2), 0)
            raise OvharError(
                f"{self.source}, line {first_line + at}: the row's quotes do not pair up. "
                "Keep each row on one line, and quote whole cells only."
            )
        lines = np.arange(first_line, first_line + frame.height, dtype=np.int32)
        overflowing = _filled(frame[:, -1])
        if overflowing.any():
            raise OvharError(
                f"{self.source}, line {lines[overflowing.argmax()]}: the row has more than the "
                f"table's {len(self.names)} cells. Correct or remove that row."
            )
        used = _filled(frame[:, 0])
        if not used.all():
            rest = pl.concat_str(pl.all(), ignore_nulls=True)
            used[~used] = _filled(frame.filter(~used).select(rest).to_series())
            frame, lines = frame.filter(used), lines[used]
        return Cells(frame, lines)

    def numbers(self, cells: Cells, columns: Sequence[int]) -> np.ndarray:
        """Those columns as (rows, columns) floats, NaN where a cell is empty."""
        texts = cells.frame[:, list(columns)]
        parsed = texts.cast(pl.Float64, strict=False)
        values = parsed.to_numpy(writable=True)
        unparsed = np.subtract(parsed.null_count().row(0), texts.null_count().row(0))
        for at in np.flatnonzero(unparsed).tolist():
            text = texts[:, at].str.strip_chars(' \t\u00a0"').str.replace_all("\u2212", "-")
            if self.separator != "," and not text.str.contains(".", literal=True).any():
                text = text.str.replace(",", ".", literal=True)
            column = text.cast(pl.Float64, strict=False)
            wrong = column.is_null() & ~text.fill_null("").str.to_lowercase().is_in(_MISSING)
            if wrong.any():
                raise self.bad_cell(cells, wrong.arg_true()[0], columns[at], "a number")
            values[:, at] = column.to_numpy()
        return values

    def check_grouping(self, cells: Cells, columns: Sequence[int]) -> None:
        """Among whole numbers such as 950, `1.020` may well be a thousand and twenty."""
        texts = cells.frame[:, list(columns)].unpivot()["value"].drop_nulls().str.strip_chars()
        grouped = texts.filter(texts.str.contains(r"^-?[1-9]\d{0,2}[.,]\d{3}$"))
        whole = texts.filter(texts.str.contains(r"^-?\d{1,3}$"))
        hundreds = whole.str.contains(r"\d{3}").sum()
        if len(grouped) and len(grouped) + len(whole) == len(texts) and hundreds >= 3:
            raise OvharError(
                f"{self.source}, from line {cells.lines[0]}: {grouped[0]!r} may have a decimal or "
                "a thousands separator. Export the numbers without thousands separators."
            )

    def bad_cell(self, cells: Cells, row: int, column: int, wanted: str) -> OvharError:
        return OvharError(
            f"{self.source}, line {cells.lines[row]}: {cells.frame[row, column][:40]!r} in column "
            f"{self.names[column] or column + 1!r} is not {wanted}. Correct or remove that row."
        )


def _filled(column: pl.Series) -> np.ndarray:
    return (column.str.strip_chars().fill_null("") != "").to_numpy(writable=True)


@contextmanager
def text_errors(source: str) -> Iterator[None]:
    try:
        yield
    except UnicodeError as error:
        raise OvharError(
            f"{source} is not UTF-8 text. Export it as CSV, or save it as UTF-8."
        ) from error


def file_lines(file: TextIO) -> Iterator[str]:
    """Lines, without ever holding more of one than the limit."""
    return iter(lambda: file.readline(MAX_LINE_CHARS + 1), "")


def file_blocks(file: TextIO) -> Iterator[str]:
    """The rest of a file as runs of whole lines, so that its text is never all in memory."""
    return iter(lambda: file.read(_BLOCK_CHARS) + file.readline(MAX_LINE_CHARS), "")


def split_line(line: str, least: int = 3) -> tuple[str, list[str]]:
    """The first separator that gives `least` cells, and the cells."""
    for separator in _SEPARATORS:
        if line.count(separator) >= least - 1:
            cells = _split(line, separator)
            if len(cells) >= least:
                return separator, cells
    return ",", []


def _split(line: str, separator: str) -> list[str]:
    line = line.strip(" \r\n").removeprefix("#").lstrip(" ")
    try:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        return []
    return [cell.strip() for cell in cells]


def first_row(lines: Iterator[str], column: str) -> dict[str, str]:
    """The first row of a table of text that has this column, by name and in lower case."""
    filled = (line.lower() for line in islice(lines, MAX_PREAMBLE_LINES) if re.search(r"\w", line))
    for line in filled:
        separator, names = split_line(line, least=2)
        if column in names:
            return dict(zip(names, _split(next(filled, ""), separator), strict=False))
    return {}


def find_table(lines: Iterator[str], source: str) -> Table:
    """Pass over any preamble, and take the header and the first few rows from `lines`."""
    seen: list[str] = []
    run: list[int] = []  # Rows of numbers, one after another.
    header = None
    for at, line in enumerate(islice(lines, MAX_PREAMBLE_LINES)):
        if len(line) > MAX_LINE_CHARS or "\0" in line:
            raise OvharError(
                f"{source}, line {at + 1} is binary or over {MAX_LINE_CHARS:,} characters long. "
                "Export the recording as UTF-8 CSV with one sample a line."
            )
        seen.append(line.rstrip("\r\n").removeprefix("\ufeff"))
        separator, cells = split_line(seen[at])
        if len(cells) > MAX_COLUMNS:
            raise OvharError(f"{source} has over {MAX_COLUMNS:,} columns. Write one sample a row.")
        if _is_data(cells):
            run.append(at)
            if len(run) == _HEAD_ROWS:
                break
        elif names_axes(cells):
            header = at
            seen += [line.rstrip("\r\n") for line in islice(lines, _HEAD_ROWS + 1)]
            break
        elif len(run) < 2 and any(cells):
            run.clear()
    if header is None:
        if not run:
            found = f"has no rows of numbers in lines 1 to {len(seen)}"
            raise NoSignalError(
                f"{source} {found if any(map(str.strip, seen)) else 'is empty'}. Export a table "
                "with one sample a row, such as time,acc_x,acc_y,acc_z."
            )
        separator, cells = split_line(seen[run[0]])
        header = _header_above(seen, run[0], separator)
        if header is None:
            widths = (len(_trimmed(_split(seen[at], separator))) for at in run)
            return _table(source, separator, [""] * max(widths), seen, run[0])
    names, start = _trimmed(_split(seen[header], separator)), header + 1
    below = _split(seen[start], separator) if start < len(seen) else []
    if _is_units(below):
        units = [cell.strip("()[]-") for cell in below] + [""] * len(names)
        names = [f"{n} ({unit})" if unit else n for n, unit in zip(names, units, strict=False)]
        start += 1
    return _table(source, separator, names, seen, start)


def _table(source: str, separator: str, names: list[str], seen: list[str], start: int) -> Table:
    if not any(line.strip(_SEPARATORS) for line in seen[start:]):
        raise NoSignalError(f"{source} has no samples after line {start}. Check the export.")
    return Table(source, separator, names, "\n".join(seen[start:]) + "\n", start + 1)


def _header_above(seen: list[str], first_row: int, separator: str) -> int | None:
    """The line that names the columns of the rows from `first_row`, whatever it calls them."""
    width = len(_trimmed(_split(seen[first_row], separator)))
    for at in reversed(range(first_row)):
        cells = _split(seen[at], separator)
        if any(cells) and not _is_units(cells):
            return at if len(_trimmed(cells)) >= width else None
    return None


def _trimmed(cells: list[str]) -> list[str]:
    return cells[: max((at + 1 for at, cell in enumerate(cells) if cell), default=0)]


def _is_data(cells: list[str]) -> bool:
    numbers = [cell for cell in cells if _NUMBER.fullmatch(cell)]
    # Columns that have no names are often numbered instead.
    numbering = any(numbers == [str(n + first) for n in range(len(numbers))] for first in (0, 1))
    return len(numbers) >= max(3, sum(map(bool, cells)) / 2) and not numbering


def _is_units(cells: list[str]) -> bool:
    written = [cell for cell in cells if cell.strip("()[]-")]
    units = sum(bool(quantity_of(cell)) for cell in written)
    return units > len(written) / 2 if written else any(cells)
