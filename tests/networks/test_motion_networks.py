import numpy as np
import pytest
import torch
from safetensors.torch import load_file
from scipy.spatial.transform import Rotation

import ovhar_mm
from ovhar_mm.core.atoms import parse
from ovhar_mm.core.codes import code
from ovhar_mm.core.files import ASSETS
from ovhar_mm.core.mirror import mirrored
from ovhar_mm.core.recording import Recording, axes
from ovhar_mm.networks import augment
from ovhar_mm.networks.inertial import InertialNet
from ovhar_mm.networks.skeleton import SkeletonNet
from ovhar_mm.pretraining.learners import PREPROCESSING, Pretrained
from ovhar_mm.simulation import sensors
from ovhar_mm.simulation.animation import animate
from ovhar_mm.workflows.pretrain import WEIGHTS

PROGRAMS = (
    "right_arm circle clockwise frontal repeated",
    "right_arm circle anticlockwise frontal repeated",
    "right_arm reach overhead",
    "arms tap other_hand",
    "body run",
    "body jump repeated",
)


def built_in(modality):
    backbone = SkeletonNet() if modality == "skeleton" else InertialNet()
    network = Pretrained(backbone, backbone.out_channels)
    network.load_state_dict(load_file(ASSETS / "models" / modality / WEIGHTS))
    return network.requires_grad_(False).eval()


def record(modality, program, rng, placements=("right_wrist",)):
    motion = animate(parse(program), rng)
    if modality == "skeleton":
        return sensors.skeleton(motion, rng)
    return sensors.imu(motion, rng, placements)


def batch(modality, programs=PROGRAMS, **options):
    rng, steps = np.random.default_rng(0), PREPROCESSING[modality]
    cut = [steps.windows(record(modality, program, rng, **options)) for program in programs]
    return tuple(
        torch.from_numpy(np.stack([part[0] for part in parts])) for parts in zip(*cut, strict=True)
    )


def assert_same_direction(a, b):
    assert torch.cosine_similarity(a, b).min() > 0.9999


@pytest.fixture(params=["skeleton", "imu"])
def modality(request):
    return request.param


def test_built_ins_tell_simulated_movements_apart(modality):
    embeddings = built_in(modality)(*batch(modality, PROGRAMS * 5)).numpy()
    codes = np.stack([code(parse(program)) for program in PROGRAMS])
    assert np.mean((embeddings @ codes.T).argmax(axis=1) == np.arange(30) % 6) > 0.85


def test_the_bundle_runs_the_stored_weights_and_is_small(modality):
    recording = record(modality, "right_arm move up fast", np.random.default_rng(0))
    windows = PREPROCESSING[modality].windows(recording)
    expected = built_in(modality)(*map(torch.from_numpy, windows)).mean(dim=0, keepdim=True)
    assert_same_direction(
        torch.tensor(ovhar_mm.load(modality).embed(recording)).view(1, -1), expected
    )
    assert sum(path.stat().st_size for path in (ASSETS / "models" / modality).iterdir()) < 5e6


def test_padding_and_neighbours_do_not_count(modality):
    network, (windows, mask) = built_in(modality), batch(modality)
    mask[0, 21:] = False
    spoilt = windows.masked_fill(~mask.unsqueeze(2), float("nan"))
    assert_same_direction(network(spoilt, mask)[:1], network(windows[:1, :21], mask[:1, :21]))


@pytest.mark.parametrize("level", [0.0, 1.0])
def test_constant_input_is_finite(modality, level):
    windows, mask = batch(modality, PROGRAMS[:1])
    assert built_in(modality)(torch.full_like(windows, level), mask).isfinite().all()


def test_a_mirror_exchanges_the_sense_of_a_circle(modality):
    network, (windows, mask) = built_in(modality), batch(modality, PROGRAMS[:1] * 5)
    assert torch.equal(network.backbone.mirror(network.backbone.mirror(windows)), windows)
    told = code(parse(PROGRAMS[0]))
    lead = network(network.backbone.mirror(windows), mask).numpy() @ (mirrored(told) - told)
    assert np.median(lead) > 0


