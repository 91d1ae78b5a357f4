"""Random programs, about as likely as people's movements."""

from __future__ import annotations

from dataclasses import replace

from ovhar_mm.core.atoms import SLOT_OF, SLOTS, Atom, Program, parse_atom, slots_of
from ovhar_mm.simulation.pose import Rng, pick
from ovhar_mm.simulation.postures import POSTURES


def odds(text: str) -> dict[str, float]:
    """'a:2 b' as {a: 2, b: 1}. A '-' stands for no word, and '+' joins words."""
    items = (item.partition(":") for item in text.split())
    return {word.strip("-").replace("+", " "): float(weight or 1) for word, _, weight in items}


_PART_ODDS = {
    "arm": odds("right_arm:4 left_arm:2 arms:4"),
    "leg": odds("right_leg:3 left_leg:2.5 legs:2"),
}
_VERB_ODDS = {
    "arm": odds(
        "reach:5 hold:2 move:5 swing:4.5 wave:2.5 circle:2 trace:1.8 tap:1.8 twist:.6 fiddle curl"
    ),
    "leg": odds("lift:3 kick:3 raise:2 step:2 lunge:2 curl tap swing circle:.4 cross:.4 spread:.5"),
    "trunk": odds("bend:3 lean:3 twist:3 sway:1.5 circle:.6 shrug:.5"),
    "head": odds("nod shake turn tilt circle:.5"),
    "body": odds(
        "stand:2 sit:3 lie:3 crouch:.6 kneel:.4 plank:.6 squat:2.5 bounce:.6 tiptoe:.5 "
        "jump:3 hop turn sit_down:1.7 stand_up:1.7 lie_down:.6 get_up:.6 roll:.4 fall:1.3 "
        "walk:7 run:3.5 stairs:4 pedal:1.8 crawl:.4"
    ),
}
_SIDEWAYS = "left right"
_STROKES = (
    "up:3 down:2.5 forward:4 backward:1.3 outward:2 inward:2 left:1.3 right:1.3 up+forward:1.5 "
    "down+forward:1.5 up+outward:1.5 down+inward up+inward:.6 down+outward:.5 forward+inward "
    "up+backward:.6 down+backward:.6 forward+left:.4 forward+right:.3 down+left:.3 down+right:.3"
)
# The odds of each word, by slot; an entry for "kind verb slot" or "kind slot" comes first.
_WORD_ODDS = {
    key: odds(text)
    for key, text in {
        "size": "-:5 small large:1.3",
        "speed": "-:4 slow fast:1.6",
        "repeat": "-:2.6 repeated",
        "bend": "-:2 straight bent",
        "bearing": "-:1 front:6 side:2.2 across:.7 behind:.4",
        "height": "-:1.5 floor:.35 low waist_high:2 chest_high:4.5 head_high:2.2 overhead:2",
        "place": " ".join(SLOTS["place"]) + " other_hand:4 chest:2 hip:1.5",
        "coupling": "-:5 joined:1.7 alternating:1.2",
        "leg coupling": "alternating:4 -",
        "attitude": "-:4 rolled reclined curled",
        "body sit attitude": "-:4 reclined",
        "body pedal attitude": "-:2 reclined",
        "seat": "-:3 on_floor",
        "travel": "-:5 in_place:4 unsteady",
        "body stand travel": "-:2 unsteady",
        "body stairs travel": "-:2 in_place",
        "arm direction": _STROKES,
        "arm circle direction": "-:6 forward backward:.6",
        "arm circle plane": "-:1 frontal:4 horizontal:1.3 sagittal",
        "arm circle repeat": "- repeated",
        "arm trace plane": "-:2 frontal:5 horizontal",
        "arm trace repeat": "-:8 repeated",
        "arm curl repeat": "- repeated",
        "arm curl height": "-:4 chest_high head_high:.6 overhead:.4",
        "arm hold repeat": "-",
        "leg direction": f"forward:5 backward:1.3 outward:2 inward:.3 {_SIDEWAYS}",
        "trunk direction": f"forward:3 backward:.8 {_SIDEWAYS}",
        "trunk bend direction": f"forward:7 {_SIDEWAYS}",
        "trunk twist direction": f"-:2 {_SIDEWAYS}",
        "trunk axis": "side_to_side:2 back_and_forth",
        "leg axis": "side_to_side back_and_forth:2",
        "head turn direction": f"- {_SIDEWAYS}",
        "head direction": f"up down {_SIDEWAYS}",
        "body direction": "-:5 forward:4 backward:.7 up:.7 down:.3 left:.5 right:.5",
        "body walk direction": "-:5 forward:4 backward:.7 up:2 down:.7 left:.5 right:.5",
        "body stairs direction": "up down",
        "body fall direction": f"forward:2 backward:2 {_SIDEWAYS}",
        "body turn direction": _SIDEWAYS,
        "body roll direction": _SIDEWAYS,
        "body repeat": "-",
        **{
            f"body {verb} repeat": "- repeated"
            for verb in ("jump", "hop", "squat", "plank", "tiptoe")
        },
    }.items()
}
# What each posture leaves the legs free to do.
_LEG_VERBS = {
    "sit": odds("lift kick:.5 raise tap cross press:3 swing:.5"),
    "lie": odds("lift raise:2 bend:3 cross spread press kick:.5"),
}
# direction -> where a hand gets ready to go that way, and the way back
_STARTS = {
    "up": (odds("low waist_high chest chest_high:.5"), "down"),
    "down": (odds("overhead:2 head_high"), "up"),
    "forward": (odds("behind:1.5 chest own_shoulder ear:.5 face:.5"), "backward"),
    "backward": (odds("front"), "forward"),
    "outward": (odds("across:2 other_shoulder chest:.5"), "inward"),
    "inward": (odds("side"), "outward"),
}
_STRIDING = ("walk", "run", "stairs")
_COMPANIONS = {"trunk": "twist:2 lean:2 bend", "leg": "step:3 lunge lift:.4"}
_COMPANIONS["body"] = "squat:2 jump bounce tiptoe"


