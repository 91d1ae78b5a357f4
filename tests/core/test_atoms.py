import numpy as np
import pytest

from ovhar_mm.core.atoms import PARTS, SLOTS, VERBS, Atom, caption, notation, parse, slots_of
from ovhar_mm.core.codes import CODE_SIZE, code
from ovhar_mm.core.errors import OvharError


def likeness(a, b):
    return float(code(parse(a)) @ code(parse(b)))


def test_notation_round_trips_whatever_the_order_of_modifiers():
    program = parse(
        "right_arm reach overhead ;trunk lean backward>right_arm swing fast forward down"
    )
    assert [len(phase) for phase in program] == [2, 1]
    assert notation(program).endswith("> right_arm swing down forward fast")
    assert parse(notation(program)) == program


def test_caption_is_a_sentence_in_order():
    assert caption(parse("left_leg kick forward fast > body sit_down")) == (
        "Kick with the left leg forward quickly, then sit down."
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "must start with a body part"),
        ("tail wave", "must start with a body part"),
        ("arms", "needs a verb"),
        ("head kick", "needs a verb"),
        ("body walk overhead", "does not take 'overhead'"),
        ("arm wave fast slow", "two words for its speed"),
        ("body walk >", "must start with a body part"),
    ],
)
def test_bad_programs_are_refused_with_the_choices(text, message):
    with pytest.raises(OvharError, match=message):
        parse(text)


def test_every_word_changes_the_code():
    for part, (kind, _, _) in PARTS.items():
        for verb in VERBS[kind]:
            bare = code(((Atom(part, verb),),))
            assert bare.shape == (CODE_SIZE,)
            assert np.linalg.norm(bare) == pytest.approx(1, abs=1e-5)
            for word in (word for slot in slots_of(part, verb) for word in SLOTS[slot]):
                assert not np.allclose(code(((Atom(part, verb, frozenset([word])),),)), bare), word


def test_side_counts_but_an_unsaid_side_matches_either():
    told = "right_arm wave overhead"
    assert likeness(told, "arm wave overhead") > likeness(told, "left_arm wave overhead") + 0.1
    assert likeness(told, "left_arm wave overhead") > likeness(told, "right_leg kick")


def test_order_and_direction_count():
    assert (
        likeness("arm reach low > arm reach overhead", "arm reach overhead > arm reach low") < 0.95
    )
    assert likeness("arm move left", "arm move right") < 0.85


def test_neighbouring_heights_are_more_alike_than_distant_ones():
    told = "arm reach head_high"
    assert likeness(told, "arm reach overhead") > likeness(told, "arm reach low")
