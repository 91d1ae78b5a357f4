"""`ovhar export`."""

from pathlib import Path
from typing import Annotated

import typer

from ovhar_mm.cli.predict import Classes, Model
from ovhar_mm.cli.reading import with_reading_flags
from ovhar_mm.readers.options import ReadOptions


@with_reading_flags
def export(
    model: Model,
    folder: Annotated[Path, typer.Argument(help="A new or empty folder.", show_default=False)],
    classes: Classes = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace a model exported to that folder before.")
    ] = False,
    *,
    reading: ReadOptions,
) -> None:
    """Write an ONNX graph and a manifest, which run with no torch and no text model."""
    from ovhar_mm.workflows.load import export as export_model

    bundle = export_model(model, folder, classes, overwrite, reading)
    typer.echo(f"Exported {model} with {len(bundle.card.classes)} classes to {folder}", err=True)
