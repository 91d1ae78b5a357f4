"""The paper's chain in the test tool: embedding, vec2text, language model."""

import json

import numpy as np
import pytest
from chat_server import offered, serve
from sklearn.metrics import f1_score

from ovhar_mm.core.errors import OvharError
from ovhar_mm.registry import LANGUAGE_MODELS
from ovhar_mm.workflows.test import evaluate
from ovhar_mm.workflows.train import train


@pytest.fixture(scope="module")
def best(small_run, tmp_path_factory):
    """Training needs neither of the models that these settings name."""
    absent = {"inverter": "./absent", "language_model": "./absent"}
    return train(small_run(tmp_path_factory.mktemp("run"), **absent))


def test_with_no_inverter_it_is_lookup_and_says_so(small_run, best, tmp_path):
    report = evaluate(small_run(tmp_path), best)
    assert "lookup alone" in report["decoder"]
    assert "no inverter" in report["decoder"]
    assert "description" not in report["predictions"][0]


def test_the_chain_leads_and_lookup_stands_beside_it(small_run, best, inverter, tmp_path):
    plain = evaluate(small_run(tmp_path, inverter=str(inverter), decoder="lookup"), best)
    report = evaluate(small_run(tmp_path, inverter=str(inverter)), best)
    metrics, unseen = report["metrics"], [p for p in report["predictions"] if p["unseen"]]
    assert "SmolLM2-135M" in report["decoder"]
    assert metrics["lookup_unseen_macro_f1"] == plain["metrics"]["unseen_macro_f1"]
    truth, said = ([p[key] for p in unseen] for key in ("truth", "label_among_unseen"))
    assert metrics["unseen_macro_f1"] == pytest.approx(f1_score(truth, said, average="macro"))
    right = [p["label"] == p["truth"] for p in report["predictions"]]
    assert metrics["accuracy"] == pytest.approx(np.mean(right))
    assert all(p["description"] for p in report["predictions"])
    assert 0 < metrics["unseen_atom_f1"] < 1
    json.dumps(report, allow_nan=False)


def test_a_servers_key_reaches_no_file(small_run, best, inverter, tmp_path, monkeypatch):
    monkeypatch.setenv("OVHAR_API_KEY", key := "made-up-for-this-test")
    with serve(lambda request: json.dumps({"class": offered(request)[0]})) as server:
        options = {"inverter": str(inverter), "decoder_options.steps": 0, "log_level": "DEBUG"}
        cfg = small_run(tmp_path, language_model=server.name, **options)
        report = evaluate(cfg, best, str(tmp_path))
    assert {request["key"] for request in server.requests} == {f"Bearer {key}"}
    assert {p["label"] for p in report["predictions"]} == {"swipe left"}
    assert {p["label_among_unseen"] for p in report["predictions"]} == {None, "basketball shoot"}
    written = "".join(file.read_text() for file in tmp_path.rglob("*") if file.is_file())
    assert f"then {server.name}" in written
    assert key not in written + json.dumps(report)


def test_phrases_describe_and_leave_the_classes_to_lookup(small_run, best, tmp_path):
    plain, report = (evaluate(small_run(tmp_path, decoder=d), best) for d in ("lookup", "phrases"))
    assert plain["metrics"].items() <= report["metrics"].items()
    assert 0 < report["metrics"]["nearest_seen_rouge_l"] < 1
    assert all(p["description"].endswith(".") for p in report["predictions"])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"decoder": "vec2txt"}, "Did you mean 'vec2text'"),
        ({"decoder": "vec2text"}, "needs an inverter"),
        ({"inverter": "gtr-base-st"}, "gives other embeddings"),
        ({"decoder": "vec2text", "decoder_options.step": 2}, "Did you mean 'steps'"),
        ({"language_model": "model@http://me:word@127.0.0.1/v1"}, "no password"),
    ],
)
def test_settings_that_cannot_work_are_refused(small_run, best, tmp_path, options, message):
    with pytest.raises(OvharError, match=message):
        evaluate(small_run(tmp_path, **options), best)


def test_a_registered_language_model_is_asked(small_run, best, inverter, tmp_path):
    @LANGUAGE_MODELS.register_module()
    class LastOption:
        key = "last option"

        def choose(self, prompt, text, options):
            return len(options) - 1

    options = {
        "inverter": str(inverter),
        "language_model": {"_delete_": True, "type": "LastOption"},
    }
    report = evaluate(small_run(tmp_path, **options), best)
    assert {p["label"] for p in report["predictions"]} == {"squat"}
