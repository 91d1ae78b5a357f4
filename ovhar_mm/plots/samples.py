"""Simulated samples beside their captions."""

import textwrap
from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ovhar_mm.core.atoms import Program, caption, notation
from ovhar_mm.core.layouts import BODY
from ovhar_mm.simulation import sensors
from ovhar_mm.simulation.animation import animate
from ovhar_mm.simulation.body import Motion

_FIGURES = 10
_SPACING_M = 1.15
_COLOURS = {"left": "tab:blue", "right": "tab:red"}
# Seen from the front, and a little from the performer's right, so that depth shows.
_VIEW = np.array([[0.75, 0], [0, 1], [0.66, 0]])


def _draw_figures(axes: Axes, motion: Motion) -> None:
    joints = motion.joints - motion.joints[:, :1] * (1, 0, 1)
    for column, frame in enumerate(np.linspace(0, len(joints) - 1, _FIGURES).astype(int)):
        points = joints[frame] @ _VIEW + (column * _SPACING_M, 0)
        for joint, parent in BODY.bones:
            colour = _COLOURS.get(BODY.joints[joint].partition("_")[0], "0.3")
            axes.plot(*points[[joint, parent]].T, color=colour, linewidth=1.4)
        axes.plot(*points[BODY.joints.index("head")], "o", color="0.3", markersize=5)
    axes.axhline(0, color="0.8", linewidth=0.8)
    axes.set(xlim=(-1, _FIGURES * _SPACING_M), aspect="equal")
    axes.set_axis_off()


def draw_samples(programs: Sequence[Program], placement: str, rng: np.random.Generator) -> Figure:
    """A row for each program: the body over time (right limbs red), and one IMU's signals."""
    figure = Figure(figsize=(14, 1.9 * len(programs)), layout="constrained")
    grid = figure.subplots(len(programs), 3, width_ratios=(4, 1, 1), squeeze=False)
    for (body, *traces), program in zip(grid, programs, strict=True):
        motion = animate(program, rng)
        _draw_figures(body, motion)
        title = f"{textwrap.fill(caption(program), 150)}\n{notation(program)}"
        body.set_title(title, loc="left", fontsize=8)
        recording = sensors.imu(motion, rng, [placement])
        signals = np.split(recording.values, 2, axis=1)
        for axes, signal, unit in zip(traces, signals, ("m/s²", "rad/s"), strict=True):
            axes.plot(recording.times_s, signal, linewidth=0.8)
            axes.set_title(f"{placement}: {unit} over seconds", fontsize=8)
            axes.tick_params(labelsize=7)
    return figure
