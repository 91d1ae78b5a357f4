"""What a test makes of its embeddings beyond lookup: sentences, and classes from sentences.

A config's `decoder`, `decoder_options`, `inverter` and `language_model` choose it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from inspect import signature
from typing import Any

import numpy as np
from mmengine.config import Config
from mmengine.logging import print_log

from ovhar_mm.core.errors import OvharError, unknown
from ovhar_mm.core.scores import protocol_scores
from ovhar_mm.core.vocabulary import Vocabulary
from ovhar_mm.decoders.llm_classifier import classify
from ovhar_mm.decoders.phrases import PhraseInverter
from ovhar_mm.decoders.quality import atom_f1, nearest_sentences, rouge_l
from ovhar_mm.registry import DECODERS, LANGUAGE_MODELS
from ovhar_mm.text.language_models import TIMEOUT_S, LanguageModel, find_language_model
from ovhar_mm.text.local_model import LocalModel
from ovhar_mm.text.presets import TextModels, find_text_models
from ovhar_mm.text.server_model import ServerModel
from ovhar_mm.text.space import TextSpace

LANGUAGE_MODELS.register_module(module=LocalModel)
LANGUAGE_MODELS.register_module(module=ServerModel)

Report = dict[str, Any]
_QUESTIONS_PER_LOG_LINE = 50


def text_models_of(cfg: Config) -> dict[str, Any]:
    """`text_models`, with the top-level `inverter` and `language_model` in their places."""
    changes = {key: cfg.get(key) for key in ("inverter", "language_model") if cfg.get(key)}
    if isinstance(changes.get("language_model"), Mapping):
        changes["language_model"] = LANGUAGE_MODELS.build(dict(cfg.language_model))
    preset = asdict(find_text_models(cfg.text_models))
    preset |= {key: str(value) for key, value in changes.items()}
    return asdict(TextModels(**preset))


@dataclass(frozen=True)
class Recordings:
    """A test's embeddings and labels, and the classes of its split."""

    embeddings: np.ndarray
    labels: np.ndarray
    classes: Vocabulary
    seen: list[int]
    unseen: list[int]

    @property
    def unseen_rows(self) -> np.ndarray:
        return np.flatnonzero(np.isin(self.labels, self.unseen))

    @property
    def seen_texts(self) -> list[str]:
        return [text for label in self.seen for text in self.classes.activities[label].texts]

    def quality(self, sentences: Sequence[str], prefix: str) -> dict[str, float]:
        """How near the unseen recordings' sentences come to their classes' descriptions."""
        pairs = [
            (sentences[row], self.classes.activities[self.labels[row]].texts)
            for row in self.unseen_rows
        ]
        return {
            f"{prefix}_{score.__name__}": float(np.mean([score(*pair) for pair in pairs]))
            for score in (atom_f1, rouge_l)
            if pairs
        }

    def nearest_seen(self, space: TextSpace) -> list[str]:
        return nearest_sentences(self.embeddings, self.seen_texts, space.encode(self.seen_texts))


@DECODERS.register_module("lookup")
class LookupDecoding:
    """The class nearest by cosine, which the metric has scored already."""

    summary = "lookup alone"

    def __init__(self, cfg: Config, space: TextSpace) -> None:
        self.space = space

    def extend(self, report: Report, recordings: Recordings) -> None:
        """Add to, or replace, lookup's `metrics` and `predictions`."""

    def add_sentences(self, report: Report, recordings: Recordings, sentences: list[str]) -> None:
        for prediction, sentence in zip(report["predictions"], sentences, strict=True):
            prediction["description"] = sentence
        report["metrics"] |= recordings.quality(sentences, "unseen")
        report["metrics"] |= recordings.quality(recordings.nearest_seen(self.space), "nearest_seen")


@DECODERS.register_module("phrases")
class PhraseDecoding(LookupDecoding):
    """As `ovhar predict` does it."""

    summary = "lookup for classes, phrase inversion for descriptions"

    def extend(self, report: Report, recordings: Recordings) -> None:
        inverter = PhraseInverter(self.space, seen=recordings.seen_texts)
        self.add_sentences(report, recordings, inverter.describe(recordings.embeddings))


