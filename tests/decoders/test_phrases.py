import re

import numpy as np
import pytest

from ovhar_mm.core.atoms import notation, parse
from ovhar_mm.core.codes import CODE_SIZE, code
from ovhar_mm.decoders.phrases import PhraseInverter
from ovhar_mm.decoders.pursuit import decode
from ovhar_mm.decoders.quality import atom_f1, atoms_in, nearest_sentences, rouge_l
from ovhar_mm.decoders.wording import sentence
from ovhar_mm.text.encoders import MINILM, SentenceEncoder
from ovhar_mm.text.everyday import everyday
from ovhar_mm.text.space import TextSpace

MOTION = TextSpace(SentenceEncoder(MINILM), motion=True)
PLAIN = TextSpace(SentenceEncoder(MINILM))

SENTENCES = {
    "left_leg kick forward fast": "Quickly kick the left leg forward.",
    "body squat > body jump": "Bend the knees to squat down and rise, then jump off both feet.",
    "body jump > body squat": "Jump off both feet, then bend the knees to squat down and rise.",
    "body walk; right_arm hold ear": "Walk while holding the right hand at the ear.",
    "arms reach overhead": "Raise both hands above the head, then lower the arms.",
    "arm move up > arm move down": "Move one hand up, then move one hand down.",
    "arms tap other_hand": "Clap both hands together.",
    "left_arm wave side_to_side head_high": "Raise the left hand to head height and wave it from "
    "side to side, then lower the arm.",
    "body lie on_left": "Lie on the left side.",
}


def test_codes_become_sentences_that_lead_back_to_them():
    codes = np.stack([code(parse(program)) for program in SENTENCES])
    sentences = PhraseInverter(MOTION).describe(codes)
    assert sentences == list(SENTENCES.values())
    assert (MOTION.encode(sentences) @ codes.T).argmax(axis=1).tolist() == list(range(len(codes)))


def test_noisy_codes_decode_to_valid_programs_close_by():
    codes = np.stack([code(activity.programs[0]) for activity in everyday()])
    programs = decode(codes + np.random.default_rng(0).normal(0, 0.015, codes.shape))
    assert all(parse(notation(program)) == program for program in programs)
    assert np.mean([code(p) @ c for p, c in zip(programs, codes, strict=True)]) > 0.93


def test_every_usual_program_has_plain_words():
    for program in (program for activity in everyday() for program in activity.programs):
        assert re.fullmatch(r"[A-Z][a-z]*(,? [a-z]+)*\.", sentence(program)), sentence(program)


def test_any_vectors_are_described():
    vectors = np.random.default_rng(0).normal(size=(300, CODE_SIZE))
    vectors[0] = 0
    inverter = PhraseInverter(MOTION)
    assert all(text.endswith(".") for text in inverter.describe(vectors))
    assert inverter.describe(vectors[:0]) == []


def test_a_plain_encoder_is_described_and_its_bank_can_be_stored():
    embeddings = PLAIN.encode(["Someone is walking along.", "Kick with the leg."])
    inverter = PhraseInverter(PLAIN)
    walking, kicking = sentences = inverter.describe(embeddings)
    assert "walk" in atoms_in(walking)
    assert "kick" in atoms_in(kicking)
    absent = TextSpace(SentenceEncoder("no/such-model"))
    assert PhraseInverter(absent, inverter.bank).describe(3 * embeddings) == sentences


def test_seen_descriptions_sharpen_a_plain_bank():
    seen = ["Hop on one foot over and over.", "Shrug the shoulders."]
    sentences = PhraseInverter(PLAIN, seen=seen).describe(PLAIN.encode(seen))
    assert "hop" in sentences[0].lower()
    assert "shrug" in sentences[1].lower()


def test_the_lexicon_tells_sides_from_directions():
    assert atoms_in("The right hand sweeps from right to left.") == {
        "arm",
        "right limb",
        "swing",
        "leftward",
    }
    assert atoms_in("counter-clockwise circles") == {"anticlockwise", "circle"}


def test_quality_takes_the_best_reference():
    assert atom_f1("Quickly kicking.", ["Sit.", "a fast kick"]) == 1
    assert atom_f1("Kick.", ["a fast kick"]) == pytest.approx(2 / 3)
    assert atom_f1("", ["nothing known"]) == 0
    assert rouge_l("a b c d", ["x", "A c, b d e"]) == pytest.approx(2 * 3 / 9)


def test_the_baseline_picks_by_cosine():
    vectors = np.array([[10.0, 0], [0, 1]])
    assert nearest_sentences(np.array([[0.4, 0.6]]), ["long", "near"], vectors) == ["near"]
