"""How well trained models do on UTD-MHAD through the Python API: timelines, rejection of unknown
motion, teaching by example, and fusion when a pose and an IMU model are both given.

    python benchmarks/recognition.py work_dirs/ovhar_utd_pose work_dirs/ovhar_utd_imu

Trial 4 is the one that training holds out. Tune on another, with `--trial`.
"""

import argparse
import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from sklearn.metrics import roc_auc_score

import ovhar_mm
from ovhar_mm.core.errors import exit_on_error
from ovhar_mm.core.prediction import Segment
from ovhar_mm.core.recording import Recording
from ovhar_mm.core.scores import protocol_scores
from ovhar_mm.core.vocabulary import Vocabulary
from ovhar_mm.readers.datasets.utd_mhad import UTDMHADInertial, UTDMHADPose

SOURCES = {"skeleton": UTDMHADPose, "imu": UTDMHADInertial}
DRAWS = 5
REST_NOISE = {"skeleton": 0.002, "imu": 0.02}

Span = tuple[float, float, str]


def join(
    clips: Sequence[tuple[Recording, str]], rest_s: float, rng: np.random.Generator
) -> tuple[Recording, list[Span]]:
    """Labelled clips end to end, each followed by its last pose held for `rest_s`."""
    first = clips[0][0]
    rate_hz = round(first.rate_hz or 1)
    parts, truth, start = [], [], 0
    for clip, name in clips:
        held = clip.values[[-1] * round(rest_s * rate_hz)]
        if clip.modality == "imu":
            held[:, 3:] = 0
        parts += [clip.values, held + rng.normal(0, REST_NOISE[clip.modality], held.shape)]
        truth.append((start / rate_hz, (start + len(clip)) / rate_hz, name))
        start += len(clip) + len(held)
    return replace(first, values=np.concatenate(parts), times_s=np.arange(start) / rate_hz), truth


def hits(found: Sequence[Segment], truth: Sequence[Span]) -> int:
    """True spans that a segment of their label overlaps by half of the two's union or more."""
    return sum(
        any(
            s.label == name
            and min(end, s.end_s) - max(start, s.start_s)
            >= (max(end, s.end_s) - min(start, s.start_s)) / 2
            for s in found
        )
        for start, end, name in truth
    )


