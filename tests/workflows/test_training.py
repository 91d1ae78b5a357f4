import json
import shutil

import numpy as np
import pytest
import torch
from scipy.io import savemat

from ovhar_mm.core.errors import OvharError
from ovhar_mm.plugin.checkpoint import read_card, read_checkpoint
from ovhar_mm.workflows.test import evaluate
from ovhar_mm.workflows.train import train


def same_weights(first, second):
    a, b = (read_checkpoint(path)["state_dict"] for path in (first, second))
    return a.keys() == b.keys() and all(torch.equal(a[key], b[key]) for key in a)


@pytest.fixture(scope="module")
def best(small_run, tmp_path_factory):
    return train(small_run(tmp_path_factory.mktemp("run")))


def test_training_learns_and_the_report_has_the_protocols_figures(small_run, tmp_path):
    cfg = small_run(tmp_path, **{"validation.classes": 0, "train_cfg.max_epochs": 20})
    report = evaluate(cfg, train(cfg))
    metrics = report["metrics"]
    assert metrics["seen_accuracy"] > 0.8
    assert 0 <= metrics["unseen_macro_f1"] <= 1 and 0 <= metrics["harmonic_mean"] <= 1
    assert metrics["unseen_chance"] == 0.5 and len(metrics["per_class"]) == 8
    recordings = [row["recording"] for row in report["predictions"]]
    assert len(set(recordings)) == len(recordings) == 2 * 9 + 6 * 3
    json.dumps(report, allow_nan=False)


@pytest.mark.parametrize("name", ["paper/ovhar_utd_imu.py", "ovhar_utd_imu.py"])
def test_nothing_of_an_unseen_class_steers_training(small_run, utd, tmp_path, name):
    changed = shutil.copytree(utd, tmp_path / "data")
    rng = np.random.default_rng(0)
    for path in changed.glob("Inertial/a[78]_*"):
        savemat(path, {"d_iner": rng.normal(5, 9, (400, 6))})
    for path in changed.glob("*/a7_s1_*"):
        path.unlink()
    (tmp_path / "words.yaml").write_text("draw x: Lie down and keep still.")
    first = train(small_run(tmp_path / "a", name))
    options = {"data_root": str(changed), "classes": str(tmp_path / "words.yaml")}
    second = train(small_run(tmp_path / "b", name, **options))
    assert same_weights(first, second)
    cards = [read_card(read_checkpoint(path), "") for path in (first, second)]
    assert cards[0].calibration == cards[1].calibration
    assert cards[0].classes != cards[1].classes


def test_the_best_model_is_refitted_on_the_validation_classes_too(best):
    first_stage, final = (read_checkpoint(path) for path in (best.with_name("last.pth"), best))
    assert final["meta"]["epoch"] == first_stage["meta"]["early_stopping"]["best_epoch"]
    assert [len(read_card(each, "").calibration.seen) for each in (first_stage, final)] == [4, 6]
    assert read_card(final, "").calibration.reject_below > 0


def test_another_seed_gives_other_weights(small_run, best, tmp_path):
    assert not same_weights(best, train(small_run(tmp_path, randomness={"seed": 1})))


def test_early_stopping_holds_after_resuming(small_run, tmp_path):
    options = {
        "optim_wrapper.optimizer.lr": 0.0,
        "default_hooks.checkpoint.patience": 2,
        "train_cfg.max_epochs": 50,
    }
    for resume in (False, True):
        train(small_run(tmp_path, resume=resume, **options))
        assert read_checkpoint(tmp_path / "last.pth")["meta"]["epoch"] == 6


def test_a_used_folder_is_not_overwritten_unasked(small_run, best):
    before = {path: path.read_bytes() for path in best.parent.glob("*.p*")}
    with pytest.raises(OvharError, match="holds an earlier run"):
        train(small_run(best.parent, randomness={"seed": 1}))
    assert {path: path.read_bytes() for path in before} == before


def test_divergence_stops_with_a_message(small_run, tmp_path):
    with pytest.raises(OvharError, match="NaN"):
        train(small_run(tmp_path, **{"optim_wrapper.optimizer": {"type": "SGD", "lr": 1e30}}))
    assert not (tmp_path / "best.pth").exists()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"text_models": "default"}, "Text encoder mismatch"),
        ({"name": "paper/ovhar_utd_pose.py"}, "another modality"),
        ({"split": [1, 8]}, "swipe left among its seen classes"),
        ({"split": "nope"}, "Unknown utd-mhad split"),
        ({"data_root": "nowhere"}, "No utd-mhad files.*data_root="),
        ({"model.backbone.filters": 8}, "does not fit this config's model"),
        ({"text_model": "small"}, "Did you mean 'text_models'"),
    ],
)
def test_a_mismatch_gets_one_message(small_run, best, tmp_path, options, message):
    with pytest.raises(OvharError, match=message):
        evaluate(small_run(tmp_path, **options), best)


@pytest.mark.parametrize("fault", ["truncated", "nan"])
def test_a_file_that_goes_bad_after_caching_is_named(small_run, utd, best, tmp_path, fault):
    data = shutil.copytree(utd, tmp_path / "data")
    cfg = small_run(tmp_path, data_root=str(data))
    evaluate(cfg, best)
    path = data / "Inertial/a7_s1_t1_inertial.mat"
    if fault == "truncated":
        path.write_bytes(path.read_bytes()[:200])
    else:
        savemat(path, {"d_iner": np.full((99, 6), np.nan)})
    with pytest.raises(OvharError, match=path.name):
        evaluate(cfg, best)


def test_closed_set_fails_on_unseen_classes_until_it_gets_shots(small_run, tmp_path):
    closed = small_run(tmp_path / "closed", "baselines/closed_set_utd_imu.py")
    assert evaluate(closed, train(closed))["metrics"]["unseen_macro_f1"] == 0
    few = small_run(tmp_path / "few", "baselines/fs_cc_utd_imu.py", shots=2, shot_epochs=20)
    tuned = train(few)
    report = evaluate(few, tuned)
    assert report["metrics"]["unseen_macro_f1"] > 0.8
    assert sum(row["unseen"] for row in report["predictions"]) == 2 * (9 - 2)
    with pytest.raises(OvharError, match="shots=2"):
        evaluate(closed, tuned)
