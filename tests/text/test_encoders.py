import os
import subprocess
import sys

import numpy as np
import pytest
from sentence_transformers import SentenceTransformer
from sentence_transformers.models import Dense

from ovhar_mm.core.errors import OvharError
from ovhar_mm.text.encoders import MINILM, MPNET, SentenceEncoder
from ovhar_mm.text.presets import find_text_models

TEXTS = ["jump", "Raise the right arm, then wave. " * 30, "Käsi ylös!"]


@pytest.mark.parametrize("name", [MINILM, MPNET])
def test_the_numpy_encoder_agrees_with_the_library(name):
    expected = SentenceTransformer(name).encode(TEXTS)
    np.testing.assert_allclose(SentenceEncoder(name).encode(TEXTS), expected, atol=1e-5)


def test_a_folder_has_two_spaces_like_gtr(tmp_path):
    transformer, pooling, normalise = SentenceTransformer(MINILM)
    model = SentenceTransformer(modules=[transformer, pooling, Dense(384, 384), normalise])
    model.save(str(tmp_path))
    published, mean = (SentenceEncoder(str(tmp_path), each) for each in ("sentence", "mean"))
    np.testing.assert_allclose(published.encode(TEXTS), model.encode(TEXTS), atol=1e-5)
    bare = SentenceTransformer(modules=[transformer, pooling]).encode(TEXTS)
    np.testing.assert_allclose(mean.encode(TEXTS), bare, atol=1e-5)
    assert not np.allclose(published.fingerprint(), mean.fingerprint(), atol=1e-3)


def test_a_warm_cache_needs_no_network_and_no_model(tmp_path):
    expected = SentenceEncoder(MINILM).encode(["bow"])[0, 0]
    script = "from ovhar_mm.text.encoders import *\n"
    script += "print(SentenceEncoder(MINILM).encode(['bow'])[0, 0])"
    offline = os.environ | {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path)}
    printed = subprocess.check_output([sys.executable, "-c", script], env=offline)
    assert float(printed) == pytest.approx(expected)


def test_a_model_that_cannot_be_had_gets_one_message(tmp_path, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    with pytest.raises(OvharError, match=r"Cannot load the model 'nobody/nothing'.*text_models="):
        SentenceEncoder("nobody/nothing").encode(["bow"])
    with pytest.raises(OvharError, match="holds a whole model"):
        SentenceEncoder(str(tmp_path)).encode(["bow"])


def test_a_folder_cannot_bring_its_own_code(tmp_path):
    (tmp_path / "modules.json").write_text('[{"name": "0", "path": "", "type": "mine.Module"}]')
    (tmp_path / "mine.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    with pytest.raises(OvharError, match="own code"):
        SentenceEncoder(str(tmp_path)).encode(["bow"])
    assert not (tmp_path / "ran").exists()


def test_presets():
    assert find_text_models("paper").encoder.endswith("gtr-t5-base")
    assert find_text_models({"preset": "small", "pooling": "mean"}).encoder == MINILM
    with pytest.raises(OvharError, match="Did you mean 'small'"):
        find_text_models("smal")
