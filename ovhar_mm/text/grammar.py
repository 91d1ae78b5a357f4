"""The paraphrases in `assets/motion_text`, and the little English that inflects them.

An entry lists templates, separated by ``;``. In a template:

- ``(a|b|)`` is a choice, and ``<name>`` is one item of that list in `terms.yaml`;
- ``{hand}`` is the moving limb, called by that noun: "the left hand", "both hands";
- the first word is a verb, as is any ``~word``; a template that starts with ``=`` has no verb.

A key is the program that its templates mean, with ``|`` between equally good readings. Its ``arm``
and ``leg`` stand for either side, or both. An entry for the left stands for its mirror image too.
"""

import re
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any, Literal

import yaml

from ovhar_mm.core.atoms import Program, parse
from ovhar_mm.core.files import ASSETS

MOTION_TEXT = ASSETS / "motion_text"
Form = Literal["base", "s", "ing", "ed"]

_CHOICE = re.compile(r"\(([^()]*)\)")
_LIST = re.compile(r"<(\w+)>")
_SIDED = re.compile(r"(?<![a-z])(left|right(?! angle)|(anti|counter)?-?clockwise)(?=wards?\b|_|\b)")
_MIRRORED = {"left": "right", "right": "left", "clockwise": "anticlockwise"}
_SHORT_SYLLABLE = re.compile(r"^(qu|squ|[^aeiou])*[aeiou][^aeiouwxy]$|^begin$")
_PARTICIPLES = dict(
    pair.split(":")
    for pair in "beat:beaten bend:bent bring:brought catch:caught cut:cut do:done draw:drawn "  # noqa: SIM905
    "drive:driven fling:flung give:given hit:hit hold:held keep:kept lay:laid leave:left let:let "
    "make:made put:put send:sent set:set shake:shaken shoot:shot slide:slid spin:spun "
    "spread:spread stick:stuck strike:struck sweep:swept swing:swung take:taken throw:thrown "
    "thrust:thrust wind:wound withdraw:withdrawn wring:wrung".split()
)


@dataclass(frozen=True)
class Phrase:
    meaning: Program
    templates: tuple[str, ...]


def read_entries(pattern: str) -> list[tuple[str, Any]]:
    """The entries of all the text files whose names match."""
    texts = (path.read_text(encoding="utf-8-sig") for path in sorted(MOTION_TEXT.glob(pattern)))
    return [entry for text in texts for entry in yaml.load(text, yaml.CBaseLoader).items()]


def _templates(entry: str) -> tuple[str, ...]:
    return tuple(template.strip(' "') for template in entry.split(";"))


@cache
def phrases() -> tuple[Phrase, ...]:
    entries = read_entries("phrases_*.yaml")
    entries += [(mirror(key), mirror(entry)) for key, entry in entries if "left" in key]
    return tuple(
        Phrase(parse(reading), _templates(entry))
        for key, entry in entries
        for reading in key.split("|")
    )


@cache
def terms(section: str) -> dict[str, tuple[str, ...]]:
    """The templates for each name in `modifiers`, `adjectives` or `lists`."""
    entries = dict(read_entries("terms.yaml"))[section]
    return {name: _templates(entry) for name, entry in entries.items()}


def expand(template: str, rng: Random) -> str:
    """Make every choice in a template."""
    while "<" in template:
        template = _LIST.sub(lambda found: rng.choice(terms("lists")[found[1]]), template)
    while "(" in template:
        template = _CHOICE.sub(lambda found: rng.choice(found[1].split("|")), template)
    return " ".join(template.split())


@cache
def inflect(verb: str, form: Form) -> str:
    if form == "base":
        return verb
    if form == "ed" and verb in _PARTICIPLES:
        return _PARTICIPLES[verb]
    if form != "ing" and re.search("[^aeiou]y$", verb):
        return f"{verb[:-1]}ie{form[-1]}"
    if form == "s":
        return verb + ("es" if re.search("(s|x|z|ch|sh|o)$", verb) else "s")
    if form == "ing" and verb.endswith("ie"):
        return f"{verb[:-2]}ying"
    return verb.removesuffix("e") + verb[-1] * bool(_SHORT_SYLLABLE.search(verb)) + form


def mirror(text: str) -> str:
    """A sentence or a program's notation in lower case, with left and right exchanged."""
    return _SIDED.sub(lambda found: _MIRRORED.get(found[0], "clockwise"), text.lower())


def plural(noun: str) -> str:
    return "feet" if noun == "foot" else f"{noun}s"