class Bench:
    """One model, or several fused, and the trials that all their modalities have."""

    def __init__(self, models: Sequence[str], data_root: str, split: str, trial: int) -> None:
        self.model = ovhar_mm.load(models, describe=False)
        self.picker = ovhar_mm.load(models, describe=False, reject=False)
        sources = [SOURCES[b.preprocessing.modality](data_root) for b in self.model.bundles]
        own = self.model.classes
        self.classes = own if own.names == sources[0].classes().names else sources[0].classes()
        self.split = sources[0].split(split)
        by_name = [{entry.name: entry for entry in source.entries()} for source in sources]
        entries = [e for name, e in by_name[0].items() if all(name in d for d in by_name)]
        self.takes = [
            tuple(source.read(d[entry.name]) for source, d in zip(sources, by_name, strict=True))
            for entry in entries
        ]
        self.labels = np.array([entry.label for entry in entries])
        self.subjects = np.array([entry.subject for entry in entries])
        self.in_trial = np.array([entry.name.endswith(f"_t{trial}") for entry in entries])
        self.is_unseen = np.isin(self.labels, self.split.unseen)

    def vocabulary(self, labels: Sequence[int]) -> Vocabulary:
        return Vocabulary(tuple(self.classes.activities[label] for label in labels))

    def scores(self, rows: np.ndarray) -> np.ndarray:
        return np.stack([p.class_scores for p in self.picker([self.takes[row] for row in rows])])

    def clips(self) -> dict[str, float]:
        """The protocol's figures, and the share of right answers that rejection takes away."""
        rows = np.flatnonzero(self.in_trial | self.is_unseen)
        self.picker.set_classes(self.classes)
        scores, names = self.scores(rows), self.classes.names
        figures = protocol_scores(
            scores, self.labels[rows], self.split.seen, self.split.unseen, names
        )
        right = rows[scores.argmax(axis=1) == self.labels[rows]]
        answers = self.model.set_classes(self.classes)([self.takes[row] for row in right])
        kept = {key: figures[key] for key in ("seen_accuracy", "unseen_macro_f1", "harmonic_mean")}
        return kept | {"right_answers_rejected": np.mean([a.label is None for a in answers])}

    def segment_f1(self, acted: Sequence[int], offered: Sequence[int], rest_s: float) -> float:
        """Each subject's trials in a random order, as one recording. Rest must be unknown."""
        rng = np.random.default_rng(0)
        self.model.set_classes(self.vocabulary(offered))
        matched = total = 0
        for subject in np.unique(self.subjects).repeat(2):
            own = self.in_trial & (self.subjects == subject) & np.isin(self.labels, acted)
            rows = rng.permutation(np.flatnonzero(own))
            clips = [(self.takes[row][0], self.classes.names[self.labels[row]]) for row in rows]
            recording, truth = join(clips, rest_s, rng)
            found = [s for s in self.model.timeline(recording).segments if s.label]
            matched += hits(found, truth)
            total += len(found) + len(truth)
        return 2 * matched / total

    def timelines(self) -> dict[str, float]:
        seen, unseen = self.split.seen, self.split.unseen
        cases = {"seen": (seen, seen), "unseen": (unseen, unseen), "all": (seen + unseen,) * 2}
        return {
            f"segment_f1_{name}_{joint}": self.segment_f1(*case, rest_s)
            for name, case in cases.items()
            for joint, rest_s in (("back_to_back", 0), ("with_rest", 2))
        }

    def rejection(self) -> dict[str, float]:
        """Recordings of classes that are not offered should score lower than those that are."""
        rng = np.random.default_rng(0)
        seen, unseen = self.split.seen, self.split.unseen
        draws = [rng.permutation(seen).tolist() for _ in range(DRAWS)]
        cases = {
            "unseen_left_out": [(seen, unseen)],
            "seen_left_out": [(order[len(unseen) :], order[: len(unseen)]) for order in draws],
            "only_unseen_offered": [(unseen, seen)],
        }
        figures = {}
        for name, pairs in cases.items():
            areas, shares = [], []
            for offered, left_out in pairs:
                rows = np.flatnonzero(self.in_trial & np.isin(self.labels, [*offered, *left_out]))
                self.model.set_classes(self.vocabulary(offered))
                answers = self.model([self.takes[row] for row in rows])
                known = np.isin(self.labels[rows], offered)
                areas.append(roc_auc_score(known, [answer.score for answer in answers]))
                shares.append(np.mean([answers[i].label is None for i in np.flatnonzero(~known)]))
            figures |= {f"auroc_{name}": np.mean(areas), f"rejected_{name}": np.mean(shares)}
        return figures

    def examples(self, shots: int) -> dict[str, float]:
        """Every unseen class gets `shots` examples, which leave the test set."""
        rng = np.random.default_rng(shots)
        seen, unseen, names = self.split.seen, self.split.unseen, self.classes.names
        f1, means = [], []
        for _ in range(DRAWS):
            self.picker.set_classes(self.classes)
            tested = self.in_trial | self.is_unseen
            for label in unseen:
                shown = rng.choice(np.flatnonzero(self.labels == label), shots, replace=False)
                self.picker.teach(names[label], [self.takes[row] for row in shown])
                tested[shown] = False
            rows = np.flatnonzero(tested)
            figures = protocol_scores(self.scores(rows), self.labels[rows], seen, unseen, names)
            f1.append(figures["unseen_macro_f1"])
            means.append(figures["harmonic_mean"])
        return {
            f"unseen_macro_f1_{shots}_shot": np.mean(f1),
            f"harmonic_mean_{shots}_shot": np.mean(means),
        }

    def run(self) -> dict[str, Any]:
        figures = self.clips() | self.rejection() | self.examples(1) | self.examples(5)
        # The dataset's skeleton and IMU trials do not share a clock, so they are not joined.
        if len(self.model.bundles) == 1:
            figures |= self.timelines()
        return {key: round(float(value), 3) for key, value in figures.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n\n")[0])
    parser.add_argument("models", nargs="+", help="work dirs, exported folders or built-in names")
    parser.add_argument("--data-root", default="data/utd-mhad")
    parser.add_argument("--split", default="paper", help="the split that the models trained on")
    parser.add_argument("--trial", type=int, default=4, choices=range(1, 5))
    args = parser.parse_args()
    groups = [[model] for model in args.models] + [args.models] * (len(args.models) > 1)
    with exit_on_error():
        for models in groups:
            figures = Bench(models, args.data_root, args.split, args.trial).run()
            print(json.dumps({"model": "+".join(models)} | figures, indent=2), flush=True)


if __name__ == "__main__":
    main()
