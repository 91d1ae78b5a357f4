"""NTU cannot be redistributed, so its path is run on UTD-MHAD's motions in NTU's formats."""

from pathlib import Path

import numpy as np
import pytest
from generated import write_ntu, write_ntu_raw

from ovhar_mm.core.layouts import LAYOUTS
from ovhar_mm.readers.datasets.utd_mhad import UTDMHADPose
from ovhar_mm.workflows.config import CONFIGS, load_config
from ovhar_mm.workflows.test import evaluate
from ovhar_mm.workflows.train import train

UTD = Path(__file__).parents[2] / "data/utd-mhad"
# The actions that both datasets have, by their numbers.
AS_NTU = {3: 23, 4: 10, 5: 7, 6: 96, 7: 63, 15: 65, 22: 99, 24: 9, 25: 8, 27: 80}
UNSEEN = [8, 23, 63, 99]
STAND_INS = {"neck": "chest", "handtip": "hand", "thumb": "hand"}


def converted_clips():
    """With what real files have: empty frames, and a crumpled ghost ahead of the actor."""
    source, clips = UTDMHADPose(UTD), {}
    wanted = [joint.rpartition("_") for joint in LAYOUTS["ntu25"].joints]
    names = [side + join + STAND_INS.get(part, part) for side, join, part in wanted]
    for entry in source.entries():
        if entry.label + 1 in AS_NTU and entry.name.endswith("t1"):
            recording = source.read(entry)
            actor = recording.values[:, [recording.channels.index(name) for name in names]]
            ghost = actor[::-1] * 0.2 + 1
            actor[:2] = actor[20] = 0
            name = f"S001C001P{entry.subject:0>3}R001A{AS_NTU[entry.label + 1]:03}"
            clips[name] = np.array([ghost, actor])
    return clips


@pytest.mark.skipif(not UTD.is_dir(), reason="needs the real UTD-MHAD")
def test_real_motion_is_recognised_from_both_of_ntus_formats(tmp_path):
    clips, answers = converted_clips(), []
    for write in (write_ntu, write_ntu_raw):
        folder = tmp_path / write.__name__
        options = {"data_root": str(write(folder, clips)), "work_dir": str(folder / "run")}
        options |= {"split": UNSEEN, "text_models": "small", "log_level": "ERROR"}
        cfg = load_config(CONFIGS / "ovhar_ntu.py", options | {"randomness": {"seed": 0}})
        report = evaluate(cfg, train(cfg))
        assert report["metrics"]["unseen_macro_f1"] > 2 / len(UNSEEN)
        answers.append({p["recording"]: p["label_among_unseen"] for p in report["predictions"]})
    assert answers[0] == answers[1]
