"""The motion space: the vector that a motion program stands for.

Each dimension is a named attribute, so the space is fixed by construction and owes nothing to a
text encoder. Related terms share attributes, so a loose description lands near an exact one.
There are three blocks: what each part does, on which side, and how early or late.
"""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from ovhar_mm.core.atoms import (
    PAIRS,
    PARTS,
    SLOT_OF,
    SLOTS,
    VERBS,
    Atom,
    Program,
    slots_of,
)

SIDE_WEIGHT = 0.45
ORDER_WEIGHT = 0.4
_SLOT_WEIGHT = {
    "size": 0.4,
    "speed": 0.55,
    "bend": 0.5,
    "repeat": 0.6,
    "plane": 0.5,
    "lying": 1.2,
}
_MODIFIER_WEIGHT = 0.8
_KIND_WEIGHT = {"arm": 1.0, "leg": 1.1, "trunk": 0.8, "head": 0.7, "body": 1.3}
# Writers leave these out as often as not, so they must count for little beside other atoms.
_QUIET = {"stand": 0.3, "rest": 0.3}

# term -> the attributes that it also lends weight to, as "name:weight"
_SHARED = {
    "floor": "low:.6 down:.3",
    "low": "floor:.2 waist_high:.35",
    "waist_high": "low:.35 chest_high:.35",
    "chest_high": "waist_high:.35 head_high:.35",
    "head_high": "chest_high:.35 overhead:.35",
    "overhead": "head_high:.4 up:.3",
    "front": "forward:.2",
    "side": "outward:.3",
    "across": "inward:.3",
    "behind": "backward:.3",
    "forward": "front:.3 back_and_forth:.25",
    "backward": "behind:.2 back_and_forth:.25",
    "outward": "side:.3 side_to_side:.25",
    "inward": "across:.3 side_to_side:.25",
    "left": "side_to_side:.3",
    "right": "side_to_side:.3",
    "up": "up_down:.25",
    "down": "up_down:.25",
    "head_top": "touch:.5 head_high:.5 overhead:.4 ear:.3",
    "face": "touch:.5 head_high:.6 mouth:.5 ear:.3",
    "mouth": "touch:.5 head_high:.6 face:.5",
    "ear": "touch:.5 head_high:.6 face:.3",
    "neck": "touch:.5 head_high:.4 chest_high:.3 ear:.3",
    "own_shoulder": "touch:.5 chest_high:.4 head_high:.3 neck:.3",
    "other_shoulder": "touch:.5 chest_high:.5 across:.5 other_arm:.3",
    "chest": "touch:.5 chest_high:.6",
    "other_arm": "touch:.5 chest_high:.3 across:.4 other_hand:.2",
    "other_hand": "touch:.3 front:.3 joined:.4",
    "belly": "touch:.5 waist_high:.6",
    "hip": "touch:.5 waist_high:.4 low:.2",
    "lower_back": "touch:.5 waist_high:.4 behind:.6",
    "thigh": "touch:.4 low:.6 knee:.3",
    "knee": "touch:.4 low:.6 thigh:.3",
    "foot": "touch:.4 floor:.6 low:.3",
    "on_left": "on_side:.6",
    "on_right": "on_side:.6",
    "rolled": "supine:.4",
    "alternating": "repeated:.4",
    "arm reach": "reach:.5 stroke:.4",
    "arm hold": "hold:.7 reach:.3",
    "arm move": "move:.5 stroke:.5",
    "arm swing": "swing:.6 stroke:.5",
    "arm wave": "wave:.7 repeated:.5",
    "arm circle": "figure:.5",
    "arm trace": "trace:.7 figure:.6",
    "arm tap": "tap:.8 wave:.3 repeated:.5",
    "arm twist": "fiddle:.3",
    "arm fiddle": "hold:.3 small:.3",
    "arm curl": "bent:.3 up_down:.3",
    "leg lift": "off_ground:.5",
    "leg kick": "off_ground:.5 fast:.2 swing:.2",
    "leg raise": "off_ground:.5",
    "leg curl": "off_ground:.5 backward:.3",
    "leg swing": "off_ground:.5 repeated:.4",
    "leg circle": "off_ground:.5",
    "leg step": "stride:.5",
    "leg lunge": "stride:.5 bend:.3",
    "leg press": "bend:.3",
    "leg spread": "outward:.4",
    "trunk bend": "lean:.4",
    "trunk lean": "lean:.7 bend:.3",
    "trunk sway": "lean:.3 repeated:.4",
    "body stand": "still:.6",
    "body sit": "still:.2 seated:.4",
    "body lie": "still:.2 lying:.5",
    "body crouch": "lowered:.6 squat:.3",
    "body kneel": "lowered:.5",
    "body plank": "prone:.4 lying:.3",
    "body crawl": "lowered:.3 prone:.3 gait:.2",
    "body squat": "lowered:.6",
    "body bounce": "lowered:.2 repeated:.4",
    "body jump": "airborne:.6",
    "body hop": "airborne:.6",
    "body sit_down": "seated:.3 down:.4",
    "body stand_up": "seated:.3 up:.4",
    "body lie_down": "lying:.4 down:.4",
    "body get_up": "lying:.4 up:.4",
    "body roll": "lying:.5",
    "body fall": "lying:.3 down:.4 fast:.3",
    "body walk": "gait:.5",
    "body run": "gait:.5 airborne:.2",
    "body stairs": "gait:.5 walk:.3",
    "body pedal": "seated:.3 gait:.2",
}
_SHARES = {
    term: {name: float(weight) for name, weight in (item.split(":") for item in text.split())}
    for term, text in _SHARED.items()
}
_BY_SIDE = {("left", 1): "inward", ("right", 1): "outward", ("left", -1): "outward"}
_BY_SIDE[("right", -1)] = "inward"
_ORDERED_SLOTS = ("direction", "bearing", "height")


