"""One table over the decoders, on a checkpoint's unseen recordings: accuracy, quality and cost.

    python -m benchmarks.decoders configs/paper/ovhar_utd_pose.py work_dirs/pose/best.pth \\
        --cfg-options text_models=default inverter=inverter

Each decoder runs in a process of its own with an empty cache. Time is CPU time after a warm-up, and
memory is that process's peak (Linux only). A sentence's class is the LLM's answer where an LLM is
named, and otherwise the lookup of the sentence's own embedding.
"""

import os
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from ovhar_mm.core.errors import exit_on_error
from ovhar_mm.decoders.lookup import Lookup
from ovhar_mm.decoders.phrases import PhraseInverter
from ovhar_mm.decoders.quality import nearest_sentences
from ovhar_mm.text.space import TextSpace

EXAMPLES = 5
Step = Callable[[Any], Any]


def lookup(names: list[str], vectors: np.ndarray) -> Step:
    return lambda embeddings: Lookup(names, vectors).scores(embeddings).argmax(axis=1)


def nearest_seen(texts: list[str], vectors: np.ndarray) -> Step:
    return lambda embeddings: nearest_sentences(embeddings, texts, vectors)


def phrases(space: TextSpace, bank: np.ndarray | None) -> Step:
    """From a stored bank, as in an exported model."""
    return PhraseInverter(space, bank).describe


def vec2text(space: TextSpace, inverter: str, options: dict[str, int]) -> Step:
    from ovhar_mm.decoders.vec2text import Vec2TextDecoder

    return Vec2TextDecoder(space, inverter, **options).describe


def llm(name: str, names: list[str]) -> Step:
    from ovhar_mm.decoders.llm_classifier import classify
    from ovhar_mm.text.language_models import find_language_model

    model = find_language_model(name)
    return lambda sentences: classify(model, sentences, names)


def _measure(make: Callable[..., Step], arguments: Any, inputs: Any) -> tuple[Any, float, float]:
    step = make(*arguments)
    with TemporaryDirectory() as os.environ["OVHAR_CACHE"]:
        step(["Stand still."] if isinstance(inputs, list) else -inputs[:1])
        start = time.process_time()
        outputs = step(inputs)
        spent_ms = 1000 * (time.process_time() - start) / len(inputs)
    # getrusage would count the parent's peak too.
    status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    return outputs, spent_ms, int(status["VmHWM"].split()[0]) / 1000


def measure(inputs: Any, make: Callable[..., Step], *arguments: Any) -> tuple[Any, float, float]:
    """The outputs, milliseconds a row, and megabytes."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(_measure, make, arguments, inputs).result()


def unseen_recordings(cfg: Any, checkpoint: str, every: int) -> tuple[TextSpace, Any]:
    from ovhar_mm.plugin.decoding import LookupDecoding, Recordings
    from ovhar_mm.registry import DECODERS
    from ovhar_mm.workflows.test import evaluate

    found = []

    @DECODERS.register_module(force=True)
    class Capture(LookupDecoding):
        def extend(self, report: Any, recordings: Recordings) -> None:
            found.append((self.space, recordings))

    cfg = cfg.copy()
    cfg.update(decoder="Capture", decoder_options={}, log_level="ERROR")
    evaluate(cfg, checkpoint)
    ((space, test),) = found
    rows = test.unseen_rows[::every]
    kept = test.embeddings[rows], test.labels[rows]
    return space, Recordings(*kept, test.classes, test.seen, test.unseen)


def table(cfg: Any, checkpoint: str, every: int) -> None:
    from sklearn.metrics import f1_score

    from ovhar_mm.plugin.decoding import text_models_of

    space, test = unseen_recordings(cfg, checkpoint, every)
    models, classes, embeddings = text_models_of(cfg), test.classes, test.embeddings
    trained = (
        classes.first_descriptions() if cfg.model.cls_head.get("first_description") else classes
    )
    names = [classes.names[label] for label in test.unseen]
    vectors = space.encode_classes(trained)[test.unseen]
    seen = test.seen_texts

    def row(name: str, answers: Any, sentences: Any, time_ms: float, memory_mb: float) -> None:
        f1 = f1_score(test.labels, np.take(test.unseen, answers), average="macro")
        quality = test.quality(sentences, "").values() if sentences else ()
        scores = [f"{score:.3f}" for score in quality] or ["", ""]
        cells = [name, f"{f1:.3f}", *scores, f"{time_ms:.3f}", f"{memory_mb:.0f}"]
        print(f"| {' | '.join(cells)} |", flush=True)

    print(f"{len(embeddings)} unseen recordings, {len(names)} candidates, {space}.\n")
    print("| Decoder | Macro F1 | Atom F1 | ROUGE-L | ms a window | MB |\n" + "|---" * 6 + "|")
    answers, *cost = measure(embeddings, lookup, names, vectors)
    row("lookup", answers, None, *cost)
    describers = {"nearest seen": (nearest_seen, seen, space.encode(seen))}
    describers["phrases"] = (phrases, space, PhraseInverter(space, seen=seen).bank)
    if models["inverter"]:
        describers["vec2text"] = (vec2text, space, models["inverter"], dict(cfg.decoder_options))
    said = {}
    for name, describer in describers.items():
        said[name], *cost = measure(embeddings, *describer)
        row(name, lookup(names, vectors)(space.encode(said[name])), said[name], *cost)
    if models["inverter"]:
        answers, *more = measure(said["vec2text"], llm, models["language_model"], names)
        name = f"vec2text + {models['language_model'].rpartition('/')[2]}"
        row(name, answers, said["vec2text"], *np.add(cost, more))

    print(f"\nThe first recording of each of the first {EXAMPLES} unseen classes:\n")
    print(f"| Class | Reference | {' | '.join(said)} |\n" + "|---" * (len(said) + 2) + "|")
    for first in np.unique(test.labels, return_index=True)[1][:EXAMPLES]:
        activity = classes.activities[test.labels[first]]
        cells = [activity.name, activity.texts[0], *(texts[first] for texts in said.values())]
        print(f"| {' | '.join(cells)} |")


def main() -> None:
    from ovhar_mm.workflows.config import load_config, tool_parser

    parser = tool_parser(__doc__.partition("\n\n")[0])
    parser.add_argument("checkpoint")
    parser.add_argument("--every", type=int, default=1, help="take every Nth recording")
    args = parser.parse_args()
    with exit_on_error():
        table(load_config(args.config, args.cfg_options), args.checkpoint, args.every)


if __name__ == "__main__":
    main()
