"""The channel arrangements that networks take. Each maps a sample on its own, to (T, C)."""

from collections.abc import Sequence

import numpy as np

from ovhar_mm.core.errors import OvharError, unknown
from ovhar_mm.core.layouts import body_weights
from ovhar_mm.core.recording import PLACEMENTS, Recording, axes

UNIT_WIDTH = 7


def named_channels(recording: Recording, names: Sequence[str]) -> np.ndarray:
    """The named axes or joints, in that order."""
    missing = [name for name in names if name not in recording.channels]
    if missing:
        gravity_free = any("linacc_" in name for name in recording.channels)
        remedy = (
            "Its acceleration has had gravity removed, which makes it another signal: export the "
            "raw accelerometer."
            if gravity_free and any(name.split("/")[-1].startswith("acc_") for name in missing)
            else "Record those too, name the columns, or use a model that does without them."
        )
        raise OvharError(f"{recording.source} lacks {', '.join(missing)}. {remedy}")
    columns = [recording.channels.index(name) for name in names]
    return recording.values[:, columns].reshape(len(recording), -1)


def body(recording: Recording) -> np.ndarray:
    """xyz of the 15 joints of `BODY`."""
    weights = body_weights(recording.channels, recording.source)
    return (weights @ recording.values).reshape(len(recording), -1)


def inertial(recording: Recording) -> np.ndarray:
    """For each unit: acceleration, angular rate (zeros if not recorded), its placement's index."""
    prefixes = sorted({name[: name.rfind("/") + 1] for name in recording.channels})
    units = np.zeros((len(recording), len(prefixes), UNIT_WIDTH), dtype=np.float32)
    for unit, prefix in enumerate(prefixes):
        placement = prefix[:-1] or recording.placement
        if placement not in PLACEMENTS:
            raise unknown("placement", placement, PLACEMENTS)
        sensors = ["acc", "gyro"] if f"{prefix}gyro_x" in recording.channels else ["acc"]
        names = [prefix + name for name in axes(*sensors)]
        units[:, unit, : len(names)] = named_channels(recording, names)
        units[:, unit, -1] = PLACEMENTS.index(placement)
    return units.reshape(len(recording), -1)


def mat(recording: Recording, grid: Sequence[int]) -> np.ndarray:
    """Mean pressure in each cell of a (rows, columns) grid, whatever the mat's own size."""
    maps = recording.values
    if (maps.shape[1] - maps.shape[2]) * (grid[0] - grid[1]) < 0:
        raise OvharError(
            f"{recording.source}: the mat is {maps.shape[1]}x{maps.shape[2]}, and the model takes "
            f"{grid[0]}x{grid[1]}. Turn the frames so that rows run from the head to the feet."
        )
    rows, columns = (_overlaps(*sizes) for sizes in zip(maps.shape[1:], grid, strict=True))
    return (rows @ maps @ columns.T).reshape(len(recording), -1)


def _overlaps(cells: int, new_cells: int) -> np.ndarray:
    """The share of each new cell that each old cell covers."""
    old_edges = np.linspace(0, new_cells, cells + 1)
    covered = (old_edges - np.arange(new_cells)[:, None]).clip(0, 1)
    return np.diff(covered, axis=1).astype(np.float32)
