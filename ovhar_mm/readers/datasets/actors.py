"""Telling the people in a clip from what a tracker saw in the furniture."""

import numpy as np

_FEWEST_FRAMES = 11
_WIDEST = 1.25


def tracked(bodies: np.ndarray) -> np.ndarray:
    """Where (..., joints, axes) poses are present: trackers write zeros for a body out of sight."""
    return bodies.any(axis=(-2, -1)) & np.isfinite(bodies).all(axis=(-2, -1))


def find_actors(bodies: np.ndarray) -> np.ndarray:
    """The two people at most in (bodies, frames, joints, axes), the one who moves most first.

    The class is never consulted: dropping second bodies by label would give the label away.
    """
    present = tracked(bodies)
    tracks = list(np.where(present[..., None, None], bodies, 0)[present.any(axis=1)])
    if len(tracks) > 1:
        tracks = _join_broken(tracks)
        poses = [track[tracked(track)] for track in tracks]
        people = np.flatnonzero(~_are_ghosts(poses)).tolist()
        motion = [pose.var(axis=0).sum() * len(pose) for pose in poses]
        ranked = sorted(people or range(len(poses)), key=lambda i: -motion[i])
        tracks = [tracks[i] for i in ranked[:2]]
    return np.array(tracks, dtype=np.float32).reshape(len(tracks), *bodies.shape[1:])


def _extent(poses: np.ndarray) -> np.ndarray:
    """The usual size of the body along each axis, by a few of its poses."""
    return np.median(np.ptp(poses[:: len(poses) // 8 + 1], axis=1), axis=0)


def _join_broken(tracks: list[np.ndarray]) -> list[np.ndarray]:
    """A tracker that loses a person finds them again, in the same spot, under a new identity."""
    joined: list[np.ndarray] = []
    for track in tracks:
        earlier = next((other for other in joined if _continues(other, track)), None)
        if earlier is None:
            joined.append(track)
        else:
            earlier += track
    return joined


def _continues(one: np.ndarray, other: np.ndarray) -> bool:
    if (tracked(one) & tracked(other)).any():
        return False
    before, after = one[tracked(one)], other[tracked(other)]
    shift = before.mean(axis=(0, 1)) - after.mean(axis=(0, 1))
    return bool(np.linalg.norm(shift) < _extent(after).max() / 2)


def _are_ghosts(poses: list[np.ndarray]) -> np.ndarray:
    """Which bodies are fleeting, crumpled, or far wider than tall."""
    extents = np.array([_extent(own) for own in poses])
    fleeting = np.array([len(own) < _FEWEST_FRAMES for own in poses])
    crumpled = extents.max(axis=1) < extents.max() / 3
    return fleeting | crumpled | (extents[:, 0] > _WIDEST * extents[:, 1])
