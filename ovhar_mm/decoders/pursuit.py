"""From vectors of the motion space back to programs, by greedy pursuit over verbs and modifiers.

The first block of the code says which terms are present. The other two then say of each term on
which side it is and how late it comes, which settles what belongs to which limb and phase.
"""

from dataclasses import dataclass, field
from functools import cache

import numpy as np

from ovhar_mm.core.atoms import PARTS, SLOT_OF, SLOTS, VERBS, Atom, Program, slots_of
from ovhar_mm.core.codes import DIMENSIONS, ORDER_WEIGHT, SIDE_WEIGHT, energies
from ovhar_mm.core.vectors import unit

_MAX_TERMS = 12
_MIN_GAIN = 0.005  # of cosine: a term that explains less is not worth saying
_SIDED = 0.35  # on a scale from -1 (left) to 1 (right)
_PHASE_GAP = 0.7  # on a scale from -1 (first) to 1 (last)
# An atom takes one word from each group. Any other word's group is its slot.
_GROUP = {"up": "rise", "down": "rise", "forward": "depth", "backward": "depth"}
_GROUP |= {word: "height" for word in SLOTS["place"] if word != "other_hand"}


@dataclass(frozen=True)
class _Bank:
    """One row a term. Each has a few attributes: `dims` and `weights` are (attributes, terms)."""

    terms: list[tuple[str, str]]  # (part, verb) or (kind, modifier)
    dims: np.ndarray
    weights: np.ndarray
    verbs: np.ndarray  # which terms are verbs
    admits: np.ndarray  # (terms, terms): the modifiers that a verb takes
    twins: np.ndarray  # (terms, terms): the same word for one limb and for both
    side_dims: np.ndarray  # as `dims`, in the other two blocks; -1 where a block has none
    order_dims: np.ndarray


@dataclass
class _Draft:
    part: str
    verb: str
    side: float
    lateness: float
    words: dict[str, tuple[str, float]] = field(default_factory=dict)  # group -> word, lateness

    def rivals(self, other: "_Draft") -> bool:
        return (
            PARTS[self.part][0] == PARTS[other.part][0]
            and abs(self.side - other.side) < 2 * _SIDED
            and abs(self.lateness - other.lateness) < _PHASE_GAP
        )


def decode(codes: np.ndarray) -> list[Program]:
    """For each row, a short program whose code lies close to it."""
    bank, codes = _bank(), codes.astype(np.float32)
    picks = _pursue(bank, codes)
    sides = _share(bank, codes, picks, bank.side_dims) / SIDE_WEIGHT
    latenesses = _share(bank, codes, picks, bank.order_dims) / ORDER_WEIGHT
    rows = zip(picks.tolist(), sides.tolist(), latenesses.tolist(), strict=True)
    return [
        _assemble([(*bank.terms[i], s, late) for i, s, late in zip(*row, strict=True) if i >= 0])
        for row in rows
    ]


@cache
def _bank() -> _Bank:
    verbs = [
        (part, verb) for part, (kind, side, _) in PARTS.items() if not side for verb in VERBS[kind]
    ]
    rows = {(part, verb): energies(Atom(part, verb), part not in VERBS)[0] for part, verb in verbs}
    takers: dict[tuple[str, str], list[int]] = {}
    for index, (part, verb) in enumerate(verbs):
        for word in (word for slot in slots_of(part, verb) for word in SLOTS[slot]):
            term = (PARTS[part][0], word)
            takers.setdefault(term, []).append(index)
            if term not in rows:
                energy = energies(Atom(part, verb, frozenset([word])), part not in VERBS)[0]
                rows[term] = energy * (energy > rows[part, verb])
    terms, matrix = list(rows), np.sqrt(np.stack(list(rows.values())))
    dims = np.argsort(-matrix, axis=1)[:, : (matrix > 0).sum(axis=1).max()].T
    admits = np.zeros((len(terms), len(terms)), bool)
    for column, term in enumerate(terms):
        admits[takers.get(term, []), column] = True
    names = np.array([f"{PARTS[part][0]} {word}" for part, word in terms])
    index_of = {name: index for index, name in enumerate(DIMENSIONS)}
    side, order = (
        np.array([index_of.get(f"{block} {name}", -1) for name in DIMENSIONS])[dims]
        for block in ("side", "order")
    )
    weights, is_verb = np.take_along_axis(matrix.T, dims, 0), np.arange(len(terms)) < len(verbs)
    return _Bank(terms, dims, weights, is_verb, admits, names == names[:, None], side, order)


