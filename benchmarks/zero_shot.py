"""The built-in models on real data, with no training: python -m benchmarks.zero_shot."""

import argparse
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from sklearn.metrics import f1_score

import ovhar_mm
from ovhar_mm.core.vocabulary import Vocabulary
from ovhar_mm.decoders.lookup import Lookup
from ovhar_mm.readers.datasets.dsads import DSADS
from ovhar_mm.readers.datasets.kinder_gator import KinderGator
from ovhar_mm.readers.datasets.pmatdata import PmatData
from ovhar_mm.readers.datasets.source import DatasetSource
from ovhar_mm.readers.datasets.utd_mhad import UTDMHADInertial, UTDMHADPose
from ovhar_mm.readers.datasets.watch import SeglearnWatch

DATASETS = {
    "utd_pose": UTDMHADPose,
    "utd_imu": UTDMHADInertial,
    "dsads": DSADS,
    "watch": SeglearnWatch,
    "pmat": PmatData,
    "kinder_gator": KinderGator,
}
WORDINGS = Path(__file__).with_name("wordings")
_BATCH = 32


def wordings(source: DatasetSource) -> Iterator[tuple[str, list[Vocabulary]]]:
    """Each way to word the classes. A way with several sets is scored by their mean."""
    shipped, free = source.classes(), Vocabulary.load(WORDINGS / f"{source.name}.yaml")
    for name, classes in (("shipped", shipped), ("free", free)):
        yield f"{name}, all", [classes]
        lines = zip(*(activity.texts for activity in classes), strict=True)
        singles = (dict(zip(classes.names, texts, strict=True)) for texts in lines)
        yield f"{name}, one sentence", [*map(Vocabulary.load, singles)]
    yield "bare names", [Vocabulary.load(dict.fromkeys(shipped.names))]


def rows(name: str, root: Path) -> Iterator[str]:
    """A row for each wording. Every class is a candidate, and none is rejected."""
    source = DATASETS[name](root / DATASETS[name].name)
    entries, names = source.entries(), source.classes().names
    recordings = [source.read(entry) for entry in entries]
    model = ovhar_mm.load(recordings[0].modality)
    (bundle,) = model.bundles
    embeddings = np.vstack([model.embed(recording) for recording in recordings])

    windows, mask = (
        part[:1].repeat(_BATCH, 0) for part in bundle.card.preprocessing.windows(recordings[0])
    )
    start_s = time.process_time()
    for _ in range(10):
        bundle.network(windows, mask)
    window_ms = (time.process_time() - start_s) * 100 / _BATCH

    truth = np.array([names[entry.label] for entry in entries])

    def score(classes: Vocabulary) -> tuple[float, float]:
        scores = Lookup(classes.names, bundle.card.space.encode_classes(classes)).scores(embeddings)
        answers = np.array(classes.names)[scores.argmax(axis=1)]
        return np.mean(answers == truth), f1_score(truth, answers, average="macro")

    for wording, sets in wordings(source):
        accuracy, macro_f1 = np.mean([score(classes) for classes in sets], axis=0)
        figures = f"{accuracy:.3f} | {macro_f1:.3f} | {window_ms:.2f}"
        yield f"| {name} | {len(names)} | {wording} | {figures} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("data"))
    parser.add_argument("--datasets", nargs="+", choices=DATASETS, default=list(DATASETS))
    args = parser.parse_args()
    print("| Dataset | Classes | Descriptions | Accuracy | Macro F1 | CPU ms a window |")
    print("| --- " * 6 + "|")
    for name in args.datasets:
        for row in rows(name, args.data):
            print(row, flush=True)


if __name__ == "__main__":
    main()
