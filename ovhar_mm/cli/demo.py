from pathlib import Path
from typing import Annotated

import typer


def demo(
    out: Annotated[Path, typer.Option(help="Where the model and the plot go.")] = Path(
        "work_dirs/demo"
    ),
) -> None:
    """Train on real smartwatch recordings, and recognise exercises that were held out."""
    from ovhar_mm.workflows.demo import run_demo

    run_demo(out)
