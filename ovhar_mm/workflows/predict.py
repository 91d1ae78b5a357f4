"""`ovhar predict` and `ovhar stream`: recordings in, answers on standard output."""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.files import check_unused
from ovhar_mm.core.prediction import Prediction, Segment
from ovhar_mm.readers.stream import read_stream
from ovhar_mm.runtime.recogniser import Recogniser
from ovhar_mm.workflows.load import split_joined
from ovhar_mm.workflows.outputs import write_csv, write_json, write_table

_WRITERS = {"table": write_table, "json": write_json, "csv": write_csv}


def predict(
    model: Recogniser,
    recordings: Sequence[str],
    detail: Literal["whole", "timeline", "windows"] = "whole",
    output: Literal["table", "json", "csv"] = "table",
    top: int = 0,
    report: Path | None = None,
    overwrite: bool = False,
) -> int:
    """Print an answer for each recording, or its fault on stderr. Returns the number of faults."""
    sources = [split_joined(name) for name in recordings]
    page = None
    if report:
        from ovhar_mm.plots.report import Report

        page = Report(report, [bundle.source for bundle in model.bundles], model.classes)
        check_unused(report, overwrite)
    if not model.classes:
        print("No --classes were given, so motion is described but not named.", file=sys.stderr)
    faults: list[str] = []

    def one_by_one() -> Iterator[Prediction | OvharError]:
        answer = model if detail == "whole" else getattr(model, detail)
        for source in sources:
            try:
                signals = model.read(source)
                prediction = answer(signals)
            except OvharError as error:
                yield error
                continue
            if page:
                page.add(prediction, signals)
            del signals
            yield prediction

    def answered() -> Iterator[Prediction]:
        results = one_by_one() if page or detail != "whole" else model.each(sources)
        for name, result in zip(recordings, results, strict=True):
            if isinstance(result, OvharError):
                faults.append(str(result))
                print(f"Error: {result}", file=sys.stderr)
            else:
                yield replace(result, file=name)  # as it was typed, for scripts to match

    _WRITERS[output](answered(), sys.stdout, top)
    if page and page.sections:
        page.write(faults)
        print(f"Report: {report}", file=sys.stderr)
    return len(faults)


def stream(
    model: Recogniser,
    lines: Iterable[str],
    window_s: float | None,
    stride_s: float | None,
    top: int,
) -> None:
    """Print a JSON line for each window of the CSV rows, as soon as it is whole."""
    live = model.stream(window_s, stride_s)
    printed = 0

    def show(segments: list[Segment]) -> None:
        nonlocal printed
        printed += len(segments)
        for segment in segments:
            print(json.dumps(segment.to_dict(top)), flush=True)

    for chunk in read_stream(lines, model.reading):
        show(live.push(chunk))
    show(live.flush())
    if not printed:
        raise OvharError(
            "The stream ended before it held any unbroken motion to name. Send more rows, or "
            "check the time column's unit."
        )
