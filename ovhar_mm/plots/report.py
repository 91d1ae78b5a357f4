"""One offline HTML page with each recording's signal, timeline, descriptions and runners-up."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import jinja2
import numpy as np

from ovhar_mm import __version__
from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.files import ASSETS, atomic_path
from ovhar_mm.core.prediction import Prediction, Segment, time_by_label
from ovhar_mm.core.recording import Recording
from ovhar_mm.core.vocabulary import Vocabulary
from ovhar_mm.plots.signals import draw_signal

# In pixels. A long timeline grows wider than the page, up to a limit, and scrolls.
_PAGE_WIDTH, _MAX_WIDTH, _WIDTH_PER_SEGMENT = 1100, 8800, 55
_MAX_ROWS = 1000
_TICK_STEPS_S = (0.1, 0.2, 0.5, 1, 2, 5, 10, 30, 60, 120, 300, 600, 1800, 3600)
_GOLDEN_ANGLE = 137.508


class Report:
    """Signals are drawn as they are added, so that no recording stays in memory."""

    def __init__(self, path: Path, models: Sequence[str], classes: Vocabulary) -> None:
        # The suffix is what keeps `--report *.csv` from overwriting a recording.
        if path.suffix.lower() not in (".html", ".htm"):
            raise OvharError(f"The report {path} would be an HTML page. End its name with .html.")
        self.path, self.models, self.classes = path, models, classes
        self.sections: list[dict[str, Any]] = []

    def add(self, prediction: Prediction, recordings: Sequence[Recording]) -> None:
        segments = prediction.segments
        start_s = float(recordings[0].times_s[0])
        ends_s = [*(r.times_s[-1] for r in recordings), *(s.end_s for s in segments[-1:])]
        span_s = float(max(ends_s)) - start_s or 1.0
        width = int(np.clip(len(segments) * _WIDTH_PER_SEGMENT, _PAGE_WIDTH, _MAX_WIDTH))
        scale = width / span_s
        self.sections.append(
            {
                "prediction": prediction,
                "facts": [_facts(recording) for recording in recordings],
                "width": width,
                "strips": [s for r in recordings for s in draw_signal(r, width, start_s + span_s)],
                "bands": _bands(segments, start_s, scale, width),
                "ticks": [(t * scale, start_s + t) for t in _ticks_s(span_s, width)],
                "totals": time_by_label(segments),
            }
        )

    def write(self, faults: Sequence[str] = ()) -> None:
        """`faults` are the messages of the recordings that got no answer."""
        environment = jinja2.Environment(
            autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
        )
        environment.filters["clock"] = _clock
        page = environment.from_string((ASSETS / "report.html.j2").read_text(encoding="utf-8"))
        hues = {name: round(220 + i * _GOLDEN_ANGLE) for i, name in enumerate(self.classes.names)}
        html = page.render(
            report=self,
            faults=faults,
            hues=hues,
            version=__version__,
            page_width=_PAGE_WIDTH,
            max_rows=_MAX_ROWS,
        )
        with atomic_path(self.path) as partial:
            partial.write_text(html, encoding="utf-8", errors="replace")


def _facts(recording: Recording) -> str:
    rate = f" at {recording.rate_hz:.4g} Hz" if recording.rate_hz else ""
    return f"{recording.modality}, {_clock(recording.duration_s)}{rate}"


def _clock(time_s: float) -> str:
    minutes, tenths = divmod(round(time_s * 10), 600)
    if not minutes:
        return f"{tenths / 10:g} s"
    seconds = f"{tenths / 10:04.1f}".removesuffix(".0")
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds}" if hours else f"{minutes}:{seconds}"


def _ticks_s(span_s: float, width: int) -> list[float]:
    least_s = span_s * 70 / width
    step_s = next((s for s in _TICK_STEPS_S if s >= least_s), 3600 * np.ceil(least_s / 3600))
    return np.arange(0, span_s * (1 - 40 / width), step_s).tolist()


def _bands(
    segments: Sequence[Segment], start_s: float, scale: float, width: int
) -> list[tuple[int, Segment, float, float]]:
    """(number, segment, x, width) of the segments that begin each pair of pixels."""
    lefts = (np.array([segment.start_s for segment in segments]) - start_s) * scale
    shown = np.unique(np.searchsorted(lefts, np.arange(0, width, 2), side="right") - 1)
    # Windows overlap: each is drawn up to where the next begins.
    room = np.diff(lefts, append=np.inf)
    return [
        (i, segments[i], lefts[i], max(min(segments[i].duration_s * scale, room[i]), 2))
        for i in shown[shown >= 0].tolist()
    ]
