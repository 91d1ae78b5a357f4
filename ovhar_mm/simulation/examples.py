"""Simulated training examples, as the arrays that the built-in networks take."""

from __future__ import annotations

import numpy as np

from ovhar_mm.core.atoms import Program
from ovhar_mm.core.codes import code
from ovhar_mm.core.recording import Recording
from ovhar_mm.signal.forms import UNIT_WIDTH
from ovhar_mm.signal.preprocessing import Preprocessing
from ovhar_mm.simulation import sensors
from ovhar_mm.simulation.animation import animate
from ovhar_mm.simulation.lying import random_posture
from ovhar_mm.simulation.pose import Rng, pick
from ovhar_mm.simulation.pressure import pressure_map
from ovhar_mm.simulation.programs import random_program
from ovhar_mm.simulation.tellings import vague

Arrays = dict[str, np.ndarray]

UNITS = 5
# People wear a lone sensor where the movement is: kind of atom -> the odds of each site.
_SITES: dict[str, dict[str, float]] = {
    "arm": {"wrist": 9, "upper_arm": 0.8},
    "leg": {"thigh": 3, "ankle": 1.5},
    "trunk": {"chest": 2, "waist": 1, "wrist": 1.5, "head": 0.3},
    "head": {"head": 1},
    "body": {"thigh": 4, "wrist": 2.5, "waist": 2, "ankle": 1.2, "chest": 1, "upper_arm": 0.4},
}
_OTHER_SITES = {"wrist": 4, "thigh": 3, "ankle": 1.3, "upper_arm": 0.6, "chest": 3, "waist": 1.5}
_OTHER_SITES["head"] = 0.4
_UNSIDED = ("waist", "chest", "head")


def _placements(program: Program, rng: Rng) -> list[str]:
    """`UNITS` placements; the first is one that the program moves."""
    atoms = [atom for phase in program for atom in phase]
    atom = atoms[rng.integers(len(atoms)) if rng.random() < 0.5 else 0]
    site = pick(rng, _SITES[atom.kind])
    side = {1: "right", -1: "left"}.get(atom.side) or pick(rng, {"right": 3, "left": 2})
    chosen = [site if site in _UNSIDED else f"{side}_{site}"]
    odds = {
        site if site in _UNSIDED else f"{side}_{site}": weight
        for site, weight in _OTHER_SITES.items()
        for side in ("left", "right")
    }
    while len(chosen) < UNITS:
        chosen.append(pick(rng, {at: weight for at, weight in odds.items() if at not in chosen}))
    return chosen


def _codes(program: Program, rng: Rng) -> np.ndarray:
    """The code of the program, and those of three loose tellings."""
    return np.stack([code(program), *(code(vague(program, rng)) for _ in range(3))])


def _stacked(rows: list[Arrays]) -> Arrays:
    return {key: np.stack([row[key] for row in rows]).astype(np.float16) for key in rows[0]}


def _movement(skeleton: Preprocessing, imu: Preprocessing, rng: Rng) -> Arrays:
    program = random_program(rng)
    motion = animate(program, rng)
    placements = _placements(program, rng)
    recordings = (sensors.skeleton(motion, rng), sensors.imu(motion, rng, placements, aligned=True))
    example = {"codes": _codes(program, rng)}
    for recording, steps in zip(recordings, (skeleton, imu), strict=True):
        windows, masks = steps.windows(recording)
        example |= {recording.modality: windows[0], f"{recording.modality}_mask": masks[0]}
    # The form sorts units by name.
    units = example["imu"].reshape(-1, UNITS, UNIT_WIDTH)
    example["imu"] = units[:, [sorted(placements).index(at) for at in placements]]
    return example


def movements(skeleton: Preprocessing, imu: Preprocessing, count: int, rng: Rng) -> Arrays:
    """Half-precision arrays of `count` movements, each seen both ways and told four ways.

    `skeleton` is (count, T, 45) and `imu` (count, T, UNITS, 7), each with a `_mask`; `codes` is
    (count, 4, CODE_SIZE), the exact program's first. IMUs are aligned with their limbs.
    """
    return _stacked([_movement(skeleton, imu, rng) for _ in range(count)])


def postures(steps: Preprocessing, count: int, rng: Rng) -> Arrays:
    """Likewise for lying postures: `pressure` holds one-frame windows with a mean of 1."""
    rows = []
    for program in (random_posture(rng) for _ in range(count)):
        frames = steps.arrange(Recording.at_rate("pressure", pressure_map(program, rng)[None], 1))
        rows.append({"pressure": frames / frames.mean(), "codes": _codes(program, rng)})
    return _stacked(rows)
