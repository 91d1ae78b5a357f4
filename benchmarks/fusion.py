"""UTD-MHAD's pose and IMU models fused, over the random splits that tools/table.py trained:
python -m benchmarks.fusion."""

import argparse
from pathlib import Path

import numpy as np

import ovhar_mm
from ovhar_mm.core.scores import protocol_scores
from ovhar_mm.core.splits import named_splits, partition
from ovhar_mm.readers.datasets.utd_mhad import UTDMHADInertial, UTDMHADPose


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--table", type=Path, default="work_dirs/table")
    parser.add_argument("--data-root", default="data/utd-mhad")
    args = parser.parse_args()
    pose, imu = UTDMHADPose(args.data_root), UTDMHADInertial(args.data_root)
    entries, worn = pose.entries(), {entry.name: entry for entry in imu.entries()}
    pairs = [(pose.read(entry), imu.read(worn[entry.name])) for entry in entries]
    figures = []
    for name in (name for name in named_splits(pose.name) if name.startswith("random")):
        split = pose.split(name)
        rows = partition(entries, split, 0, 0.0, 0)["test"]
        runs = [args.table / each / "ours" / f"{name}-seed0" for each in ("utd_pose", "utd_imu")]
        model = ovhar_mm.load(runs, reject=False, describe=False)
        scores = np.stack([answer.class_scores for answer in model([pairs[row] for row in rows])])
        labels = np.array([entries[row].label for row in rows])
        result = protocol_scores(scores, labels, split.seen, split.unseen, model.classes.names)
        figures.append((result["unseen_macro_f1"], result["harmonic_mean"]))
    print("Unseen macro F1 {:.3f}, harmonic mean {:.3f}".format(*np.mean(figures, axis=0)))


if __name__ == "__main__":
    main()