@DECODERS.register_module("vec2text")
class ChainDecoding(LookupDecoding):
    """The paper's chain. Its figures take the headline names, and lookup's get `lookup_`."""

    def __init__(
        self,
        cfg: Config,
        space: TextSpace,
        steps: int = 1,
        beam_width: int = 1,
        batch_size: int = 64,
        timeout_s: float = TIMEOUT_S,
    ) -> None:
        from ovhar_mm.decoders.vec2text import Vec2TextDecoder

        super().__init__(cfg, space)
        models = text_models_of(cfg)
        if not models["inverter"]:
            raise OvharError(
                f"decoder=vec2text needs an inverter, and {space.encoder} has none. Make one with "
                "`ovhar train-inverter DIR`, and pass --cfg-options inverter=DIR."
            )
        self.inverter = Vec2TextDecoder(space, models["inverter"], steps, beam_width, batch_size)
        self.model: LanguageModel = (
            LANGUAGE_MODELS.build(dict(cfg.language_model))
            if isinstance(cfg.get("language_model"), Mapping)
            else find_language_model(models["language_model"], timeout_s)
        )
        self.summary = (
            f"vec2text ({models['inverter']}, steps={steps}, beam_width={beam_width}), "
            f"then {self.model}"
        )

    def extend(self, report: Report, recordings: Recordings) -> None:
        sentences = self.inverter.describe(recordings.embeddings)
        names, labels, rows = recordings.classes.names, recordings.labels, recordings.unseen_rows
        split = (recordings.seen, recordings.unseen, names)
        among_all = self._ask(sentences, names, sorted(recordings.seen + recordings.unseen))
        among_unseen = among_all.copy()
        among_unseen[rows] = self._ask([sentences[r] for r in rows], names, recordings.unseen)

        figures, closed = (
            protocol_scores(np.eye(len(names))[answers], labels, *split)
            for answers in (among_all, among_unseen)
        )
        # F1 among the seen classes alone would take a third pass, for a figure nobody reports.
        figures.pop("seen_macro_f1", None)
        if len(rows):
            figures["unseen_macro_f1"] = closed["unseen_macro_f1"]
        for name, own in figures["per_class"].items():
            own |= closed["per_class"][name] | {"accuracy": own["accuracy"]}
            own.pop("seen_f1", None)
        lookup = {f"lookup_{key}": v for key, v in report["metrics"].items() if "chance" not in key}
        report["metrics"] = figures | lookup
        for row, prediction in enumerate(report["predictions"]):
            for key in ("label", "score", "label_among_unseen"):
                prediction[f"lookup_{key}"], prediction[key] = prediction[key], None
            prediction["label"] = names[among_all[row]]
            if prediction["unseen"]:
                prediction["label_among_unseen"] = names[among_unseen[row]]
        self.add_sentences(report, recordings, sentences)

    def _ask(self, sentences: list[str], names: list[str], labels: list[int]) -> np.ndarray:
        answers: list[int] = []
        for first in range(0, len(sentences), _QUESTIONS_PER_LOG_LINE):
            print_log(f"Asking among {len(labels)} classes [{first}/{len(sentences)}]", "current")
            part = sentences[first : first + _QUESTIONS_PER_LOG_LINE]
            answers += [labels[i] for i in classify(self.model, part, [names[c] for c in labels])]
        return np.array(answers, dtype=int)


def build_decoding(cfg: Config, space: TextSpace | None) -> Any:
    """`space` is None for a head that predicts no text embedding."""
    name, options = cfg.get("decoder"), dict(cfg.get("decoder_options") or {})
    reason = None
    if name is None and not cfg.get("inverter"):
        if space is None or space.motion:
            reason = "the model does not predict a sentence encoder's own embeddings"
        elif not text_models_of(cfg)["inverter"]:
            reason = f"{space.encoder} has no inverter; give inverter=DIR for the paper's chain"
    name = name or ("lookup" if reason else "vec2text")
    if name not in DECODERS.module_dict:
        raise unknown("decoder", name, DECODERS.module_dict)
    if space is None and name != "lookup":
        raise OvharError(f"This head predicts no text embedding for {name}. Use decoder=lookup.")
    kind: Any = DECODERS.module_dict[name]
    known = list(signature(kind).parameters)[2:]
    for key in options.keys() - known:
        raise unknown(f"option of decoder={name}", key, known or ["none"])
    decoding = kind(cfg, space, **options)
    if reason:
        decoding.summary += f": {reason}"
    return decoding
