"""Motion programs: a small language of atomic movements, derived from anatomy.

A program is phases in sequence (``>``); a phase is simultaneous atoms (``;``); an atom is a body
part, a verb and any modifiers, in any order::

    right_arm reach overhead; trunk lean backward > right_arm swing down forward fast

What is not said is left open. A person stands unless told otherwise, and keeps a posture until the
next ``body`` atom. Left, right and clockwise are the performer's own.
"""

from __future__ import annotations

from dataclasses import dataclass

from ovhar_mm.core.errors import OvharError

# part -> (kind, side: +1 right, -1 left, 0 unsaid or both, caption)
PARTS: dict[str, tuple[str, int, str]] = {
    "right_arm": ("arm", 1, "the right arm"),
    "left_arm": ("arm", -1, "the left arm"),
    "arm": ("arm", 0, "one arm"),
    "arms": ("arm", 0, "both arms"),
    "right_leg": ("leg", 1, "the right leg"),
    "left_leg": ("leg", -1, "the left leg"),
    "leg": ("leg", 0, "one leg"),
    "legs": ("leg", 0, "both legs"),
    "trunk": ("trunk", 0, "the trunk"),
    "head": ("head", 0, "the head"),
    "body": ("body", 0, "the body"),
}
PAIRS = ("arms", "legs")

# slot -> modifier -> caption. Captions name the slots in this order.
SLOTS: dict[str, dict[str, str]] = {
    "lying": {
        "supine": "on the back",
        "prone": "face down",
        "on_left": "on the left side",
        "on_right": "on the right side",
    },
    "attitude": {
        "rolled": "rolled partway between the side and the back",
        "reclined": "with the upper body propped at a slope",
        "curled": "curled up with the knees to the chest",
    },
    "seat": {"on_floor": "on the floor"},
    "direction": {
        "up": "up",
        "down": "down",
        "forward": "forward",
        "backward": "backward",
        "left": "to the left",
        "right": "to the right",
        "outward": "out to the side",
        "inward": "in across the body",
    },
    "axis": {
        "up_down": "up and down",
        "side_to_side": "from side to side",
        "back_and_forth": "forward and back",
    },
    "shape": {
        "cornered": "in straight strokes that meet at corners",
        "zigzag": "in a zigzag",
        "crossing": "in two crossing diagonal strokes",
        "figure_eight": "in a figure of eight",
    },
    "sense": {"clockwise": "clockwise", "anticlockwise": "anticlockwise"},
    "plane": {
        "frontal": "as if on a wall ahead",
        "horizontal": "as if on a table",
        "sagittal": "like a wheel rolling ahead",
    },
    "place": {
        "head_top": "at the top or back of the head",
        "face": "at the face",
        "mouth": "at the mouth",
        "ear": "at the ear",
        "neck": "at the neck",
        "own_shoulder": "at the shoulder",
        "other_shoulder": "at the opposite shoulder",
        "chest": "at the chest",
        "other_arm": "at the other arm",
        "other_hand": "at the other hand",
        "belly": "at the belly",
        "hip": "at the hip",
        "lower_back": "at the lower back",
        "thigh": "at the thigh",
        "knee": "at the knee",
        "foot": "at the foot",
    },
    "bearing": {
        "front": "in front of the body",
        "side": "beside the body",
        "across": "on the far side of the body",
        "behind": "behind the body",
    },
    "height": {
        "floor": "at the floor",
        "low": "below the waist",
        "waist_high": "at waist height",
        "chest_high": "at chest or shoulder height",
        "head_high": "at head height",
        "overhead": "above the head",
    },
    "bend": {"straight": "kept straight", "bent": "kept bent"},
    "coupling": {"joined": "held together", "alternating": "in turn"},
    "travel": {"in_place": "on the spot", "unsteady": "unsteadily"},
    "size": {"small": "a little", "large": "a long way"},
    "speed": {"slow": "slowly", "fast": "quickly"},
    "repeat": {"repeated": "again and again"},
}
SLOT_OF = {word: slot for slot, words in SLOTS.items() for word in words}

