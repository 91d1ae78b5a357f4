import hashlib
import json
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import onnx
import pytest
import torch
from drills import drill

import ovhar_mm
from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.files import ASSETS
from ovhar_mm.core.recording import Recording, axes
from ovhar_mm.core.vocabulary import Activity, Vocabulary
from ovhar_mm.runtime.bundle import Bundle
from ovhar_mm.workflows.export import write_bundle
from ovhar_mm.workflows.load import find_bundle


class Pooling(torch.nn.Module):
    """Takes any number of IMU units, and counts the padding in its mean."""

    def __init__(self):
        super().__init__()
        self.head = torch.nn.Linear(7, 384)

    def forward(self, windows, mask):
        return self.head(windows.reshape(windows.shape[0], -1, 7).mean(dim=1))


class Branching(Pooling):
    def forward(self, windows, mask):
        return super().forward(windows, mask) + windows.shape[0] * float(windows.mean())


@pytest.fixture
def copy(imu_bundle, tmp_path):
    return shutil.copytree(imu_bundle, tmp_path / "copy")


def edit_manifest(folder, change):
    manifest = json.loads((folder / "manifest.json").read_text())
    change(manifest)
    (folder / "manifest.json").write_text(json.dumps(manifest))


def two_units():
    names = [f"{side}_wrist/{axis}" for side in ("left", "right") for axis in axes("acc", "gyro")]
    return Recording.at_rate("imu", np.tile(drill("wave", 3).values, 2), 50, tuple(names))


@pytest.mark.parametrize("duration_s", [0.3, 2.13, 5, 61])
def test_scores_agree_with_torch(imu_network, imu_bundle, duration_s):
    network, card, _ = imu_network
    clip = drill("squat", duration_s)
    with torch.no_grad():
        embedding = network(*map(torch.tensor, card.preprocessing.windows(clip))).mean(dim=0)
    lookup = card.calibration.lookup(card.classes.names, card.space.encode_classes(card.classes))
    scores = ovhar_mm.load(imu_bundle, reject=False)(clip).class_scores
    np.testing.assert_allclose(scores, lookup.scores(embedding.numpy()), atol=1e-4)


def test_axes_are_free_only_where_the_network_allows(imu_network, imu_bundle, tmp_path):
    fixed_units = Bundle.open(imu_bundle).network
    assert (fixed_units.frames, fixed_units.width) == (None, 7)
    with pytest.raises(OvharError, match=r"has 2 IMU unit.*takes 1"):
        ovhar_mm.load(imu_bundle)(two_units())

    folder = write_bundle(Pooling(), imu_network[1], 7, tmp_path / "any")
    any_units = Bundle.open(folder).network
    assert (any_units.frames, any_units.width) == (100, None)
    assert len(ovhar_mm.load(folder)([two_units(), drill("wave", 2)])) == 2


def test_a_graph_that_differs_from_torch_is_not_written(imu_network, tmp_path):
    with pytest.raises(OvharError, match="cannot be exported"):
        write_bundle(Branching(), imu_network[1], 7, tmp_path / "out")
    assert not list(tmp_path.iterdir())


def test_a_diverged_network_is_not_written(imu_network, tmp_path):
    network = Pooling()
    torch.nn.init.constant_(network.head.bias, float("nan"))
    with pytest.raises(OvharError, match="NaN"):
        write_bundle(network, imu_network[1], 7, tmp_path / "out")


def test_only_a_bundle_is_overwritten_and_only_when_asked(copy):
    bundle = Bundle.open(copy)
    with pytest.raises(OvharError, match="--overwrite"):
        bundle.save(copy)
    bundle.save(copy, overwrite=True)
    assert [path.name for path in copy.parent.iterdir()] == ["copy"]
    (copy / "notes.txt").write_text("mine")
    with pytest.raises(OvharError, match="other data"):
        bundle.save(copy, overwrite=True)
    assert (copy / "notes.txt").read_text() == "mine"


@pytest.mark.parametrize("name", ["model.onnx", "manifest.json", "phrases.f32"])
def test_a_cut_or_missing_file_is_named(copy, name):
    (copy / name).write_bytes((copy / name).read_bytes()[:-40])
    with pytest.raises(OvharError, match="copy is damaged"):
        ovhar_mm.load(copy)
    (copy / name).unlink()
    with pytest.raises(OvharError, match=name):
        ovhar_mm.load(copy)


