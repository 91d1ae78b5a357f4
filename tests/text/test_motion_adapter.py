import shutil

import numpy as np
import pytest
from huggingface_hub import snapshot_download

from ovhar_mm.core.atoms import parse
from ovhar_mm.core.codes import CODE_SIZE, code
from ovhar_mm.text import adapter
from ovhar_mm.text.adapter import SHIPPED, TAGGER_PATH, Adapter, adapter_path, encode_motion
from ovhar_mm.text.encoders import MINILM, SentenceEncoder
from ovhar_mm.text.everyday import everyday
from ovhar_mm.text.hub import load_pretrained
from ovhar_mm.text.tagger import ATTRIBUTES, Tagger, read_arrays, words_of

ENCODER = SentenceEncoder(MINILM)

CONTRASTS = {
    "side": {
        "Kick out hard with your left foot.": "left_leg kick fast",
        "Kick out hard with your right foot.": "right_leg kick fast",
    },
    "order": {
        "The person squats, and after that jumps.": "body squat > body jump",
        "The person jumps, and after that squats.": "body jump > body squat",
    },
    "direction": {
        "One hand glides from left to right.": "arm move right",
        "One hand glides from right to left.": "arm move left",
    },
    "sense": {
        "Trace a big clockwise loop in the air.": "arm circle clockwise",
        "Trace a big counter-clockwise loop in the air.": "arm circle anticlockwise",
    },
    "binding": {
        "Wave the left hand, right hand on the hip.": "left_arm wave; right_arm hold hip",
        "Wave the right hand, left hand on the hip.": "right_arm wave; left_arm hold hip",
    },
    "lying": {
        "Asleep on the left side, knees bent.": "body lie on_left; legs bend",
        "Asleep on the right side, knees bent.": "body lie on_right; legs bend",
        "Face up, tipped 20° to the left.": "body lie on_left rolled small",
        "Face up with the backrest raised to 65°.": "body lie supine reclined large",
    },
    "names": {
        "sit_to_stand": "body stand_up",
        "stand_to_sit": "body sit_down",
        "brushing teeth": "right_arm wave mouth small repeated",
        "sipping espresso": "right_arm reach mouth",
        "WALKING UPSTAIRS": "body stairs up",
        "walking downstairs": "body stairs down",
        "mountain biking": "body pedal",
    },
}


@pytest.mark.parametrize("contrast", CONTRASTS)
def test_each_text_lands_nearest_its_own_program(contrast):
    texts, programs = zip(*CONTRASTS[contrast].items(), strict=True)
    cosines = encode_motion(ENCODER, texts) @ np.stack([code(parse(p)) for p in programs]).T
    assert cosines.argmax(axis=1).tolist() == list(range(len(texts)))
    assert cosines.diagonal().min() > 0.55


def test_paraphrases_agree():
    first, *others = encode_motion(
        ENCODER,
        [
            "Raise both arms above the head.",
            "both hands up, overhead",
            "She stretches her arms toward the ceiling and then lets them drop again.",
        ],
    )
    assert min(first @ other for other in others) > 0.8


def test_any_text_gives_a_unit_row_whatever_is_beside_it():
    texts = ["", "the", "走る", "zxqv", "wave " * 5000, "Nod."]
    codes = encode_motion(ENCODER, texts)
    assert codes.shape == (len(texts), CODE_SIZE)
    assert codes.dtype == np.float32
    assert np.allclose(np.linalg.norm(codes, axis=1), 1, atol=1e-5)
    assert np.allclose(codes[-1], encode_motion(ENCODER, texts[-1:])[0], atol=1e-4)


@pytest.mark.parametrize("encoder", SHIPPED, ids=str)
def test_shipped_adapters_match_the_tagger_and_the_codes(encoder):
    tagger = Tagger(*read_arrays(TAGGER_PATH))
    programs, arrays = read_arrays(adapter_path(encoder))
    assert len(tagger.weights["tag.bias"]) == 2 + len(ATTRIBUTES)
    assert arrays["word.weight"].shape[1] == tagger.weights["lexicon"].shape[1]
    assert len(programs) == len(arrays["keys"])
    assert all(parse(program) for line in programs for program in line.split("|"))


def test_another_encoder_is_fitted_once(tmp_path, monkeypatch):
    # A lexicon of 400 words and 40 activities keep the real fit short.
    words, weights = read_arrays(TAGGER_PATH)
    kept = sorted({*range(0, len(words), 12), *map(words.index, words_of("walk forward"))})
    small = tmp_path / "tagger.safetensors"
    adapter.write_arrays(
        small, [words[i] for i in kept], weights | {"lexicon": weights["lexicon"][kept]}
    )
    monkeypatch.setattr(adapter, "TAGGER_PATH", small)
    monkeypatch.setattr(adapter, "everyday", lambda: everyday()[::40])
    folder = load_pretrained(
        snapshot_download, MINILM, allow_patterns=["*.json", "*.txt", "model.safetensors"]
    )
    encoder = SentenceEncoder(str(shutil.copytree(folder, tmp_path / "encoder")))

    assert encode_motion(encoder, ["walk forward"])[0] @ code(parse("body walk forward")) > 0.8
    stored = Adapter(encoder, Tagger(*read_arrays(small)), *read_arrays(adapter_path(encoder)))
    assert np.array_equal(stored.encode(["strolling"]), encode_motion(encoder, ["strolling"]))
