"""From all of a table's column names to its modality and the groups of columns to read."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import cast

from ovhar_mm.core.errors import OvharError, unknown
from ovhar_mm.core.layouts import LAYOUTS, find_layout, joint_name
from ovhar_mm.core.recording import Modality
from ovhar_mm.readers.names import (
    QUANTITIES,
    SENSOR_OF_QUANTITY,
    Name,
    column_sensor,
    parse_name,
    words_of,
)
from ovhar_mm.readers.notes import NoSignalError, listed
from ovhar_mm.readers.options import ReadOptions
from ovhar_mm.readers.units import quantity_of

KNOWN_JOINTS = frozenset(joint for layout in LAYOUTS.values() for joint in layout.joints)

_MIN_JOINTS = 5
_MIN_MAT_CELLS = 16
_SKIP = ("skip", "_", "-", "")
_NOT_A_POSITION = re.compile(r"rot|orient|quat|euler|angle|vel|^q\b|\bq$")
_COUNTS = re.compile(r"axis ?\d|counts?|vm|vector ?magnitude", re.IGNORECASE)


@dataclass(frozen=True)
class Group:
    """Columns that are sampled together: a sensor's or a joint's x, y and z, or a mat's cells.

    `name` is the sensor or the joint. `tag` is the words that tell one IMU from another.
    """

    name: str
    columns: tuple[int, ...]
    label: str
    unit: str = ""
    tag: str = ""


@dataclass(frozen=True)
class Schema:
    modality: Modality
    names: list[str]
    groups: list[Group]
    time_columns: list[int]
    mat_shape: tuple[int, ...] = ()

    @property
    def columns(self) -> list[int]:
        return [column for group in self.groups for column in group.columns]

    def unused(self, time_column: int | None) -> list[str]:
        used = {*self.columns, time_column}
        return [name for at, name in enumerate(self.names) if at not in used and name]


def find_schema(header: list[str], options: ReadOptions, source: str, file_stem: str) -> Schema:
    """`header` has an empty string for each column without a name."""
    names = _named(header, options, source)
    parsed = [parse_name(name) for name in names]
    triples = _triples(names, parsed)
    sensors, measured, joints = [], [], []
    for group in triples:
        first = parsed[max(group.columns)]
        sensor, tag = column_sensor(first, file_stem)
        if sensor:
            unit = group.unit or ("g" if re.search(r"\bg ?f(orce)?\b", first.stem) else "")
            sensors.append(replace(group, name=sensor, tag=tag, unit=unit))
        elif sensor := SENSOR_OF_QUANTITY.get(quantity_of(group.unit) or ""):
            measured.append(replace(group, name=sensor))
        elif first.stem and not _NOT_A_POSITION.search(first.stem):
            joints.append(group)
    # Under a name that we do not know, as in another language, the unit tells the sensor.
    named = {QUANTITIES[group.name] for group in sensors}
    sensors += [group for group in measured if QUANTITIES[group.name] not in named]
    joints = _joints(joints, options, source)
    cells, shape = _mat_cells(parsed, options)
    found: dict[str, list[Group]] = {
        # A lone `y` or `by` is not the start of a sensor.
        "imu": [g for g in sensors if g.columns.count(-1) < 2 or len(g.label) > 2],
        "skeleton": joints if len(joints) >= _MIN_JOINTS or options.modality else [],
        "pressure": [Group("pressure", cells, "the mat")] if cells else [],
    }
    modality = _modality([name for name in found if found[name]], names, options, source)
    for group in found[modality]:
        _check_axes(group, source)
    if modality == "pressure":
        _check_mat(len(cells), shape, source)
    used = {column for group in found[modality] for column in group.columns}
    times = [at for at, name in enumerate(parsed) if name.is_time and at not in used]
    return Schema(cast(Modality, modality), names, found[modality], times, shape)


def _named(header: list[str], options: ReadOptions, source: str) -> list[str]:
    """The header after `columns`, or names for a table without one from its layout or mat."""
    if any("=" in item for item in options.columns):
        return _renamed(header, options.columns, source)
    if options.columns:
        names = [name for item in options.columns for name in _expanded(item)]
        if len(names) != len(header):
            raise OvharError(
                f"{source} has {len(header)} columns, and --columns names {len(names)}. Name each "
                "in order, with `skip` for one to leave out."
            )
        return [_with_unit(new, old) for new, old in zip(names, header, strict=True)]
    if not all(name.isdigit() or not name or parse_name(name).is_time for name in header):
        return header
    if options.layout:
        names = [f"{joint}_{a}" for joint in find_layout(options.layout).joints for a in "xyz"]
    elif options.mat_shape:
        names = [f"p{cell}" for cell in range(math.prod(map(int, options.mat_shape)))]
    else:
        raise OvharError(
            f"{source} has {len(header)} columns and no header. Name them in order, as in "
            "--columns time,acc,gyro; or give --layout for a skeleton, --mat-shape for a mat."
        )
    if len(header) - len(names) not in (0, 1):
        raise OvharError(
            f"{source} has {len(header)} columns, and the layout or mat shape needs {len(names)}, "
            "with or without a time column first. Check it, or name the columns with --columns."
        )
    numbered_rows = not header[0] and any(header)
    first = "" if numbered_rows else header[0] if parse_name(header[0]).is_time else "time"
    return [first] * (len(header) - len(names)) + names


def _renamed(header: list[str], pairs: Sequence[str], source: str) -> list[str]:
    names = list(header)
    for pair in pairs:
        old, _, new = (part.strip() for part in pair.rpartition("="))
        spellings = [(words_of(name), words_of(re.split(r"[(\[]", name)[0])) for name in header]
        matches = [at for at, known in enumerate(spellings) if old and words_of(old) in known]
        if not matches:
            raise OvharError(f"{source}: {unknown('column', old or pair, header)}")
        for at in matches:
            names[at] = _with_unit(new, header[at])
    return names


def _expanded(item: str) -> list[str]:
    """`acc(g)` stands for its three axes."""
    name, bracket, unit = item.partition("(")
    whole = name.rpartition("/")[2].strip().lower() in QUANTITIES
    return [f"{name}_{axis} {bracket}{unit}".strip() for axis in "xyz"] if whole else [item]


def _with_unit(new: str, old: str) -> str:
    if new.lower() in _SKIP:
        return ""
    unit = parse_name(old).unit
    return f"{new} ({unit})" if unit and not parse_name(new).unit else new


def _triples(names: list[str], parsed: list[Name]) -> list[Group]:
    """Columns that differ only in their axis. A missing axis has the column -1."""
    by_stem: dict[tuple[str, str, int], dict[str, int]] = {}
    for at, name in enumerate(parsed):
        if name.axis:
            # A name that comes again starts a second group, which is then refused as a repeat.
            repeat = 0
            while name.axis in by_stem.get((name.stem, name.unit.lower(), repeat), {}):
                repeat += 1
            by_stem.setdefault((name.stem, name.unit.lower(), repeat), {})[name.axis] = at
    return [
        Group(
            joint_name(stem),
            tuple(axes.get(axis, -1) for axis in "xyz"),
            ", ".join(names[axes[axis]] for axis in sorted(axes)),
            parsed[min(axes.values())].unit,
        )
        for (stem, _, _), axes in by_stem.items()
    ]


def _check_axes(group: Group, source: str) -> None:
    if -1 in group.columns:
        raise OvharError(
            f"{source}: there is no {'xyz'[group.columns.index(-1)]} axis to go with "
            f"{group.label}. All three axes are needed, in one unit: export or rename the "
            "missing one, or leave these out with --columns NAME=skip."
        )


def _joints(groups: list[Group], options: ReadOptions, source: str) -> list[Group]:
    """Joints by their own names, or numbered ones by the layout's, in an order of our own."""
    groups = [group for group in groups if group.columns.count(-1) < 2]
    numbers = [re.fullmatch(r"\D*(\d+)", group.name) for group in groups]
    if len(groups) >= _MIN_JOINTS and all(numbers) and options.layout:
        joints = find_layout(options.layout).joints
        if len(joints) != len(groups):
            raise OvharError(
                f"{source} has {len(groups)} joints, and the layout has {len(joints)}. "
                "Give the layout that the tracker writes."
            )
        order = sorted(range(len(groups)), key=lambda at: int(cast(re.Match, numbers[at])[1]))
        return [replace(groups[at], name=joint) for at, joint in zip(order, joints, strict=True)]
    names = {group.name for group in groups}
    known = next((lay.joints for lay in LAYOUTS.values() if set(lay.joints) == names), None)
    return sorted(groups, key=lambda group: (known or sorted(names)).index(group.name))


