"""`ovhar inspect`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from ovhar_mm.cli.reading import with_reading_flags
from ovhar_mm.readers.options import ReadOptions


@with_reading_flags
def inspect(
    recording: Annotated[Path, typer.Argument(help="A file, or a folder with a file a sensor.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON.")] = False,
    *,
    reading: ReadOptions,
) -> None:
    """Show how a recording is read: what it states, and what was inferred or ignored."""
    from ovhar_mm.readers.recording import read_with_notes
    from ovhar_mm.readers.summary import summarise, summary_text

    summary = summarise(read_with_notes(recording, reading))
    typer.echo(json.dumps(summary) if as_json else summary_text(summary))