def _attributes(atom: Atom, both: bool) -> dict[str, float]:
    words = set(atom.modifiers)
    for (absolute, side), relative in _BY_SIDE.items():
        if side == atom.side and words & {absolute, relative}:
            words |= {absolute, relative}
    verb = {atom.verb: 1.0, **_SHARES.get(f"{atom.kind} {atom.verb}", {})}
    if atom.kind in ("arm", "leg") and atom.verb != "rest":
        verb |= {"active": 0.5, "both" if both else "one": 0.7}
    found = {name: weight * _QUIET.get(atom.verb, 1.0) for name, weight in verb.items()}
    for word in words:
        scale = _SLOT_WEIGHT.get(SLOT_OF[word], _MODIFIER_WEIGHT)
        for name, weight in {word: 1.0, **_SHARES.get(word, {})}.items():
            found[name] = max(found.get(name, 0.0), weight * scale)
    return found


def _dimensions() -> tuple[str, ...]:
    names: dict[str, set[str]] = {kind: set() for kind in VERBS}
    for part, (kind, _, _) in PARTS.items():
        for verb in VERBS[kind]:
            words = frozenset(word for slot in slots_of(part, verb) for word in SLOTS[slot])
            names[kind] |= set(_attributes(Atom(part, verb, words), part in PAIRS))
    what = [f"{kind} {name}" for kind in VERBS for name in sorted(names[kind])]
    side = [f"side {name}" for name in what if name.startswith(("arm", "leg"))]
    order = [
        f"order {kind} {name}"
        for kind in ("arm", "leg", "trunk", "body")
        for name in sorted(names[kind])
        if name not in SLOT_OF or SLOT_OF[name] in _ORDERED_SLOTS
    ]
    return (*what, *side, *order)


DIMENSIONS = _dimensions()
CODE_SIZE = len(DIMENSIONS)
_INDEX = {name: index for index, name in enumerate(DIMENSIONS)}


@lru_cache(maxsize=8192)
def energies(atom: Atom, both: bool) -> tuple[np.ndarray, np.ndarray]:
    """Signed squares of the atom's weights: those that always count, and those signed by order."""
    fixed, ordered = np.zeros((2, CODE_SIZE), np.float32)
    for attribute, weight in _attributes(atom, both).items():
        name, energy = (
            f"{atom.kind} {attribute}",
            (weight * _KIND_WEIGHT[atom.kind]) ** 2,
        )
        fixed[_INDEX[name]] = energy
        if atom.side:
            fixed[_INDEX[f"side {name}"]] = atom.side * energy * SIDE_WEIGHT**2
        if f"order {name}" in _INDEX:
            ordered[_INDEX[f"order {name}"]] = energy * ORDER_WEIGHT**2
    return fixed, ordered


def code(program: Program) -> np.ndarray:
    """The program's unit vector, `CODE_SIZE` wide.

    Atoms add as squares, so a movement told in three phases does not drown one told in one.
    """
    total = np.zeros(CODE_SIZE, np.float32)
    for index, phase in enumerate(program):
        lateness = 2 * index / (len(program) - 1) - 1 if len(program) > 1 else 0.0
        busy = {(atom.kind, atom.side) for atom in phase if atom.verb != "rest"}
        for atom in phase:
            both = atom.part in PAIRS or (atom.side != 0 and (atom.kind, -atom.side) in busy)
            fixed, ordered = energies(atom, both)
            total += fixed + lateness * ordered
    vector = np.sign(total) * np.sqrt(np.abs(total))
    return vector / np.linalg.norm(vector)
