"""What an IMU's numbers show about their own units. Each answer is None unless it is clear."""

import numpy as np

from ovhar_mm.core.recording import STANDARD_GRAVITY
from ovhar_mm.readers.tracks import Track, align
from ovhar_mm.readers.units import size_of

# Gyroscopes saturate at 2,000 or 4,000 deg/s, and no limb turns at 40 rad/s for long.
MAX_RAD_S = 40
MAX_DEG_S = 4100
_GRAVITY_UNITS = ("m/s^2", "g", "mg")


def _stretches(track: Track, length: float) -> np.ndarray:
    """(200, length, 3) samples, spread over the track."""
    length = int(np.clip(length, 1, len(track.values)))
    starts = np.linspace(0, len(track.values) - length, 200).astype(int)
    return track.values[starts[:, None] + np.arange(length)].astype(np.float64)


def steady_sizes(track: Track) -> tuple[np.ndarray, np.ndarray]:
    """For each second or so: the size of the mean vector, and the mean size of the vectors.

    Motion averages out over a second, and gravity does not.
    """
    seconds = _stretches(track, track.rate_hz)
    return np.linalg.norm(seconds.mean(axis=1), axis=1), np.linalg.norm(seconds, axis=2).mean(1)


def steady_g(track: Track, unit: str) -> float:
    """The part of the acceleration that lasts, in g: near 1 with gravity, and near 0 without."""
    lasting = np.percentile(steady_sizes(track)[0], 75)
    return float(lasting * size_of(unit, "acceleration") / STANDARD_GRAVITY)


def gravity_unit(track: Track) -> str | None:
    """The unit in which the track holds gravity."""
    lasting, whole = steady_sizes(track)
    share = np.median(lasting / (whole + 1e-12))
    for unit in _GRAVITY_UNITS:
        in_g = lasting * size_of(unit, "acceleration") / STANDARD_GRAVITY
        # Gravity-free motion often is about 1 m/s^2, so 1 must hold steady to be taken for 1 g.
        steady = share > 0.1 if unit != "g" else np.percentile(in_g, 10) > 0.6 and share > 0.75
        if 0.65 < np.median(in_g) < (2.5 if unit == "m/s^2" else 1.5) and steady:
            return unit
    return next((unit for unit in _GRAVITY_UNITS if _rests_at_gravity(track, unit)), None)


def _rests_at_gravity(track: Track, unit: str) -> bool:
    """Whether the track reads 1 g wherever it pauses, however much it swings in between."""
    moments = _stretches(track, max(0.2 * track.rate_hz, 5))
    moments *= size_of(unit, "acceleration") / STANDARD_GRAVITY
    sizes = np.linalg.norm(moments, axis=2)
    pauses = sizes[np.linalg.norm(moments.std(axis=1), axis=1) < 0.08].mean(axis=1)
    return bool(
        pauses.size
        and abs(np.median(pauses) - 1) < 0.08
        and pauses.min() > 0.6
        and np.percentile(sizes, 10) > 0.45
        and 0.85 < np.median(sizes) < 1.5
    )


def is_plainly_gravity(track: Track, unit: str) -> bool:
    """Whether the track is little else than a steady 1 g, whatever its header says."""
    lasting, whole = steady_sizes(track)
    in_g = np.median(lasting) * size_of(unit, "acceleration") / STANDARD_GRAVITY
    return bool(0.9 < in_g < 1.1 and np.median(lasting) > 0.9 * np.median(whole))


def peak(track: Track) -> float:
    return float(max(track.values.max(), -track.values.min()))


def gyro_unit(gyro: Track, acc: Track | None) -> str | None:
    """By the size of the rates, or else by how far they turn gravity's direction in `acc`."""
    if peak(gyro) > MAX_RAD_S:
        return "deg/s" if peak(gyro) < MAX_DEG_S else None
    if acc is None or not gyro.rate_hz:
        return None
    liveliest = int(np.abs(gyro.values).argmax()) // 3
    around_s = gyro.times_s[max(liveliest - 5000, 0) : liveliest + 5000]
    times_s, (rates, forces) = align([gyro, acc], around_s)
    span = max(round(0.25 * gyro.rate_hz), 1)
    if len(times_s) < 4 * span:
        return None
    down = _running_mean(forces, span)
    down /= np.linalg.norm(down, axis=1, keepdims=True) + 1e-12
    turned = (down[span:] - down[:-span]) * gyro.rate_hz / span
    expected = _running_mean(np.cross(down, _running_mean(rates, span)), span + 1)
    shared, sizes = (turned * expected).sum(), np.linalg.norm([turned, expected], axis=(1, 2))
    if shared > 0.3 * sizes.prod():
        for unit in ("rad/s", "deg/s"):
            if 0.2 < shared / sizes[1] ** 2 / size_of(unit, "angular rate") < 4:
                return unit
    # Nothing worn swings its acceleration about while it turns by only a few degrees a second.
    swing_deg_s, rate = np.degrees(_rms(turned)), _rms(rates)
    return "rad/s" if swing_deg_s > max(20, 15 * rate) and rate > 0.1 else None


def _rms(vectors: np.ndarray) -> float:
    return float(np.linalg.norm(vectors) / np.sqrt(len(vectors)))


def _running_mean(values: np.ndarray, length: int) -> np.ndarray:
    sums = np.cumsum(np.vstack([np.zeros(3), values]), axis=0)
    return (sums[length:] - sums[:-length]) / length