def test_skeletons_may_stand_anywhere_face_anywhere_and_be_any_size():
    network, (windows, mask) = built_in("skeleton"), batch("skeleton")
    turned, _ = augment.RandomYaw(180)(windows, mask)
    assert_same_direction(network(0.6 * turned + 3, mask), network(windows, mask))


def test_imus_may_be_mounted_any_way_and_listed_in_any_order():
    network = built_in("imu")
    windows, mask = batch("imu", placements=("chest", "right_wrist"))
    units = windows.unflatten(2, (2, 7)).flip(2)
    mounting = torch.tensor(Rotation.from_rotvec([1, 2, 0.5]).as_matrix(), dtype=torch.float32)
    units[:, :, 0, :6] = units[:, :, 0, :6] @ torch.block_diag(mounting, mounting)
    assert_same_direction(network(units.flatten(2), mask), network(windows, mask))


def test_the_imu_model_works_without_a_gyroscope():
    windows, mask = batch("imu", PROGRAMS[2:] * 4)
    windows[..., 3:6] = 0
    codes = np.stack([code(parse(program)) for program in PROGRAMS[2:]])
    best = (built_in("imu")(windows, mask).numpy() @ codes.T).argmax(axis=1)
    assert np.mean(best == np.arange(16) % 4) > 0.7


@pytest.mark.parametrize("step", [augment.RandomTimeWarp, augment.RandomSensorFaults])
def test_augmentations_leave_placements_and_an_absent_gyroscope_alone(step):
    windows, mask = batch("imu")
    windows[..., 3:6] = 0
    changed, real = step()(windows, mask)
    assert not torch.allclose(changed, windows)
    assert torch.allclose(changed[real][:, 3:], torch.tensor([0.0, 0, 0, 1]))
    assert not changed[~real].any()


def test_a_roll_turns_a_unit_about_its_limb_and_its_gyroscope_knows():
    torch.manual_seed(0)
    motion = animate(parse("right_arm circle repeated"), rng := np.random.default_rng(0))
    worn = sensors.imu(motion, rng, ["right_wrist"], aligned=True)
    windows, mask = map(torch.tensor, PREPROCESSING["imu"].windows(worn))
    rolled = augment.RandomRoll()(windows, mask)[0]
    before, after = (
        torch.complex(each[0, :, 0], each[0, :, 2])[mask[0]] for each in (windows, rolled)
    )
    angle = ((rolled - windows)[0, :, 4].cumsum(0) - (rolled - windows)[0, :, 4] / 2)[mask[0]] / 25
    assert angle.abs().max() > 0.2 and torch.equal(rolled[..., 1], windows[..., 1])
    assert torch.allclose(after, before * torch.exp(1j * angle), atol=1e-3)


def test_imu_features_tell_still_postures_apart():
    """They differ only in which way gravity points, which the built-in model cannot see."""
    rng = np.random.default_rng(0)
    gravity = {"sitting": (0, 0, 9.8), "standing": (9.8, 0, 0), "lying": (0, 9.8, 0)}

    def still(name):
        return rng.normal(gravity[name], 0.05, (100, 3)) + rng.normal(0, 0.5, 3)

    steps = PREPROCESSING["imu"]
    names = [*gravity] * 8
    cut = [steps.windows(Recording.at_rate("imu", still(name), 25, axes("acc"))) for name in names]
    features = built_in("imu").backbone(
        *(torch.tensor(np.vstack(part)) for part in zip(*cut, strict=True))
    )
    likeness = torch.cosine_similarity(features[3:, None], features[:3], dim=2)
    assert likeness.argmax(dim=1).tolist() == [0, 1, 2] * 7
