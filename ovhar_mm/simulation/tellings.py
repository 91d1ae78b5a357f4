"""The loose ways in which people tell a movement."""

from __future__ import annotations

from ovhar_mm.core.atoms import PARTS, SLOT_OF, VERBS, Atom, Program, parse, parse_atom, slots_of
from ovhar_mm.simulation.pose import Rng
from ovhar_mm.simulation.programs import way_back, wind_up

# slot -> the chance that its word is told
_KEEP = {"direction": 0.92, "lying": 0.9, "place": 0.9, "shape": 0.9, "sense": 0.9, "travel": 0.85}
_KEEP |= {"size": 0.5, "bend": 0.55, "plane": 0.5, "bearing": 0.65, "speed": 0.65}
_NEAR_VERBS = {
    "move": ("swing", "reach"),
    "swing": ("move",),
    "reach": ("hold", "move"),
    "hold": ("reach",),
    "tap": ("wave", "reach"),
    "bend": ("lean",),
    "lean": ("bend",),
    "lift": ("raise",),
    "lunge": ("step",),
    "crouch": ("squat",),
}
_SCALES = (
    ("low", "waist_high", "chest_high", "head_high", "overhead"),
    ("head_top", "ear", "face", "mouth", "neck"),
    ("chest", "other_shoulder", "other_arm"),
)
_STRIDING = "legs lift alternating; legs step alternating; arms swing alternating"
# an atom -> what comes anyway with any that says as much, which some writers spell out
_OBVIOUS = {
    parse_atom(said): parse(atoms)[0]
    for said, atoms in {
        "body stand": "arms rest; legs rest",
        "body sit": "arms hold thigh; legs bend; arms rest",
        "body lie": "arms rest; legs rest",
        "body crouch": "legs bend; trunk lean forward",
        "body squat": "legs bend; legs press; trunk lean forward",
        "body jump": "legs bend; legs press fast",
        "body sit_down": "legs bend; trunk lean forward; arms reach thigh",
        "body stand_up": "legs press; trunk lean forward",
        "body walk": _STRIDING,
        "body stairs": "legs lift alternating; legs press alternating; legs step alternating",
        "body run": "legs lift alternating fast; arms swing bent waist_high alternating",
        "body pedal": "body sit; legs circle alternating; legs press alternating; arms hold front",
        "leg lunge": "legs bend; leg step",
        "body lie rolled on_left": "trunk lean left; trunk twist left",
        "body lie rolled on_right": "trunk lean right; trunk twist right",
        "body lie reclined": "trunk lean backward",
        "body lie reclined large": "body sit reclined",
        "body lie curled": "trunk bend forward",
    }.items()
}


def _obvious(atom: Atom) -> list[Atom]:
    if atom.modifiers & {"knee", "foot", "floor"}:
        return [parse_atom("trunk bend forward")]
    return [
        other
        for said, others in _OBVIOUS.items()
        if (said.kind, said.verb) == (atom.kind, atom.verb) and said.modifiers <= atom.modifiers
        for other in others
    ]


def _misjudged(word: str, rng: Rng) -> str:
    """Now and then, a height or a place is told as the one next to it."""
    scale = next((scale for scale in _SCALES if word in scale), None)
    if scale is None or rng.random() > 0.25:
        return word
    return scale[min(max(scale.index(word) + rng.choice([-1, 1]), 0), len(scale) - 1)]


def _retold(atom: Atom, rng: Rng, care: float) -> Atom:
    verb, part = atom.verb, atom.part
    near = [other for other in _NEAR_VERBS.get(verb, ()) if other in VERBS[atom.kind]]
    if near and rng.random() < 0.15:
        verb = near[rng.integers(len(near))]
    if atom.side and rng.random() < 0.3:
        part = PARTS[part][0]
    slots = slots_of(part, verb)
    words = [word for word in sorted(atom.modifiers) if SLOT_OF[word] in slots]
    kept = (word for word in words if rng.random() < _KEEP.get(SLOT_OF[word], 0.75) ** care)
    return Atom(part, verb, frozenset(_misjudged(word, rng) for word in kept))


def _phase(atoms: tuple[Atom, ...], rng: Rng, care: float) -> list[Atom]:
    lead, *minor = atoms
    told = [lead, *(atom for atom in minor if rng.random() < 0.8**care)]
    busy = {atom.kind for atom in atoms} - {"body"}
    for atom in atoms:
        free = (other for other in _obvious(atom) if other.kind not in busy - {atom.kind})
        told += [other for other in free if rng.random() < 0.3]
    spelled_out = any(atom.kind == "leg" for atom in told) and "leg" not in busy
    if lead.kind == "body" and spelled_out and rng.random() < 0.25:
        told[0] = (
            Atom("body", "stand", lead.modifiers) if "in_place" in lead.modifiers else told.pop()
        )
    if lead.kind == "arm" and lead.side and len(atoms) == 1 and rng.random() < 0.1:
        told.append(Atom("left_arm" if lead.side > 0 else "right_arm", "rest"))
    return [_retold(atom, rng, care) for atom in told]


def vague(program: Program, rng: Rng) -> Program:
    """The program as someone might tell it: details left out, and the obvious put in."""
    care = rng.exponential(1.0)
    phases = [_phase(phase, rng, care) for phase in program]
    first, last = program[0][0], program[-1][0]
    if first.verb == "reach" and len(phases) > 1 and rng.random() < 0.3:
        del phases[0]
    elif first.kind == "arm" and first.verb not in ("reach", "hold") and rng.random() < 0.35:
        lifted = Atom(first.part, "move", first.modifiers & {"chest_high", "head_high"} | {"up"})
        phases.insert(
            0, [_retold(lifted if rng.random() < 0.25 else wind_up(first, rng), rng, care)]
        )
    if last.kind == "arm" and rng.random() < 0.25:
        endings = (Atom(last.part, "rest"), way_back(Atom(last.part, "reach")), way_back(last))
        phases.append([endings[rng.integers(3)]])
    if all(atom.kind != "body" for phase in program for atom in phase) and rng.random() < 0.25:
        phases[0].append(Atom("body", "stand"))
    return tuple(map(tuple, phases))
