"""Write the simulated workout that the docs' examples use: pose.csv, wrist.csv and classes.yaml.

python docs/sample_session.py FOLDER
"""

import sys
from pathlib import Path

import numpy as np

from ovhar_mm.core.atoms import parse
from ovhar_mm.core.layouts import BODY
from ovhar_mm.simulation import sensors
from ovhar_mm.simulation.animation import animate
from ovhar_mm.simulation.pose import RATE_HZ

CLASSES = """\
wave: Wave the right hand from side to side, above the head.
squat: Bend both knees to lower the hips, arms out in front, then stand up.
kick: Kick the right leg forward.
jumping jacks:
bow: Bend forward at the waist, then straighten up.
clap:
"""
# Each motion, and the seconds of rest after it.
WORKOUT = [
    ("right_arm wave overhead side_to_side", 0),
    ("body squat; arms reach front chest_high", 2.5),
    ("body jump repeated; legs spread; arms swing side overhead repeated", 0),
    ("right_leg kick forward", 0),
    ("trunk bend forward", 2),
    ("arms tap other_hand repeated", 0),
]


def write_table(path: Path, names: list[str], values: np.ndarray) -> None:
    rows = np.column_stack([np.arange(len(values)) / RATE_HZ, values])
    np.savetxt(path, rows, "%.4f", ",", header=",".join(["time (s)", *names]), comments="")


def main(folder: Path) -> None:
    rng = np.random.default_rng(0)
    poses, signals = [], []
    for program, rest_s in WORKOUT:
        motion = animate(parse(program), rng)
        # One seed keeps the sensor mounted alike throughout.
        signal = sensors.imu(motion, np.random.default_rng(0), ["right_wrist"]).values
        joints = motion.joints[: len(signal)]
        held = [-1] * round(rest_s * RATE_HZ)
        poses += [joints, joints[held]]
        signals += [signal, signal[held] * (1, 1, 1, 0, 0, 0)]
    folder.mkdir(parents=True)
    names = [f"{joint}_{axis}" for joint in BODY.joints for axis in "xyz"]
    write_table(folder / "pose.csv", names, np.concatenate(poses).reshape(-1, len(names)))
    axes = [f"acc_{axis} (m/s^2)" for axis in "xyz"] + [f"gyro_{axis} (rad/s)" for axis in "xyz"]
    write_table(folder / "wrist.csv", axes, np.concatenate(signals))
    (folder / "classes.yaml").write_text(CLASSES)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