def _mat_cells(parsed: list[Name], options: ReadOptions) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The largest family of numbered columns, as `p17` or `r3c5`, in order; and the mat's shape."""
    families: dict[str, list[tuple[tuple[int, ...], int]]] = {}
    for at, name in enumerate(parsed):
        numbers = tuple(map(int, re.findall(r"\d+", name.stem)))
        if numbers and not name.axis:
            families.setdefault(re.sub(r"\d+", "#", name.stem), []).append((numbers, at))
    pattern = max(families, key=lambda key: len(families[key]), default="")
    cells = families.get(pattern, [])
    if len(cells) < _MIN_MAT_CELLS and not (cells and options.mat_shape):
        return (), ()
    if re.fullmatch(r"(.* )?c(ol|olumn)? # r(ow)? #", pattern):
        cells = [(numbers[::-1], at) for numbers, at in cells]
    shape = tuple(map(int, options.mat_shape or ()))
    if pattern.count("#") == 2:
        shape = tuple(len({numbers[axis] for numbers, _ in cells}) for axis in (0, 1))
    return tuple(at for _, at in sorted(cells)), shape


def _check_mat(cells: int, shape: tuple[int, ...], source: str) -> None:
    if math.prod(shape) != cells:
        misfit = f", which is not {shape[0]}x{shape[1]}" if shape else ""
        raise OvharError(
            f"{source} has {cells} numbered columns{misfit}. For a pressure mat, give its rows and "
            "columns, as in --mat-shape 64x32; otherwise name the columns with --columns."
        )


def _modality(found: list[str], names: list[str], options: ReadOptions, source: str) -> str:
    if options.modality in found:
        return cast(str, options.modality)
    if len(found) > 1 and not options.modality:
        raise OvharError(
            f"{source} holds both {' and '.join(found)} columns. Choose one with --modality."
        )
    if found and not options.modality:
        return found[0]
    if any(_COUNTS.fullmatch(name.strip()) for name in names):
        raise NoSignalError(
            f"{source} holds activity counts for each epoch ({listed(names)}), not raw motion, "
            "and no movement can be recognised from those. Export the raw acceleration."
        )
    raise NoSignalError(
        f"{source} has no {options.modality or 'sensor or joint'} columns among {listed(names)}. "
        "Name them, as in --columns time,acc,gyro or --columns OLD=acc_x,..."
    )
