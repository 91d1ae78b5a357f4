"""Recordings as the models see them: whole, in windows, or over any stretches of time."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.prediction import Segment
from ovhar_mm.core.recording import Recording
from ovhar_mm.runtime.bundle import Bundle
from ovhar_mm.runtime.judge import Evidence, Judge
from ovhar_mm.signal.motion import is_still
from ovhar_mm.signal.preprocessing import Frames

_WINDOWS_AT_ONCE = 2048


class Track(NamedTuple):
    """One recording, prepared for the judge's bundle number `model`."""

    model: int
    bundle: Bundle
    frames: Frames
    source: str
    end_s: float = np.inf

    def spans(self, starts_s: np.ndarray, ends_s: np.ndarray) -> np.ndarray:
        """The (start, length) of the frames in each stretch of time, a window's worth at most."""
        steps = self.bundle.preprocessing
        edges_s = np.stack([starts_s, ends_s]) - 0.5 / steps.rate_hz
        first, last = np.searchsorted(self.frames.times_s, edges_s)
        return np.stack([first, np.minimum(last - first, steps.window_frames)], axis=1)

    def is_still(self, start: int = 0, length: int | None = None) -> bool:
        return is_still(self.frames.values[start:][:length], self.bundle.preprocessing)


class Take(NamedTuple):
    """Recordings that began together, with a track for each model that has one to read.
    The longest track comes first."""

    source: str
    tracks: Sequence[Track]


def make_take(bundles: Sequence[Bundle], recordings: Sequence[Recording]) -> Take:
    """Hand each recording to the models of its modality: in order if they are as many, so that
    two IMU models can take a sensor each, and otherwise one recording to them all."""
    source = "+".join(recording.source for recording in recordings)
    tracks = []
    for modality in dict.fromkeys(recording.modality for recording in recordings):
        given = [recording for recording in recordings if recording.modality == modality]
        # With no taker, the first model says why it is not one.
        takers = [i for i, b in enumerate(bundles) if b.preprocessing.modality == modality] or [0]
        if len(given) not in (1, len(takers)):
            raise OvharError(
                f"{source} joins {len(given)} {modality} recordings. Give one for each "
                f"{modality} model, or put several sensors' files in one folder."
            )
        for model, recording in zip(takers, given * len(takers), strict=False):
            frames = bundles[model].frames(recording)
            # The last sample lasts as long as the one before it.
            *before_s, last_s = recording.times_s[-2:].tolist()
            end_s = 2 * last_s - before_s[0] if before_s else np.inf
            tracks.append(Track(model, bundles[model], frames, recording.source, end_s))
    return Take(source, sorted(tracks, key=lambda track: -track.frames.times_s[-1]))


def embed_whole(tracks: Sequence[Track]) -> list[np.ndarray]:
    """The mean over each track's windows. Tracks that fit one network run in shared batches."""
    groups = defaultdict(list)
    for index, track in enumerate(tracks):
        groups[track.model, track.frames.values.shape[1]].append(index)
    means = {}
    for indices in groups.values():
        values, _, spans = zip(*(tracks[i].frames for i in indices), strict=True)
        offsets = np.cumsum([0, *map(len, values[:-1])])
        embeddings = tracks[indices[0]].bundle.network.embed(
            np.concatenate(values),
            np.concatenate(
                [own + np.array([at, 0]) for own, at in zip(spans, offsets, strict=True)]
            ),
        )
        ends = np.cumsum([len(own) for own in spans])
        for index, own, end in zip(indices, spans, ends, strict=True):
            mean = embeddings[end - len(own) : end].mean(axis=0, dtype=np.float64)
            means[index] = _finite(mean, tracks[index])
    return [means[index].astype(np.float32) for index in range(len(tracks))]


def _finite(embeddings: np.ndarray, track: Track) -> np.ndarray:
    if not np.isfinite(embeddings).all():
        raise OvharError(
            f"{track.source}: {track.bundle.source} gives NaN for it. Check the recording's units."
        )
    return embeddings


def weigh_whole(judge: Judge, takes: Sequence[Take]) -> Evidence:
    """One row for each take."""
    owned = [(row, track) for row, take in enumerate(takes) for track in take.tracks]
    means = embed_whole([track for _, track in owned])
    embeddings = np.zeros((len(judge.bundles), len(takes), len(means[0])), dtype=np.float32)
    for (row, track), mean in zip(owned, means, strict=True):
        embeddings[track.model, row] = mean
    still = [all(track.is_still() for track in take.tracks) for take in takes]
    return judge.weigh(list(embeddings), np.array(still))


def weigh_stretches(
    judge: Judge, take: Take, starts_s: np.ndarray, ends_s: np.ndarray, still: np.ndarray
) -> Evidence:
    """One row for each stretch of time. A track that covers under half of one has no say in it."""
    needed = ~still | judge.reads_rest
    shape = len(judge.bundles), len(still), judge.bundles[0].network.embedding_size
    embeddings = np.zeros(shape, dtype=np.float32)
    for track in take.tracks:
        steps, spans = track.bundle.preprocessing, track.spans(starts_s, ends_s)
        wanted_s = np.minimum(ends_s - starts_s, steps.window_s)
        rows = needed & (spans[:, 1] >= wanted_s * steps.rate_hz / 2)
        if rows.any():
            own = track.bundle.network.embed(track.frames.values, spans[rows])
            embeddings[track.model, rows] = _finite(own, track)
    return judge.weigh(list(embeddings), still)


def segments(
    judge: Judge, evidence: Evidence, starts_s: np.ndarray, ends_s: np.ndarray
) -> list[Segment]:
    answers = zip(judge.answers(evidence), starts_s.tolist(), ends_s.tolist(), strict=True)
    return [Segment(**vars(answer), start_s=start, end_s=end) for answer, start, end in answers]


def window_segments(judge: Judge, take: Take) -> Iterable[Segment]:
    """An answer for each window of the longest track."""
    lead = take.tracks[0]
    windows, times_s = lead.frames.spans, lead.frames.times_s
    for spans in np.split(windows, range(_WINDOWS_AT_ONCE, len(windows), _WINDOWS_AT_ONCE)):
        starts_s = times_s[spans[:, 0]]
        ends_s = starts_s + spans[:, 1] / lead.bundle.preprocessing.rate_hz
        still = np.ones(len(spans), dtype=bool)
        for track in take.tracks:
            still &= [n == 0 or track.is_still(i, n) for i, n in track.spans(starts_s, ends_s)]
        evidence = weigh_stretches(judge, take, starts_s, ends_s, still)
        yield from segments(judge, evidence, starts_s, ends_s)
