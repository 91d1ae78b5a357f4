from itertools import product
from pathlib import Path

import numpy as np
import pytest
import torch
from generated import pressure

from ovhar_mm.core.atoms import parse
from ovhar_mm.core.vocabulary import Vocabulary
from ovhar_mm.networks.pressure import PressureAugment, PressureNet
from ovhar_mm.plugin.checkpoint import read_card, read_checkpoint
from ovhar_mm.simulation.pressure import pressure_map
from ovhar_mm.workflows.config import load_config
from ovhar_mm.workflows.load import load
from ovhar_mm.workflows.test import evaluate
from ovhar_mm.workflows.train import train

CONFIG = Path(__file__).parents[2] / "configs" / "ovhar_pmat.py"
UNSEEN = [3, 8]  # "left side", the mirror image of the seen "right side"; and "arms spread upward"
# But for class 8, no map shows what its class is said to, so only the fit can get it right.
POSTURES = {
    1: "on_left curled",
    2: "supine; right_arm hold side head_high; right_leg raise forward large",
    8: "supine; arms hold side head_high; legs spread",
    9: "supine reclined large",
    10: "prone",
}


def write_mats(root):
    rng = np.random.default_rng(0)
    maps = {label: pressure_map(parse(f"body lie {text}"), rng) for label, text in POSTURES.items()}
    maps[3] = maps[2][:, ::-1]
    for (label, values), subject in product(maps.items(), (1, 2, 3, 11)):
        frames = values[:, ::-1].ravel() * rng.uniform(0.9, 1.1, (4, values.size))
        (root / f"S{subject}").mkdir(parents=True, exist_ok=True)
        np.savetxt(root / f"S{subject}/{label}.txt", frames, fmt="%.3f", delimiter="\t")
    return root


def fit(root, work_dir, **options):
    options |= {"data_root": str(root), "work_dir": str(work_dir), "split": UNSEEN}
    options |= {"text_models": "small", "log_level": "ERROR", "randomness": {"seed": 0}}
    cfg = load_config(CONFIG, options)
    return cfg, train(cfg)


@pytest.fixture(scope="module")
def fitted(tmp_path_factory):
    return fit(write_mats(tmp_path_factory.mktemp("mats")), tmp_path_factory.mktemp("run"))


@pytest.fixture(scope="module")
def report(fitted):
    return evaluate(*fitted)


@pytest.fixture
def windows():
    maps = pressure(1, 12, (32, 16), np.random.default_rng(0))
    return torch.tensor(maps, dtype=torch.float32).reshape(3, 4, -1)


def test_the_network_ignores_the_unit_and_the_padding(windows):
    network, mask = PressureNet().eval(), torch.arange(4).expand(3, 4) < 2
    expected = network(windows[:, :2], mask[:, :2])
    for unit in (1e-4, 1e4):
        assert torch.allclose(network(windows * unit, mask), expected, atol=1e-5)
    assert network(0 * windows, mask).isfinite().all()


def test_augmentation_keeps_the_posture(windows):
    torch.manual_seed(0)
    changed, _ = PressureAugment()(windows, torch.ones(3, 4, dtype=torch.bool))
    likeness = torch.cosine_similarity(changed, windows, dim=2)
    assert ((likeness > 0.5) & (likeness < 0.999)).all()


def test_recordings_overrule_the_built_in_model(fitted):
    cfg, checkpoint = fitted
    classes = Vocabulary.load("pmatdata")
    seen = {label: classes.names[label - 1] for label in POSTURES if label not in UNSEEN}
    descriptions = {name: classes.to_dict()[name] for name in seen.values()}
    model = load(checkpoint, descriptions, reject=False)
    assert {label: model(Path(cfg.data_root, f"S11/{label}.txt")).label for label in seen} == seen


def test_a_seen_class_teaches_its_mirror_image(fitted, report, tmp_path):
    unmirrored = evaluate(*fit(fitted[0].data_root, tmp_path, **{"train_cfg.mirror": False}))
    assert unmirrored["metrics"]["unseen_macro_f1"] < report["metrics"]["unseen_macro_f1"] == 1


def test_unseen_recordings_do_not_reach_the_fit(fitted, tmp_path):
    root = write_mats(tmp_path / "mats")
    for path in root.glob("*/[38].txt"):
        path.write_bytes(path.with_name("1.txt").read_bytes())
    first, second = (read_checkpoint(path) for path in (fitted[1], fit(root, tmp_path / "run")[1]))
    assert read_card(first, "").calibration == read_card(second, "").calibration
    for name, weights in first["state_dict"].items():
        assert torch.equal(weights, second["state_dict"][name])


def test_the_exported_model_agrees_with_the_test(fitted, report):
    cfg, checkpoint = fitted
    model, row = load(checkpoint, reject=False), report["predictions"][0]
    prediction = model(Path(cfg.data_root, f"{row['recording']}.txt"))
    assert prediction.label == row["label"]
    assert prediction.score == pytest.approx(row["score"], abs=1e-3)


def test_the_built_in_model_names_postures_from_words():
    classes = {
        "supine": "Lie on the back.",
        "on_left": "Lie on the left side.",
        "on_right": "Lie on the right side.",
    }
    model, rng = load("pressure", classes, reject=False, rate_hz=1), np.random.default_rng(1)
    truths = list(classes) * 8
    maps = [pressure_map(parse(f"body lie {truth}"), rng)[None] for truth in truths]
    assert (
        np.mean([model(one).label == truth for one, truth in zip(maps, truths, strict=True)]) > 0.8
    )
