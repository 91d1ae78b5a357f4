"""How much a body moves, frame by frame. Pauses mark where actions may begin and end."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ovhar_mm.signal.forms import UNIT_WIDTH
from ovhar_mm.signal.preprocessing import Preprocessing

# What sway and sensor noise reach in someone who keeps still.
_JOINT_SPEED_M_S = 0.2
_ACCELERATION_CHANGE_M_S3 = 3.0
_ANGULAR_RATE_RAD_S = 0.3

_LAG_S = 0.1
_JITTER_LAG_S = 0.24
_BEAT_PERIODS_S, _BEAT_REACH_S = (0.24, 0.32, 0.4, 0.48), 0.8
_SLOWEST_BEAT = 0.4  # of the speed that counts as motion with no beat
_MEDIAN_S = 0.15
_SMOOTHING_S = 0.25
_MOVING_SHARE = 0.05


def motion_level(frames: np.ndarray, steps: Preprocessing) -> np.ndarray:
    """The fastest joint or sensor of each (T, C) frame, on a scale where rest is under 1.

    A pressure mat shows postures, so there rest is an empty mat.
    """
    if steps.modality == "pressure":
        return np.where(frames.any(axis=1), 2.0, 0.0)
    level = _level(frames, steps, _LAG_S)
    if steps.modality == "imu":
        return level
    # A tracker's jitter is quick, but it gets nowhere, and unlike a clap it keeps no beat.
    lasting = _level(frames, steps, _JITTER_LAG_S)
    beating = np.minimum(level, _beat_level(frames, steps)) / _SLOWEST_BEAT
    return np.maximum(np.where(lasting < 1, np.minimum(level, 0.99), level), beating.clip(max=1))


def _beat_level(frames: np.ndarray, steps: Preprocessing) -> np.ndarray:
    """The speed of whatever the joints do again one beat later."""
    lag, reach = (max(round(s * steps.rate_hz), 1) for s in (_LAG_S, _BEAT_REACH_S))
    now = np.arange(len(frames))
    speeds = (frames.take(now + lag, axis=0, mode="clip") - frames) * (steps.rate_hz / lag)
    speeds = (speeds / _JOINT_SPEED_M_S).clip(-2, 2)  # One jump must not outweigh many beats.
    echo = np.zeros(len(frames), np.float32)
    for period in {max(round(s * steps.rate_hz), lag + 1) for s in _BEAT_PERIODS_S}:
        later = speeds.take(now + period, axis=0, mode="clip")
        # The square of the speed if it repeats exactly, and under zero for noise.
        products = speeds * later - (speeds - later) ** 2 / 3
        joints = products[:, 0::3] + products[:, 1::3] + products[:, 2::3]
        totals = joints.cumsum(axis=0, dtype=np.float64)
        ends, starts = (totals.take(now + shift, axis=0, mode="clip") for shift in (reach, -reach))
        echo = np.maximum(echo, (ends - starts).max(axis=1) / (2 * reach))
    return np.sqrt(echo)


def _level(frames: np.ndarray, steps: Preprocessing, lag_s: float) -> np.ndarray:
    lag = min(max(round(lag_s * steps.rate_hz), 1), len(frames) - 1)
    if not lag:
        return np.zeros(1, dtype=np.float32)
    squares = _squared_speeds((frames[lag:] - frames[:-lag]) * (steps.rate_hz / lag), steps)
    turning = 0.0
    if steps.modality == "imu":
        rates = _sensor_columns(frames.shape[1], steps)[1]
        turning = np.square(frames / _ANGULAR_RATE_RAD_S) @ rates
    # Motion shows both before and after a frame. A jump, as when a tracker locks on again, shows
    # on one side only, or in a single frame that the median takes out.
    now = np.arange(len(frames))
    before, after = (squares.take(now - shift, axis=0, mode="clip") for shift in (lag, 0))
    level = np.sqrt((np.minimum(before, after) + turning).max(axis=1))
    nearby = neighbourhoods(level, max(round(_MEDIAN_S * steps.rate_hz / 2), 1))
    level = np.sort(nearby, axis=1)[:, nearby.shape[1] // 2]
    return neighbourhoods(level, round(_SMOOTHING_S * steps.rate_hz / 2)).mean(axis=1)


def _squared_speeds(change: np.ndarray, steps: Preprocessing) -> np.ndarray:
    """From each channel's change a second to (T, joints or units), where rest is under 1."""
    if steps.modality == "skeleton":
        squares = np.square(change / _JOINT_SPEED_M_S)
        return squares[:, 0::3] + squares[:, 1::3] + squares[:, 2::3]
    accelerations = _sensor_columns(change.shape[1], steps)[0]
    return np.square(change / _ACCELERATION_CHANGE_M_S3) @ accelerations


def neighbourhoods(values: np.ndarray, reach: int) -> np.ndarray:
    """A row for each value, with the `reach` before and after it. The ends are held."""
    held = values.take(np.arange(-reach, len(values) + reach), mode="clip")
    return sliding_window_view(held, 2 * reach + 1)


def is_still(frames: np.ndarray, steps: Preprocessing) -> bool:
    """Whether the frames hold no motion beyond a twitch."""
    if steps.modality != "pressure":
        # Plain motion, the usual case, shows at a glance.
        lag = max(round(_JITTER_LAG_S * steps.rate_hz), 1)
        squares = _squared_speeds(np.diff(frames[::lag], axis=0) * (steps.rate_hz / lag), steps)
        if np.count_nonzero(squares.max(axis=1) > 4) > 2 + len(squares) / 5:
            return False
    return bool(np.mean(motion_level(frames, steps) >= 1) < _MOVING_SHARE)


@cache
def _sensor_columns(width: int, steps: Preprocessing) -> tuple[np.ndarray, np.ndarray]:
    """Two (C, units) matrices that pick each unit's accelerations, and its angular rates."""
    if steps.channels:
        places, _, names = zip(*(name.rpartition("/") for name in steps.channels), strict=True)
        units = np.unique(places, return_inverse=True)[1]
        rates = np.array([name.startswith("gyro") for name in names])
        accelerations = np.array(["acc_" in name for name in names])
    else:
        units, axis = np.divmod(np.arange(width), UNIT_WIDTH)
        accelerations, rates = axis // 3 == 0, axis // 3 == 1
    belongs = np.eye(units.max() + 1, dtype=np.float32)[units]
    return belongs * accelerations[:, None], belongs * rates[:, None]
