"""Acting a program out: timing, the joins between phases, and what the rest of the body does."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from ovhar_mm.core.atoms import PAIRS, Atom, Program
from ovhar_mm.simulation import arms, legs, locomotion, postures, spine
from ovhar_mm.simulation import pose as p
from ovhar_mm.simulation.body import Build, Motion, embody, length
from ovhar_mm.simulation.pose import Take
from ovhar_mm.simulation.reaching import sweep

MAX_S = 5.0
_MOST_FRAMES = round(MAX_S * p.RATE_HZ) + 2  # an accelerometer loses the first and the last
_LONGEST_JOIN = round(1.2 * p.RATE_HZ)
THERE, AND_BACK, LOOP = 0.5, 1.0, np.inf

# kind -> verb -> (usual seconds for there and back, cycles when it is done once)
_TIMING: dict[str, dict[str, tuple[float, float]]] = {
    "arm": {
        **dict.fromkeys(("reach", "rest", "move"), (1.5, THERE)),
        **{"swing": (1.35, THERE), "hold": (1.2, LOOP), "wave": (0.6, LOOP), "tap": (0.42, LOOP)},
        **{"circle": (1.35, AND_BACK), "trace": (1.9, AND_BACK), "twist": (0.9, AND_BACK)},
        **{"fiddle": (0.6, LOOP), "curl": (1.8, AND_BACK)},
    },
    "leg": {
        **dict.fromkeys(("raise", "bend", "cross", "spread", "rest"), (1.7, THERE)),
        **dict.fromkeys(("lift", "curl", "press"), (1.6, AND_BACK)),
        **{"kick": (1.2, AND_BACK), "step": (1.5, THERE), "lunge": (2.4, THERE)},
        **{"tap": (0.6, LOOP), "swing": (1.3, LOOP), "circle": (1.4, LOOP)},
    },
    "trunk": {
        **{"bend": (2.3, THERE), "lean": (1.9, THERE), "twist": (1.9, THERE)},
        **{"sway": (1.9, LOOP), "circle": (1.7, LOOP), "shrug": (1.2, AND_BACK)},
    },
    "head": {
        **{"nod": (0.7, LOOP), "shake": (0.7, LOOP), "circle": (2.0, LOOP)},
        **{"turn": (1.5, THERE), "tilt": (1.6, THERE)},
    },
    "body": {
        **dict.fromkeys(postures.POSTURES, (1.9, LOOP)),
        **{"sit_down": (2.8, THERE), "stand_up": (2.6, THERE), "roll": (3.4, THERE)},
        **{"lie_down": (5.5, THERE), "get_up": (5.5, THERE), "fall": (1.9, THERE)},
        **{"squat": (2.3, AND_BACK), "bounce": (0.6, LOOP), "tiptoe": (1.6, AND_BACK)},
        **{"jump": (1.25, AND_BACK), "hop": (1.0, AND_BACK), "turn": (2.2, AND_BACK)},
        **{"walk": (1.1, LOOP), "run": (0.73, LOOP), "stairs": (1.35, LOOP)},
        **{"pedal": (0.95, LOOP), "crawl": (1.5, LOOP)},
    },
}
_GAITS = ("walk", "run", "stairs", "pedal", "crawl")
_LASTING = ("reach", "raise", "bend", "lean", "cross", "spread", "turn", "tilt")
_WHOLE_BODY: dict[str, Callable[[Take], None]] = {
    **dict.fromkeys(postures.POSTURES, postures.hold),
    **dict.fromkeys(postures.CHANGES, postures.change),
    **dict.fromkeys(_GAITS, locomotion.gait),
    **dict.fromkeys(("squat", "bounce", "tiptoe"), locomotion.dip),
    **{"jump": locomotion.jump, "hop": locomotion.jump, "turn": locomotion.turn},
}
# In the order that they write, so that a limb's own atom overrides what the body gives it.
_ACTORS: dict[str, Callable[[Take, tuple[int, ...]], None]] = {
    "body": lambda take, _: _WHOLE_BODY[take.atom.verb](take),
    "leg": legs.act,
    "trunk": spine.act_trunk,
    "head": spine.act_head,
    "arm": arms.act,
}


def _is_still(atom: Atom) -> bool:
    still = atom.verb in ("hold", "rest") or (
        atom.kind == "body" and atom.verb in postures.POSTURES
    )
    return still and not (atom.verb == "plank" and "repeated" in atom.modifiers)


def _loops(atom: Atom) -> bool:
    if atom.verb in ("fall", "rest") or (_is_still(atom) and atom.kind == "body"):
        return False
    repeats = bool(atom.modifiers & {"repeated", "alternating"})
    return repeats or _TIMING[atom.kind][atom.verb][1] == LOOP


def _period_s(atom: Atom, tempo: float, rng: p.Rng) -> float:
    period_s = _TIMING[atom.kind][atom.verb][0]
    hurry = np.log(tempo) + rng.normal(0, 0.13)
    hurry += {"fast": -0.42, "slow": 0.42, None: 0}[atom.get("speed")]
    if atom.verb in (*_GAITS, "jump", "hop"):  # Gravity sets these rhythms.
        hurry *= {"run": 0.25, "pedal": 0.8, "stairs": 0.75}.get(atom.verb, 0.45)
    if "repeated" in atom.modifiers or "alternating" in atom.modifiers:
        period_s *= {"jump": 0.48, "hop": 0.48}.get(atom.verb, 0.85 if period_s > 1.25 else 1)
        if period_s > 1.2 and atom.get("speed") != "fast" and atom.verb not in _GAITS:
            hurry += min(rng.exponential(0.25), 0.8)  # Exercises are often done with care.
    return period_s * float(np.exp(hurry))


def _posture_before(atom: Atom) -> str:
    if atom.verb in postures.CHANGES:
        return postures.CHANGES[atom.verb][0]
    return atom.verb if atom.verb in postures.POSTURES else "stand"


class _Performer:
    """One person's way with a program: tempo, favoured side, and the pose reached so far."""

    def __init__(
        self, program: Program, rng: p.Rng, haste: float = 1.0, ongoing: bool = False
    ) -> None:
        self.rng, self.ongoing, self.phases = rng, ongoing, len(program)
        self.tempo = float(np.exp(rng.normal(-0.03, 0.19))) * haste * 0.92 ** (len(program) - 1)
        self.flow = min(rng.uniform(0, 1.4), 1)
        self.side = 1 if rng.random() < 0.75 else -1
        wholes = [atom for phase in program for atom in phase if atom.kind == "body"]
        first = wholes[0] if wholes else Atom("body", "stand")
        self.posture = _posture_before(first)
        if self.posture in ("crouch", "kneel") and not ongoing:
            self.posture = "stand"
        self.rest = postures.posture(self.posture, first, rng)
        self.track = [self.rest[None].copy()]

    @property
    def now(self) -> np.ndarray:
        return self.track[-1][-1]

    def _coast(self, frames: np.ndarray) -> np.ndarray:
        """Poses so many frames on, if what is moving is left to come to a halt."""
        velocity = self.now - self.track[-1][-2:][0]
        return self.now + 4 * (1 - np.exp(-frames[:, None] / 4)) * velocity

    def wait(self, seconds: float) -> None:
        frames = np.arange(1, 3 + int(seconds * p.RATE_HZ))
        self.track.append(self._coast(frames))

    def join(self, poses: np.ndarray, overlap: bool = True) -> None:
        """Blend into poses that start `_LONGEST_JOIN` frames early, in the time that takes."""
        gap = poses[_LONGEST_JOIN] - self.now
        far = max(*(length(gap[p.HAND[s]])[0] for s in p.SIDES), np.abs(gap[12:27]).max() / 70)
        far = max(far, np.abs(gap[: p.SPIN + 1]).max() / 40)
        seconds = (0.26 * np.tanh(6 * far) + 0.42 * far) * self.tempo * self.rng.uniform(0.75, 1.3)
        frames = min(int(seconds * p.RATE_HZ) + 6, _LONGEST_JOIN)
        # The join starts before the last movement has ended, and ends after the next has begun.
        early, late = self.flow * self.rng.uniform(0.2, 0.55, 2) * frames * min(2 * far, 1)
        poses = poses[_LONGEST_JOIN - frames + int(late * overlap) :]
        frames = min(frames, len(poses))
        steps = np.arange(1, len(poses) + 1)
        kept = max(len(self.track[-1]) - int(early), 1)
        origin = np.concatenate([self.track[-1][kept:], self._coast(steps)])[: len(poses)]
        self.track[-1] = self.track[-1][:kept]
        share = p.ease(steps / frames)
        joined = p.mix(origin, poses, share)
        arc = self.rng.uniform(0.2, 1)
        for hand in p.HAND.values():
            joined[:, hand] = sweep(origin[:, hand], poses[:, hand], share, arc)
        self.track.append(joined)

    def relax(self) -> None:
        if self.rng.random() > 0.8 * self.flow:
            self.wait(self.rng.exponential(0.25))
        rest = self.track[0][0] if self.posture in ("crouch", "kneel") else self.rest
        self.join(np.tile(rest, (_LONGEST_JOIN + 6, 1)), overlap=False)

    def _clocks(self, phase: list[Atom]) -> tuple[list[float], list[float], float]:
        """Each atom's period and cycle count, and the phase's length. Like rhythms lock."""
        rng = self.rng
        periods = [_period_s(atom, self.tempo, rng) for atom in phase]
        counts = [LOOP if _loops(a) else min(_TIMING[a.kind][a.verb][1], 1) for a in phase]
        moving = [index for index, atom in enumerate(phase) if not _is_still(atom)]
        room_s = rng.uniform(0.9, 3.3) * self.tempo / self.phases**0.7
        if not moving:
            return periods, counts, MAX_S + 2 if self.ongoing else room_s * 0.7
        lead = moving[0]
        leaping = phase[lead].verb in ("jump", "hop") and counts[lead] == LOOP
        if leaping and any(atom.verb == "spread" for atom in phase):
            counts[lead + 1 :] = [LOOP] * (len(phase) - lead - 1)
        for index in moving[1:]:
            if counts[index] < LOOP and counts[lead] < LOOP:
                whole = phase[lead].verb in ("squat", "jump") and counts[index] == THERE
                periods[index] = periods[lead] * (1 if whole else counts[lead] / counts[index])
                counts[index] = AND_BACK if whole and rng.random() < 0.7 else counts[index]
            elif counts[index] == counts[lead]:
                ratio = 2 ** round(np.log2(periods[index] / periods[lead]))
                periods[index] = periods[lead] * (min(ratio, 2) if leaping else ratio)
        fewest = [1 + (period_s < 2) for period_s in periods]
        spans = [
            periods[i] * min(counts[i], max(round(room_s / periods[i]), fewest[i])) for i in moving
        ]
        return periods, counts, MAX_S + 2 if self.ongoing else min(max(spans), MAX_S)

    def perform(self, atoms: tuple[Atom, ...]) -> None:
        rng, start = self.rng, self.now
        phase = sorted(atoms, key=lambda atom: list(_ACTORS).index(atom.kind))
        lead = phase[0]
        if lead.kind == "body" and lead.verb in postures.CHANGES:
            self.posture = postures.CHANGES[lead.verb][1]
        elif lead.kind == "body" and _posture_before(lead) != self.posture:
            self.posture = _posture_before(lead)
            self.rest = postures.posture(self.posture, lead, rng)
        periods, counts, span_s = self._clocks(phase)
        pause_s = rng.exponential(0.15) * (1.1 - self.flow)
        times_s = np.arange(-_LONGEST_JOIN, (span_s + pause_s) * p.RATE_HZ + 1) / p.RATE_HZ
        times_s += 0.025 * p.wander(rng, len(times_s), 1, 2.5)[:, 0]
        # Parts that the phase leaves out relax, though hands often stay where they are.
        idle = self.rest.copy()
        if rng.random() < 0.6:
            idle[p.HAND[-1].start :] = start[p.HAND[-1].start :]
        poses = p.mix(start, idle, p.ease(times_s / rng.uniform(0.6, 1.1)))
        for atom, period_s, count in zip(phase, periods, counts, strict=True):
            cycles = times_s / period_s
            if count < LOOP:
                cycles = cycles.clip(0, count)
            elif atom.kind != "body" or atom.verb not in _GAITS:
                cycles = np.logaddexp(0, 16 * cycles) / 16
            take = Take(atom, poses, start, self.rest, cycles, period_s, count == LOOP, rng)
            _ACTORS[atom.kind](take, p.SIDES if atom.part in PAIRS else (atom.side or self.side,))
        self.join(poses)


