"""What a pressure mat reads under a lying body.

The body is a string of spheres pressed into a bed of independent springs. Each part's print is
scaled to the weight that it bears, and a limb that is off the bed passes its weight to the trunk.
"""

from __future__ import annotations

import numpy as np
from scipy.ndimage import gaussian_filter

from ovhar_mm.core.atoms import Program
from ovhar_mm.simulation.body import SIDE_NAMES, X, Y, Z
from ovhar_mm.simulation.lying import Sleeper, settle
from ovhar_mm.simulation.pose import Rng

MAT_SHAPE = (64, 32)

# Stations from the buttocks to the shoulders: the way along the spine, the half-width in body
# heights, and how far each sinks in when on the back, the side and the front.
_TRUNK = np.array(
    [
        (-0.10, 0.092, 0.80, 0.80, 0.60),
        (0.03, 0.098, 1.10, 1.25, 0.70),
        (0.17, 0.094, 1.00, 0.95, 0.85),
        (0.32, 0.084, 0.55, 0.50, 0.85),
        (0.47, 0.084, 0.55, 0.55, 0.85),
        (0.62, 0.090, 0.75, 0.75, 1.00),
        (0.77, 0.098, 0.90, 0.80, 1.10),
        (0.91, 0.104, 0.85, 1.10, 0.85),
    ]
)
# The same along a limb, where 1 is the middle joint and 2 the last, with its radius.
_LEG = np.array(
    [
        (0.20, 0.048, 0.75, 0.90, 0.8),
        (0.40, 0.045, 0.60, 0.70, 0.8),
        (0.60, 0.041, 0.45, 0.60, 0.7),
        (0.80, 0.036, 0.28, 0.60, 0.7),
        (1.00, 0.031, 0.18, 0.85, 1.2),
        (1.17, 0.032, 0.50, 0.65, 0.5),
        (1.34, 0.033, 0.75, 0.65, 0.3),
        (1.51, 0.029, 0.60, 0.50, 0.2),
        (1.68, 0.023, 0.25, 0.35, 0.2),
        (1.85, 0.019, 0.10, 0.40, 0.3),
        (2.08, 0.019, 1.50, 0.80, 0.7),
    ]
)
_ARM = np.array(
    [
        (0.00, 0.031, 0.7, 1.5, 0.8),
        (0.25, 0.028, 0.6, 1.1, 0.6),
        (0.50, 0.026, 0.6, 0.8, 0.5),
        (0.75, 0.024, 0.6, 0.7, 0.6),
        (1.00, 0.021, 1.3, 1.0, 1.0),
        (1.25, 0.022, 0.6, 0.6, 0.7),
        (1.50, 0.020, 0.4, 0.5, 0.5),
        (1.75, 0.017, 0.3, 0.3, 0.3),
        (2.00, 0.016, 0.3, 0.3, 0.3),
        (2.25, 0.020, 0.4, 0.4, 0.4),
    ]
)
# Shares of the body's weight.
_HEAD_LOAD, _TRUNK_LOAD, _LEG_LOAD, _ARM_LOAD = 0.07, 0.53, 0.15, 0.05


