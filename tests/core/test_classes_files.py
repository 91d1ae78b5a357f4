import unicodedata

import pytest
from tables import write

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.vocabulary import Vocabulary

TEXT = "café: A hand lifts a cup.\nno:\n  - The head turns.\n  - It turns back.\n007:\n"
CLASSES = {"café": "A hand lifts a cup.", "no": ["The head turns.", "It turns back."], "007": []}


@pytest.fixture
def load(tmp_path):
    return lambda text: Vocabulary.load(write(tmp_path / "classes.yaml", text))


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        "\ufeff---\n" + TEXT.replace("\n", "  # note\r\n"),
        TEXT.replace(" ", "\u00a0"),
        TEXT.replace("  -", "\t-"),
        unicodedata.normalize("NFD", TEXT),
        "classes:\n" + "".join("  " + line for line in TEXT.splitlines(keepends=True)),
    ],
)
def test_a_file_reads_the_same_however_it_was_typed(load, text):
    assert load(text).to_dict() == CLASSES


def test_names_and_examples(load, tmp_path):
    assert load("- wave\n- sit_down\n").activities[1].texts == ("sit down",)
    (squat,) = load("squat:\n  description: The knees bend.\n  examples: [a.csv]\n")
    assert (squat.descriptions, squat.examples) == (("The knees bend.",), (tmp_path / "a.csv",))


def test_names_need_no_yaml(tmp_path):
    listed = write(tmp_path / "names.txt", "walk\n\nsit down\n")
    assert Vocabulary.load(listed).names == ["walk", "sit down"]
    assert Vocabulary.load("walk, sit down").names == ["walk", "sit down"]
    with pytest.raises(OvharError, match="No classes file"):
        Vocabulary.load("walk,run.yaml")


def test_any_text_survives_being_written(load):
    classes = Vocabulary.from_data({"*a: <b>": "# 1, {x}", "=1+1": None, "yes": ["- a", "'b"]})
    assert load(classes.to_yaml()) == classes


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "lists no class"),
        ("wave\njump\n", "end each class name with a colon"),
        ("sit down:\nSit_Down:\n", "listed twice"),
        ("jump:\nwave: Arm: up\n", "line 2"),
        ("wave:\n  jump: Up.\n", "no indent"),
        ("a: &x [b]\nc: *x\n", "line 2"),
        ("# ovhar classes, format 99\nwave:\n", "Upgrade"),
    ],
)
def test_a_bad_file_names_its_fault(load, text, message):
    with pytest.raises(OvharError, match=rf"classes\.yaml.*{message}"):
        load(text)
