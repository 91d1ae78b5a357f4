"""A unit that is always worn one way tells postures, also those that training never met."""

import numpy as np
import pytest
import torch
from scipy.spatial.transform import Rotation
from tables import write_table

import ovhar_mm
from ovhar_mm.core.atoms import parse
from ovhar_mm.core.codes import code
from ovhar_mm.core.recording import PLACEMENTS, Recording, axes
from ovhar_mm.plugin.mounting import find_uprights
from ovhar_mm.simulation import sensors
from ovhar_mm.simulation.animation import animate
from ovhar_mm.simulation.pose import RATE_HZ
from ovhar_mm.workflows.train_folder import train_folder

WORN = ("chest", "right_thigh")
CHANNELS = tuple(f"{at}/{axis}" for at in WORN for axis in axes("acc", "gyro"))
MOUNTING = Rotation.from_rotvec([1, 2, 0.5]).as_matrix()


def worn(program, rng):
    values = sensors.imu(animate(parse(program), rng), rng, WORN, aligned=True).values
    turned = (values.reshape(-1, 3) @ MOUNTING).reshape(values.shape)
    return Recording.at_rate("imu", turned, RATE_HZ, CHANNELS)


def test_unseen_postures_are_told_apart(tmp_path):
    rng = np.random.default_rng(0)
    units = ["m/s^2"] * 3 + ["rad/s"] * 3
    header = [f"{name.replace('/', '_')} ({units[i % 6]})" for i, name in enumerate(CHANNELS)]
    for name, program in {
        "walking": "body walk",
        "jumping": "body jump",
        "squat": "body squat",
    }.items():
        for subject in range(6):
            clip = worn(program, rng)
            path = tmp_path / "data" / name / f"s{subject}.csv"
            write_table(path, ["time (s)", *header], clip.times_s, clip.values)
    train_folder(tmp_path / "data", tmp_path / "model", text_models="small")
    postures = {"standing": "body stand", "sitting": "body sit", "lying": "body lie"}
    model = ovhar_mm.load(tmp_path / "model", list(postures), reject=False)
    right = [model(worn(postures[name], rng)).label == name for name in [*postures] * 8]
    assert np.mean(right) > 0.8


@pytest.mark.parametrize(
    ("program", "second_way", "known"),
    [
        ("body walk", 1, True),
        ("body walk", -1, False),
        ("arms wave", 1, True),
        ("arms wave", -1, False),
        ("body sit; arms wave", 1, False),
        ("body lie", 1, False),
    ],
)
def test_only_standing_classes_that_agree_give_a_mounting(program, second_way, known):
    waist = PLACEMENTS.index("waist")
    windows = torch.tensor([[[way * 9.8, 0, 0, 0, 0, 0, waist]] for way in (1, second_way)])
    codes = torch.tensor(code(parse(program))).expand(2, -1)
    uprights = find_uprights(windows, torch.ones(2, 1, dtype=torch.bool), codes)
    assert uprights[waist].tolist() == [known, 0, 0] and uprights.abs().sum() == known