class _Bed:
    """One mat with one sleeper on it. Lengths are in body heights, and loads in body weights."""

    def __init__(self, sleeper: Sleeper, rng: Rng) -> None:
        self.sleeper, self.rng = sleeper, rng
        self.at = {name: point / sleeper.build.height for name, point in sleeper.at.items()}
        self.girth, self.softness = rng.uniform(0.85, 1.2), rng.uniform(0.62, 1)
        # A soft mattress fills the body's hollows, and a firm one presses on its bones.
        self.firmness = rng.uniform(0.35, 1.1)
        self.bones: list[np.ndarray] = []  # Each part adds its own as it is pressed in.
        self.incline = np.sin(np.radians(sleeper.incline_deg))
        # Rows run along the line from the head to between the hips and the feet, give or take.
        feet = (self.at["left_ankle"] + self.at["right_ankle"]) / 2
        axis = self.at["pelvis"] + rng.uniform(0, 1) * (feet - self.at["pelvis"]) - self.at["head"]
        yaw = np.arctan2(axis[X], axis[Z]) + rng.normal(0, 0.04)
        turn = np.array([[np.sin(yaw), 0, np.cos(yaw)], [np.cos(yaw), 0, -np.sin(yaw)]])
        length = 0.86 + 0.36 * rng.beta(1.5, 3)
        width = length * rng.uniform(0.42, 0.54)
        middle = np.mean([turn @ point for point in self.at.values()], axis=0)[1]
        top = (turn @ self.at["head"])[0] - rng.uniform(-0.01, max(length - 0.9, 0.06))
        top -= rng.uniform(0, 0.06) * self.incline
        left = middle - width / 2 + rng.normal(0, 0.035)
        self.turn = turn
        self.rows = np.linspace(top, top + length, MAT_SHAPE[0], dtype=np.float32)
        self.columns = np.linspace(left, left + width, MAT_SHAPE[1], dtype=np.float32)

    def dents(self, centres: np.ndarray, radii: np.ndarray, depths: np.ndarray) -> np.ndarray:
        """How far the deepest of some spheres presses each cell down."""
        row, column = (self.turn @ centres.T).astype(np.float32)[..., None]
        depths = depths.clip(0).astype(np.float32)[:, None]
        reach = (radii[:, None] * self.softness * (0.8 + 0.5 * depths**0.5)).astype(np.float32)
        along = depths * (1 - ((self.rows - row) / (1.25 * reach)) ** 2)
        across = depths * ((self.columns - column) / reach) ** 2
        return (along[:, :, None] - across[:, None]).max(axis=0).clip(0)

    def _prominence(self, table: np.ndarray, frame: np.ndarray) -> np.ndarray:
        """How far each station sinks in, by the side of the body that is down."""
        up = frame[Y, Z]
        facing = np.array([max(up, 0) ** 2, 1 - up**2, min(up, 0) ** 2])
        return (table[:, 2:] @ facing) ** self.firmness * self.rng.lognormal(0, 0.16, len(table))

    def peaks(self) -> np.ndarray:
        """Small hot spots, under some of the bones that have been pressed in."""
        centres = np.stack(self.bones) + self.rng.normal(0, 0.008, (len(self.bones), 3))
        depths = self.rng.exponential(1, len(centres)) * (self.rng.random(len(centres)) < 0.6)
        return self.dents(centres, self.rng.uniform(0.012, 0.024, len(centres)), depths)

    def trunk(self) -> np.ndarray:
        """Three columns of spheres, so that rolling lifts one side and narrows the print."""
        frames, rng, way = self.sleeper.frames, self.rng, _TRUNK[:, :1]
        lateral = frames["waist"][:, X] + way * (frames["chest"] - frames["waist"])[:, X]
        half_widths = _TRUNK[:, 1] * self.girth**0.7 * (1 + rng.normal(0, 0.1) * (way[:, 0] - 0.5))
        offsets = np.array([-1, 0, 1])[:, None, None] * lateral * 0.5 * half_widths[:, None]
        centres = self.at["pelvis"] + way * (self.at["neck"] - self.at["pelvis"]) + offsets
        # Only on its side is a back free to round.
        rounding = rng.uniform(0, 0.06) * lateral[:, Y, None] ** 4 * np.sin(np.pi * way)
        centres -= rounding * frames["waist"][:, Z]
        depths = self._prominence(_TRUNK, frames["waist"]) * np.exp(rng.normal(0, 0.3) * way[:, 0])
        # A raised backrest sends the weight down into the seat, and leaves the lumbar curve.
        seat, hollow = way[:, 0] < 0.1, np.exp(-(((way[:, 0] - 0.35) / 0.25) ** 2))
        slope, sliding = self.incline**2 * rng.uniform(0.7, 1.3), rng.uniform(0, 0.6)
        depths *= np.where(seat, 1 + 1.2 * slope, (1 - sliding * slope) * (1 - slope * hollow))
        clearance = offsets[..., Y] - offsets[..., Y].min(axis=0)
        depths = depths * np.exp(-clearance / rng.uniform(0.025, 0.08))
        depths[1] *= rng.uniform(0.6, 1.15)
        radii = 0.56 * half_widths + rng.uniform(-0.012, 0.012) * abs(lateral[:, Y])
        self.bones += [*centres[depths > 0.8 * depths.max()][:: rng.integers(1, 4)]]
        return self.dents(centres.reshape(-1, 3), np.tile(radii, 3), depths.ravel())

    def limb(self, joints: list[str], table: np.ndarray) -> tuple[np.ndarray, float]:
        """A limb's print, and the share of its weight that goes straight into the bed."""
        root, middle, end = (self.at[name] for name in joints)
        way = table[:, :1]
        centres = root + way.clip(0, 1) * (middle - root) + (way - 1).clip(0) * (end - middle)
        radii = table[:, 1] * self.girth
        clearance = (centres[:, Y] - radii - 0.01).clip(0)
        touching = np.exp(-((clearance / self.rng.uniform(0.02, 0.04)) ** 2))
        depths = self._prominence(table, self.sleeper.frames["waist"]) * touching
        depths[-1] *= self.rng.lognormal(0, 0.4)
        self.bones += [*centres[np.isin(way[:, 0], (0, 1, way.max())) & (depths > 0.5)]]
        if table is _LEG:
            depths[:3] *= 1 + self.incline
        return self.dents(centres, radii, depths), float(np.tanh(depths.sum() / 2.2))

    def head(self) -> np.ndarray:
        """A pillow spreads the head's print."""
        self.bones.append(self.at["head"])
        radius = self.rng.uniform(0.025, 0.05) * self.rng.choice([1, 1, 1, 2])
        return self.dents(self.at["head"][None], np.array([radius]), np.ones(1))

    def cushion(self) -> np.ndarray:
        """A wedge or pillows under the raised side, which is how a partial roll is kept up."""
        rng = self.rng
        raised = np.sign(self.sleeper.frames["waist"][Y, X] * self.sleeper.frames["waist"][X, X])
        (top, _), (hips, centre) = self.turn @ self.at["neck"], self.turn @ self.at["pelvis"]
        away = raised * (self.columns - centre) + rng.uniform(-0.02, 0.04)
        width = rng.uniform(0.13, 0.32)
        across = (away > 0) * (away < width) * (1 - rng.uniform(0.2, 0.9) * away / width)
        along = (self.rows > top + rng.normal(0, 0.05)) * (self.rows < hips + rng.uniform(0, 0.35))
        return np.outer(along * np.exp(rng.normal(0, 1.5) * (self.rows - hips)), across)


