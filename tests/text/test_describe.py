import pytest
from chat_server import in_order, serve
from typer.testing import CliRunner

from ovhar_mm.cli.main import app
from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.vocabulary import Vocabulary
from ovhar_mm.decoders.vec2text_files import find_inverter
from ovhar_mm.text.describe import ATTEMPTS, EXAMPLES, describe_classes
from ovhar_mm.text.language_models import find_language_model

KICK = "Swing the right leg forward quickly."
NOD = "Tip the head down and up twice."


def described(server, *names):
    return describe_classes(Vocabulary.load(names), find_language_model(server.name)).to_dict()


def ovhar_describe(*arguments):
    return (
        CliRunner().invoke(app, ["describe", *map(str, arguments)], catch_exceptions=False).stdout
    )


def test_a_real_model_writes_a_classes_file(tmp_path):
    file = tmp_path / "classes.yaml"
    file.write_text(ovhar_describe("baseball swing", "--text-models", "small"))
    (activity,) = Vocabulary.load(file)
    assert activity.name == "baseball swing"
    assert len(activity.descriptions[0].split()) >= 5


def test_a_classes_file_is_completed_and_its_own_words_stay(tmp_path):
    file = tmp_path / "classes.yaml"
    file.write_text("wave: my own words\nkick:\n")
    with serve(in_order(KICK, NOD)) as server:
        file.write_text(ovhar_describe("no: 1", "--classes", file, "--language-model", server.name))
    assert Vocabulary.load(file).to_dict() == {"wave": "my own words", "kick": KICK, "no: 1": NOD}


@pytest.mark.parametrize(
    "answer",
    [f'Sure! Here it is:\n\n"{KICK}" Enjoy.', f"1. **{KICK[:-1].lower()}**", f"{KICK} Then rest."],
)
def test_the_sentence_is_taken_out_of_a_chatty_answer(answer):
    with serve(in_order(answer)) as server:
        assert described(server, "kick") == {"kick": KICK}


@pytest.mark.parametrize(
    "nonsense",
    [
        "",
        "Bananas are a good source of potassium.",
        "I am sorry, I have no body to move.",
        "Move the arm arm arm arm arm arm.",
        EXAMPLES[0][1],
        KICK,
    ],
)
def test_nonsense_is_retried_then_refused_and_work_is_kept(nonsense):
    with serve(in_order(KICK, nonsense)) as server:
        with pytest.raises(OvharError, match="no usable description of 'nod'"):
            described(server, "kick", "nod")
        assert len(server.requests) == 1 + ATTEMPTS
        server.answer = in_order(NOD)
        assert described(server, "kick", "nod") == {"kick": KICK, "nod": NOD}


def test_two_classes_never_share_a_cached_sentence():
    with serve(in_order(KICK, KICK, NOD)) as server:
        assert described(server, "kick")["kick"] == described(server, "punt")["punt"]
        assert described(server, "kick", "punt") == {"kick": KICK, "punt": NOD}


def test_an_inverters_length_drops_whole_clauses():
    long = (
        "Swing the right leg forward quickly, then plant the foot on the ground, and then raise "
        "both arms high above the head while the trunk leans far backward, then turn around."
    )
    with serve(in_order(long)) as server:
        assert long in ovhar_describe("kick", "--language-model", server.name)
        short = ovhar_describe("kick", "--language-model", server.name, "--text-models", "paper")
    sentence = short.splitlines()[1].removeprefix("kick: ")
    assert find_inverter("gtr-base-st").token_limit.fits(sentence)
    assert long.startswith(sentence[:-1])
    assert sentence.endswith(("head.", "backward."))


def test_bad_names_are_refused_before_any_model_loads():
    for names, message in (([], "Give class names"), (["a" * 201], "over 200"), ("aA", "twice")):
        with pytest.raises(OvharError, match=message):
            ovhar_describe(*names)
