"""Training on generated data of NTU-120's size: the cache builds once, and memory stays flat.

python -m benchmarks.ntu_scale FOLDER. It needs 8 GB of disk, and 4 GB of memory to write the file.
Memory is the proportional set size of the trainer and its workers, which Linux alone reports.
"""

import argparse
import os
import pickle
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path

import numpy as np
import psutil
from generated import skeleton

ROOT = Path(__file__).parents[1]
LIMIT_GB = 4


def write_annotations(path: Path, clips: int) -> None:
    """NTU's 106 subjects, its two-person classes, and about its lengths: 2.6 s, up to 10 s."""
    rng = np.random.default_rng(0)
    motions = np.array([skeleton(label, 300, "ntu25", rng) for label in range(121)], np.float16)
    split: dict[str, list[str]] = {"xsub_train": [], "xsub_val": []}
    annotations = []
    for clip in range(clips):
        label, (take, subject) = clip % 120, divmod(clip // 120, 106)
        name = f"S001C001P{subject + 1:03}R{take + 1:03}A{label + 1:03}"
        frames = int(np.clip(rng.lognormal(np.log(72), 0.4), 20, 300))
        people = 2 if 49 <= label < 60 or label >= 105 else 1
        keypoint = motions[label : label + people, :frames]
        annotations.append(
            {"frame_dir": name, "label": label, "keypoint": keypoint, "total_frames": frames}
        )
        split["xsub_val" if subject % 2 else "xsub_train"].append(name)
    with path.open("wb") as file:
        pickle.dump({"split": split, "annotations": annotations}, file, protocol=2)


def train_once(config: str, folder: Path, workers: int, options: list[str]) -> tuple[float, float]:
    """Peak memory in GB, and CPU seconds, of one epoch with validation."""
    command = [sys.executable, str(ROOT / "tools/train.py"), config, "--overwrite"]
    command += ["--work-dir", str(folder / "run"), "--cfg-options", f"data_root={folder}"]
    command += ["text_models=small", "log_level=ERROR", "train_cfg.max_epochs=1"]
    command += [f"train_dataloader.num_workers={workers}", *options]
    before, peak = os.times(), 0
    trainer = psutil.Popen(command, env=os.environ | {"OVHAR_CACHE": str(folder / "cache")})
    while trainer.poll() is None:
        with suppress(psutil.Error):
            family = [trainer, *trainer.children(recursive=True)]
            peak = max(peak, sum(process.memory_full_info().pss for process in family))
        time.sleep(0.5)
    if trainer.returncode:
        raise subprocess.CalledProcessError(trainer.returncode, command)
    return peak / 1e9, sum(os.times()[2:4]) - sum(before[2:4])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the data, the cache and the runs go")
    parser.add_argument("--config", default=str(ROOT / "configs/paper/ovhar_ntu.py"))
    parser.add_argument("--clips", type=int, default=114_480)
    parser.add_argument("--workers", type=int, nargs="+", default=[0, 2, 8])
    parser.add_argument("--cfg-options", nargs="+", default=[])
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    annotations = args.folder / "ntu120_3d.pkl"
    if not annotations.exists():
        with ProcessPoolExecutor(1) as pool:
            pool.submit(write_annotations, annotations, args.clips).result()

    def stores() -> dict[Path, int]:
        return {path: path.stat().st_mtime_ns for path in args.folder.rglob("frames.f32")}

    print(f"{annotations}: {annotations.stat().st_size / 1e9:.1f} GB")
    print("workers  cache   peak GB  CPU s")
    failed = False
    for run, workers in enumerate(args.workers):
        before = stores()
        peak_gb, cpu_s = train_once(args.config, args.folder, workers, args.cfg_options)
        built = stores() != before
        print(
            f"{workers:7}  {'built' if built else 'reused':6}  {peak_gb:7.2f}  {cpu_s:5.0f}",
            flush=True,
        )
        failed |= peak_gb > LIMIT_GB or (built and run > 0)
    if failed:
        sys.exit(f"The cache was built again, or memory went over {LIMIT_GB} GB.")


if __name__ == "__main__":
    main()
