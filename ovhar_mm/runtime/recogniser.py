"""The Python API: one or more models, a list of classes, and recordings to name."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, overload

import numpy as np

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.prediction import Prediction
from ovhar_mm.core.recording import Recording
from ovhar_mm.core.vectors import unit
from ovhar_mm.core.vocabulary import Activity, Classes, Vocabulary, class_key
from ovhar_mm.readers.options import NO_OPTIONS, ReadOptions
from ovhar_mm.readers.recording import Source as Signal
from ovhar_mm.readers.recording import read_recording
from ovhar_mm.runtime.bundle import Bundle
from ovhar_mm.runtime.judge import Judge
from ovhar_mm.runtime.stream import Stream
from ovhar_mm.runtime.timeline import summarise, timeline
from ovhar_mm.runtime.tracks import Take, embed_whole, make_take, weigh_whole, window_segments

Source = Signal | tuple[Signal, ...]
"""A recording, or a tuple of recordings that began together, for models that are fused."""

_WINDOWS_PER_BATCH = 256


class Recogniser:
    """Call it on a file, a folder or an array; on a list of them for many at once.

    Keywords such as `rate_hz=50, units="g,deg/s"` say what the data does not (see `ReadOptions`);
    `reading` holds their defaults. Without `reject` a class is always picked. Without `describe`
    no sentence is made, which saves time.
    """

    def __init__(
        self,
        bundles: Sequence[Bundle],
        classes: Classes | None = None,
        reject: bool = True,
        describe: bool = True,
        reading: ReadOptions = NO_OPTIONS,
    ) -> None:
        _check_one_space(bundles)
        self.reading = reading
        self._originals, self._reject, self._describe = bundles, reject, describe
        defaults = next((b.card.classes for b in bundles if b.card.classes), Vocabulary(()))
        self.set_classes(defaults if classes is None else classes)

    @property
    def bundles(self) -> Sequence[Bundle]:
        """The models, each with the present classes as its own."""
        return self._judge.bundles

    @property
    def classes(self) -> Vocabulary:
        return self.bundles[0].card.classes

    def set_classes(self, classes: Classes) -> "Recogniser":
        """Choose among these from now on: a classes file, a mapping or a list of names."""
        vocabulary = Vocabulary.load(classes)
        bundles = [_with_classes(bundle, vocabulary) for bundle in self._originals]
        for activity in vocabulary:
            bundles = self._taught(bundles, activity.name, activity.examples, {})
        self._judge = Judge(bundles, self._reject, self._describe)
        return self

    def teach(self, name: str, examples: Sequence[Source], **reading: Any) -> "Recogniser":
        """Show recordings of one of the classes. No weight changes."""
        name = self.classes.names[self.classes.index(name)]
        listed = examples if isinstance(examples, list) else [examples]
        bundles = self._taught(self.bundles, name, listed, reading)
        self._judge = Judge(bundles, self._reject, self._describe)
        return self

    @overload
    def __call__(self, source: Source, **reading: Any) -> Prediction: ...
    @overload
    def __call__(self, source: list[Any], **reading: Any) -> list[Prediction]: ...
    def __call__(self, source: Any, **reading: Any) -> Any:
        sources = source if isinstance(source, list) else [source]
        predictions = []
        for result in self.each(sources, **reading):
            if isinstance(result, OvharError):
                raise result
            predictions.append(result)
        return predictions if sources is source else predictions[0]

    def each(self, sources: Iterable[Source], **reading: Any) -> Iterator[Prediction | OvharError]:
        """Predict in batches, in order. A recording that fails gives its error in its place."""
        batch: list[Take | OvharError] = []
        windows = 0
        for source in sources:
            try:
                take = self._take(source, reading)
                windows += sum(len(track.frames.spans) for track in take.tracks)
                batch.append(take)
            except OvharError as error:
                batch.append(error)
            if windows >= _WINDOWS_PER_BATCH:
                yield from self._predict(batch)
                batch, windows = [], 0
        yield from self._predict(batch)

    def timeline(self, source: Source, **reading: Any) -> Prediction:
        """Cut a long recording into `segments`. Its own label is the one that lasts longest."""
        take = self._take(source, reading)
        return summarise(take.source, timeline(self._judge, take))

    def windows(self, source: Source, **reading: Any) -> Prediction:
        """The usual prediction, with an answer for each of the model's windows in `segments`."""
        take = self._take(source, reading)
        whole = self._answer([take])[0]
        return replace(whole, segments=list(window_segments(self._judge, take)))

    def stream(self, window_s: float | None = None, stride_s: float | None = None) -> Stream:
        """`push` it samples as they come, and `flush` it at the end."""
        return Stream(self._judge, window_s, stride_s)

    def embed(self, source: Source, **reading: Any) -> np.ndarray:
        """The recording's place in the space that it shares with sentences."""
        return unit(weigh_whole(self._judge, [self._take(source, reading)]).embeddings[0])

    def read(self, source: Source, **reading: Any) -> tuple[Recording, ...]:
        options = replace(self.reading, **reading) if reading else self.reading
        signals = source if isinstance(source, tuple) else (source,)
        if not signals:
            raise OvharError("The tuple holds no recording. Give at least one.")
        try:
            return tuple(read_recording(signal, options) for signal in signals)
        except OSError as error:
            raise OvharError(
                f"Cannot read {error.filename or source}: {error.strerror or error}. Check the "
                "path and its permissions."
            ) from error

    def _take(self, source: Source, reading: dict[str, Any]) -> Take:
        return make_take(self._originals, self.read(source, **reading))

    def _predict(self, batch: Sequence[Take | OvharError]) -> list[Prediction | OvharError]:
        takes = [item for item in batch if isinstance(item, Take)]
        try:
            predictions = iter(self._answer(takes) if takes else [])
        except OvharError as error:
            # Find whose fault it is, and keep the others' answers.
            if len(batch) == 1:
                return [error]
            return [result for item in batch for result in self._predict([item])]
        return [next(predictions) if isinstance(item, Take) else item for item in batch]

    def _answer(self, takes: Sequence[Take]) -> list[Prediction]:
        answers = self._judge.answers(weigh_whole(self._judge, takes))
        return [Prediction(**vars(a), file=t.source) for a, t in zip(answers, takes, strict=True)]

    def _taught(
        self, bundles: Sequence[Bundle], name: str, examples: Sequence[Any], reading: dict[str, Any]
    ) -> list[Bundle]:
        try:
            tracks = [t for example in examples for t in self._take(example, reading).tracks]
        except OvharError as error:
            raise OvharError(f"An example of class {name!r}: {error}") from error
        taught = list(bundles)
        for track, embedding in zip(tracks, embed_whole(tracks), strict=True):
            bundle = taught[track.model]
            entry = bundle.entries[name]
            entry = replace(
                entry, examples=(*entry.examples, embedding), still=entry.still or track.is_still()
            )
            taught[track.model] = replace(bundle, entries={**bundle.entries, name: entry})
        return taught


