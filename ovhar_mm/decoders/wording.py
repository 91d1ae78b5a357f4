"""A motion program in plain words, told as a person would: where a hand goes, then what it does."""

import re
from dataclasses import replace
from functools import lru_cache

from ovhar_mm.core.atoms import PAIRS, PARTS, SLOT_OF, SLOTS, VERBS, Atom, Program
from ovhar_mm.text.grammar import inflect

# Where a reader is better served than by the definitions in `core.atoms`. `~` marks each verb
# after the first, and `{how}` where the modifiers go if not at the end.
_VERBS = {
    "arm reach": "bring {hand}",
    "arm hold": "hold {hand}",
    "arm move": "move {hand}",
    "arm swing": "swing {part}",
    "arm wave": "wave {hand}",
    "arm circle": "trace a circle {how} with {hand}",
    "arm trace": "trace a figure {how} with {hand}",
    "arm tap": "tap {hand}",
    "arm twist": "twist {forearm}",
    "arm fiddle": "move the fingers of {hand}",
    "arm curl": "bend {elbow} to lift and lower {hand}",
    "arm rest": "rest {part} beside the body",
    "leg lift": "lift {knee}",
    "leg kick": "kick {part}",
    "leg raise": "raise {part}",
    "leg step": "step {how} with {foot}",
    "leg lunge": "step {how} into a lunge on {part}, bending the knee",
    "leg curl": "fold {part} up behind",
    "leg tap": "tap {foot}",
    "leg bend": "bend {knee}",
    "leg rest": "keep {part} straight",
    "leg press": "bend and straighten {part}",
    "trunk bend": "bend the trunk",
    "trunk lean": "lean the trunk",
    "trunk twist": "twist the trunk",
    "body squat": "bend the knees to squat down and rise",
    "body bounce": "bounce on bent knees",
    "body jump": "jump {how} off both feet",
    "body turn": "turn round",
    "body pedal": "pedal",
    "body sit_down": "bend the knees and ~sit down",
    "body stand_up": "straighten the legs and ~stand up from sitting",
}
# (verb, place) -> what both hands do there, where English has a word for it
_BOTH_HANDS = {
    ("tap", "other_hand"): "clap {hand} together",
    ("reach", "other_hand"): "bring {hand} together",
    ("hold", "other_hand"): "hold {hand} together",
    ("reach", "other_arm"): "cross {forearm} over the chest",
    ("hold", "other_arm"): "hold {forearm} crossed over the chest",
}
# A verb that names a whole pattern -> the atomic motions in it
_MADE_OF = {
    "body walk": "stepping with each leg in turn and swinging the arms",
    "body run": "lifting the knees in turn and pumping the bent arms",
    "body stairs": "bending and straightening each knee in turn",
    "body pedal": "pushing each foot round in turn",
    "arm circle clockwise": "going up, right, down and left",
    "arm circle anticlockwise": "going up, left, down and right",
}
_WORDS = {
    "reclined": "with the upper body propped up",
    "cornered": "in straight strokes",
    "frontal": "in the air",
    "horizontal": "horizontally",
    "sagittal": "like a wheel",
    "head_top": "at the head",
    "front": "in front",
    "side": "at the side",
    "across": "across the body",
    "inward": "across the body",
    "chest_high": "at chest height",
    "straight": "with {joint} straight",
    "bent": "with {joint} bent",
    "joined": "together",
    "small": "slightly",
    "large": "widely",
    "repeated": "repeatedly",
}
_HIGH = {"chest_high", "head_high", "overhead", "head_top", "face", "mouth", "ear", "neck"}
_HIGH |= {"own_shoulder", "other_shoulder"}
_WHERE = {word for slot in ("place", "bearing", "height") for word in SLOTS[slot]}
_NOUNS = {"arm": ("hand", "forearm", "elbow"), "leg": ("foot", "knee")}
_SIDES = {1: "right", -1: "left"}


def sentence(program: Program) -> str:
    phases, raised = [], set()
    for phase in program:
        lead, *others = sorted(phase, key=lambda atom: atom.kind != "body")
        told = _phrase(lead, lead.part in raised)
        if lead.part not in raised and _works_up_high(lead):
            told = _raising_first(lead)
        if others:
            told += " while " + " and ".join(_phrase(atom, continuous=True) for atom in others)
        elif parts := _made_of(lead):
            told += f", {parts}"
        phases.append(told)
        raised = {atom.part for atom in phase if atom.modifiers & _HIGH}
    if limb := _left_in_the_air(program[-1]):
        phases.append(f"lower the arm{'s' * (limb.part in PAIRS)}")
    return ", then ".join(phases).capitalize() + "."


