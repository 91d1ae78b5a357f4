"""One recording, in the units and names that the rest of the package relies on."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from ovhar_mm.core.errors import OvharError, unknown

Modality = Literal["skeleton", "imu", "pressure"]

STANDARD_GRAVITY = 9.80665

# A network sees the index, so new placements go at the end.
PLACEMENTS = (
    "unknown",
    "right_wrist",
    "left_wrist",
    "right_upper_arm",
    "left_upper_arm",
    "right_thigh",
    "left_thigh",
    "right_ankle",
    "left_ankle",
    "waist",
    "chest",
    "head",
)

# `acc` includes gravity and `linacc` does not: one is never fed as the other.
IMU_UNITS = {"acc": "m/s^2", "linacc": "m/s^2", "gyro": "rad/s", "mag": "uT"}


def axes(*sensors: str) -> tuple[str, ...]:
    """The channel names of three-axis sensors: `axes("acc")` is acc_x, acc_y, acc_z."""
    return tuple(f"{sensor}_{axis}" for sensor in sensors for axis in "xyz")


@dataclass(frozen=True, eq=False)
class Recording:
    """Finite samples at rising times, which may be uneven and may have gaps.

    skeleton: `values` is (T, joints, 3) in metres, right-handed with y up; `channels` names the
        joints as `core.layouts.joint_name` spells them.
    imu: `values` is (T, channels) in `IMU_UNITS`; channels are named as by `axes`. With several
        units, each name starts with its placement: `left_thigh/acc_x`.
    pressure: `values` is (T, rows, columns) in any unit, the head end first; no channels.
    """

    modality: Modality
    values: np.ndarray
    times_s: np.ndarray
    channels: tuple[str, ...] = ()
    placement: str = "unknown"
    source: str = "array"

    def __post_init__(self) -> None:
        object.__setattr__(self, "values", np.asarray(self.values, dtype=np.float32))
        object.__setattr__(self, "times_s", np.asarray(self.times_s, dtype=np.float64))
        self._check_shape()
        if self.placement not in PLACEMENTS:
            raise unknown("placement", self.placement, PLACEMENTS)
        finite = np.isfinite(self.values).reshape(len(self), -1).all(axis=1)
        finite &= np.isfinite(self.times_s)
        if not finite.all():
            raise OvharError(
                f"{self.source}: sample {finite.argmin() + 1} is NaN or infinite. "
                "Remove or fill that sample."
            )
        rising = np.diff(self.times_s) > 0
        if not rising.all():
            raise OvharError(
                f"{self.source}: time does not rise at sample {rising.argmin() + 2}. "
                "Sort the samples by time and drop repeats."
            )

    def _check_shape(self) -> None:
        shape, count = self.values.shape, len(self.channels)
        if not self.values.size:
            raise OvharError(f"{self.source} holds no samples. Check the export.")
        fits, wanted = {
            "skeleton": (shape[1:] == (count, 3), f"(frames, {count} joints, 3)"),
            "imu": (shape[1:] == (count,), f"(samples, {count} channels)"),
            "pressure": (len(shape) == 3, "(frames, rows, columns)"),
        }[self.modality]
        if not fits or self.times_s.shape != shape[:1]:
            raise OvharError(
                f"{self.source}: {self.modality} data must be {wanted} with one time for each, "
                f"not {shape} with {self.times_s.size} times."
            )

    @classmethod
    def at_rate(
        cls,
        modality: Modality,
        values: np.ndarray,
        rate_hz: float,
        channels: tuple[str, ...] = (),
        placement: str = "unknown",
        source: str = "array",
    ) -> "Recording":
        """A recording of evenly spaced samples that starts at zero."""
        return cls(modality, values, np.arange(len(values)) / rate_hz, channels, placement, source)

    def __len__(self) -> int:
        return len(self.values)

    @property
    def duration_s(self) -> float:
        return float(self.times_s[-1] - self.times_s[0])

    @property
    def rate_hz(self) -> float | None:
        """The usual sample rate, gaps aside; None for a single sample."""
        if len(self) < 2:
            return None
        steps = np.diff(self.times_s)
        return float(1 / steps[steps <= 3 * np.median(steps)].mean())

    def between(self, start_s: float, end_s: float) -> "Recording":
        """The samples from `start_s` up to `end_s`, on this recording's clock."""
        part = slice(*np.searchsorted(self.times_s, [start_s, end_s]))
        source = f"{self.source} [{start_s:g} s, {end_s:g} s]"
        return replace(self, values=self.values[part], times_s=self.times_s[part], source=source)
