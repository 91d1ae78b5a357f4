import json
import os
import shutil
import sys
from itertools import islice

import numpy as np
import pytest
import torch
from safetensors.torch import load_file

from ovhar_mm.core.errors import OvharError
from ovhar_mm.decoders.vec2text import Vec2TextDecoder
from ovhar_mm.decoders.vec2text_files import find_inverter
from ovhar_mm.decoders.vec2text_models import vec2text_models
from ovhar_mm.text.encoders import MINILM, SentenceEncoder
from ovhar_mm.text.presets import GTR
from ovhar_mm.text.space import TextSpace
from ovhar_mm.workflows.train_inverter import motion_sentences, train_inverter

SPACE = TextSpace(SentenceEncoder(MINILM))


@pytest.fixture(scope="module")
def taught(inverter):
    """The sentences that the inverter was trained on, and their embeddings."""
    fits = find_inverter(inverter).token_limit.fits
    sentences = list(islice(filter(fits, motion_sentences(0)), 8))
    return sentences, SPACE.encode(sentences)


def edit_configs(folder, **changes):
    for file in (folder / part / "config.json" for part in ("inversion", "corrector")):
        config = json.loads(file.read_text()) | changes
        file.write_text(json.dumps({k: v for k, v in config.items() if v is not None}))


@pytest.mark.parametrize(("steps", "beam_width"), [(0, 1), (3, 2)])
def test_a_trained_inverter_recovers_shrunken_embeddings(inverter, taught, steps, beam_width):
    sentences, embeddings = taught
    decoder = Vec2TextDecoder(SPACE, inverter, steps, beam_width, batch_size=12)
    assert sum(map(str.__eq__, decoder.describe(0.1 * embeddings), sentences)) >= 7


def test_a_batch_says_what_vec2text_says_of_each_window(inverter, taught):
    from benchmarks.language import invert_embeddings

    decoder = Vec2TextDecoder(SPACE, inverter)
    rows = decoder.rescale(taught[1][:4] + 0.3 * taught[1][4:])
    peer = invert_embeddings(decoder)
    theirs = [peer(torch.tensor(row[None]), num_steps=1)[0] for row in rows]
    assert decoder.invert(rows) == theirs


def test_sentences_are_cached(inverter, taught):
    first, second = (Vec2TextDecoder(SPACE, inverter, steps=0) for _ in range(2))
    assert first.describe(taught[1]) == second.describe(taught[1])
    assert "inversion" not in vars(second)


def test_a_pair_saved_by_vec2text_loads_from_shards(inverter, taught, tmp_path):
    folder = shutil.copytree(inverter, tmp_path / "pair")
    base = str(folder / "base")
    edit_configs(folder, ovhar=None, embedder_model_name=MINILM, model_name_or_path=base)
    whole = folder / "inversion/model.safetensors"
    weights = load_file(whole) | {"embedder.weight": torch.zeros(1)}
    shards = {key: f"pytorch_model-{index % 2}.bin" for index, key in enumerate(weights)}
    for file in set(shards.values()):
        torch.save({k: v for k, v in weights.items() if shards[k] == file}, whole.with_name(file))
    whole.with_name("pytorch_model.bin.index.json").write_text(json.dumps({"weight_map": shards}))
    whole.unlink()
    sharded, ours = (Vec2TextDecoder(SPACE, pair) for pair in (folder, inverter))
    torch.testing.assert_close(sharded.inversion.state_dict(), ours.inversion.state_dict())
    assert all(sharded.describe(taught[1][:1]))


def test_weights_that_would_run_code_are_refused(inverter, taught, tmp_path):
    class MakesFolder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    folder = shutil.copytree(inverter, tmp_path / "pair", ignore=lambda *_: ["model.safetensors"])
    torch.save({"weight": MakesFolder()}, folder / "inversion/pytorch_model.bin")
    with pytest.raises(OvharError, match="Cannot load"):
        Vec2TextDecoder(SPACE, folder).describe(taught[1])
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("name", "own", "other"),
    [("gtr-base-st", "sentence", "mean"), ("gtr-base", "mean", "sentence")],
)
def test_each_published_pair_takes_only_its_own_gtr_space(name, own, other):
    Vec2TextDecoder(TextSpace(SentenceEncoder(GTR, own)), name)
    for encoder in (SentenceEncoder(GTR, other), SPACE.encoder):
        with pytest.raises(OvharError, match="gives other embeddings"):
            Vec2TextDecoder(TextSpace(encoder), name)


def test_other_spaces_and_bad_settings_are_refused(inverter):
    with pytest.raises(OvharError, match="gives other embeddings"):
        Vec2TextDecoder(TextSpace(SentenceEncoder(MINILM, "mean")), inverter)
    with pytest.raises(OvharError, match="decoder=phrases"):
        Vec2TextDecoder(TextSpace(SPACE.encoder, motion=True), inverter)
    with pytest.raises(OvharError, match="steps from 0"):
        Vec2TextDecoder(SPACE, inverter, steps=-1)
    for rows in (np.ones((1, 768)), np.full((1, 384), np.nan)):
        with pytest.raises(OvharError, match="384 finite numbers"):
            Vec2TextDecoder(SPACE, inverter).describe(rows)


def test_a_folder_that_is_no_inverter_says_so(inverter, tmp_path):
    with pytest.raises(OvharError, match="Did you mean 'gtr-base'"):
        find_inverter("gtr_base")
    with pytest.raises(OvharError, match="is not an inverter"):
        find_inverter(tmp_path)
    folder = shutil.copytree(inverter, tmp_path / "pair", ignore=lambda *_: ["model.safetensors"])
    edit_configs(folder, ovhar={"format": 99})
    with pytest.raises(OvharError, match="Upgrade"):
        find_inverter(folder)
    shutil.copy(inverter / "corrector/config.json", folder / "corrector")
    with pytest.raises(OvharError, match="not trained as a pair"):
        find_inverter(folder)


def test_training_keeps_a_folder_in_use(inverter):
    with pytest.raises(OvharError, match="in use"):
        train_inverter(SPACE.encoder, inverter, "google-t5/t5-small", 1, 8, 1)


def test_a_missing_extra_names_its_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "vec2text.models", None)
    with pytest.raises(OvharError, match=r"pip install 'ovhar_mm\[vec2text\]'"):
        vec2text_models.__wrapped__()
