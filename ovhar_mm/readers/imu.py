"""Which IMU tracks to use, in which units, and whether their acceleration holds gravity."""

import re
from collections.abc import Sequence

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.recording import PLACEMENTS, axes
from ovhar_mm.readers import physics
from ovhar_mm.readers.conversion import Conversion, Term
from ovhar_mm.readers.names import QUANTITIES, find_placement
from ovhar_mm.readers.notes import Notes, UndecidedError, listed
from ovhar_mm.readers.options import ReadOptions
from ovhar_mm.readers.tracks import MOTION_RATES_HZ, Track
from ovhar_mm.readers.units import size_of, unit_names

_NO_GRAVITY_BELOW_G = 0.5
_MAX_STEADY_G = 5
_NOT_SAMPLES = re.compile(r"\b(bias|offset|drift|std|var|error|accuracy)\b")


def imu_conversion(tracks: Sequence[Track], options: ReadOptions, notes: Notes) -> Conversion:
    devices = _devices(tracks, notes)
    sums, channels = [], []
    for placement, indices in devices.items():
        prefix = f"{placement}/" if len(devices) > 1 else ""
        for sensor, terms in _Device(tracks, indices, options, notes).sums().items():
            sums.append(terms)
            channels += [prefix + channel for channel in axes(sensor)]
    placement = next(iter(devices)) if len(devices) == 1 else "unknown"
    if placement == "unknown" and len(devices) == 1:
        placement = options.placement or placement
    return Conversion("imu", sums, (len(channels),), tuple(channels), placement)


def _devices(tracks: Sequence[Track], notes: Notes) -> dict[str, list[int]]:
    """The tracks of each worn unit, by placement."""
    by_tag: dict[str, list[int]] = {}
    for index, track in enumerate(tracks):
        tag = track.group.tag
        if len(track.values) and not _NOT_SAMPLES.search(tag):
            by_tag.setdefault(find_placement(tag) or tag or "unknown", []).append(index)
    sensors = [tracks[index].group.name for indices in by_tag.values() for index in indices]
    placed = {tag: by_tag[tag] for tag in PLACEMENTS if tag in by_tag}
    if len(placed) < 2 and (len(by_tag) == 1 or len(set(sensors)) == len(sensors)):
        return {next(iter(placed), "unknown"): [i for tag in by_tag for i in by_tag[tag]]}
    if len(placed) == len(by_tag):
        return placed
    raise OvharError(
        f"{tracks[0].source} holds several IMUs ({listed(list(by_tag))}). Name each by where it "
        f"is worn, as in --columns time,left_wrist/acc,waist/acc: {', '.join(PLACEMENTS[1:])}."
    )