def random_atom(rng: Rng, kind: str, verb: str = "", part: str = "") -> Atom:
    part = part or pick(rng, _PART_ODDS.get(kind, {kind: 1}))
    verb = verb or pick(rng, _VERB_ODDS[kind])
    slots = slots_of(part, verb)
    if "place" in slots:  # A hand is either on the body or out in space.
        on_body = rng.random() < {"tap": 0.7, "hold": 0.45, "fiddle": 0.45, "reach": 0.35}.get(
            verb, 0.1
        )
        dropped = ("bearing", "height", "bend") if on_body else ("place",)
        slots = [slot for slot in slots if slot not in dropped]
    words: set[str] = set()
    for slot in slots:
        keys = (f"{kind} {verb} {slot}", f"{kind} {slot}", slot)
        table = next((_WORD_ODDS[key] for key in keys if key in _WORD_ODDS), None)
        words.update(pick(rng, table or dict.fromkeys(SLOTS[slot], 1)).split())
    if verb in ("hold", *POSTURES) and not words & {"rolled", "reclined", "unsteady", "repeated"}:
        words -= {*SLOTS["size"], *SLOTS["speed"], "alternating"}
    if words & {"side", "outward"}:
        words -= {"joined"}
    if "other_hand" in words:
        words = words - {"joined", "alternating"} | {
            pick(rng, _WORD_ODDS["height"]) or "chest_high"
        }
        words -= {"floor"}
    if verb == "circle" and words & {"forward", "backward", "sagittal"}:
        words = words - {*SLOTS["plane"], *SLOTS["sense"]} | {"sagittal"}
    return Atom(part, verb, frozenset(words))


def _without(atom: Atom, *words: str) -> Atom:
    return replace(atom, modifiers=atom.modifiers - set(words))


def _in_step(atom: Atom, lead: Atom) -> Atom:
    """An accompanying atom repeats if, and only if, the leading one does."""
    repeats = lead.modifiers & {"repeated", "alternating"} or lead.verb in _STRIDING
    if repeats and atom.verb != "hold":
        return replace(atom, modifiers=atom.modifiers | {"repeated"})
    return _without(atom, "repeated", "alternating")


def _ways(stroke: Atom) -> list[str]:
    """A stroke's directions, with left and right as its arm sees them."""
    toward = {"left": "inward", "right": "outward"}
    if stroke.side < 0:
        toward = {"left": "outward", "right": "inward"}
    return [toward.get(word, word) for word in stroke.words("direction")]


def wind_up(stroke: Atom, rng: Rng) -> Atom:
    """The reach that gets ready for an arm's movement."""
    words = {slot: stroke.get(slot) for slot in ("bearing", "height", "place")}
    for way in _ways(stroke) if stroke.verb != "circle" else ():
        start = pick(rng, _STARTS[way][0])
        words["place"] = None
        words[SLOT_OF[start]] = start
    chosen = [words["place"]] if words["place"] else words.values()
    return Atom(
        stroke.part, "reach", frozenset(filter(None, chosen)) | stroke.modifiers & {"joined"}
    )


