"""A long recording as labelled segments.

Every stretch from one possible cut to another that fits a window is scored as if it were a clip.
Dynamic programming then picks the chain of stretches and labels that explains the signal best.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ovhar_mm.core.prediction import Prediction, Segment, time_by_label
from ovhar_mm.core.vectors import unit
from ovhar_mm.runtime.cuts import Intervals, find_intervals
from ovhar_mm.runtime.judge import Evidence, Judge
from ovhar_mm.runtime.tracks import Take, segments, weigh_stretches

# Costs are in seconds of a perfect score, and fall to nothing at a full stop.
_CUT_COST = 0.6
_CHANGE_COST = 0.5
_PAUSE_REWARD = 0.25
_MIN_ACTION_S = 1.0
# A stretch is never cut as neatly as the clips that rejection was calibrated on.
_ROUGH_CUT_ALLOWANCE = 0.1
# Unknown motions join only if their embeddings are this alike, so that their words stay apt.
_SAME_MOTION = 0.7
_INTERVALS_PER_BLOCK = 512


class _Chain(NamedTuple):
    """Stretches in time order. The label after the last class's is `unknown`."""

    starts_s: np.ndarray
    ends_s: np.ndarray
    labels: np.ndarray
    evidence: Evidence

    def part(self, rows: slice) -> "_Chain":
        evidence = Evidence(*(field[rows] for field in self.evidence))
        return _Chain(self.starts_s[rows], self.ends_s[rows], self.labels[rows], evidence)

    def then(self, other: "_Chain") -> "_Chain":
        starts_s, ends_s, labels = map(np.concatenate, zip(self[:3], other[:3], strict=True))
        evidence = map(np.concatenate, zip(self.evidence, other.evidence, strict=True))
        return _Chain(starts_s, ends_s, labels, Evidence(*evidence))


def timeline(judge: Judge, take: Take) -> list[Segment]:
    """Segments that cover the take's longest track, gaps aside."""
    found: list[Segment] = []
    unfinished = None
    for block in _blocks(find_intervals(take)):
        chain = _best_chain(judge, take, block)
        chain = _joined(unfinished.then(chain) if unfinished else chain)
        done, unfinished = chain.part(slice(-1)), chain.part(slice(-1, None))
        found += segments(judge, done.evidence, done.starts_s, done.ends_s)
    assert unfinished
    ends_s = unfinished.ends_s.clip(max=take.tracks[0].end_s)
    return found + segments(judge, unfinished.evidence, unfinished.starts_s, ends_s)


def summarise(source: str, found: Sequence[Segment]) -> Prediction:
    """The whole recording takes the answer of the longest segment of the longest-lasting class."""
    totals_s = time_by_label(found)
    main = max(found, key=lambda s: (s.label is not None, totals_s[s.label], s.duration_s))
    fields = main.label, main.score, main.description, main.class_names, main.class_scores
    return Prediction(*fields, source, found)


def _blocks(intervals: Intervals) -> Iterator[Intervals]:
    """Bounds memory. Each block ends at a clear pause, which no action is likely to span."""
    first, half = 0, _INTERVALS_PER_BLOCK // 2
    while first < len(intervals.rest):
        end = first + 2 * half
        if end < len(intervals.rest):
            end -= int(intervals.pause[end : end - half : -1].argmax())
        yield Intervals(*(field[first:end] for field in intervals))
        first = end


def _candidates(block: Intervals, window_s: float) -> tuple[np.ndarray, np.ndarray]:
    """The first and last interval of each stretch to score, ordered by the last."""
    count = len(block.rest)
    apart = block.rest[1:] | block.rest[:-1] | (block.starts_s[1:] > block.ends_s[:-1])
    bout = np.append(0, np.cumsum(apart))
    reach = np.arange(count) - np.searchsorted(block.starts_s, block.ends_s - window_s - 1e-6)
    last, extra = np.nonzero(np.arange(reach.max() + 1) <= reach[:, None])
    first = last - extra
    within = bout[first] == bout[last]
    return first[within], last[within]


