"""A recording as strips of SVG along its time axis: traces, stick figures or pressure maps."""

import base64
import io
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from markupsafe import Markup
from PIL import Image

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.layouts import BODY, body_weights
from ovhar_mm.core.recording import IMU_UNITS, Recording
from ovhar_mm.signal.resample import unbroken_runs

_RED, _GREEN, _BLUE, _GREY = "#e5484d", "#12a594", "#3e63dd", "#7c8496"
_SIDE_COLOURS = {"left": _BLUE, "right": _RED, "": _GREY}
_TRACE_HEIGHT, _FIGURE_HEIGHT, _MAP_HEIGHT = 84, 120, 120
_FIGURE_SPACING = 44
_HEAT = np.array([[12, 10, 32], [96, 24, 110], [214, 70, 76], [250, 160, 40], [252, 250, 180]])


class Strip(NamedTuple):
    """`svg` is drawn in a box of the asked width and this height. It holds no user's text."""

    title: str
    key: Sequence[tuple[str, str]]
    height: int
    svg: Markup


def draw_signal(recording: Recording, width: int, end_s: float) -> list[Strip]:
    """Strips in which x runs from the first sample at 0, to the time `end_s` at `width`."""
    xs = (recording.times_s - recording.times_s[0]) * (width / (end_s - recording.times_s[0]))
    if recording.modality == "imu":
        return _traces(recording, xs)
    draw = _figures if recording.modality == "skeleton" else _maps
    return [draw(recording, xs, width)]


def _line(points: np.ndarray) -> str:
    return "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in points.tolist())


def _path(lines: Sequence[str], colour: str, width: float) -> str:
    return (
        f'<path d="{"".join(lines)}" stroke="{colour}" stroke-width="{width}" fill="none" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )


def _traces(recording: Recording, xs: np.ndarray) -> list[Strip]:
    """A strip for each sensor. Each pixel keeps its extremes, so no spike is thinned away."""
    sensors: dict[str, list[int]] = {}
    for column, name in enumerate(recording.channels):
        sensors.setdefault(name.rpartition("_")[0], []).append(column)
    runs = unbroken_runs(xs, max(3, 5 * float(np.median(np.diff(xs[:1000]))))) if xs[-1] else []
    strips = []
    for sensor, columns in sensors.items():
        values = recording.values[:, columns]
        low, high = float(values.min()), float(values.max())
        ys = 5 + (high - values) * ((_TRACE_HEIGHT - 10) / (high - low or 1))
        key = [
            (recording.channels[c][-1], colour)
            for c, colour in zip(columns, (_RED, _GREEN, _BLUE), strict=False)
        ]
        paths = [
            _path([_line(_outline(xs[run], ys[run, axis])) for run in runs], colour, 1)
            for axis, (_, colour) in enumerate(key)
        ]
        unit = IMU_UNITS.get(sensor.rpartition("/")[2], "").replace("^2", "²")
        title = f"{sensor.replace('/', ' ')}, {low:.3g} to {high:.3g} {unit}"
        strips.append(Strip(title, key, _TRACE_HEIGHT, Markup("".join(paths))))
    return strips


def _outline(xs: np.ndarray, ys: np.ndarray) -> np.ndarray:
    pixels = np.flatnonzero(np.diff(xs.astype(np.int64), prepend=-1))
    if 2 * len(pixels) >= len(xs):
        return np.stack([xs, ys], axis=1)
    extremes = np.stack([np.minimum.reduceat(ys, pixels), np.maximum.reduceat(ys, pixels)], axis=1)
    return np.stack([xs[pixels].repeat(2), extremes.ravel()], axis=1)


def _snapshots(xs: np.ndarray, width: int, spacing: float) -> list[tuple[int, float]]:
    """Evenly spaced places along the strip, each with the middle one of the samples in it."""
    count = max(int(width // spacing), 1)
    edges = np.linspace(0, width, count + 1)
    firsts = np.searchsorted(xs, edges)
    return [
        (int(firsts[i] + firsts[i + 1] - 1) // 2, (edges[i] + edges[i + 1]) / 2)
        for i in range(count)
        if firsts[i] < firsts[i + 1]
    ]


def _figures(recording: Recording, xs: np.ndarray, width: int) -> Strip:
    samples, centres = zip(*_snapshots(xs, width, _FIGURE_SPACING), strict=True)
    joints = recording.values[list(samples)]
    try:
        joints = body_weights(recording.channels, recording.source) @ joints
    except OvharError:
        # Of a partial skeleton we know no bones: its joints are dots.
        limbs = {"": [(joint, joint) for joint in range(joints.shape[1])]}
        flat, head = joints[..., :2], None
    else:
        limbs = {side: [] for side in _SIDE_COLOURS}
        for joint, parent in BODY.bones:
            limbs[BODY.joints[joint].rpartition("_")[0]].append((joint, parent))
        flat, head = _three_quarter_view(joints), BODY.joints.index("head")
    flat = flat - np.stack([flat[..., 0].mean(axis=1), flat[..., 1].min(axis=1)], axis=1)[:, None]
    size = max(flat[..., 1].max(), np.ptp(flat[..., 0], axis=1).max(), 1e-6)
    flat = flat * np.array([1, -1]) * ((_FIGURE_HEIGHT - 20) / size)
    flat += np.array([[(x, _FIGURE_HEIGHT - 7)] for x in centres])
    parts = [
        _path([_line(f[list(bone)]) for f in flat for bone in bones], _SIDE_COLOURS[side], 2.2)
        for side, bones in limbs.items()
    ]
    if head is None:
        return Strip("joints", (), _FIGURE_HEIGHT, Markup("".join(parts)))
    parts.append(_path([_line(figure[[head, head]]) for figure in flat], _GREY, 11))
    key = [("left", _BLUE), ("right", _RED)]
    return Strip("skeleton", key, _FIGURE_HEIGHT, Markup("".join(parts)))


def _three_quarter_view(joints: np.ndarray) -> np.ndarray:
    """Each `BODY` frame from the front and a little to one side, so that reaching out shows."""
    left, right = (BODY.joints.index(f"{side}_hip") for side in ("left", "right"))
    across = joints[:, left] - joints[:, right]
    angle = np.arctan2(across[:, 2], across[:, 0]) + np.radians(35)
    xs = joints[..., 0] * np.cos(angle)[:, None] + joints[..., 2] * np.sin(angle)[:, None]
    return np.stack([xs, joints[..., 1]], axis=2)


def _maps(recording: Recording, xs: np.ndarray, width: int) -> Strip:
    rows, columns = recording.values.shape[1:]
    height = _MAP_HEIGHT - 8
    map_width = min(height * columns / rows, 3 * height)
    shown = _snapshots(xs, width, map_width + 6)
    maps = recording.values[[sample for sample, _ in shown]].clip(min=0)
    # The square root brings out limbs, which press far less than hips do.
    heat = np.sqrt(maps / (np.quantile(maps, 0.999) or 1)) * (len(_HEAT) - 1)
    pixels = np.stack([np.interp(heat, range(len(_HEAT)), shade) for shade in _HEAT.T], axis=-1)
    images = []
    for picture, (_, centre) in zip(pixels.astype(np.uint8), shown, strict=True):
        png = io.BytesIO()
        Image.fromarray(picture).save(png, format="png")
        images.append(
            f'<image x="{centre - map_width / 2:.1f}" y="4" width="{map_width:.1f}" '
            f'height="{height}" href="data:image/png;base64,'
            f'{base64.b64encode(png.getvalue()).decode()}"/>'
        )
    return Strip("pressure, head at the top", (), _MAP_HEIGHT, Markup("".join(images)))
