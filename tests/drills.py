"""Made-up activities for the runtime's tests: each shakes its own axes at its own pace."""

import numpy as np

from ovhar_mm.core.layouts import BODY
from ovhar_mm.core.recording import Recording, axes
from ovhar_mm.signal.preprocessing import Preprocessing

CLASSES = {
    "wave": "Swing one raised hand from side to side.",
    "squat": "Bend both knees deeply, then rise.",
    "nod": "Tip the head forward and back.",
    "kick": "Kick one leg forward, fast.",
}
TRAINED = ["wave", "squat", "nod"]
STEPS = {"imu": Preprocessing("imu", 20), "skeleton": Preprocessing("skeleton", 10)}


def drill(name, duration_s, modality="imu", rng=None, rate_hz=50):
    """One of `CLASSES`, easing in and out, or `rest`. Without `rng` it has no noise."""
    times_s = np.arange(round(duration_s * rate_hz) + 1) / rate_hz
    values = np.zeros((len(times_s), 6))
    if name != "rest":
        number = list(CLASSES).index(name)
        ease = np.minimum(times_s, times_s[::-1]).clip(max=0.4) / 0.4
        phase = 2 * np.pi * (1 + 0.2 * number) * times_s
        values[:, number] = 3 * ease * (1 + np.sin(phase))
        values[:, (number + 3) % 6] = 3 * ease * np.cos(phase)
    if rng:
        values += rng.normal(0, 0.02, values.shape)
    if modality == "imu":
        return Recording(
            "imu", values + np.array([0, 0, 9.8, 0, 0, 0]), times_s, axes("acc", "gyro")
        )
    joints = np.zeros((len(times_s), len(BODY.joints), 3))
    joints[..., 1] = np.linspace(1.7, 0, len(BODY.joints))
    joints[:, [5, 8]] += values.reshape(-1, 2, 3) / 10
    return Recording("skeleton", joints, times_s, BODY.joints)


def routine(*parts, modality="imu"):
    """(name, seconds) drills one after another, at 50 Hz."""
    rng = np.random.default_rng(1)
    clips = [drill(name, duration_s, modality, rng) for name, duration_s in parts]
    values = np.concatenate([clip.values[:-1] for clip in clips])
    return Recording.at_rate(modality, values, 50, clips[0].channels)


def to_csv(recording):
    if recording.modality == "imu":
        units = ["m/s^2"] * 3 + ["rad/s"] * 3
        names = [f"{name} ({unit})" for name, unit in zip(recording.channels, units, strict=True)]
    else:
        names = [f"{joint}_{axis}" for joint in recording.channels for axis in "xyz"]
    rows = np.column_stack([recording.times_s, recording.values.reshape(len(recording), -1)])
    lines = [["time (s)", *names], *([f"{value:.6f}" for value in row] for row in rows)]
    return "".join(",".join(line) + "\n" for line in lines)


def write_csv(path, recording):
    path.write_text(to_csv(recording))
    return path
