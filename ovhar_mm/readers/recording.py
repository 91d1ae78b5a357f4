"""The one way in: a file, a folder of sensor files or an array becomes a `Recording`."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.recording import Recording
from ovhar_mm.readers.arrays import array_sheet, load_arrays
from ovhar_mm.readers.clock import Clock
from ovhar_mm.readers.names import find_placement, find_sensor, words_of
from ovhar_mm.readers.notes import NoSignalError, Notes, listed
from ovhar_mm.readers.options import NO_OPTIONS, ReadOptions
from ovhar_mm.readers.published import read_published
from ovhar_mm.readers.schema import Schema
from ovhar_mm.readers.sheets import TableReader, find_conversion
from ovhar_mm.readers.table import file_blocks, file_lines, find_table, first_row, text_errors
from ovhar_mm.readers.tracks import Track

MAX_FILE_BYTES = 5 * 10**9
TABLE_SUFFIXES = (".csv", ".tsv", ".txt")
ARRAY_SUFFIXES = (".npy", ".npz")
SUFFIXES = (*TABLE_SUFFIXES, *ARRAY_SUFFIXES, ".mat", ".skeleton")

Source = str | os.PathLike[str] | np.ndarray | Mapping[str, Any] | Recording


@dataclass(frozen=True)
class Reading:
    """A recording and how it was read. It starts `start_s` after the origin of `clock`."""

    recording: Recording
    notes: Notes
    clock: Clock | None = None
    start_s: float = 0


class _Part(NamedTuple):
    schema: Schema
    clock: Clock
    tracks: list[Track]


def read_recording(source: Source, options: ReadOptions = NO_OPTIONS) -> Recording:
    """Read a table, an array or its file, a dataset's file, or a folder with a file a sensor.

    Values come in the units that `Recording` lists, and time starts at zero.
    """
    return read_with_notes(source, options).recording


def read_with_notes(source: Source, options: ReadOptions = NO_OPTIONS) -> Reading:
    notes = Notes()
    if isinstance(source, Recording):
        return Reading(_placed(source, options), notes)
    if not isinstance(source, str | os.PathLike):
        return _assemble([_array_part(source, options, "array", notes)], options, "array", notes)
    path = Path(source).expanduser()
    if path.is_dir():
        reading = _assemble(_folder_parts(path, options, notes), options, str(path), notes)
        from_iphone = reading.recording.modality == "imu" and _is_from_an_iphone(path)
        return _negated(reading) if from_iphone else reading
    _check_file(path)
    if published := read_published(path, options):
        notes.stated.append("units, rate and channels: by the dataset's own format")
        return Reading(_placed(published, options), notes)
    return _assemble([_file_part(path, options, notes)], options, str(path), notes)


def recording_files(folder: Path) -> list[Path]:
    """The files in a folder that may be recordings, by their suffix."""
    paths = (path for path in folder.iterdir() if not path.name.startswith((".", "~$")))
    return sorted(path for path in paths if path.suffix.lower() in SUFFIXES and path.is_file())


def named_sensor(path: Path) -> tuple[str | None, str]:
    """The sensor in a file's name, and the other words."""
    return find_sensor(" ".join(words_of(path.stem)))


def sensor_files(files: list[Path]) -> list[Path]:
    """Those named after a sensor. Phones write an uncalibrated copy of each as well."""
    return [p for p in files if named_sensor(p)[0] and "uncalibrated" not in p.stem.lower()]


def _placed(recording: Recording, options: ReadOptions) -> Recording:
    if options.placement and recording.modality == "imu" and recording.placement == "unknown":
        return replace(recording, placement=options.placement)
    return recording


def _check_file(path: Path) -> None:
    if not path.exists():
        raise OvharError(f"{path} does not exist. Check the path.")
    if path.stat().st_size > MAX_FILE_BYTES:
        raise OvharError(
            f"{path} is over the limit of {MAX_FILE_BYTES // 10**9} GB. Split it, or pipe it to "
            "`ovhar stream`."
        )


