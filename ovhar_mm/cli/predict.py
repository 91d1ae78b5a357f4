"""`ovhar predict`, and the arguments that it shares with `stream` and `export`."""

from pathlib import Path
from typing import Annotated

import typer

from ovhar_mm.cli.reading import with_reading_flags
from ovhar_mm.readers.options import ReadOptions

Model = Annotated[
    str,
    typer.Argument(
        help="A work dir, a checkpoint, an exported folder, or built in: skeleton, imu, pressure.",
        show_default=False,
    ),
]
Classes = Annotated[
    str | None,
    typer.Option(
        metavar="FILE",
        help="A YAML file of `name: description`, or names as in walk,run. "
        "Default: the model's own.",
    ),
]
Reject = Annotated[
    bool, typer.Option(help="Answer `unknown` for rest and for motion that fits no class.")
]
Top = Annotated[int, typer.Option(min=0, help="Also give the scores of this many best classes.")]


@with_reading_flags
def predict(
    model: Model,
    recordings: Annotated[
        list[str],
        typer.Argument(
            help="Files, or folders with a file for each sensor. To fuse models, join them and "
            "their recordings with +: skeleton+imu pose.csv+wrist.csv.",
            show_default=False,
        ),
    ],
    classes: Classes = None,
    timeline: Annotated[
        bool, typer.Option("--timeline", help="Cut each recording into labelled segments.")
    ] = False,
    windows: Annotated[
        bool, typer.Option("--windows", help="Answer for each window, as `ovhar stream` does.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON line a recording.")] = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV.")] = False,
    top: Top = 0,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.html", help="Also write an offline HTML page.")
    ] = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace the report's file if it exists.")
    ] = False,
    reject: Reject = True,
    *,
    reading: ReadOptions,
) -> None:
    """Name the activity in each recording, and describe it in words."""
    if as_json and as_csv:
        raise typer.BadParameter("give --json or --csv, not both.")
    if timeline and windows:
        raise typer.BadParameter("give --timeline or --windows, not both.")
    from ovhar_mm.workflows import predict as workflow
    from ovhar_mm.workflows.load import load

    faults = workflow.predict(
        load(model, classes, reject=reject, **vars(reading)),
        recordings,
        "timeline" if timeline else "windows" if windows else "whole",
        "json" if as_json else "csv" if as_csv else "table",
        top,
        report,
        overwrite,
    )
    if faults:
        raise typer.Exit(1)
