"""The `ovhar` command. Each subcommand imports its workflow late, so that `--help` is quick."""

import typer

from ovhar_mm.cli.demo import demo
from ovhar_mm.cli.inspect import inspect
from ovhar_mm.core.errors import exit_on_error

app = typer.Typer(
    help="Recognise human activities, also new ones, from skeletons, IMUs and pressure mats.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(demo)
app.command()(inspect)


def main() -> None:
    with exit_on_error():
        app()
