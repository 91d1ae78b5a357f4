"""`ovhar stream`."""

from typing import Annotated

import typer

from ovhar_mm.cli.predict import Classes, Model, Reject, Top
from ovhar_mm.cli.reading import with_reading_flags
from ovhar_mm.readers.options import ReadOptions


@with_reading_flags
def stream(
    model: Model,
    classes: Classes = None,
    window_s: Annotated[
        float | None,
        typer.Option("--window", help="Seconds that each answer reads. Default: the model's."),
    ] = None,
    stride_s: Annotated[
        float | None,
        typer.Option("--stride", help="Seconds from one answer to the next."),
    ] = None,
    top: Top = 0,
    reject: Reject = True,
    *,
    reading: ReadOptions,
) -> None:
    """Read CSV rows from stdin, and print a JSON line as soon as each window is whole."""
    from ovhar_mm.workflows import predict as workflow
    from ovhar_mm.workflows.load import load

    lines = typer.get_text_stream("stdin", encoding="utf-8-sig")
    recogniser = load(model, classes, reject=reject, **vars(reading))
    workflow.stream(recogniser, lines, window_s, stride_s, top)