def _best_chain(judge: Judge, take: Take, block: Intervals) -> _Chain:
    first, last = _candidates(block, take.tracks[0].bundle.preprocessing.window_s)
    starts_s, ends_s = block.starts_s[first], block.ends_s[last]
    durations_s = ends_s - starts_s
    evidence = weigh_stretches(judge, take, starts_s, ends_s, block.rest[first])
    lenient = evidence.reject_below - _ROUGH_CUT_ALLOWANCE * evidence.reject_below.clip(min=0)
    evidence = evidence._replace(reject_below=lenient)
    can_be_unknown = judge.reject or not judge.names
    unknown = evidence.reject_below + 1e-6 if can_be_unknown else np.full(len(first), -np.inf)
    gains = np.column_stack([evidence.scores, unknown]) * durations_s[:, None]
    doubt = 1 - block.pause
    costs = _CUT_COST * doubt[first] - _PAUSE_REWARD + (_MIN_ACTION_S - durations_s).clip(min=0)
    rows, labels = _viterbi(first, last, gains - costs[:, None], _CHANGE_COST * doubt)
    chosen = Evidence(*(field[rows] for field in evidence))
    return _Chain(starts_s[rows], ends_s[rows], labels, chosen)


def _viterbi(
    first: np.ndarray, last: np.ndarray, gains: np.ndarray, change_costs: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The rows and columns of `gains` that tile the intervals with the highest sum, when a label
    that differs from the one before costs `change_costs` at its first interval."""
    count = len(change_costs)
    bounds = np.searchsorted(last, np.arange(count + 1))
    # For each cut and label: the best sum that ends there, and the best that may go on from there.
    ending = np.zeros((count + 1, gains.shape[1]))
    entering = np.zeros_like(ending)
    for cut in range(1, count + 1):
        rows = slice(bounds[cut - 1], bounds[cut])
        ending[cut] = (entering[first[rows]] + gains[rows]).max(axis=0)
        if cut < count:
            entering[cut] = np.maximum(ending[cut], ending[cut].max() - change_costs[cut])

    path = []
    cut, label = count, ending[count].argmax()
    while cut:
        rows = slice(bounds[cut - 1], bounds[cut])
        row = rows.start + (entering[first[rows], label] + gains[rows, label]).argmax()
        path.append((row, label))
        cut = first[row]
        if ending[cut, label] < entering[cut, label]:
            label = ending[cut].argmax()
    chosen, labels = np.array(path[::-1]).T
    return chosen, labels


def _joined(chain: _Chain) -> _Chain:
    """Neighbours with one label become one stretch, with their evidence averaged over time."""
    embeddings, scores, reject_below, still = chain.evidence
    directions = unit(embeddings)
    alike = (directions[1:] * directions[:-1]).sum(axis=1) > _SAME_MOTION
    joins = (chain.labels[1:] == chain.labels[:-1]) & (chain.starts_s[1:] <= chain.ends_s[:-1])
    joins &= (chain.labels[1:] < scores.shape[1]) | (
        (still[1:] == still[:-1]) & (alike | still[1:])
    )
    firsts = np.flatnonzero(np.append(True, ~joins))
    starts_s, ends_s = chain.starts_s[firsts], chain.ends_s[np.append(firsts[1:], 0) - 1]
    durations_s = (chain.ends_s - chain.starts_s).astype(np.float32)
    totals_s = np.add.reduceat(durations_s, firsts)

    def mean(rows: np.ndarray) -> np.ndarray:
        return (np.add.reduceat(rows.T * durations_s, firsts, axis=-1) / totals_s).T

    evidence = Evidence(mean(embeddings), mean(scores), mean(reject_below), mean(still) > 0.5)
    return _Chain(starts_s, ends_s, chain.labels[firsts], evidence)
