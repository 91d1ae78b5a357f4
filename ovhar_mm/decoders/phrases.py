"""Phrase inversion: the sentence of atomic motions that best explains an embedding."""

import re
from collections.abc import Sequence
from functools import lru_cache
from random import Random

import numpy as np

from ovhar_mm import __version__
from ovhar_mm.core.atoms import PAIRS, PARTS, SLOT_OF, SLOTS, VERBS, Atom, Program
from ovhar_mm.core.codes import code
from ovhar_mm.core.files import atomic_path, cache_dir, digest, stamps
from ovhar_mm.decoders.lookup import unit
from ovhar_mm.decoders.pursuit import decode
from ovhar_mm.text.adapter import TAGGER_PATH
from ovhar_mm.text.everyday import everyday
from ovhar_mm.text.grammar import inflect
from ovhar_mm.text.space import TextSpace
from ovhar_mm.text.tagger import Tagger, read_arrays, words_of

_PHRASES = 320
_RIDGE = 0.4
# Where a reader is better served than by the definitions in `core.atoms`.
_VERB_WORDING = {
    "arm reach": "bring {hand}",
    "arm hold": "hold {hand}",
    "arm move": "move {part}",
    "arm swing": "swing {part}",
    "arm wave": "wave {hand}",
    "arm circle": "draw a circle with {hand}",
    "arm trace": "trace a figure with {hand}",
    "arm tap": "tap {hand}",
    "arm twist": "twist {forearm}",
    "arm fiddle": "work with the fingers of {hand}",
    "arm curl": "curl {part} at the elbow",
    "arm rest": "rest {part} beside the body",
    "leg lift": "lift {knee}",
    "leg kick": "kick {part}",
    "leg raise": "raise {part}",
    "leg curl": "fold {part} up behind",
    "leg tap": "tap {foot}",
    "leg bend": "bend {knee}",
    "leg rest": "keep {part} straight",
    "trunk bend": "bend the torso",
    "trunk lean": "lean",
    "trunk twist": "twist the torso",
    "leg press": "press with {part}",
    "body squat": "squat",
    "body jump": "jump",
    "body turn": "turn round",
    "body pedal": "pedal",
}
_WORD_WORDING = {
    "reclined": "with the upper body propped up",
    "cornered": "in straight strokes",
    "frontal": "in the air",
    "horizontal": "horizontally",
    "sagittal": "like a wheel",
    "head_top": "at the head",
    "side": "at the side",
    "across": "across the body",
    "chest_high": "at chest height",
    "straight": "with {joint} straight",
    "bent": "with {joint} bent",
    "joined": "together",
    "small": "slightly",
    "large": "widely",
    "repeated": "repeatedly",
}
_HIGH = {"chest_high", "head_high", "overhead", "head_top", "face", "mouth", "ear", "neck"}
_NOUNS = {"arm": ("hand", "forearm", "elbow"), "leg": ("foot", "knee")}


class PhraseInverter:
    """Describes embeddings of one space, with no generation.

    A plain encoder's embeddings are first mapped onto motion codes by `bank`, a linear map fitted
    to the embeddings of everyday phrases and of `seen`, the descriptions that the model was trained
    on, between which its predictions lie. Pass a stored `bank` to describe with no text model.
    """

    def __init__(
        self, space: TextSpace, bank: np.ndarray | None = None, seen: Sequence[str] = ()
    ) -> None:
        self.bank = _bank(space, seen) if bank is None and not space.motion else bank

    def describe(self, embeddings: np.ndarray) -> list[str]:
        codes = embeddings if self.bank is None else embeddings @ self.bank.T
        return [sentence(program) for program in decode(codes)]


def sentence(program: Program) -> str:
    """A program in plain words."""
    phases = []
    for first, *others in program:
        meanwhile = " and ".join(_phrase(atom, continuous=True) for atom in others)
        phases.append(f"{_phrase(first)} while {meanwhile}" if others else _phrase(first))
    return ", then ".join(phases).capitalize() + "."


@lru_cache(maxsize=4096)
def _phrase(atom: Atom, continuous: bool = False) -> str:
    part, nouns = PARTS[atom.part][2], _NOUNS.get(atom.kind, ("",))
    called = {noun: part.replace(atom.kind, noun).replace("foots", "feet") for noun in nouns}
    joint = f"the {nouns[-1]}{'s' * (atom.part in PAIRS)}"
    wording = _VERB_WORDING.get(f"{atom.kind} {atom.verb}", VERBS[atom.kind][atom.verb][0])
    said = {w: _WORD_WORDING.get(w, SLOTS[s][w]) for w, s in SLOT_OF.items() if w in atom.modifiers}
    if atom.verb == "reach":
        said = {word: re.sub("^at ", "to ", text) for word, text in said.items()}
        if not any(map(atom.get, ("place", "bearing", "height"))):
            wording = "reach out {part}"
        elif atom.modifiers & _HIGH:
            wording = "raise {hand}"
    if "large" in said and atom.kind != "arm":
        said["large"] = "a long way"
    speed = [said.pop(word) for word in atom.words("speed")]
    verb, *rest = wording.split()
    words = [*speed, inflect(verb, "ing" if continuous else "base"), *rest, *said.values()]
    return " ".join(words).format(part=part, joint=joint, **called)


def _bank(space: TextSpace, seen: Sequence[str]) -> np.ndarray:
    """(CODE_SIZE, width): ridge regression from each phrase's embedding to its code."""
    key = digest(space.encoder.key, __version__, stamps([TAGGER_PATH]), list(seen))
    path = cache_dir("phrases") / f"{key}.npy"
    if not path.exists():
        # Half are in this module's words, and half in free ones.
        chosen = Random(0).sample([a for a in everyday() if a.texts], _PHRASES)
        texts = [a.texts[0] if i % 2 else sentence(a.programs[0]) for i, a in enumerate(chosen)]
        read = Tagger(*read_arrays(TAGGER_PATH)).codes([words_of(text) for text in seen])
        vectors = unit(space.encode([*texts, *seen]))
        codes = np.stack([*(code(activity.programs[0]) for activity in chosen), *read])
        gram = vectors @ vectors.T
        spread = 1 - gram.mean()  # Some encoders keep all sentences in a narrow cone.
        mixes = np.linalg.solve(gram + _RIDGE * spread * np.eye(len(gram)), codes)
        with atomic_path(path) as partial:
            np.save(partial, (mixes.T @ vectors).astype(np.float32))
    return np.load(path)