def _file_part(path: Path, options: ReadOptions, notes: Notes) -> _Part:
    if path.suffix.lower() in ARRAY_SUFFIXES:
        return _array_part(load_arrays(path), options, str(path), notes)
    with text_errors(str(path)), path.open(encoding="utf-8-sig") as file:
        reader = TableReader(find_table(file_lines(file), str(path)), options)
        rows = reader.all_rows(file_blocks(file))
    clock = reader.sheet.clock(rows.stamps, options, notes)
    return _Part(reader.sheet.schema, clock, reader.sheet.tracks(rows, clock, notes))


def _array_part(data: Any, options: ReadOptions, source: str, notes: Notes) -> _Part:
    sheet, rows, options = array_sheet(data, options, source)
    sheet.check(rows)
    clock = sheet.clock(rows.stamps, options, notes)
    return _Part(sheet.schema, clock, sheet.tracks(rows, clock, notes))


def _folder_parts(folder: Path, options: ReadOptions, notes: Notes) -> list[_Part]:
    """Where files are named after sensors, the others (location, notes) are left alone."""
    files = recording_files(folder)
    sensors = sensor_files(files)
    parts = {}
    for path in sensors or files:
        _check_file(path)
        try:
            parts[path] = _file_part(path, options, notes)
        except NoSignalError:
            if sensors:
                raise
        if len(parts) > 1 and {part.schema.modality for part in parts.values()} != {"imu"}:
            raise OvharError(
                f"{folder} holds several recordings, and a folder is one recording with a file "
                "for each IMU sensor. Give the files one by one."
            )
    if not parts:
        raise NoSignalError(
            f"{folder} holds no sensor files ({', '.join(SUFFIXES)}). Give a recording, or a "
            "folder with a file for each sensor."
        )
    if skipped := [path.name for path in files if path not in parts]:
        notes.ignored.append(f"files: {listed(skipped)}")
    first = next(iter(parts.values()))
    return [_joined(part, first.clock, named_sensor(path)[1]) for path, part in parts.items()]


def _is_from_an_iphone(folder: Path) -> bool:
    """Whether Sensor Logger says that it kept iOS's signs, by which rest reads 1 g downward."""
    path = folder / "Metadata.csv"
    if not path.is_file():
        return False
    with text_errors(str(path)), path.open(encoding="utf-8-sig") as file:
        stated = first_row(file_lines(file), "platform")
    return stated.get("platform") == "ios" and stated.get("standardisation") != "true"


def _negated(reading: Reading) -> Reading:
    """Left as it is, the motion would read as its mirror image."""
    recording = reading.recording
    signs = np.array([-1 if "acc_" in name else 1 for name in recording.channels], np.float32)
    reading.notes.stated.append("acceleration: negated, as Metadata.csv says it is from iOS")
    return replace(reading, recording=replace(recording, values=recording.values * signs))


def _joined(part: _Part, clock: Clock, file_words: str) -> _Part:
    """One file of a folder on the folder's clock, worn where its name says."""
    shift_s, tag = part.clock.origin_s - clock.origin_s, find_placement(file_words) and file_words
    tracks = [
        replace(
            t, times_s=t.times_s + shift_s, group=replace(t.group, tag=t.group.tag or tag or "")
        )
        for t in part.tracks
    ]
    return _Part(part.schema, clock, tracks)


def _assemble(parts: list[_Part], options: ReadOptions, source: str, notes: Notes) -> Reading:
    tracks = [track for part in parts for track in part.tracks]
    conversion = find_conversion(parts[0].schema, tracks, options, notes)
    leading = conversion.leading(tracks)
    times_s, values = conversion.samples(tracks, leading)
    spans_s = {index: np.ptp(tracks[index].times_s) for index in conversion.used}
    lost = len(tracks[leading].times_s) - len(times_s)
    if lost > len(times_s) or np.ptp(times_s) < max(spans_s.values()) / 2:
        shortest = tracks[min(spans_s, key=lambda index: spans_s[index])]
        raise OvharError(
            f"{source}: its sensors or joints have under half of their time in common (see "
            f"{shortest.group.label} in {shortest.source}). Export them on one clock, or leave "
            "that one out."
        )
    if lost:
        notes.ignored.append(f"samples at times that not every sensor or joint covers: {lost}")
    recording = conversion.recording(times_s - times_s[0], values, source)
    return Reading(recording, notes, parts[0].clock, float(times_s[0]))
