"""`ovhar simulate`: look at what the built-in models were trained on."""

from pathlib import Path
from typing import Annotated

import typer

MOST_SAMPLES = 40


def simulate(
    programs: Annotated[
        list[str] | None,
        typer.Argument(help="Motion programs, such as 'arms wave overhead'. Default: random ones."),
    ] = None,
    out: Annotated[Path, typer.Option(help="The picture to write: PNG, PDF or SVG.")] = Path(
        "samples.png"
    ),
    count: Annotated[int, typer.Option(min=1, max=MOST_SAMPLES, help="Random programs.")] = 8,
    placement: Annotated[str, typer.Option(help="Where the IMU is worn.")] = "right_wrist",
    pressure: Annotated[
        bool, typer.Option("--pressure", help="Draw lying postures on a pressure mat instead.")
    ] = False,
    seed: Annotated[int, typer.Option(min=0)] = 0,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace the picture if it exists.")
    ] = False,
) -> None:
    """Draw simulated movements and their IMU signals beside their captions."""
    import numpy as np

    from ovhar_mm.core.atoms import parse
    from ovhar_mm.core.errors import OvharError
    from ovhar_mm.core.files import atomic_path, check_unused
    from ovhar_mm.plots.pressure_samples import draw_pressure_samples
    from ovhar_mm.plots.samples import draw_samples
    from ovhar_mm.simulation.lying import random_posture
    from ovhar_mm.simulation.programs import random_program

    if out.suffix.lower() not in (".png", ".pdf", ".svg"):
        raise OvharError(f"Cannot draw to {out}. End the name in .png, .pdf or .svg.")
    if programs and len(programs) > MOST_SAMPLES:
        raise OvharError(f"One picture holds {MOST_SAMPLES} programs at most. Give fewer.")
    check_unused(out, overwrite)
    rng = np.random.default_rng(seed)
    draw = random_posture if pressure else random_program
    chosen = [*map(parse, programs)] if programs else [draw(rng) for _ in range(count)]
    figure = (
        draw_pressure_samples(chosen, rng) if pressure else draw_samples(chosen, placement, rng)
    )
    with atomic_path(out) as partial:
        figure.savefig(partial, dpi=110)
    typer.echo(f"Wrote {out}", err=True)
