"""From a trained model to an answer: one window, a cold start, a new classes file, a long timeline.

`python -m benchmarks.inference` prints the time and peak memory of a day's timeline.
"""

import os
import subprocess
import sys
import time
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import polars as pl

from benchmarks.timing import Comparison, best_time
from ovhar_mm.core.layouts import LAYOUTS
from ovhar_mm.core.recording import Recording
from ovhar_mm.core.vocabulary import Vocabulary
from ovhar_mm.runtime.recogniser import Recogniser
from ovhar_mm.signal.preprocessing import Preprocessing
from ovhar_mm.simulation import sensors
from ovhar_mm.simulation.animation import animate
from ovhar_mm.simulation.programs import random_program
from ovhar_mm.text.encoders import MINILM

_PREDICT = [sys.executable, "-m", "ovhar_mm", "predict", "imu"]
_HEADER = [f"acc_{a} (m/s^2)" for a in "xyz"] + [f"gyro_{a} (rad/s)" for a in "xyz"]
# With no more than the two fixes that it needs to load at all.
_IMPORT_MMACTION = """
import sys, types, mmaction.utils.dependency as dependency
dependency.WITH_MULTIMODAL = False
for name in ("drn", "drn.drn"):
    sys.modules[f"mmaction.models.localizers.{name}"] = types.SimpleNamespace(DRN=None)
import mmaction.apis
"""
_CALLS = 200
_DAY_LIMIT_S = 30


def _write_motion(path: Path, duration_s: float) -> Path:
    """Simulated actions at the wrist, at 50 Hz, with no rest added: a timeline's worst case."""
    rng = np.random.default_rng(0)
    steps = Preprocessing("imu", 50)
    clips = [
        sensors.imu(animate(random_program(rng), rng), rng, ["right_wrist"]) for _ in range(60)
    ]
    values = np.concatenate([steps.frames(clip).values[:, :6] for clip in clips])
    count = round(duration_s * 50)
    table = pl.DataFrame(np.resize(values, (count, 6)), _HEADER, orient="row")
    table.insert_column(0, pl.Series("time (s)", np.arange(count) / 50))
    table.write_csv(path, float_precision=4)
    return path


def _run(command: list[str], **environment: str) -> None:
    subprocess.run(command, check=True, capture_output=True, env=os.environ | environment)


def _one_window() -> Comparison:
    """The paper's NTU recipe on a 5 s clip, from joints to class scores, with the same weights."""
    # MMAction2 imports only after the plugin's fixes, which come with the training benchmark.
    import benchmarks.training  # noqa: F401, I001
    from mmaction.apis import inference_recognizer
    from mmaction.registry import MODELS
    from mmengine.dataset import Compose
    from mmengine.registry import init_default_scope

    from ovhar_mm.networks.conv_bilstm import ConvBiLSTM
    from ovhar_mm.plugin.recognizer import WindowEmbedder
    from ovhar_mm.plugin.stored_pipeline import AfterSteps
    from ovhar_mm.workflows.export import to_bundle

    init_default_scope("mmaction")
    steps = Preprocessing("skeleton", 30, channels=LAYOUTS["ntu25"].joints)
    head = {"in_channels": 128, "classes": "utd-mhad", "preprocessing": asdict(steps)}
    peer = MODELS.build(
        {
            "type": "RecognizerGCN",
            "backbone": {"type": "_StockBackbone", "in_channels": 75},
            "cls_head": {"type": "EmbeddingHead", **head},
        }
    ).eval()
    normalise = [{"type": "PreNormalize3D"}]
    packing = [{"type": "FormatGCNInput", "num_person": 1}, {"type": "PackActionInputs"}]
    pipeline = Compose(normalise + packing)
    backbone = ConvBiLSTM(75)
    backbone.load_state_dict(peer.backbone.state_dict())
    network = WindowEmbedder(AfterSteps(backbone, normalise, 75), peer.cls_head)
    ours = Recogniser([to_bundle(network, peer.cls_head.card, 75, "model")], describe=False)

    joints = np.random.default_rng(0).normal(size=(150, 25, 3)).astype(np.float32)
    recording = Recording.at_rate("skeleton", joints, 30, steps.channels)

    def stock() -> None:
        for _ in range(_CALLS):
            inference_recognizer(peer, {"keypoint": joints[None].copy()}, pipeline)

    ours_s = best_time(lambda: [ours(recording) for _ in range(_CALLS)]) / _CALLS
    work = "One window, Conv-BiLSTM, exported"
    return Comparison(work, "inference_recognizer", ours_s, best_time(stock) / _CALLS, 5)


def _starts(folder: Path, classes_name: str) -> list[Comparison]:
    """Whole processes of the built-in IMU model on a 5 s clip."""
    classes = Vocabulary.load(classes_name)
    predict = [*_PREDICT, str(_write_motion(folder / "clip.csv", 5)), "--classes", classes_name]

    def first_use() -> None:
        with TemporaryDirectory() as cache:
            _run(predict, OVHAR_CACHE=cache)

    imports = [sys.executable, "-c", _IMPORT_MMACTION]
    library = [
        sys.executable,
        "-c",
        "from sentence_transformers import SentenceTransformer as S; "
        f"S({MINILM!r}).encode({[text for activity in classes for text in activity.texts]})",
    ]
    _run(predict)  # fetches the models, and embeds the classes
    return [
        Comparison(
            f"ovhar predict from a cold start, {len(classes)} classes",
            "Importing mmaction.apis",
            best_time(lambda: _run(predict)),
            best_time(lambda: _run(imports)),
            3,
        ),
        Comparison(
            f"ovhar predict with a new file of {len(classes)} classes",
            "Loading sentence-transformers and encoding",
            best_time(first_use, 2),
            best_time(lambda: _run(library, HF_HUB_OFFLINE="1"), 2),
            2,
        ),
    ]


def timeline_cost(folder: Path, hours: float) -> tuple[float, float]:
    """The seconds and peak megabytes that the command takes, from a CSV file to JSON."""
    path = _write_motion(folder / "long.csv", hours * 3600)
    # A child's peak starts from its parent's, so a small parent stands between.
    watcher = (
        "import resource, subprocess, sys; "
        "subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL); "
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    command = [*_PREDICT, str(path), "--classes", "utd-mhad", "--timeline", "--json"]
    start = time.perf_counter()
    peak_kb = int(subprocess.check_output([sys.executable, "-c", watcher, *command]))
    return time.perf_counter() - start, peak_kb / 1024


def run(size: str) -> list[Comparison]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        if size == "small":
            return [*_starts(folder, "watch"), _one_window()]
        starts = _starts(folder, "utd-mhad")
        tenth_s, _ = timeline_cost(folder, 2.4)
        day_s, peak_mb = timeline_cost(folder, 24)
    work = f"Timeline of 24 h of 50 Hz IMU, all motion ({peak_mb:.0f} MB at the peak)"
    return [
        *starts,
        Comparison(work, "The limit", day_s, _DAY_LIMIT_S, 1),
        Comparison(work, "11 times that of 2.4 h", day_s, 11 * tenth_s, 1),
    ]


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        print("{:.1f} s, {:.0f} MB".format(*timeline_cost(Path(scratch), 24)))
