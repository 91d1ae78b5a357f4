"""Simulated pressure maps under their captions."""

import textwrap
from collections.abc import Sequence

import numpy as np
from matplotlib.figure import Figure

from ovhar_mm.core.atoms import Program, caption
from ovhar_mm.simulation.pressure import pressure_map

_ACROSS = 4


def draw_pressure_samples(programs: Sequence[Program], rng: np.random.Generator) -> Figure:
    """A map for each program, from above. The scale is a square root, so that limbs show."""
    maps = [pressure_map(program, rng) for program in programs]
    columns, rows = min(len(maps), _ACROSS), -(-len(maps) // _ACROSS)
    figure = Figure(figsize=(3 * columns, 4.5 * rows), layout="constrained")
    for index, (program, values) in enumerate(zip(programs, maps, strict=True)):
        axes = figure.add_subplot(rows, columns, index + 1)
        axes.imshow(np.sqrt(values), cmap="magma")
        axes.set_title(textwrap.fill(caption(program), 48), fontsize=8)
        axes.set_axis_off()
    return figure