def _with_classes(bundle: Bundle, classes: Vocabulary) -> Bundle:
    """A bare name that the model knows keeps the model's descriptions. Only new text is encoded."""
    known = {class_key(activity.name): activity for activity in bundle.card.classes}
    activities, entries = [], {}
    for activity in classes:
        own = known.get(class_key(activity.name))
        if own and activity.descriptions in ((), own.descriptions):
            entries[activity.name] = bundle.entries[own.name]
            activity = Activity(activity.name, own.descriptions)
        activities.append(activity)
    new = Vocabulary(tuple(activity for activity in classes if activity.name not in entries))
    entries |= bundle.embed_classes(new)
    return bundle.with_classes(Vocabulary(tuple(activities)), entries)


def _check_one_space(bundles: Sequence[Bundle]) -> None:
    if not bundles:
        raise OvharError("No model was given. Name a work dir, a checkpoint or an exported folder.")
    first = bundles[0]
    for other in bundles[1:]:
        # The motion space is one and the same, whichever encoder leads into it.
        motion = {first.card.space.motion, other.card.space.motion}
        same_encoder = np.allclose(other.card.fingerprint, first.card.fingerprint, atol=1e-3)
        if not (motion == {True} or (motion == {False} and same_encoder)):
            raise OvharError(
                f"{first.source} embeds into {first.card.space}, and {other.source} into "
                f"{other.card.space}. Fuse models that were trained with the same text_models."
            )
