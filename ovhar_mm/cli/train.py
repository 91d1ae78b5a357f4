"""`ovhar train`."""

import functools
from pathlib import Path
from typing import Annotated

import typer

from ovhar_mm.cli.reading import with_reading_flags
from ovhar_mm.readers.options import ReadOptions


@with_reading_flags
def train(
    folder: Annotated[
        Path,
        typer.Argument(help="CLASS/RECORDING, or long recordings with start,end,label tables."),
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where the model and its config go.")],
    classes: Annotated[
        str | None, typer.Option(metavar="FILE", help="Descriptions of the classes.")
    ] = None,
    text_models: Annotated[
        str, typer.Option(metavar="PRESET", help="What reads the descriptions: default or small.")
    ] = "default",
    seed: Annotated[int, typer.Option(min=0, max=2**32 - 1, help="Draws the validation set.")] = 0,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace an earlier run.")] = False,
    *,
    reading: ReadOptions,
) -> None:
    """Train on your own labelled recordings, with no config to write."""
    from ovhar_mm.workflows.train_folder import report_text, train_folder

    say = functools.partial(typer.echo, err=True)
    report = train_folder(folder, out, classes, reading, text_models, seed, overwrite, say)
    if report:
        typer.echo(report_text(report))
    say(f"The model is in {out}. Use it with: ovhar predict {out} RECORDING")
