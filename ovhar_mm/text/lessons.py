"""What the tagger learns from: texts of every register, each with the code that it means."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

import numpy as np

from ovhar_mm.core.atoms import Program
from ovhar_mm.core.codes import code
from ovhar_mm.text.captions import posture_caption, random_caption, varied_caption
from ovhar_mm.text.everyday import Everyday
from ovhar_mm.text.grammar import expand, inflect

_ODDS = {"text": 27, "name": 16, "joined": 4, "retold": 18, "posture": 8, "random": 27}
_UNSAID = 0.15  # of a known activity's modifiers, which the tagger must then infer


def lessons(activities: Sequence[Everyday], rng: Random) -> Iterator[tuple[str, np.ndarray]]:
    """An endless stream. Sided texts come for either side, sideless ones for the usual side."""
    both_ways = [*activities, *(activity.mirrored() for activity in activities)]
    texts = [(text, activity) for activity in both_ways for text in activity.texts]
    names = [(name, activity) for activity in both_ways for name in activity.names]
    in_use = {word for text, _ in texts + names for word in text.lower().split()}
    while True:
        (kind,) = rng.choices(list(_ODDS), list(_ODDS.values()))
        text, activity = rng.choice(names if kind == "name" else texts)
        program = rng.choice(activity.programs)
        if kind == "name":
            verb, space, rest = text.partition(" ")
            going = inflect(verb, "ing")
            text = going + space + rest if going in in_use and rng.random() < 0.4 else text
        elif kind == "text" and rng.random() < 0.15:
            text = _with_name(text, activity, rng)
        elif kind == "joined":
            later, other = rng.choice(rng.choice((names, texts)))
            text = rng.choice((text, *activity.names[:1])).rstrip(".")
            text = f"{text} {expand('<sequel>', rng)} {later}"
            program += rng.choice(other.programs)
        elif kind == "retold":
            text = varied_caption(_thinned(program, rng), rng)
            text = _with_name(text, activity, rng) if rng.random() < 0.25 else text
        elif kind in ("posture", "random"):
            program, text = (posture_caption if kind == "posture" else random_caption)(rng)
        yield text, code(program)


def _with_name(text: str, activity: Everyday, rng: Random) -> str:
    if not activity.names:
        return text
    name = rng.choice(activity.names)
    as_if = f"{text.rstrip('.')} {expand('<like>', rng)} {name}"
    return rng.choice((as_if, as_if, f"{name}: {text}"))


def _thinned(program: Program, rng: Random) -> Program:
    def kept(words: frozenset[str]) -> frozenset[str]:
        return frozenset(word for word in sorted(words) if rng.random() > _UNSAID)

    return tuple(
        tuple(replace(atom, modifiers=kept(atom.modifiers)) for atom in phase) for phase in program
    )
