"""Predictions as a table for people, or as JSON lines or CSV for programs."""

import csv
import json
from collections.abc import Iterable, Iterator
from typing import Any, TextIO

from ovhar_mm.core.prediction import Answer, Prediction

_FORMULA_STARTS = tuple("=+-@\t\r")
_NUMERIC = ("start_s", "end_s", "score")


def write_json(predictions: Iterable[Prediction], out: TextIO, top: int) -> None:
    for prediction in predictions:
        print(json.dumps(prediction.to_dict(top)), file=out, flush=True)


def write_csv(predictions: Iterable[Prediction], out: TextIO, top: int) -> None:
    writer = csv.writer(out, lineterminator="\n", quoting=csv.QUOTE_MINIMAL)
    for number, row in enumerate(_rows(predictions, top)):
        if number == 0:
            writer.writerow(row)
        writer.writerow(map(_inert, row.values()))


def write_table(predictions: Iterable[Prediction], out: TextIO, top: int) -> None:
    """Aligned columns, one line a row, so that `grep` works and a day's timeline prints at once."""
    rows = list(_rows(predictions, top))
    if not rows:
        return
    no_classes = rows[0]["score"] is None
    keys = [key for key in rows[0] if not (no_classes and key in ("label", "score"))]
    lines = [keys, *([_cell(key, row[key]) for key in keys] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = (
            cell.rjust(width) if key in _NUMERIC else cell.ljust(width)
            for key, cell, width in zip(keys, line, widths, strict=True)
        )
        print("  ".join(cells).rstrip(), file=out)


def _rows(predictions: Iterable[Prediction], top: int) -> Iterator[dict[str, Any]]:
    """One for each segment, or for the recording if it has none."""
    for prediction in predictions:
        whole: list[Answer] = [prediction]
        for answer in prediction.segments or whole:
            row: dict[str, Any] = {"file": prediction.file} | answer.to_dict(top)
            if top:
                row["scores"] = "; ".join(f"{name} {v:.3f}" for name, v in row["scores"].items())
            yield row


def _cell(key: str, value: Any) -> str:
    if value is None:
        return "(unknown)" if key == "label" else ""
    if key in _NUMERIC:
        return f"{value:.2f}"
    # Control characters in a name would be commands to the terminal.
    return value if value.isprintable() else "".join(c if c.isprintable() else " " for c in value)


def _inert(value: Any) -> Any:
    """A spreadsheet runs text that starts like a formula, unless an apostrophe comes first."""
    if isinstance(value, str) and value.lstrip(" ").startswith(_FORMULA_STARTS):
        return f"'{value}"
    return value
