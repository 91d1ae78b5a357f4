import re
from random import Random

import pytest

from ovhar_mm.core.atoms import PARTS, SLOT_OF, VERBS, Atom, notation, parse
from ovhar_mm.text.captions import posture_caption, random_caption, varied_caption
from ovhar_mm.text.grammar import inflect, mirror, terms


def test_every_verb_and_modifier_has_many_wordings():
    rng = Random(0)
    assert set(terms("modifiers")) == set(SLOT_OF)
    for part, (kind, _, _) in PARTS.items():
        for verb in VERBS[kind]:
            program = ((Atom(part, verb),),)
            assert len({varied_caption(program, rng) for _ in range(25)}) >= 12, program


@pytest.mark.parametrize("sample", [random_caption, posture_caption])
def test_captions_are_plain_text_for_valid_programs(sample):
    rng = Random(0)
    for program, text in (sample(rng) for _ in range(1500)):
        assert parse(notation(program)) == program
        assert not re.search(r"[<{}()|~=]", text), text


def test_a_caption_names_the_side():
    rng = Random(0)
    assert all("left" in varied_caption(parse("left_leg kick"), rng).lower() for _ in range(50))


def test_mirroring_swaps_sides_and_senses_only():
    assert (
        mirror("Left arm at a right angle, upright, counter-clockwise and rightward")
        == "right arm at a right angle, upright, clockwise and leftward"
    )
    assert mirror("left_arm circle clockwise") == "right_arm circle anticlockwise"


@pytest.mark.parametrize(
    "forms",
    [
        "tap taps tapping tapped",
        "carry carries carrying carried",
        "raise raises raising raised",
        "swing swings swinging swung",
    ],
)
def test_inflection(forms):
    verb, *others = forms.split()
    assert [inflect(verb, form) for form in ("s", "ing", "ed")] == others
