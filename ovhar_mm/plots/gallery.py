"""One offline HTML page with a dataset's classes, and recordings of each."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import jinja2

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.files import ASSETS, atomic_path
from ovhar_mm.core.recording import Recording
from ovhar_mm.core.vocabulary import Activity
from ovhar_mm.plots.signals import draw_signal

_WIDTH = 550


class Gallery:
    def __init__(self, path: Path, title: str) -> None:
        if path.suffix.lower() not in (".html", ".htm"):
            raise OvharError(f"{path} would be an HTML page. End its name with .html.")
        self.path, self.title = path, title
        self.classes: list[dict[str, Any]] = []

    def add_class(self, activity: Activity, unseen: bool, counts: Mapping[str, int]) -> None:
        self.classes.append({"activity": activity, "unseen": unseen, "counts": counts, "shown": []})

    def add_recording(self, name: str, people: Sequence[Recording]) -> None:
        """To the class added last."""
        main = people[0]
        end_s = main.times_s[0] + (main.duration_s or 1.0)
        strips = [strip for person in people for strip in draw_signal(person, _WIDTH, end_s)]
        self.classes[-1]["shown"].append((name, main.duration_s, strips))

    def write(self, faults: Sequence[str]) -> None:
        page = jinja2.Template((ASSETS / "gallery.html.j2").read_text("utf-8"), autoescape=True)
        html = page.render(title=self.title, classes=self.classes, faults=faults, width=_WIDTH)
        with atomic_path(self.path) as partial:
            partial.write_text(html, encoding="utf-8", errors="replace")
