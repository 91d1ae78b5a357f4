"""The `ovhar` command. Each subcommand imports its workflow late, so that `--help` is quick."""

import typer

from ovhar_mm.cli.demo import demo
from ovhar_mm.cli.describe import describe
from ovhar_mm.cli.export import export
from ovhar_mm.cli.inspect import inspect
from ovhar_mm.cli.predict import predict
from ovhar_mm.cli.simulate import simulate
from ovhar_mm.cli.stream import stream
from ovhar_mm.cli.train import train
from ovhar_mm.cli.train_inverter import train_inverter
from ovhar_mm.core.errors import exit_on_error

app = typer.Typer(
    help="Recognise human activities, also new ones, from skeletons, IMUs and pressure mats.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(demo)
app.command()(train)
app.command()(predict)
app.command()(stream)
app.command()(export)
app.command()(inspect)
app.command()(describe)
app.command()(simulate)
app.command()(train_inverter)


def main() -> None:
    with exit_on_error():
        app()
