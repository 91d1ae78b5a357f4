"""The channels that describe a pose, and the curves that move them.

A pose is a row of `CHANNELS` numbers. Angles are in degrees. Space is right-handed: x to the
performer's left, y up, z forward. A side is +1 for the right and -1 for the left.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from scipy.ndimage import gaussian_filter1d

from ovhar_mm.core.atoms import Atom

RATE_HZ = 50.0
SIDES = (-1, 1)

PITCH, ROLL, SPIN = 0, 1, 2  # of the whole body: forward, to the right, and left about the spine
TURN_RATE = 3  # degrees a second, to the left
VELOCITY = slice(4, 7)  # leg lengths a second
SHIFT = slice(7, 10)  # of the pelvis, in leg lengths
CARRIED, HEIGHT = 10, 11  # how far the pelvis is at HEIGHT rather than where the floor puts it
TRUNK = slice(12, 15)  # forward, to the right, twisted left
HEAD = slice(15, 18)  # likewise
SHRUG = 18
ANCHOR = {-1: 19, 1: 20}  # how far each foot stays put while the pelvis moves
LEG = {-1: slice(21, 24), 1: slice(24, 27)}  # hip flexion, abduction, knee flexion
HAND = {-1: slice(27, 30), 1: slice(33, 36)}  # outward, up, forward: arm lengths from the shoulder
ARM = {
    -1: slice(30, 33),
    1: slice(36, 39),
}  # elbow swivel, forearm roll, how far it rides the chest
LEG_TURN = {-1: 39, 1: 40}  # outward, about the thigh
CHANNELS = 41

Rng = np.random.Generator
Key = TypeVar("Key")


def pick(rng: Rng, weights: Mapping[Key, float]) -> Key:
    """A key, with odds in proportion to its weight."""
    left = rng.random() * sum(weights.values())
    for key, weight in weights.items():
        left -= weight
        if left < 0:
            return key
    return key


def ease(progress: np.ndarray) -> np.ndarray:
    """The minimum-jerk rise from 0 to 1 that people's aimed movements follow."""
    u = progress.clip(0, 1)
    return u**3 * (10 + u * (6 * u - 15))


def bump(progress: np.ndarray) -> np.ndarray:
    """0 at both ends of the unit interval, and 1 in its middle."""
    return np.sin(np.pi * progress.clip(0, 1)) ** 2


def mix(start: np.ndarray, end: np.ndarray, share: np.ndarray) -> np.ndarray:
    """(T, k) rows between `start` and `end`, by the (T,) `share`."""
    return start + (end - start) * share[:, None]


def smooth(values: np.ndarray, sigma_s: float) -> np.ndarray:
    return gaussian_filter1d(values, sigma_s * RATE_HZ, axis=0, mode="nearest", truncate=3)


def wander(rng: Rng, frames: int, width: int, period_s: float) -> np.ndarray:
    """Smooth (frames, width) noise of about unit size."""
    clock = np.arange(frames)[:, None] * (2 * np.pi / RATE_HZ / period_s)
    waves = np.sin(clock * rng.uniform(0.3, 1.5, 6) + rng.uniform(0, 2 * np.pi, 6))
    return waves @ rng.normal(0, 0.58, (6, width))


def periodic(table: np.ndarray, cycles: np.ndarray) -> np.ndarray:
    """The smooth loop through an even number of evenly spaced rows, sampled at `cycles`."""
    harmonics = np.fft.rfft(table, axis=0)[:-1] * (2 / len(table))
    harmonics[0] /= 2
    return (np.exp(2j * np.pi * cycles[:, None] * np.arange(len(harmonics))) @ harmonics).real


@dataclass(frozen=True)
class Take:
    """One atom's turn: it writes its channels of `pose`, a row for each of its `cycles`."""

    atom: Atom
    pose: np.ndarray
    start: np.ndarray  # the pose that the phase begins in
    rest: np.ndarray  # the pose that the body relaxes to; a change of posture rewrites it
    cycles: np.ndarray  # 0.5 is there, 1 is there and back
    period_s: float
    looping: bool
    rng: Rng

    def has(self, word: str) -> bool:
        return word in self.atom.modifiers

    def choose(self, slot: str, **odds: float) -> str:
        """The atom's word for a slot; at random if it leaves the slot open."""
        return self.atom.get(slot) or pick(self.rng, odds)

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.rng.random()

    def sized(self, low: float, high: float) -> float:
        """An amount from the part of the range that the atom's size calls for."""
        shares = {"small": (0, 0.35), "large": (0.65, 1), None: (0.15, 0.9)}
        return low + (high - low) * self.between(*shares[self.atom.get("size")])

    def lag(self, side: int) -> float:
        """Limbs that alternate run half a cycle apart."""
        return 0.5 * (self.has("alternating") and side < 0)

    def there(self, side: int = 1) -> np.ndarray:
        """0 at the start of a cycle and 1 at its middle, easing between."""
        cycles = self.cycles + self.lag(side)
        aimed = ease(1 - np.abs(2 * (cycles % 1) - 1))
        return (aimed + 3 * np.sin(np.pi * cycles) ** 2) / 4 if self.looping else aimed

    def wave(self, side: int = 1, offset: float = 0.0) -> np.ndarray:
        return np.sin(2 * np.pi * (self.cycles + self.lag(side) + offset))

    def go(self, channels: slice, target: object, side: int = 1) -> None:
        """Take channels to `target`, and back if the atom runs whole cycles."""
        origin = self.rest if self.looping else self.start
        self.pose[:, channels] = mix(origin[channels], np.asarray(target), self.there(side))
