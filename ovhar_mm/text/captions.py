"""Varied captions for motion programs, composed from paraphrases."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from random import Random

from ovhar_mm.core.atoms import PAIRS, SLOT_OF, SLOTS, Atom, Program, parse_atom, slots_of
from ovhar_mm.text.grammar import Form, Phrase, expand, inflect, phrases, plural, terms

_NOUN = re.compile(r"\{(\w+)\}")
_VERB = re.compile(r"~(\w+)")
_OBJECT_FIRST = re.compile(r"~(\w+) (\{\w+\}|the (?:head|torso|trunk|body|upper body|hips|knees))")
_ANY_NOUN = {"arm": "(arm|arm|arm|hand|hand|hand|forearm)", "leg": "(leg|foot)"}
_CALLED = {
    "side": "(the|the|the|the|your|their|his|her|) {side} {noun}",
    "one": "(one|one|one|the|the|your|a|a single|their) {noun}",
    "pair": "(both|both|both|both|the|the|your|their|the two|the left and right|) {nouns}",
}
_VOICES = ("order",) * 7 + ("person",) * 4 + ("gerund",) * 3 + ("limb",) * 5 + ("passive",)
_SLOT_ODDS = {"direction": 0.6, "lying": 0.8, "axis": 0.6, "height": 0.4, "bearing": 0.3}
_SLOT_ODDS |= {"sense": 0.6, "shape": 0.8, "coupling": 0.25, "repeat": 0.2, "speed": 0.2}
_OPPOSITES = ("up down", "forward backward", "left right outward inward")
_LYING = (
    "(supine|supine|supine|prone)",
    "supine (reclined (small|large|)|)",
    "(on_left|on_right) (curled|)",
    "(on_left|on_right) rolled (small|large|)",
)
_LIMBS_AT_REST = {
    "arm": (
        "rest",
        "hold (head_top|head_top|head_top|face|chest|belly|hip|thigh|other_shoulder)",
        "(rest|hold (side|side|front) (low|chest_high|head_high|overhead||))",
    ),
    "leg": ("rest", "(rest|bend)", "bend (small|large||)", "(cross|spread)"),
}


@dataclass(frozen=True)
class _Clause:
    """A phrase said of one part, and the modifiers that are still to be said."""

    phrase: Phrase
    atom: Atom
    extra: frozenset[str]

    @property
    def meaning(self) -> Program:
        first = self.phrase.meaning[0][0]

        def filled(atom: Atom) -> Atom:
            if atom.part != first.part:
                return atom
            return Atom(self.atom.part, atom.verb, atom.modifiers | self.extra)

        return tuple(tuple(map(filled, phase)) for phase in self.phrase.meaning)


def varied_caption(program: Program, rng: Random) -> str:
    """One of the very many ways to say a program."""
    return _sentence([[_clause_for(atom, rng) for atom in phase] for phase in program], rng)


def random_caption(rng: Random) -> tuple[Program, str]:
    """A program and a caption. It spans the grammar, and cares little for what is likely."""
    phases: list[list[_Clause]] = []
    for _ in range(rng.choice((1, 1, 1, 1, 2, 2, 2, 3))):
        same = phases[-1][0].atom if phases and rng.random() < 0.6 else None
        phase = [_random_clause(rng, same)]
        for _ in range(rng.choice((0, 0, 0, 0, 1, 1, 2))):
            clause = _random_clause(rng, None)
            if len(clause.phrase.meaning) == 1 and not any(_clash(clause, c) for c in phase):
                phase.append(clause)
        phases.append(phase)
    program: list[tuple[Atom, ...]] = []
    for lead, *others in phases:
        first, *rest = lead.meaning
        program += [(*first, *(atom for other in others for atom in other.meaning[0])), *rest]
    return tuple(program), _sentence(phases, rng)


def posture_caption(rng: Random) -> tuple[Program, str]:
    """A lying posture, told as a state: there, 'the arm is extended' is no movement."""
    atoms = [parse_atom(f"body lie {expand(rng.choice(_LYING), rng)}")]
    for kind, ways in _LIMBS_AT_REST.items():
        one, other = rng.sample(("left", "right"), 2)
        parts = rng.choice(
            (
                [],
                [f"{kind}s"],
                [f"{kind}s"],
                [f"{one}_{kind}"],
                [f"{one}_{kind}", f"{other}_{kind}"],
            )
        )
        atoms += [parse_atom(f"{part} {expand(rng.choice(ways), rng)}") for part in parts]
    lying, *limbs = (_clause_for(atom, rng) for atom in atoms)
    pieces = [_said(lying, rng.choice(("order", "gerund", "gerund", "limb")), None, rng)]
    before = None
    for clause in limbs if rng.random() < 0.6 else limbs[::-1]:
        states = tuple(t for t in clause.phrase.templates if t.startswith("="))
        still = (
            replace(clause, phrase=replace(clause.phrase, templates=states)) if states else clause
        )
        pieces += ["(,|,|with|, with|and|while|.)", _said(still, "state", before, rng)]
        before = clause.atom
    pieces += [", <contact>"] * rng.choice((0, 0, 1, 1, 2))
    return (tuple(atoms),), _tidy(expand(" ".join(pieces), rng))


def _clash(one: _Clause, other: _Clause) -> bool:
    return one.atom.kind == other.atom.kind and one.atom.side * other.atom.side != -1


@cache
def _fitting(atom: Atom) -> list[Phrase]:
    return [
        phrase
        for phrase in _by_kind(atom.kind)[0]
        if phrase.meaning == ((said := phrase.meaning[0][0],),)
        and said.verb == atom.verb
        and said.part in (atom.part, atom.kind)
        and said.modifiers <= atom.modifiers
    ]


@cache
def _by_kind(kind: str) -> tuple[list[Phrase], list[float]]:
    """The phrases, and their odds: those with more wordings are met more often."""
    found = [phrase for phrase in phrases() if phrase.meaning[0][0].kind == kind]
    return found, [len(p.templates) ** 0.5 * (1 if p.meaning[0][0].modifiers else 3) for p in found]


def _clause_for(atom: Atom, rng: Random) -> _Clause:
    fitting = _fitting(atom)
    phrase = rng.choices(fitting, [2 ** len(p.meaning[0][0].modifiers) for p in fitting])[0]
    return _Clause(phrase, atom, atom.modifiers - phrase.meaning[0][0].modifiers)


def _random_clause(rng: Random, same: Atom | None) -> _Clause:
    kind = (
        same.kind
        if same
        else rng.choice(["arm"] * 9 + ["body"] * 5 + ["leg", "trunk"] * 2 + ["leg", "head"])
    )
    phrase = rng.choices(*_by_kind(kind))[0]
    said = phrase.meaning[0][0]
    part = said.part
    if part in ("arm", "leg"):
        sides = (f"right_{part}", f"left_{part}", part, f"{part}s")
        part = same.part if same else rng.choices(sides, (3, 2, 2, 3))[0]
    taken = {SLOT_OF[word] for word in said.modifiers}
    if "place" in taken:
        taken |= {"bearing", "height"}
    extra = set()
    for slot in slots_of(part, said.verb):
        odds = _SLOT_ODDS.get(slot, 0.12) * (0.6 if said.modifiers else 1)
        if slot == "place" and not said.modifiers and said.verb in ("reach", "hold", "tap"):
            odds = 0.5
        if slot not in taken and rng.random() < odds:
            extra |= _directions(said, rng) if slot == "direction" else {rng.choice([*SLOTS[slot]])}
            taken |= {"bearing", "height"} if slot == "place" else set()
    return _Clause(phrase, replace(said, part=part), frozenset(extra))


def _directions(atom: Atom, rng: Random) -> set[str]:
    if atom.verb in ("twist", "turn", "roll"):
        return {rng.choice(("left", "right"))}
    if atom.verb in ("stairs", "circle"):
        return {rng.choice(_OPPOSITES[atom.verb == "circle"].split())}
    if atom.kind == "arm":
        return {rng.choice(axis.split()) for axis in rng.sample(_OPPOSITES, rng.choice((1, 1, 2)))}
    more = ("outward",) if atom.kind == "leg" else ()
    return {rng.choice(("forward", "forward", "backward", "left", "right", *more))}


def _sentence(phases: Sequence[Sequence[_Clause]], rng: Random) -> str:
    voice = rng.choice(_VOICES)
    pieces = ["<opening>"] if rng.random() < 0.08 else []
    if voice == "person":
        pieces.append("<subject>")
    before = None
    for index, phase in enumerate(phases):
        for place, clause in enumerate(rng.sample(phase, len(phase))):
            if index or place:
                pieces.append("<while>" if place else "<then>")
            own = rng.choice((voice, "gerund", "limb", "state")) if place else voice
            pieces.append(_said(clause, own, before, rng))
            before = clause.atom
    last = phases[-1][0].atom
    idle = "one_arm" if last.kind == "arm" and last.side and rng.random() < 0.5 else last.kind
    endings = {"<aside>": 0.12, f"<{idle}_still>": 0.12, f"<{last.kind}_return>": 0.25}
    pieces += [ending for ending, odds in endings.items() if rng.random() < odds]
    form: Form = "base" if voice == "order" else "ing" if voice == "gerund" else "s"
    return _tidy(_inflected(expand(" ".join(pieces), rng), form))


def _tidy(text: str) -> str:
    text = re.sub(r" (?=[,.])", "", text)
    return f"{text[0].upper()}{text[1:]}."


def _said(clause: _Clause, voice: str, before: Atom | None, rng: Random) -> str:
    atom = clause.atom
    text = expand(rng.choice(clause.phrase.templates), rng)
    verbless = text.startswith("=")
    text = text[1:].strip() if verbless else f"~{text}"
    again = before is not None and before.part == atom.part
    front, back = [], []
    if atom.kind in _ANY_NOUN and "{" not in text:
        implied = atom.part == clause.phrase.meaning[0][0].part or again
        if not implied or rng.random() < 0.25:
            if verbless and atom.side and rng.random() < 0.5:
                front.append(f"{_side(atom)} ({atom.kind}|)")
            elif rng.random() < 0.2:
                front.append("(with|using) {limb},")
            else:
                back.append("(with|with|with|using) {limb}")
    if atom.kind == "arm" and atom.verb in ("reach", "move", "swing") and rng.random() < 0.06:
        back.append("<start>")
    words = sorted(clause.extra, key=[*SLOT_OF].index)
    if rng.random() < 0.4:
        rng.shuffle(words)
    for word in words:
        if verbless and word in terms("adjectives") and rng.random() < 0.6:
            front.append(rng.choice(terms("adjectives")[word]))
            continue
        joint = "(elbow|elbows|arm)" if atom.kind == "arm" else "(knee|knees|leg)"
        detail = expand(rng.choice(terms("modifiers")[word]).replace("<joint>", joint), rng)
        leads = detail.endswith("ly") or SLOT_OF[word] in ("bend", "height", "bearing")
        (front if leads and rng.random() < 0.15 else back).append(detail)
    if rng.random() < 0.06:
        back.append("<aside>")
    if len(back) > 1 and rng.random() < 0.3:
        back[-1] = f"(,|,|and) {back[-1]}"
    text, form = _voiced(text, voice, atom)
    text = _inflected(expand(" ".join([*front, text, *back]), rng), form)
    return _NOUN.sub(lambda found: _called(found[1], atom, before, rng), text, count=3)


def _voiced(text: str, voice: str, atom: Atom) -> tuple[str, Form]:
    """'~raise {arm}' may become '{arm} raises' or '{arm} is raised'."""
    found = _OBJECT_FIRST.match(text)
    if voice in ("order", "gerund", "person") or not found:
        forms: dict[str, Form] = {"order": "base", "gerund": "ing", "state": "ing"}
        subject = "(the body|the person|)" if voice == "limb" and text[0] == "~" else ""
        return f"{subject} {text}", forms.get(voice, "s")
    many = atom.part in PAIRS or found[2].endswith("s")
    verb = {"limb": "", "passive": "are" if many else "is", "state": ""}[voice]
    form: Form = "ed" if voice != "limb" else "base" if many else "s"
    return f"{found[2]} {verb} ~{found[1]}{text[found.end() :]}", form


def _inflected(text: str, form: Form) -> str:
    return _VERB.sub(lambda found: inflect(found[1], form), text)


def _side(atom: Atom) -> str:
    return "right" if atom.side > 0 else "left"


def _called(noun: str, atom: Atom, before: Atom | None, rng: Random) -> str:
    if noun == "limb":
        noun = expand(_ANY_NOUN[atom.kind], rng)
    if before and before.part == atom.part and rng.random() < 0.75:
        pair = atom.part in PAIRS
        return expand(
            f"(them|the {plural(noun)})" if pair else f"(it|it|the {noun}|that {noun})", rng
        )
    if before and before.kind == atom.kind and before.side * atom.side < 0 and rng.random() < 0.4:
        return expand(f"the (other|opposite|free|{_side(atom)}) ({noun}|{noun}|)", rng)
    template = _CALLED["pair" if atom.part in PAIRS else "side" if atom.side else "one"]
    text = expand(template.format(side=_side(atom), noun=noun, nouns=plural(noun)), rng)
    return re.sub(r"^a (?=[aeiou])", "an ", text)
