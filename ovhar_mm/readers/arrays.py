"""NumPy arrays and their files, laid out as named columns so that they are read as tables are."""

import math
import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.layouts import LAYOUTS, find_layout
from ovhar_mm.readers.clock import clock_merit
from ovhar_mm.readers.names import find_sensor, parse_name, words_of
from ovhar_mm.readers.notes import listed
from ovhar_mm.readers.options import ReadOptions
from ovhar_mm.readers.schema import find_schema
from ovhar_mm.readers.sheets import MAX_VALUES, Sheet, check_size
from ovhar_mm.readers.table import MAX_COLUMNS
from ovhar_mm.readers.tracks import Rows

_RATE_KEYS = ("rate_hz", "rate", "fs", "fps", "sample_rate", "sampling_rate")
_NAME_KEYS = ("channels", "columns", "joints", "joint_names")


def load_arrays(path: Path) -> Mapping[str, np.ndarray] | np.ndarray:
    """A `.npy` or `.npz` file. Pickled objects are refused, because loading them runs code."""
    try:
        if not zipfile.is_zipfile(path):
            return np.lib.format.open_memmap(path, mode="r")
        with np.load(path) as archive:
            unpacked = sum(member.file_size for member in archive.zip.infolist())
            check_size(unpacked // 8, str(path))
            return {key: np.asarray(archive[key]) for key in archive}
    except (ValueError, EOFError, MemoryError, zipfile.BadZipFile, zlib.error) as error:
        raise OvharError(
            f"{path} is empty or damaged, or holds Python objects. Save plain arrays of numbers "
            f"(at most {MAX_VALUES:,}) with numpy.save or numpy.savez."
        ) from error


def array_sheet(data: Any, options: ReadOptions, source: str) -> tuple[Sheet, Rows, ReadOptions]:
    """From an array, or arrays by name. The options come back with what the arrays state."""
    arrays = _by_name(data, source)
    for key in _RATE_KEYS:
        if key in arrays and arrays[key].size == 1 and arrays[key].dtype.kind in "iuf":
            options = replace(options, rate_hz=float(arrays.pop(key).item()))
    for key in _NAME_KEYS:
        if key in arrays and arrays[key].dtype.kind == "U":
            options = replace(options, columns=options.columns or arrays.pop(key).ravel().tolist())
    if "units" in arrays and arrays["units"].dtype.kind == "U":
        options = replace(options, units=",".join(arrays.pop("units").ravel()))
    if len(arrays) == 1:
        arrays = {key: a[None] if _is_one_map(a, options) else a for key, a in arrays.items()}
    arrays = _samples(arrays, source)
    blocks = [key for key, array in arrays.items() if array.ndim > 1]
    header, columns = [], []
    for key, array in arrays.items():
        array, names = _columns(key, array, len(blocks) == 1, options, source)
        header += names
        columns.append(array)
    if len(blocks) == 1 and not any("=" in item for item in options.columns):
        options = _naming_block(options, arrays, blocks[0])
    schema = find_schema(header, options, source, Path(source).stem)
    table = np.hstack(columns)
    timed = max(schema.time_columns, key=lambda at: clock_merit(table[:9, at], False), default=None)
    numbers = np.arange(len(table))
    with np.errstate(over="ignore"):
        values = table.take(schema.columns, axis=1).astype(np.float32, copy=False)
    stamps = (numbers if timed is None else table[:, timed]).astype(np.float64)
    sheet = Sheet(source, schema, timed, row_word="sample")
    return sheet, Rows(stamps, values, numbers + 1), options


def _by_name(data: Any, source: str) -> dict[str, np.ndarray]:
    """Mappings, data frames and structured arrays have names; a bare array's is empty."""
    try:
        keys = data if isinstance(data, Mapping) else getattr(data, "columns", None)
        if keys is None:
            data = np.asarray(data)
            keys = data.dtype.names
        return {"": data} if keys is None else {str(key): _array(data[key]) for key in keys}
    except ValueError as error:
        raise OvharError(f"{source} has rows of unequal length. Give one array.") from error


def _array(column: Any) -> np.ndarray:
    """pandas gives dates with a time zone as objects, unless asked."""
    zoned = getattr(getattr(column, "dtype", None), "tz", None)
    return np.asarray(column, dtype="datetime64[us]" if zoned else None)


def _is_one_map(array: np.ndarray, options: ReadOptions) -> bool:
    if options.mat_shape:
        return array.shape == options.mat_shape
    return options.modality == "pressure" and array.ndim == 2


def _samples(arrays: dict[str, np.ndarray], source: str) -> dict[str, np.ndarray]:
    """The arrays of numbers that have a row for each sample."""
    numeric = {}
    for key, array in arrays.items():
        check_size(array.size, source)
        if array.dtype.kind in "Mm":
            since = array - np.zeros((), array.dtype)
            numeric["time (s)"] = since / np.timedelta64(1, "s")
        elif array.dtype.kind in "iuf" and array.ndim and array.size:
            numeric[key] = array.ravel() if array.shape[1:] == (1,) else array
    if not numeric:
        raise OvharError(f"{source} is empty or holds no numbers. Give one row for each sample.")
    length = len(max(numeric.values(), key=lambda array: array.size))
    for key, array in numeric.items():
        if len(array) != length and (parse_name(key).is_time or _names_sensor(key)):
            raise OvharError(
                f"{source}: {key!r} has {len(array)} samples and another array has {length}. "
                "Save sensors of different rates as a folder of files, each with its times."
            )
    return {key: array for key, array in numeric.items() if len(array) == length}


def _names_sensor(key: str) -> bool:
    return find_sensor(" ".join(words_of(key)))[0] is not None


def _columns(
    key: str, array: np.ndarray, alone: bool, options: ReadOptions, source: str
) -> tuple[np.ndarray, list[str]]:
    """The array as (samples, columns), and the columns' names; empty where only flags can tell."""
    if array.ndim == 1:
        return array[:, None], [key]
    shape = array.shape[1:]
    is_mat = options.modality == "pressure"
    misplaced_axes = array.ndim == 3 and shape[1] != 3 and min(shape) <= 3
    if array.ndim > 3 or math.prod(shape) > MAX_COLUMNS or (misplaced_axes and not is_mat):
        raise OvharError(
            f"{source} has the shape {array.shape}. Give (samples, channels) for an IMU, "
            "(frames, joints, 3) for one 3-D skeleton, or (frames, rows, columns) for a mat."
        )
    if shape[1:] == (3,) and not is_mat:
        names = [f"{joint}_{a}" for joint in _joints(shape[0], options, source) for a in "xyz"]
    elif array.ndim == 3:
        names = [f"r{row}c{column}" for row, column in np.ndindex(shape)]
    elif shape == (3,) and (_names_sensor(key) or not alone):
        name = parse_name(key)
        names = [f"{name.stem} {axis} ({name.unit})".removesuffix(" ()") for axis in "xyz"]
    elif shape in ((3,), (6,)) and alone and not options.columns:
        sensor = find_sensor(" ".join(words_of(Path(source).stem)))[0] if shape == (3,) else None
        names = [f"{s}_{axis}" for s in (sensor or "acc", "gyro") for axis in "xyz"][: shape[0]]
    else:
        names = [""] * shape[0]
    return array.reshape(len(array), -1), names


def _joints(count: int, options: ReadOptions, source: str) -> list[str]:
    joints = list(find_layout(options.layout).joints if options.layout else options.columns)
    if len(joints) != count:
        fitting = [name for name, layout in LAYOUTS.items() if len(layout.joints) == count]
        raise OvharError(
            f"{source} has {count} joints, and {len(joints)} are named. Give their order with "
            f"--layout ({listed(fitting or list(LAYOUTS))}), or their names with --columns."
        )
    return joints


def _naming_block(options: ReadOptions, arrays: dict[str, np.ndarray], block: str) -> ReadOptions:
    """`columns` names the one array that has columns; any others keep their own names."""
    if arrays[block].ndim == 3 or not options.columns:
        return replace(options, columns=())
    names = [name for key in arrays for name in (options.columns if key == block else [key])]
    return replace(options, columns=names)