def _made_of(atom: Atom) -> str | None:
    if atom.get("plane") not in (None, "frontal"):
        return None
    return _MADE_OF.get(" ".join([atom.kind, atom.verb, *atom.words("sense")]))


def _works_up_high(atom: Atom) -> bool:
    """Whether a hand must get to a height before it can do this there."""
    rises_anyway = atom.verb in ("reach", "curl") or "up" in atom.modifiers
    return atom.kind == "arm" and bool(atom.modifiers & _HIGH) and not rises_anyway


def _left_in_the_air(phase: tuple[Atom, ...]) -> Atom | None:
    """The arm that a gesture ends with up. A code leaves the way back to rest unsaid."""
    if any(atom.kind == "body" or atom.verb in ("hold", "fiddle", "curl") for atom in phase):
        return None
    high = (atom for atom in phase if atom.kind == "arm" and atom.modifiers & _HIGH)
    return next((atom for atom in high if "down" not in atom.modifiers), None)


def _raising_first(atom: Atom) -> str:
    where = atom.modifiers & _WHERE - {"other_hand"}
    there = _phrase(Atom(atom.part, "reach", where))
    return f"{there} and {_phrase(replace(atom, modifiers=atom.modifiers - where), named=True)}"


@lru_cache(maxsize=4096)
def _phrase(atom: Atom, named: bool = False, continuous: bool = False) -> str:
    """`named` says that the limb has just been spoken of."""
    wording, said = _template(atom)
    if "{how}" not in wording:
        wording += " {how}"
    speed = [said.pop(word) for word in atom.words("speed")]
    text = " ".join([*speed, "~" + wording.replace("{how}", " ".join(said.values()))])
    text = re.sub(r"~(\w+)", lambda verb: inflect(verb[1], "ing" if continuous else "base"), text)

    part, nouns, plural = PARTS[atom.part][2], _NOUNS.get(atom.kind, ("",)), atom.part in PAIRS
    called = {noun: part.replace(atom.kind, noun).replace("foots", "feet") for noun in nouns}
    called |= {"part": part, "joint": f"the {nouns[-1]}{'s' * plural}"}
    if named:
        text = text.removesuffix(" with {hand}")
        called |= {"hand": "them" if plural else "it", "part": "the arms" if plural else "the arm"}
    return " ".join(text.format(**called).split())


def _template(atom: Atom) -> tuple[str, dict[str, str]]:
    """The verb's wording, and that of each modifier which it leaves to be said."""
    wording = _VERBS.get(f"{atom.kind} {atom.verb}", VERBS[atom.kind][atom.verb][0])
    said = {w: _WORDS.get(w, SLOTS[slot][w]) for w, slot in SLOT_OF.items() if w in atom.modifiers}
    if "large" in said and atom.kind != "arm":
        said["large"] = "a long way"
    if atom.side:
        for word, way, toward in (("outward", "out", 1), ("inward", "across the body", -1)):
            if word in said:
                said[word] = f"{way} to the {_SIDES[toward * atom.side]}"
                said.pop(_SIDES[toward * atom.side], None)
    if "inward" in said:
        said.pop("across", None)
    if "forward" in said:
        said.pop("front", None)
    if atom.verb == "reach" or "up" in said:
        said = {word: re.sub("^at ", "to ", text) for word, text in said.items()}
    if atom.part == "arms" and (key := (atom.verb, atom.get("place") or "")) in _BOTH_HANDS:
        wording = _BOTH_HANDS[key]
        said = {word: text for word, text in said.items() if word not in (key[1], "joined")}
    elif atom.verb == "reach" and not said.keys() & _WHERE:
        wording = "reach out {part}"
    elif atom.verb == "reach" and said.keys() & _HIGH:
        wording = "raise {hand}"
    elif atom.verb == "reach" and said.keys() & {"floor", "low", "knee", "foot"}:
        wording = "reach {hand} down"
    return wording, said
