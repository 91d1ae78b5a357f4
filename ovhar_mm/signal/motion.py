"""How much a body moves, frame by frame. Pauses mark where actions may begin and end."""

import numpy as np

from ovhar_mm.signal.forms import UNIT_WIDTH
from ovhar_mm.signal.preprocessing import Preprocessing

# What sway and sensor noise reach in someone who keeps still.
_JOINT_SPEED_M_S = 0.2
_ACCELERATION_CHANGE_M_S3 = 3.0
_ANGULAR_RATE_RAD_S = 0.3

_LAG_S = 0.1
_SMOOTHING_S = 0.25
_MOVING_SHARE = 0.05


def motion_level(frames: np.ndarray, steps: Preprocessing) -> np.ndarray:
    """The fastest joint or sensor of each (T, C) frame, on a scale where rest is under 1.

    A pressure mat shows postures, so there rest is an empty mat.
    """
    if steps.modality == "pressure":
        return 2 * frames.any(axis=1).astype(np.float32)
    lag = max(round(_LAG_S * steps.rate_hz), 1)
    now = np.arange(len(frames))
    later, earlier = (now + lag).clip(max=len(frames) - 1), (now - lag).clip(min=0)
    change = (frames[later] - frames[earlier]) * (steps.rate_hz / (2 * lag))
    if steps.modality == "skeleton":
        squares = np.square(change / _JOINT_SPEED_M_S).reshape(len(frames), -1, 3).sum(axis=2)
    else:
        accelerations, rates = _sensor_columns(frames.shape[1], steps)
        squares = np.square(change / _ACCELERATION_CHANGE_M_S3) @ accelerations
        squares += np.square(frames / _ANGULAR_RATE_RAD_S) @ rates
    reach = round(_SMOOTHING_S * steps.rate_hz / 2)
    level = np.sqrt(squares.max(axis=1))[np.arange(-reach, len(now) + reach).clip(0, now[-1])]
    return np.convolve(level, np.full(2 * reach + 1, 1 / (2 * reach + 1)), mode="valid")


def is_still(frames: np.ndarray, steps: Preprocessing) -> bool:
    """Whether the frames hold no motion beyond a twitch."""
    return bool(np.mean(motion_level(frames, steps) >= 1) < _MOVING_SHARE)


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