def _enliven(poses: np.ndarray, rng: p.Rng) -> np.ndarray:
    """Add what nobody describes: the trunk follows the hands, and nothing is ever quite still."""
    left, right = (poses[:, p.HAND[side]] - poses[0, p.HAND[side]] for side in p.SIDES)
    rates = np.abs(np.gradient(poses[:, p.TRUNK.start :], axis=0)) * p.RATE_HZ
    hands = [rates[:, p.HAND[s].start - 12 : p.HAND[s].stop - 12].sum(axis=1) for s in p.SIDES]
    effort = p.smooth(np.tanh((hands[0] + hands[1]) / 4 + rates[:, :15].sum(axis=1) / 250), 0.25)
    follow = rng.exponential(0.7) * (0.3 + effort.max())
    lead = right - left
    poses[:, p.TRUNK.start] += follow * ((left + right) @ (0, -1.5, 3))
    poses[:, p.TRUNK.start + 1] -= follow * 2.5 * lead[:, 1]
    poses[:, p.TRUNK.start + 2] += follow * (lead @ (-10, -2, 12))

    for side in p.SIDES:  # A leg turns a little as it bends.
        poses[:, p.LEG_TURN[side]] += (poses[:, p.LEG[side]] - poses[0, p.LEG[side]]) @ rng.normal(
            0, 0.1, 3
        )
    give = rng.exponential(3) * effort * (1 + p.wander(rng, len(poses), 1, 2.5)[:, 0]).clip(0)
    for side in p.SIDES:
        poses[:, p.LEG[side]] += give[:, None] * rng.normal((1, 0.2, 1.6), 0.5)

    scales = np.zeros(p.CHANNELS)
    scales[p.TRUNK], scales[p.HEAD], scales[p.SHIFT] = (1.5, 1, 2), 4, (0.01, 0.002, 0.01)
    for side in p.SIDES:
        scales[p.LEG[side]], scales[p.HAND[side]] = (1.5, 0.6, 2), 0.034
        scales[p.ARM[side]], scales[p.LEG_TURN[side]] = (9, 16, 0), 4
    restless = rng.exponential(0.15) + rng.uniform(0.4, 1.5) * effort[:, None]
    noise = p.wander(rng, len(poses), p.CHANNELS, 2.8)
    noise += 0.2 * effort[:, None] * p.wander(rng, len(poses), p.CHANNELS, 0.7)
    return p.smooth(poses + restless * scales * noise, rng.uniform(0.012, 0.035))


