"""Recordings with known values, and the files that devices would write for them."""

from pathlib import Path

import numpy as np
from generated import skeleton

from ovhar_mm.core.layouts import LAYOUTS
from ovhar_mm.core.recording import STANDARD_GRAVITY

G = STANDARD_GRAVITY
KINECT = LAYOUTS["kinect20"].joints
SI_HEADER = [
    "time (s)",
    *(f"acc_{axis} (m/s^2)" for axis in "xyz"),
    *(f"gyro_{axis} (rad/s)" for axis in "xyz"),
]


def swing(times_s, hz=0.5):
    """Acceleration and angular rate, in SI units, of a sensor that rocks about its x axis."""
    angle = 0.6 * np.sin(2 * np.pi * hz * times_s)
    rate = 0.6 * 2 * np.pi * hz * np.cos(2 * np.pi * hz * times_s)
    zero = np.zeros_like(times_s)
    return np.c_[zero + 0.2, G * np.sin(angle), G * np.cos(angle), rate, zero + 0.01, zero - 0.02]


TIMES = np.arange(200) / 50
IMU = swing(TIMES)


def person(frames=60, label=1):
    return skeleton(label, frames, "kinect20", np.random.default_rng(0))


def table_text(header, *columns, separator=","):
    """`columns` are arrays of one or more columns each, of numbers or text."""
    blocks = [np.asarray(block).reshape(len(block), -1).astype(str) for block in columns]
    rows = ([header] if header else []) + np.hstack(blocks).tolist()
    return "".join(separator.join(row) + "\n" for row in rows)


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(text.encode())
    return Path(path)


def write_table(path, header, *columns, separator=","):
    return write(path, table_text(header, *columns, separator=separator))


def xyz(pattern):
    """`xyz("acc_{}")` is the three columns' names."""
    return [pattern.format(axis) for axis in "xyz"]