def _share(bank: _Bank, codes: np.ndarray, picks: np.ndarray, block: np.ndarray) -> np.ndarray:
    """How large each picked term is in another block, beside its size in the first."""
    rows, dims = np.arange(len(codes))[:, None], block[:, picks]
    weights = bank.weights[:, picks] ** 4 * (dims >= 0)
    present = (weights * codes[rows, bank.dims[:, picks]]).sum(axis=0)
    return (weights * codes[rows, dims]).sum(axis=0) / present.clip(min=1e-3)


def _pursue(bank: _Bank, codes: np.ndarray) -> np.ndarray:
    """(codes, _MAX_TERMS) terms in the order found, padded with -1. The first is always a verb."""
    picks = np.full((len(codes), _MAX_TERMS), -1)
    rows = np.arange(len(codes))
    target = unit(codes)
    built = np.zeros_like(target)
    allowed = np.tile(bank.verbs, (len(codes), 1))
    used = np.zeros_like(allowed)
    wanted = target[:, bank.dims]
    cosine = np.full(len(codes), -np.inf)
    for step in range(_MAX_TERMS):
        have = built[:, bank.dims]
        more = np.maximum(bank.weights - have, 0)
        dot = np.einsum("nat,nat->nt", more, wanted) + (built * target).sum(1, keepdims=True)
        square = np.einsum("nat,nat->nt", more, have + bank.weights) + (built**2).sum(1)[:, None]
        scores = np.where(allowed & ~used, dot / np.sqrt(square), -2)
        best, reached = scores.argmax(axis=1), scores.max(axis=1)
        going = reached > cosine + _MIN_GAIN
        rows, best, cosine = rows[going], best[going], reached[going]
        if not len(rows):
            break
        picks[rows, step] = best
        target, wanted, built = target[going], wanted[going], built[going]
        allowed, used = allowed[going] | bank.admits[best], used[going] | bank.twins[best]
        cells = np.arange(len(rows)), bank.dims[:, best]
        built[cells] = np.maximum(built[cells], bank.weights[:, best])
    return picks


def _assemble(terms: list[tuple[str, str, float, float]]) -> Program:
    drafts: list[_Draft] = []
    for draft in (_Draft(*term) for term in terms if term[1] not in SLOT_OF):
        # Two verbs for one limb at one time are doubt between them, and the first is likelier.
        if not any(draft.rivals(other) for other in drafts):
            drafts.append(draft)
    for kind, word, side, lateness in terms:
        if word in SLOT_OF:
            _attach(drafts, kind, word, side, lateness)
    phases: list[list[Atom]] = []
    start = -np.inf
    for lateness, atom in sorted(map(_finished, drafts), key=lambda timed: timed[0]):
        if lateness > start + _PHASE_GAP:
            phases.append([])
            start = lateness
        phases[-1].append(atom)
    return tuple(map(tuple, phases))


def _attach(drafts: list[_Draft], kind: str, word: str, side: float, lateness: float) -> None:
    """Give a modifier to the verb nearest in side and time, or else to a repeat of that verb."""
    group = _GROUP.get(word, SLOT_OF[word])
    takers = [d for d in drafts if (kind, SLOT_OF[word]) in _slots(d.part, d.verb)]
    if not takers:
        return
    draft = min(
        takers, key=lambda d: abs(d.side - side) + abs(d.lateness - lateness) + (group in d.words)
    )
    if group not in draft.words:
        draft.words[group] = word, lateness
    elif abs(draft.words[group][1] - lateness) > _PHASE_GAP:
        draft.lateness = draft.words[group][1]
        drafts.append(
            _Draft(draft.part, draft.verb, draft.side, lateness, {group: (word, lateness)})
        )


@cache
def _slots(part: str, verb: str) -> set[tuple[str, str]]:
    return {(PARTS[part][0], slot) for slot in slots_of(part, verb)}


def _finished(draft: _Draft) -> tuple[float, Atom]:
    part = draft.part
    if abs(draft.side) > _SIDED and "coupling" not in draft.words:
        part = f"{'right' if draft.side > 0 else 'left'}_{PARTS[part][0]}"
    words = frozenset(word for word, _ in draft.words.values())
    if len(words & SLOTS["place"].keys()) > 1:
        words -= {"other_hand"}
    return draft.lateness, Atom(part, draft.verb, words)