def _can_go_on(program: Program) -> bool:
    """Whether any stretch of a long performance would show the whole program."""
    atoms = program[0]
    posed = any(atom.kind == "body" and (_loops(atom) or _is_still(atom)) for atom in atoms)
    lasting = (_loops(a) or _is_still(a) or (posed and a.verb in _LASTING) for a in atoms)
    return len(program) == 1 and all(lasting)


def _clip(program: Program, rng: p.Rng) -> np.ndarray:
    """Poses from rest to rest. A performer who runs over time tries again, faster."""
    for haste in (1.0, 0.72):
        performer = _Performer(program, rng, haste)
        performer.wait(haste * rng.exponential(0.25))
        for phase in program:
            performer.perform(phase)
        if rng.random() < 0.85:
            performer.relax()
        performer.wait(haste * rng.exponential(0.15))
        poses = np.concatenate(performer.track)
        spare = len(poses) - _MOST_FRAMES
        if spare < 0.6 * p.RATE_HZ:
            break
    if spare < 0 and rng.random() < 0.25:  # Not every recording is trimmed to the movement.
        idle = int(rng.integers(-spare + 1))
        before = int(rng.integers(idle + 1))
        return np.pad(poses, ((before, idle - before), (0, 0)), mode="edge")
    return poses[rng.integers(max(spare, 0) + 1) :][:_MOST_FRAMES]


def _stretch(program: Program, rng: p.Rng) -> np.ndarray:
    """Poses out of the middle of something that goes on and on."""
    performer = _Performer(program, rng, ongoing=True)
    performer.perform(program[0])
    frames = _MOST_FRAMES if rng.random() < 0.6 else rng.integers(_MOST_FRAMES // 3, _MOST_FRAMES)
    return np.concatenate(performer.track)[-frames:]


def animate(program: Program, rng: p.Rng) -> Motion:
    """One random performance of a program, of at most `MAX_S` seconds."""
    whole_body = any(atom.kind == "body" for atom in program[0])
    ongoing = _can_go_on(program) and rng.random() < (0.65 if whole_body else 0.42)
    poses = (_stretch if ongoing else _clip)(program, rng)
    return embody(_enliven(poses, rng), Build.random(rng), rng)
