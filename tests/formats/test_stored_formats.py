"""What users stored must open in every later release. The samples are never rewritten."""

import json
import shutil
from pathlib import Path

import pytest

import ovhar_mm
from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.vocabulary import Vocabulary

V1 = Path(__file__).with_name("v1")


@pytest.mark.parametrize("name", ["regression.pth", "kernel.pth", "bundle"])
def test_a_stored_model_gives_the_embedding_that_it_gave(name):
    expected = json.loads((V1 / "embeddings.json").read_text())[name]
    model = ovhar_mm.load(V1 / name)
    assert model.embed(V1 / "clip.csv")[:8].tolist() == pytest.approx(expected, abs=1e-4)
    assert model.set_classes(V1 / "classes.yaml")(V1 / "clip.csv").label == "drill"


def test_a_stored_bundle_keeps_its_classes_and_examples():
    model = ovhar_mm.load(V1 / "bundle")
    assert model.classes.names == ["wave", "squat", "jump", "drill"]
    assert model(V1 / "clip.csv").label == "drill"


def test_a_stored_classes_file_opens_whole():
    classes = Vocabulary.load(V1 / "classes.yaml")
    assert [len(activity.descriptions) for activity in classes] == [1, 2, 0, 1]
    assert classes.activities[3].examples == (V1 / "clip.csv",)


def test_a_later_format_asks_for_an_upgrade(tmp_path):
    manifest = shutil.copytree(V1 / "bundle", tmp_path / "bundle") / "manifest.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | {"format": 2}))
    with pytest.raises(OvharError, match="Upgrade"):
        ovhar_mm.load(manifest.parent)
