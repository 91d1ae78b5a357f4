"""What was read, for people and for scripts."""

import textwrap
from dataclasses import asdict
from typing import Any

import numpy as np

from ovhar_mm.core.recording import IMU_UNITS, Recording
from ovhar_mm.readers.recording import Reading
from ovhar_mm.signal.preprocessing import Preprocessing
from ovhar_mm.signal.resample import unbroken_runs


def summarise(reading: Reading) -> dict[str, Any]:
    """`units` are those after conversion; the notes give the file's own."""
    recording = reading.recording
    rate_hz, times_s = recording.rate_hz, recording.times_s
    runs = unbroken_runs(times_s, Preprocessing(recording.modality, rate_hz or 1).max_gap_s)
    return {
        "file": recording.source,
        "modality": recording.modality,
        "channels": list(recording.channels),
        "units": _units(recording),
        "rate_hz": rate_hz and round(rate_hz, 2),
        "samples": len(recording),
        "duration_s": round(recording.duration_s, 3),
        "shape": list(recording.values.shape),
        "placement": recording.placement if recording.modality == "imu" else None,
        "gaps_s": [np.round(times_s[run.start - 1 :][:2], 3).tolist() for run in runs[1:]],
    } | {kind: list(dict.fromkeys(notes)) for kind, notes in asdict(reading.notes).items()}


def _units(recording: Recording) -> dict[str, str]:
    if recording.modality != "imu":
        return {"joints": "m"} if recording.modality == "skeleton" else {"pressure": "as recorded"}
    sensors = (channel.rpartition("/")[2][:-2] for channel in recording.channels)
    return {sensor: IMU_UNITS[sensor] for sensor in sensors}


def summary_text(summary: dict[str, Any]) -> str:
    gaps = [f"{start:g} to {end:g}" for start, end in summary["gaps_s"]]
    shown = summary | {
        "channels": textwrap.wrap(", ".join(summary["channels"]), 80),
        "units": ", ".join(f"{name} {unit}" for name, unit in summary["units"].items()),
        "shape": " x ".join(map(str, summary["shape"])),
        "gaps_s": ", ".join(gaps[:5]) + (f" and {len(gaps) - 5} more" if len(gaps) > 5 else ""),
    }
    lines = []
    for key, value in shown.items():
        for at, item in enumerate(value if isinstance(value, list) else [value] if value else []):
            # A header's control characters must not reach the terminal.
            text = "".join(c if c.isprintable() else "?" for c in str(item))
            lines.append(f"{'' if at else key:<11} {text}")
    return "\n".join(lines)