class _Device:
    def __init__(
        self, tracks: Sequence[Track], indices: list[int], options: ReadOptions, notes: Notes
    ) -> None:
        self.tracks, self.options, self.notes = tracks, options, notes
        self.sensors: dict[str, list[int]] = {sensor: [] for sensor in QUANTITIES}
        gravities = (index for index in indices if tracks[index].group.name == "gravity")
        self.gravity_unit = next(map(self._unit, gravities), None)
        for index in indices:
            self.sensors[self._sensor(tracks[index])].append(index)

    def sums(self) -> dict[str, list[Term]]:
        """Acceleration with gravity if it can be had, else without; then rotation and field."""
        sums: dict[str, list[Term]] = {}
        acc, linacc, gravity = self._only("acc"), None, None
        if acc is None:
            linacc, gravity = self._only("linacc"), self._only("gravity")
        if acc is not None:
            sums["acc"] = [self._with_gravity(acc)]
        elif linacc is not None and gravity is not None:
            down = self._with_gravity(gravity)
            sums["acc"] = [self._term(linacc, self.gravity_unit, "as its gravity is"), down]
            self.notes.inferred.append("acc: linear acceleration plus gravity")
        elif linacc is not None:
            sums["linacc"] = [self._term(linacc, None, "")]
        if (gyro := self._only("gyro")) is not None:
            sums["gyro"] = [self._rotation(gyro, acc if acc is not None else gravity)]
        if not sums:
            raise OvharError(
                f"{self.tracks[0].source} holds no acceleration or rotation, only "
                f"{self.tracks[0].group.label}. Give the folder with all the sensors' files."
            )
        mag = self._only("mag")
        if mag is not None and self._stated(mag) and self.tracks[mag].rate_hz > MOTION_RATES_HZ[0]:
            sums["mag"] = [self._term(mag, None, "")]
        return sums

    def _sensor(self, track: Track) -> str:
        """Apps call both kinds of acceleration `accelerometer`, so gravity decides."""
        sensor = track.group.name
        unit = track.stated_unit("acceleration", self.options) or self.gravity_unit
        if sensor == "linacc" and unit and physics.is_plainly_gravity(track, unit):
            raise OvharError(
                f"{track.source}: {track.group.label} holds gravity, though its name says not. "
                "Rename it with --columns OLD=acc_x,..."
            )
        if sensor != "acc":
            return sensor
        if unit == "m/s^2" and not self.gravity_unit and physics.is_plainly_gravity(track, "g"):
            raise OvharError(
                f"{track.source}: {track.group.label} is a steady 1, as gravity is in g, not in "
                "m/s^2. Correct the unit, or name it linacc if gravity has been removed."
            )
        if unit:
            weightless = physics.steady_g(track, unit) < _NO_GRAVITY_BELOW_G
        else:
            weightless = not physics.gravity_unit(track)
        if weightless:
            self.notes.inferred.append(f"{track.title}: shows no gravity, so it is linacc")
        return "linacc" if weightless else "acc"

    def _only(self, sensor: str) -> int | None:
        found = [self.tracks[index] for index in self.sensors[sensor]]
        if len(found) > 1 and found[0].source != found[1].source:
            raise OvharError(
                f"{found[0].source} and {found[1].source} both hold {sensor}, and a folder is one "
                "recording with a file for each sensor. Give separate recordings one by one."
            )
        if len(found) > 1:
            raise OvharError(
                f"{found[0].source} holds {sensor} twice: {found[0].group.label} and "
                f"{found[1].group.label}. Leave one out with --columns NAME=skip."
            )
        return self.sensors[sensor][0] if found else None

    def _stated(self, index: int) -> str | None:
        track = self.tracks[index]
        return track.stated_unit(QUANTITIES[track.group.name], self.options)

    def _unit(self, index: int) -> str | None:
        return self._stated(index) or physics.gravity_unit(self.tracks[index])

    def _with_gravity(self, index: int) -> Term:
        track, unit = self.tracks[index], self._unit(index)
        if unit and (steady_g := physics.steady_g(track, unit)) > _MAX_STEADY_G:
            raise OvharError(
                f"{track.source}: in {unit}, {track.group.label} would hold a steady "
                f"{steady_g:.3g} g. Correct the unit in the header or in --units."
            )
        return self._term(index, unit, "from the size of gravity")

    def _rotation(self, index: int, gravity: int | None) -> Term:
        track, stated = self.tracks[index], self._stated(index)
        if stated == "rad/s" and physics.peak(track) > 2.5 * physics.MAX_RAD_S:
            raise OvharError(
                f"{track.source}: {track.group.label} reaches {physics.peak(track):.0f} rad/s, "
                "which no limb does. Correct the unit in the header or in --units."
            )
        acc = None if gravity is None else self.tracks[gravity]
        return self._term(index, stated or physics.gyro_unit(track, acc), "from how it turns")

    def _term(self, index: int, inferred: str | None, reason: str) -> Term:
        track, stated = self.tracks[index], self._stated(index)
        group, quantity = track.group, QUANTITIES[track.group.name]
        # A unit that we do not know, such as counts, is not to be guessed over.
        unit = stated or (None if group.unit else inferred)
        if unit is None:
            cause = f"is in {group.unit!r}, which is not known" if group.unit else "states no unit"
            if group.name == "linacc":
                cause += ", and has had gravity removed, so the built-in model cannot take it"
            elif group.name == "acc" and not group.unit:
                cause += " and shows no steady gravity to tell it by"
            raise UndecidedError(
                f"{track.source}: the {quantity} in {group.label} {cause}. Give it with --units "
                f"(units in Python): {', '.join(unit_names(quantity))}."
            )
        if stated:
            self.notes.stated.append(f"{track.title}: {quantity} in {unit}")
        else:
            self.notes.inferred.append(f"{track.title}: {quantity} in {unit}, {reason}")
        return index, size_of(unit, quantity)
