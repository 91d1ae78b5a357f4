import numpy as np
import pytest
from typer.testing import CliRunner

from ovhar_mm.cli.main import app
from ovhar_mm.core.atoms import PARTS, VERBS, notation, parse
from ovhar_mm.core.codes import code
from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.layouts import BODY, LAYOUTS
from ovhar_mm.core.recording import PLACEMENTS, STANDARD_GRAVITY
from ovhar_mm.signal import forms
from ovhar_mm.simulation import sensors
from ovhar_mm.simulation.animation import MAX_S, animate
from ovhar_mm.simulation.pose import RATE_HZ
from ovhar_mm.simulation.programs import random_program
from ovhar_mm.simulation.tellings import vague

X, Y, Z = range(3)


def takes(text, count=9):
    rng = np.random.default_rng(0)
    return [animate(parse(text), rng) for _ in range(count)]


def usually(measure, text):
    return np.median([measure(motion) for motion in takes(text)])


def test_every_verb_of_every_part_is_acted_with_rigid_limbs():
    rng = np.random.default_rng(0)
    for part, (kind, _, _) in PARTS.items():
        for verb in VERBS[kind]:
            motion = animate(parse(f"{part} {verb}"), rng)
            assert np.isfinite(motion.joints).all()
            assert len(motion.joints) <= MAX_S * RATE_HZ + 2
            for near, far, bone in (("elbow", "wrist", "forearm"), ("hip", "knee", "thigh")):
                span = motion.joint(f"left_{far}") - motion.joint(f"left_{near}")
                assert np.allclose(np.linalg.norm(span, axis=1), getattr(motion.build, bone), 0.02)


def test_random_programs_and_their_tellings_are_valid_and_alike():
    rng = np.random.default_rng(0)
    programs = [random_program(rng) for _ in range(300)]
    tellings = [vague(program, rng) for program in programs]
    assert all(parse(notation(program)) == program for program in programs + tellings)
    likeness = np.stack([code(p) for p in programs]) @ np.stack([code(t) for t in tellings]).T
    assert likeness.diagonal().mean() > 0.75 > 0.3 > likeness.mean()


def test_a_seed_fixes_the_performance():
    first, again = (takes("arms circle > body jump", 1)[0] for _ in range(2))
    assert np.array_equal(first.joints, again.joints)


def test_the_named_arm_goes_where_it_is_told():
    def above_head(joint):
        return lambda motion: (motion.joint(joint) - motion.joint("head"))[:, Y].max()

    assert usually(above_head("left_wrist"), "left_arm reach overhead") > 0.1
    assert usually(above_head("right_wrist"), "left_arm reach overhead") < -0.3
    assert usually(lambda m: m.joint("right_wrist")[:, X].min(), "right_arm reach side") < -0.4
    assert usually(lambda m: m.joint("left_ankle")[:, Z].max(), "left_leg kick forward") > 0.4


def test_clockwise_is_the_performers_own():
    def area_leftward_then_up(motion):
        x, y = (motion.joint("right_wrist") - motion.joint("right_wrist").mean(axis=0)).T[:2]
        return (x[:-1] * y[1:] - x[1:] * y[:-1]).sum()

    # From the performer's left to the top is clockwise.
    assert usually(area_leftward_then_up, "right_arm circle frontal clockwise repeated") > 0
    assert usually(area_leftward_then_up, "right_arm circle frontal anticlockwise repeated") < 0


@pytest.mark.parametrize(
    ("text", "lowest", "highest"),
    [("body sit_down", -0.6, -0.2), ("body fall", -1.2, -0.5), ("body stand_up", 0.2, 0.6)],
)
def test_posture_changes_move_the_pelvis(text, lowest, highest):
    assert lowest < usually(lambda m: np.diff(m.joint("pelvis")[[0, -1], Y])[0], text) < highest


def test_lying_on_the_left_puts_the_left_shoulder_lowest():
    def left_over_right(motion):
        return (motion.joint("left_shoulder") - motion.joint("right_shoulder"))[-1, Y]

    assert usually(left_over_right, "body lie on_left") < -0.2


@pytest.mark.parametrize("name", LAYOUTS)
def test_any_layout_shows_the_same_body(name):
    (motion,) = takes("arms wave overhead", 1)
    own, plain = (
        forms.body(sensors.skeleton(motion, np.random.default_rng(1), layout)).reshape(-1, 15, 3)
        for layout in (LAYOUTS[name], BODY)
    )
    assert np.abs(own - plain).max() < 0.2


def test_a_still_imu_reads_gravity_and_a_jumping_one_falls_freely():
    rng = np.random.default_rng(0)
    still = sensors.imu(takes("body lie", 1)[0], rng, PLACEMENTS[1:])
    units = still.values.reshape(len(still), -1, 2, 3)
    acc, gyro = np.median(np.linalg.norm(units, axis=3), axis=(0, 1))
    assert acc == pytest.approx(STANDARD_GRAVITY, abs=0.3)
    assert gyro < 0.2

    def least_force(motion):
        return np.linalg.norm(sensors.imu(motion, rng, ["waist"]).values[:, :3], axis=1).min()

    assert usually(least_force, "body jump large") < 2.5


def test_an_imu_needs_a_known_placement():
    with pytest.raises(OvharError, match="placement"):
        sensors.imu(takes("body walk", 1)[0], np.random.default_rng(0), ["unknown"])


def test_the_command_draws_a_picture_and_refuses_other_files(tmp_path):
    picture = tmp_path / "samples.png"
    CliRunner().invoke(
        app, ["simulate", "body walk", "--out", str(picture)], catch_exceptions=False
    )
    assert picture.read_bytes().startswith(b"\x89PNG")
    refused = CliRunner().invoke(app, ["simulate", "--out", str(tmp_path / "samples.csv")])
    assert "End the name in .png" in str(refused.exception)
