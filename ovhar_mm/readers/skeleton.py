"""A skeleton's unit of length and its up axis."""

from collections.abc import Sequence

import numpy as np

from ovhar_mm.core.errors import OvharError
from ovhar_mm.readers.conversion import Conversion
from ovhar_mm.readers.notes import Notes, UndecidedError
from ovhar_mm.readers.options import ReadOptions
from ovhar_mm.readers.schema import KNOWN_JOINTS
from ovhar_mm.readers.tracks import Track, align
from ovhar_mm.readers.units import size_of, unit_names

# The diagonal of the box around a person, from a crouching child to a stretching adult.
_USUAL_SIZE_M = (0.75, 3)
_POSSIBLE_SIZE_M = (0.3, 6)
# The file's axes that become x, y and z. Each is a rotation, so left stays left.
_TURNS = {
    "y": "x y z",
    "-y": "x -y -z",
    "z": "x z -y",
    "-z": "x -z y",
    "x": "-y x z",
    "-x": "y -x z",
}


def skeleton_conversion(tracks: Sequence[Track], options: ReadOptions, notes: Notes) -> Conversion:
    indices = [index for index, track in enumerate(tracks) if len(track.values)]
    joints, source = [tracks[index].group.name for index in indices], tracks[0].source
    for joint in joints:
        if joints.count(joint) > 1:
            raise OvharError(
                f"{source} holds the joint {joint} twice. Keep one person in a file, or leave "
                "columns out with --columns NAME=skip."
            )
    times_s = tracks[indices[0]].times_s
    _, positions = align([tracks[index] for index in indices], times_s[:: len(times_s) // 500 + 1])
    if not len(positions[0]):
        raise UndecidedError(f"{source}: no frame has all its joints. Leave out the untracked.")
    body = dict(zip(joints, positions, strict=True))
    units = [tracks[index].stated_unit("length", options) for index in indices]
    usual = _unit(body, next(filter(None, units), None), tracks[indices[0]], notes)
    sums = [[(i, size_of(u or usual, "length"))] for i, u in zip(indices, units, strict=True)]
    rotation = _rotation(_up_axis(body, options, source, notes))
    return Conversion("skeleton", sums, (len(joints), 3), tuple(joints), rotation=rotation)


def _unit(body: dict[str, np.ndarray], stated: str | None, track: Track, notes: Notes) -> str:
    whole = "left_knee" in body and "left_shoulder" in body
    points = [body[joint] for joint in body if joint in KNOWN_JOINTS or not whole]
    size = float(np.median(np.linalg.norm(np.ptp(points, axis=0), axis=1)))
    if stated:
        size_m = size * size_of(stated, "length")
        if whole and not _POSSIBLE_SIZE_M[0] < size_m < _POSSIBLE_SIZE_M[1]:
            raise OvharError(
                f"{track.source}: in {stated}, the body would be {size_m:.3g} m across. "
                "Correct the unit in the header or in --units."
            )
        notes.stated.append(f"joints: in {stated}")
        return stated
    for unit in () if track.group.unit else ("m", "cm", "mm"):
        if _USUAL_SIZE_M[0] < size * size_of(unit, "length") < _USUAL_SIZE_M[1]:
            notes.inferred.append(f"joints: in {unit}, from the size of the body")
            return unit
    raise UndecidedError(
        f"{track.source}: the body is {size:.3g} {track.group.unit or 'units'} across, which does "
        f"not show its size in metres. Give --units: {', '.join(unit_names('length'))}."
    )


def _up_axis(body: dict[str, np.ndarray], options: ReadOptions, source: str, notes: Notes) -> str:
    """Only y is ever assumed: a body along another axis may be standing, or lying down."""
    if options.up:
        notes.stated.append(f"up: {options.up} (--up)")
        return options.up
    lines = [
        body[f"{side}_{upper}"] - body[f"{side}_{lower}"]
        for side in ("left", "right")
        for upper, lower in (("shoulder", "hip"), ("hip", "ankle"))
        if f"{side}_{upper}" in body and f"{side}_{lower}" in body
    ]
    if not lines:
        notes.inferred.append("up: y, by default")
        return "y"
    along = np.sum(lines, axis=0)
    if np.mean(along[:, 1] > 0.7 * np.linalg.norm(along, axis=1)) >= 0.1:
        notes.inferred.append("up: y, along which the body stands")
        return "y"
    usual = np.median(along, axis=0)
    axis = "-" * bool(usual[abs(usual).argmax()] < 0) + "xyz"[abs(usual).argmax()]
    raise UndecidedError(
        f"{source}: the body points along {axis}, not y. Give --up={axis} if the person stands, "
        "or the axis that does point up if they lie."
    )


def _rotation(up: str) -> np.ndarray | None:
    if up == "y":
        return None
    columns = [np.eye(3)["xyz".index(a[-1])] * (-1 if "-" in a else 1) for a in _TURNS[up].split()]
    return np.stack(columns, axis=1, dtype=np.float32)