def _bearing(dents: np.ndarray, load: float, least_cells: float) -> np.ndarray:
    """A print scaled to a load. A sliver at the mat's edge does not bear all of it."""
    return dents * (load / max(dents.sum(), least_cells))


def _true_pressure(bed: _Bed, rng: Rng) -> np.ndarray:
    total = _bearing(bed.head(), _HEAD_LOAD * rng.uniform(0.2, 1.1) * (1 - bed.incline / 2), 5)
    trunk_load = _TRUNK_LOAD
    for parts, table, weight in (
        (("hip", "knee", "ankle"), _LEG, _LEG_LOAD * rng.lognormal(0, 0.2)),
        (("shoulder", "elbow", "wrist"), _ARM, _ARM_LOAD * rng.lognormal(0, 0.45)),
    ):
        prints = [bed.limb([f"{s}_{part}" for part in parts], table) for s in SIDE_NAMES.values()]
        for (dents, share), (_, other_share) in zip(prints, prints[::-1], strict=True):
            carried = 0.5 * (1 - other_share) * (table is _LEG)
            total += _bearing(dents, weight * share * (1 + carried), 130 * weight * share + 1e-3)
            trunk_load += weight * (1 - share) / 2
    if bed.sleeper.propped:
        share = rng.uniform(0.25, 0.7) * bed.sleeper.frames["waist"][Y, Z] ** 0.5
        total += _bearing(bed.cushion(), trunk_load * share, 100)
        trunk_load *= 1 - share
    total += _bearing(bed.trunk(), trunk_load, 1)
    return total * (1 + rng.uniform(0, 1) * bed.peaks())


def _sensed(pressure: np.ndarray, rng: Rng) -> np.ndarray:
    """A mat's faults: bedding, a curved response, uneven cells, creases, crosstalk, saturation."""
    sharp = gaussian_filter(pressure, rng.uniform(0.2, 0.8))
    pressure = sharp + rng.uniform(0, 0.3) * gaussian_filter(pressure, 2.5)
    values = (pressure / pressure.max()) ** rng.uniform(0.65, 1.35)
    patches = np.kron(rng.normal(0, 0.15, np.array(MAT_SHAPE) // 4), np.ones((4, 4)))
    lines = rng.normal(0, 0.08, (MAT_SHAPE[0], 1)) + rng.normal(0, 0.08, MAT_SHAPE[1])
    values *= np.exp(rng.uniform(0.2, 1.3) * (rng.normal(0, 0.2, MAT_SHAPE) + patches + lines))
    values *= 1 + (rng.random(MAT_SHAPE) < rng.exponential(0.003)) * rng.uniform(1, 6)
    values += rng.uniform(0, 0.12) * np.outer(values.sum(1), values.sum(0)) / values.sum()
    values += values.mean() * rng.normal(0, rng.uniform(0, 0.06), MAT_SHAPE)
    floor, ceiling = rng.exponential(0.04), rng.uniform(8, 60)
    return (values / values.mean() - floor).clip(0, ceiling) * rng.lognormal(3, 1)


def pressure_map(program: Program, rng: Rng) -> np.ndarray:
    """One random map of a lying posture, in arbitrary units: from above, head end first."""
    bed = _Bed(settle(program, rng), rng)
    return _sensed(_true_pressure(bed, rng), rng).astype(np.float32)
