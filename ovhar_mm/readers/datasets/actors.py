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
        people = [i for i in range(len(poses)) if not _is_ghost(poses[i], poses)]
        motion = [pose.var(axis=0).sum() * len(pose) for pose in poses]
        ranked = sorted(people or range(len(poses)), key=lambda i: -motion[i])
        tracks = [tracks[i] for i in ranked[:2]]
    return np.array(tracks, dtype=np.float32).reshape(len(tracks), *bodies.shape[1:])


def _extent(poses: np.ndarray) -> np.ndarray:
    """The usual size of the body along each axis."""
    return np.median(np.ptp(poses, axis=1), axis=0)


def _join_broken(tracks: list[np.ndarray]) -> list[np.ndarray]:
    """A tracker that loses a person finds them again, in the same spot, under a new identity."""
    joined: list[np.ndarray] = []
    for track in tracks:
        poses = track[tracked(track)]
        for earlier in joined:
            shift = earlier[tracked(earlier)].mean(axis=(0, 1)) - poses.mean(axis=(0, 1))
            near = np.linalg.norm(shift) < _extent(poses).max() / 2
            if near and not (tracked(earlier) & tracked(track)).any():
                earlier += track
                break
        else:
            joined.append(track)
    return joined


def _is_ghost(poses: np.ndarray, everyone: list[np.ndarray]) -> bool:
    """Fleeting, crumpled, or far wider than tall."""
    extent = _extent(poses)
    return bool(
        len(poses) < _FEWEST_FRAMES
        or extent.max() < max(_extent(other).max() for other in everyone) / 3
        or extent[0] > _WIDEST * extent[1]
    )