def test_a_newer_format_asks_for_an_upgrade(copy):
    edit_manifest(copy, lambda manifest: manifest.update(format=99))
    with pytest.raises(OvharError, match="Upgrade"):
        ovhar_mm.load(copy)


def test_a_class_vector_of_another_width_is_refused(copy):
    edit_manifest(copy, lambda manifest: manifest["classes"]["wave"]["vector"].pop())
    with pytest.raises(OvharError, match="damaged"):
        ovhar_mm.load(copy)


@pytest.mark.parametrize(
    "change", [{"rate_hz": 1e12}, {"window_s": -1}, {"stride_s": "2"}, {"modality": "video"}]
)
def test_preprocessing_out_of_range_is_refused(copy, change):
    edit_manifest(copy, lambda manifest: manifest["card"]["preprocessing"].update(change))
    with pytest.raises(OvharError, match="damaged"):
        ovhar_mm.load(copy)


def test_a_bundle_of_format_1_still_gives_its_answer():
    prediction = ovhar_mm.load(Path(__file__).with_name("bundle_format_1"))(drill("wave", 3))
    assert (prediction.label, prediction.score) == ("wave", pytest.approx(2 / 5**0.5))


def test_a_checkpoint_is_exported_once_and_again_when_it_changes(small_run, utd, tmp_path):
    from ovhar_mm.workflows.train import train

    best = train(small_run(tmp_path, **{"train_cfg.max_epochs": 2}))
    folder = find_bundle(tmp_path)
    written = (folder / "model.onnx").stat().st_mtime_ns
    model = ovhar_mm.load(best, reject=False)
    assert model(next(utd.rglob("*inertial.mat"))).label in model.classes.names
    assert (find_bundle(best) / "model.onnx").stat().st_mtime_ns == written

    best.write_bytes(best.read_bytes()[:-100])
    with pytest.raises(OvharError, match=r"best\.pth is damaged"):
        ovhar_mm.load(tmp_path)


def test_a_built_in_name_is_neither_hidden_nor_swapped(copy, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("imu").mkdir()
    assert find_bundle("imu") == ASSETS / "models/imu"
    copy.replace("imu")
    with pytest.raises(OvharError, match=r"Write \./imu"):
        find_bundle("imu")
    assert find_bundle("./imu") == Path("imu")


def test_weights_in_another_file_are_refused(copy):
    graph = copy / "model.onnx"
    onnx.save(onnx.load(graph), graph, save_as_external_data=True, location="weights.bin")
    checksum = hashlib.sha256(graph.read_bytes()).hexdigest()
    edit_manifest(copy, lambda manifest: manifest["sha256"].update({graph.name: checksum}))
    with pytest.raises(OvharError, match="other files"):
        ovhar_mm.load(copy)


def test_example_paths_are_neither_stored_nor_followed(imu_network, copy, tmp_path):
    network, card, width = imu_network
    classes = Vocabulary((Activity("wave", ("Wave.",), (tmp_path / "private.csv",)),))
    folder = write_bundle(network, replace(card, classes=classes), width, tmp_path / "out")
    assert "private" not in (folder / "manifest.json").read_text()

    entry = {"description": "Wave.", "examples": [str(tmp_path / "private.csv")]}
    edit_manifest(copy, lambda manifest: manifest["card"]["classes"].update(wave=entry))
    assert ovhar_mm.load(copy)(drill("wave", 3)).label == "wave"


def test_new_text_needs_the_encoder_that_the_model_was_trained_on(copy):
    edit_manifest(copy, lambda manifest: manifest["card"].update(fingerprint=[1.0] * 8))
    model = ovhar_mm.load(copy)
    with pytest.raises(OvharError, match="encoder mismatch"):
        model.set_classes({"jump": "Jump."})
    assert model(drill("wave", 3)).label == "wave"


def test_a_missing_model_lists_what_a_model_may_be(tmp_path):
    with pytest.raises(OvharError, match=r"does not exist.*work dir"):
        ovhar_mm.load(tmp_path / "nowhere")
    with pytest.raises(OvharError, match=r"neither best\.pth"):
        ovhar_mm.load(tmp_path)
