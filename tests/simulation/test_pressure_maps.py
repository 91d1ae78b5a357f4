import numpy as np
import pytest

from ovhar_mm.cli.simulate import simulate
from ovhar_mm.core.atoms import parse
from ovhar_mm.core.codes import code
from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.mirror import mirrored
from ovhar_mm.simulation.lying import random_posture
from ovhar_mm.simulation.pressure import MAT_SHAPE, pressure_map
from ovhar_mm.simulation.programs import random_atom

CHEST, HIPS, THIGHS = slice(8, 22), slice(26, 38), slice(39, 46)


def mean_map(text):
    rng = np.random.default_rng(0)
    maps = [pressure_map(parse(f"body lie {text}"), rng) for _ in range(30)]
    return np.mean([each / each.sum() for each in maps], axis=0)


def column_of(part):
    return np.average(np.arange(part.shape[1]), weights=part.sum(axis=0))


def test_any_lying_program_gives_a_map():
    rng = np.random.default_rng(0)
    programs = [random_posture(rng) for _ in range(60)]
    for kind in ("arm", "leg", "trunk", "head") * 30:
        programs.append(((random_atom(rng, kind), random_atom(rng, "body", "lie")),))
    for program in programs:
        values = pressure_map(program, rng)
        assert values.shape == MAT_SHAPE
        assert np.isfinite(values).all()
        assert values.min() >= 0 < values.max()


def test_a_seed_fixes_the_map():
    program = parse("body lie prone")
    first, second = (pressure_map(program, np.random.default_rng(3)) for _ in range(2))
    assert np.array_equal(first, second)


def test_the_view_is_from_above():
    right, left = mean_map("on_right; legs bend"), mean_map("on_left; legs bend")
    assert column_of(right[THIGHS]) < column_of(right[CHEST])
    assert column_of(left[THIGHS]) > column_of(left[CHEST])


def test_a_raised_backrest_moves_weight_to_the_hips():
    maps = map(mean_map, ("supine", "supine reclined small", "supine reclined large"))
    flat, low, high = (each[HIPS].sum() / each[CHEST].sum() for each in maps)
    assert flat < low < high


def test_lifted_legs_leave_no_print():
    below_hips = slice(44, None)
    lifted, resting = mean_map("supine; legs raise forward large"), mean_map("supine")
    assert lifted[below_hips].sum() < resting[below_hips].sum() / 3


@pytest.mark.parametrize("text", ["arms wave", "body sit", "body lie > body get_up"])
def test_only_lying_has_a_map(text):
    with pytest.raises(OvharError, match="not a lying posture"):
        pressure_map(parse(text), np.random.default_rng(0))


@pytest.mark.parametrize(
    ("text", "image"),
    [
        ("body lie on_left rolled; right_leg bend", "body lie on_right rolled; left_leg bend"),
        ("left_arm circle clockwise", "right_arm circle anticlockwise"),
        ("right_arm move left > trunk lean left", "left_arm move right > trunk lean right"),
        ("arms hold belly", "arms hold belly"),
    ],
)
def test_a_mirrored_code_is_the_mirrored_programs(text, image):
    assert np.allclose(mirrored(code(parse(text))), code(parse(image)))


def test_the_command_draws_maps(tmp_path):
    simulate(out=tmp_path / "maps.png", count=2, pressure=True)
    assert (tmp_path / "maps.png").read_bytes().startswith(b"\x89PNG")
