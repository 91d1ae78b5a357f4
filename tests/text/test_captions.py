import re
from itertools import islice
from random import Random

import numpy as np
import pytest

from ovhar_mm.core.atoms import PARTS, SLOT_OF, VERBS, Atom, notation, parse
from ovhar_mm.text.captions import posture_caption, random_caption, varied_caption
from ovhar_mm.text.everyday import everyday
from ovhar_mm.text.grammar import inflect, mirror, terms
from ovhar_mm.text.lessons import lessons
from ovhar_mm.text.tagger import words_of
from ovhar_mm.text.tagger_training import train_tagger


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


def test_training_is_repeatable_and_numpy_reads_what_it_learnt():
    activities = everyday()[::100]
    tagger, again = (train_tagger(activities, count=150, passes=8) for _ in range(2))
    assert all(np.array_equal(again.weights[name], w) for name, w in tagger.weights.items())
    texts, codes = zip(*islice(lessons(activities, Random(0)), 150), strict=True)
    cosines = tagger.codes([words_of(text) for text in texts]) @ np.stack(codes).T
    assert cosines.diagonal().mean() > cosines.mean() + 0.2
