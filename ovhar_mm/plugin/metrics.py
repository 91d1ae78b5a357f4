"""The protocol's metrics, for validation and for the test."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from mmaction.registry import METRICS
from mmengine.evaluator import BaseMetric
from mmengine.logging import print_log

from ovhar_mm.core.scores import best_among, protocol_scores
from ovhar_mm.decoders.fit_calibration import fit_reject_below, fit_seen_penalty
from ovhar_mm.decoders.lookup import best_label
from ovhar_mm.plugin.decoding import Recordings


@METRICS.register_module()
class OpenVocabMetric(BaseMetric):
    """Unseen macro F1, the harmonic mean and chance. `report` keeps them for `--out`, with the
    per-class scores and each recording's prediction. The runner sets `decoding` and `classes`."""

    default_prefix = ""

    def __init__(self, collect_device: str = "cpu") -> None:
        super().__init__(collect_device)
        self.report: dict[str, Any] = {}
        self.decoding: Any = None
        self.classes: Any = None

    def process(self, data_batch: Any, data_samples: Sequence[dict[str, Any]]) -> None:
        for sample in data_samples:
            scores, embedding = (
                sample[key].cpu().numpy() for key in ("pred_score", "pred_embedding")
            )
            self.results.append((int(sample["gt_label"]), scores, embedding))

    @property
    def protocol(self) -> tuple[list[int], list[int], list[str]]:
        """Seen labels, unseen labels and all names."""
        meta = self.dataset_meta or {}
        return meta["seen"], meta["unseen"], meta["classes"]

    def compute_metrics(self, results: list[Any]) -> dict[str, float]:
        labels, scores, embeddings = (np.stack(column) for column in zip(*results, strict=True))
        metrics = protocol_scores(scores, labels, *self.protocol)
        self.report = {"metrics": metrics, "predictions": self._predictions(scores, labels)}
        if self.decoding:
            print_log(f"Decoder: {self.decoding.summary}", "current")
            self.report["decoder"] = self.decoding.summary
            recordings = Recordings(embeddings, labels, self.classes, *self.protocol[:2])
            self.decoding.extend(self.report, recordings)
        return {key: v for key, v in self.report["metrics"].items() if isinstance(v, float)}

    def _predictions(self, scores: np.ndarray, labels: np.ndarray) -> list[dict[str, Any]]:
        seen, unseen, names = self.protocol
        candidates = sorted(seen + unseen)
        among_unseen = best_among(scores, unseen) if unseen else labels
        recordings = (self.dataset_meta or {})["recordings"]
        return [
            {
                "recording": recording,
                "truth": names[label],
                "unseen": label in unseen,
                "label": best_label([names[c] for c in candidates], row[candidates]),
                "score": float(row[candidates].max()),
                "label_among_unseen": names[best] if label in unseen and best >= 0 else None,
            }
            for recording, label, row, best in zip(
                recordings, labels.tolist(), scores, among_unseen, strict=True
            )
        ]


@METRICS.register_module()
class ValidationMetric(OpenVocabMetric):
    """Adds the calibration that fits the validation set, and the `score` that picks a checkpoint:
    the mean of macro F1 on held-out classes and on held-out recordings of the others."""

    def __init__(self, calibrate: bool = True, collect_device: str = "cpu") -> None:
        super().__init__(collect_device)
        self.calibrate = calibrate

    def compute_metrics(self, results: list[Any]) -> dict[str, float]:
        labels, scores, _ = (np.stack(column) for column in zip(*results, strict=True))
        seen, unseen, names = self.protocol
        penalty = fit_seen_penalty(scores, labels, seen, unseen) if self.calibrate else 0.0
        scores[:, seen] -= penalty
        metrics = protocol_scores(scores, labels, seen, unseen, names)
        f1 = {key: value for key, value in metrics.items() if key.endswith("macro_f1")}
        return f1 | {
            "accuracy": metrics["accuracy"],
            "score": float(np.mean(list(f1.values()))),
            "seen_penalty": penalty,
            "reject_below": fit_reject_below(scores[:, seen + unseen]),
        }