def way_back(stroke: Atom) -> Atom:
    """The stroke that undoes this one."""
    back = {_STARTS[way][1] for way in _ways(stroke)} or {"down"}
    return Atom(stroke.part, "move", frozenset(back) | stroke.modifiers & {"joined"})


def _arm_sequence(rng: Rng) -> list[Atom]:
    """A movement with its wind-up and way back, or unrelated movements of the same arms."""
    part = pick(rng, _PART_ODDS["arm"])
    atom = random_atom(rng, "arm", part=part)
    if rng.random() < 0.3:
        count = pick(rng, {1: 3, 2: 1})
        others = [
            random_atom(rng, "arm", pick(rng, odds("-:2 reach move swing")), part)
            for _ in range(count)
        ]
        return [*(_without(other, "repeated", "alternating") for other in others), atom]
    stroke = atom.verb in ("move", "swing") and not atom.modifiers & {"repeated", "alternating"}
    ready = atom.verb not in ("reach", "hold") and rng.random() < (0.5 if stroke else 0.15)
    back = (stroke or atom.verb == "reach") and rng.random() < 0.25
    return [*[wind_up(atom, rng)] * ready, atom, *[way_back(atom)] * back]


def _gesture(rng: Rng) -> list[list[Atom]]:
    """Movements of the arms, which the rest of the body may join."""
    phases = []
    for atom in _arm_sequence(rng):
        phase = [atom]
        vigour = 2.5 if atom.verb == "swing" else 1
        kind = pick(rng, {"trunk": 8 * vigour, "leg": 4 * vigour, "body": 3, "": 85})
        if kind:
            phase.append(_in_step(random_atom(rng, kind, pick(rng, odds(_COMPANIONS[kind]))), atom))
        if atom.side and rng.random() < 0.1:
            other = "left_arm" if atom.side > 0 else "right_arm"
            phase.append(random_atom(rng, "arm", pick(rng, odds("hold:2 reach -")), other))
        phases.append(phase)
    legs_free = all(atom.kind in ("arm", "trunk") for phase in phases for atom in phase)
    if legs_free and rng.random() < 0.15:
        phases[0].append(random_atom(rng, "body", pick(rng, odds("sit:6 lie kneel:.3"))))
    return phases


def _exercise(rng: Rng, kind: str) -> list[list[Atom]]:
    """A movement of the legs, trunk, head or whole body, with whatever the limbs add."""
    lead = random_atom(rng, kind)
    phase = [lead]
    if rng.random() < 0.35:
        verb = pick(rng, odds("hold:4 reach:3 swing:2 move:3 wave -:2"))
        part = pick(rng, odds("arms:5 right_arm left_arm:.7"))
        arms = random_atom(rng, "arm", verb, part)
        if lead.verb in _STRIDING and part == "arms" and rng.random() < 0.6:
            arms = replace(arms, modifiers=arms.modifiers - {"joined"} | {"alternating"})
        phase.append(_in_step(arms, lead))
    if lead.verb in _LEG_VERBS and rng.random() < 0.4:
        legs = random_atom(rng, "leg", pick(rng, _LEG_VERBS[lead.verb]))
        if legs.verb == "press" and rng.random() < 0.7:  # Mostly with both legs, over and over.
            legs = Atom("legs", "press", legs.modifiers - {"alternating"} | {"repeated"})
        phase.append(legs)
        phase[1:-1] = [_in_step(atom, phase[-1]) for atom in phase[1:-1]]
    elif lead.verb == "jump" and rng.random() < 0.25:
        phase.append(_in_step(parse_atom("legs spread"), lead))
    if kind != "trunk" and rng.random() < (0.4 if len(phase) == 3 else 0.1):
        phase.append(_in_step(random_atom(rng, "trunk"), phase[-1]))
    return [phase]


def random_program(rng: Rng) -> Program:
    kinds = odds("arm:48 body:37 leg:9 trunk:5 head:1")

    def section() -> list[list[Atom]]:
        kind = pick(rng, kinds)
        return _gesture(rng) if kind == "arm" else _exercise(rng, kind)

    phases = section()
    if len(phases) == 1 and rng.random() < 0.1:
        phases += section()[:2]
    return tuple(map(tuple, phases))