_WHERE = "place bearing height"
# kind -> verb -> (caption, its slots). Every verb also takes size, speed and repeat, and a pair of
# limbs takes a coupling: without one, the two mirror each other.
VERBS: dict[str, dict[str, tuple[str, str]]] = {
    "arm": {
        "reach": ("bring the hand of {part} to a position", f"{_WHERE} bend"),
        "hold": ("hold the hand of {part} still", f"{_WHERE} bend"),
        "move": ("move {part} in a straight line", f"direction {_WHERE} bend"),
        "swing": ("swing {part} in an arc", f"direction {_WHERE} bend"),
        "wave": ("wave or shake {part}", f"axis {_WHERE} bend"),
        "circle": ("circle {part}", f"sense plane direction {_WHERE} bend"),
        "trace": ("trace a figure with {part}", f"shape plane {_WHERE} bend"),
        "tap": ("tap or pat with {part}", _WHERE),
        "twist": ("twist the forearm of {part}", f"{_WHERE} bend"),
        "fiddle": ("do fine hand work with {part}", _WHERE),
        "curl": ("bend and straighten {part} at the elbow", "bearing height"),
        "rest": ("let {part} rest beside the body", ""),
    },
    "leg": {
        "lift": ("lift the knee of {part}", ""),
        "kick": ("kick with {part}", "direction"),
        "raise": ("raise and hold out {part}", "direction bend"),
        "step": ("step with {part}", "direction"),
        "lunge": ("lunge with {part}", "direction"),
        "curl": ("fold {part} heel to buttock", ""),
        "tap": ("tap or stamp the foot of {part}", ""),
        "swing": ("swing {part}", "axis"),
        "circle": ("circle {part}", ""),
        "press": ("draw in and push out {part}", ""),
        "bend": ("keep {part} bent at the knee", ""),
        "cross": ("cross {part} over", ""),
        "spread": ("spread {part} apart", ""),
        "rest": ("keep {part} straight and still", ""),
    },
    "trunk": {
        "bend": ("bend {part} deeply", "direction"),
        "lean": ("lean {part}", "direction"),
        "twist": ("twist {part}", "direction"),
        "sway": ("sway {part}", "axis"),
        "circle": ("circle the hips", ""),
        "shrug": ("shrug the shoulders", ""),
    },
    "head": {
        "nod": ("nod {part}", ""),
        "shake": ("shake {part}", ""),
        "turn": ("turn {part}", "direction"),
        "tilt": ("tilt {part}", "direction"),
        "circle": ("roll {part} in a circle", ""),
    },
    "body": {
        "stand": ("stand", "travel"),
        "sit": ("sit", "seat attitude"),
        "lie": ("lie", "lying attitude"),
        "crouch": ("stay crouched", ""),
        "kneel": ("kneel", ""),
        "plank": ("prop the straight body on hands and toes", ""),
        "squat": ("squat down and rise", ""),
        "bounce": ("bounce at the knees", ""),
        "tiptoe": ("rise on tiptoe", ""),
        "jump": ("jump with both feet", "direction"),
        "hop": ("hop on one foot", "direction"),
        "turn": ("turn the whole body round", "direction"),
        "sit_down": ("sit down", "seat"),
        "stand_up": ("stand up from sitting", "seat"),
        "lie_down": ("lie down", "lying"),
        "get_up": ("get up from lying", ""),
        "roll": ("roll over while lying", "direction"),
        "fall": ("fall to the ground", "direction"),
        "walk": ("walk", "direction travel"),
        "run": ("run", "direction travel"),
        "stairs": ("take the stairs", "direction travel"),
        "pedal": ("pedal while seated", "attitude"),
        "crawl": ("crawl on hands and knees", ""),
    },
}


@dataclass(frozen=True)
class Atom:
    """One movement of one body part."""

    part: str
    verb: str
    modifiers: frozenset[str] = frozenset()

    @property
    def kind(self) -> str:
        return PARTS[self.part][0]

    @property
    def side(self) -> int:
        return PARTS[self.part][1]

    def words(self, slot: str) -> list[str]:
        return [word for word in SLOTS[slot] if word in self.modifiers]

    def get(self, slot: str) -> str | None:
        return next(iter(self.words(slot)), None)

    def __str__(self) -> str:
        return " ".join([self.part, self.verb, *(w for w in SLOT_OF if w in self.modifiers)])


Program = tuple[tuple[Atom, ...], ...]


def slots_of(part: str, verb: str) -> list[str]:
    """The slots that this part and verb may fill."""
    own = VERBS[PARTS[part][0]][verb][1].split()
    return [*own, *(["coupling"] if part in PAIRS else []), "size", "speed", "repeat"]


def parse_atom(text: str) -> Atom:
    part, verb, *modifiers = text.split() + [""] * (2 - len(text.split()))
    if part not in PARTS:
        raise OvharError(f"'{text.strip()}' must start with a body part: {', '.join(PARTS)}.")
    verbs = VERBS[PARTS[part][0]]
    if verb not in verbs:
        raise OvharError(f"'{text.strip()}' needs a verb after '{part}': {', '.join(verbs)}.")
    allowed = [word for slot in slots_of(part, verb) for word in SLOTS[slot]]
    for word in modifiers:
        if word not in allowed:
            raise OvharError(f"'{part} {verb}' does not take '{word}'. Use: {', '.join(allowed)}.")
    atom = Atom(part, verb, frozenset(modifiers))
    for slot in SLOTS:
        if slot != "direction" and len(atom.words(slot)) > 1:
            raise OvharError(f"'{atom}' has two words for its {slot}. Keep one, or add a phase.")
    return atom


def parse(text: str) -> Program:
    """Read a program in the notation above."""
    return tuple(tuple(map(parse_atom, phase.split(";"))) for phase in text.split(">"))


def notation(program: Program) -> str:
    """The inverse of `parse`."""
    return " > ".join("; ".join(map(str, phase)) for phase in program)


def atom_caption(atom: Atom) -> str:
    """An atom as an imperative phrase, such as 'kick with the left leg forward quickly'."""
    verb = VERBS[atom.kind][atom.verb][0].format(part=PARTS[atom.part][2])
    details = [" and ".join(SLOTS[slot][word] for word in atom.words(slot)) for slot in SLOTS]
    return " ".join([verb, *filter(None, details)])


def caption(program: Program) -> str:
    """A program as one plain sentence."""
    phases = (" and ".join(map(atom_caption, phase)) for phase in program)
    return ", then ".join(phases).capitalize() + "."
