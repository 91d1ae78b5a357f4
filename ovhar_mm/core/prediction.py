"""What a model says of a recording, and of a stretch of one."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np


@dataclass(frozen=True, eq=False)
class Answer:
    """`label` is None when no class fits, and `a + b` for a tie. `score` is the best class's
    calibrated cosine, None when there are no classes. `description` is the motion in words."""

    label: str | None
    score: float | None
    description: str | None
    class_names: Sequence[str] = field(repr=False)
    class_scores: np.ndarray = field(repr=False)

    @property
    def scores(self) -> dict[str, float]:
        """Every class's score, the best first."""
        order = np.argsort(-self.class_scores, kind="stable")
        return {self.class_names[i]: float(self.class_scores[i]) for i in order}

    def to_dict(self, top: int = 0) -> dict[str, Any]:
        """The form that `--json` prints, with the `top` best classes' scores if asked."""
        score = None if self.score is None else round(self.score, 6)
        fields: dict[str, Any] = {
            "label": self.label,
            "score": score,
            "description": self.description,
        }
        if top:
            best = list(self.scores.items())[:top]
            fields["scores"] = {name: round(value, 6) for name, value in best}
        return fields


@dataclass(frozen=True, eq=False)
class Segment(Answer):
    """An answer for the time from `start_s` to `end_s` on the recording's clock."""

    start_s: float
    end_s: float

    @property
    def duration_s(self) -> float:
        return self.end_s - self.start_s

    def to_dict(self, top: int = 0) -> dict[str, Any]:
        times = {"start_s": round(self.start_s, 3), "end_s": round(self.end_s, 3)}
        return times | super().to_dict(top)


@dataclass(frozen=True, eq=False)
class Prediction(Answer):
    """An answer for a whole recording. `segments` is filled for a timeline or for windows."""

    file: str
    segments: Sequence[Segment] = field(default=(), repr=False)

    def to_dict(self, top: int = 0) -> dict[str, Any]:
        fields = {"file": self.file} | super().to_dict(top)
        if self.segments:
            fields["segments"] = [segment.to_dict(top) for segment in self.segments]
        return fields


def time_by_label(segments: Sequence[Segment]) -> dict[str | None, float]:
    """The seconds that each label covers, the longest first. An overlap counts once."""
    totals_s: dict[str | None, float] = {}
    covered_s = -np.inf
    for segment in segments:
        own_s = segment.end_s - max(segment.start_s, covered_s)
        totals_s[segment.label] = totals_s.get(segment.label, 0) + own_s
        covered_s = segment.end_s
    return dict(sorted(totals_s.items(), key=lambda item: -item[1]))
