"""The flags that say what a recording's file does not, declared once for every command."""

import functools
import inspect
from collections.abc import Callable
from typing import Annotated, Any

import typer

from ovhar_mm.core.layouts import LAYOUTS
from ovhar_mm.core.recording import PLACEMENTS
from ovhar_mm.readers.options import UP_AXES, ReadOptions

# For each field of ReadOptions: its flag, the kind of value, and its help.
_FLAGS = {
    "columns": (
        "--columns",
        "NAMES",
        "Every column in order, as time,acc,gyro ('skip' leaves one out), or OLD=NEW pairs.",
    ),
    "units": ("--units", "UNITS", "Units that the header leaves out, as g,deg/s or mm."),
    "rate_hz": ("--rate", "HZ", "Samples a second, where there is no time column."),
    "time_unit": ("--time-unit", "UNIT", "The time column's unit: s, ms, us or ns."),
    "placement": ("--placement", "PLACE", f"Where the IMU is worn: {', '.join(PLACEMENTS[1:])}."),
    "layout": ("--layout", "NAME", f"The order of unnamed joints: {', '.join(LAYOUTS)}."),
    "up": ("--up", "AXIS", f"The skeleton's axis that points up: {', '.join(UP_AXES)}."),
    "mat_shape": ("--mat-shape", "ROWSxCOLUMNS", "A pressure mat's cells, as 64x32."),
    "modality": ("--modality", "KIND", "imu, skeleton or pressure, where a file has several."),
}


def with_reading_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the flags in place of its keyword parameter `reading: ReadOptions`."""

    @functools.wraps(command)
    def run(**arguments: Any) -> None:
        reading = ReadOptions(**{field: arguments.pop(field) for field in _FLAGS})
        command(**arguments, reading=reading)

    signature = inspect.signature(command, eval_str=True)
    parameters = [p for p in signature.parameters.values() if p.name != "reading"]
    for field, (flag, metavar, text) in _FLAGS.items():
        option = typer.Option(flag, metavar=metavar, help=text, rich_help_panel="Reading")
        kind: Any = float | None if field == "rate_hz" else str | None
        parameters.append(
            inspect.Parameter(
                field,
                inspect.Parameter.KEYWORD_ONLY,
                default=None,
                annotation=Annotated[kind, option],
            )
        )
    run.__signature__ = signature.replace(parameters=parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run
