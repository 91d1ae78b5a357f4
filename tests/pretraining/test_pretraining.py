from itertools import islice
from random import Random

import numpy as np
import pytest
import torch
from safetensors.torch import load_file

import ovhar_mm
from ovhar_mm.core.atoms import parse
from ovhar_mm.core.files import ASSETS
from ovhar_mm.core.recording import Recording
from ovhar_mm.pretraining.learners import LEARNERS
from ovhar_mm.pretraining.loop import train
from ovhar_mm.pretraining.optimiser import Muon
from ovhar_mm.pretraining.tagger import train_tagger
from ovhar_mm.simulation import sensors
from ovhar_mm.simulation.animation import animate
from ovhar_mm.simulation.pressure import pressure_map
from ovhar_mm.text.everyday import everyday
from ovhar_mm.text.lessons import lessons
from ovhar_mm.text.tagger import words_of
from ovhar_mm.workflows import pretrain


def recording(modality):
    rng = np.random.default_rng(0)
    if modality == "pressure":
        return Recording.at_rate(modality, [pressure_map(parse("body lie"), rng)], 1)
    motion = animate(parse("body run"), rng)
    return (
        sensors.imu(motion, rng, ["waist"]) if modality == "imu" else sensors.skeleton(motion, rng)
    )


def test_muon_fits_a_linear_map():
    torch.manual_seed(0)
    target, weight = torch.randn(96, 64) / 8, torch.zeros(96, 64, requires_grad=True)
    optimiser = Muon([weight], torch.tensor(0.02), decay=0.0)
    for _ in range(40):
        weight.grad = 2 * (weight.detach() - target)
        optimiser.step()
    assert (weight - target).norm() < 0.3 * target.norm()


def test_the_loop_learns():
    torch.manual_seed(0)
    losses = list(train(LEARNERS["pressure"](), steps=60, batch=32, peak_rate=4e-3, seed=0))
    assert np.mean(losses[-10:]) < 0.7 * losses[0]


@pytest.mark.parametrize("name", LEARNERS)
def test_one_command_builds_a_model_like_the_shipped_one(name, tmp_path):
    pretrain.main(f"--out={tmp_path} --models {name} --steps 2 --batch 8".split())
    assert ovhar_mm.load(tmp_path / name)(recording(name)).description
    new, shipped = (
        load_file(root / name / pretrain.WEIGHTS) for root in (tmp_path, ASSETS / "models")
    )
    assert {k: v.shape for k, v in new.items()} == {k: v.shape for k, v in shipped.items()}


def test_training_further_starts_from_the_shipped_weights(tmp_path):
    pretrain.main(
        f"--out={tmp_path} --models imu --further --steps 2 --batch 8 --rate 1e-5".split()
    )
    new, shipped = (
        ovhar_mm.load(model).embed(recording("imu")) for model in (tmp_path / "imu", "imu")
    )
    assert new @ shipped > 0.99 * np.linalg.norm(new) * np.linalg.norm(shipped)


def test_the_taggers_training_is_repeatable_and_numpy_reads_what_it_learnt():
    activities = everyday()[::100]
    tagger, again = (train_tagger(activities, count=150, passes=8) for _ in range(2))
    assert all(np.array_equal(again.weights[name], w) for name, w in tagger.weights.items())
    texts, codes = zip(*islice(lessons(activities, Random(0)), 150), strict=True)
    cosines = tagger.codes([words_of(text) for text in texts]) @ np.stack(codes).T
    assert cosines.diagonal().mean() > cosines.mean() + 0.2
