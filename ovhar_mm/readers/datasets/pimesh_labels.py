"""PIMesh's postures: what they are called, and which frames of a group show each."""

import csv
import io
import re
import zipfile
from pathlib import Path
from typing import IO, Any, NamedTuple

import numpy as np

from ovhar_mm.core.errors import OvharError
from ovhar_mm.readers.datasets.pickles import StoredArray, read_pickle

_TABLE = "postures.csv"
_MAX_INDEX_BYTES = 1_000_000


class Span(NamedTuple):
    """`posture` is a number or a name. `end` is the frame after the last."""

    posture: int | str
    start: int
    end: int


def read_spans(group: Path) -> list[Span]:
    """From the group's `postures.csv` if it has one, else from `posture_index` in its labels."""
    path = group / _TABLE if (group / _TABLE).exists() else group / "labels.npz"
    try:
        rows = _table_rows(path) if path.name == _TABLE else _index_rows(path)
        spans = [Span(_posture(posture), int(start), int(end)) for posture, start, end in rows]
        if not spans or not all(0 <= span.start < span.end for span in spans):
            raise ValueError("a range is empty or runs backwards")
    except (
        AttributeError,
        KeyError,
        TypeError,
        ValueError,
        csv.Error,
        zipfile.BadZipFile,
    ) as error:
        raise OvharError(
            f"{path} is damaged, or does not give each posture's start and end frame ({error}). "
            f"Write {group / _TABLE} with the header posture,start,end and a row for each."
        ) from error
    return spans


def _posture(key: object) -> int | str:
    text = str(key).strip()
    return int(text) if text.isdecimal() else text


def _table_rows(path: Path) -> list[tuple[Any, ...]]:
    rows = csv.DictReader(path.read_text("utf-8-sig").splitlines(), skipinitialspace=True)
    return [(row["posture"], row["start"], row["end"]) for row in rows]


def _index_rows(path: Path) -> list[tuple[Any, ...]]:
    with zipfile.ZipFile(path) as archive, archive.open("posture_index.npy") as member:
        file = io.BytesIO(member.read(_MAX_INDEX_BYTES))
    np.lib.format.read_magic(file)
    if not np.lib.format.read_array_header_1_0(file)[2].hasobject:
        raise ValueError("posture_index is no dictionary")
    index = read_pickle(file, f"posture_index in {path}").read(file).item()
    return [(posture, *pair) for posture, value in index.items() for pair in _pairs(value, file)]


def _pairs(value: Any, file: IO[bytes]) -> list[Any]:
    """One (start, end), a list of them, or a mapping with those two keys."""
    if isinstance(value, dict):
        value = value["start"], value["end"]
    frames = np.asarray(value.read(file) if isinstance(value, StoredArray) else value, dtype=float)
    if frames.ndim > 2 or frames.shape[-1:] != (2,) or (frames % 1).any():
        raise ValueError(f"a posture has {frames.tolist()!s:.60}")
    return frames.reshape(-1, 2).tolist()


def read_names(path: Path) -> dict[int, str]:
    """From the workbook's rows that hold a number, then text. Further text is joined to it."""
    from openpyxl import load_workbook

    try:
        book = load_workbook(path, read_only=True, data_only=True)
        rows = list(book.worksheets[0].iter_rows(max_row=1000, max_col=20, values_only=True))
        book.close()
    except Exception as error:  # openpyxl raises many kinds on a damaged file.
        raise OvharError(f"{path} is damaged ({error}). Download it again.") from error
    names = {}
    for row in rows:
        cells = [_posture(cell) for cell in row if cell is not None and str(cell).strip()]
        numbers = [cell for cell in cells if isinstance(cell, int)]
        words = [cell for cell in cells if isinstance(cell, str) and re.search(r"[^\W\d]", cell)]
        if len(numbers) > 1 or (numbers and numbers[0] in names):
            raise OvharError(
                f"{path} is not a table of one number and one name for each posture. List the "
                f"postures in order in {path.with_name('classes.yaml')}."
            )
        if numbers and words:
            names[numbers[0]] = ", ".join(words)
    return dict(sorted(names.items()))
