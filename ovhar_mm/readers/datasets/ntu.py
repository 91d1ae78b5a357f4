"""NTU RGB+D 60 and 120 (Shahroudy et al., 2016; Liu et al., 2019).

Read from MMAction2's annotation pickles, or from the authors' own `.skeleton` files.
"""

import logging
import re
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

import numpy as np

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.layouts import LAYOUTS, body_weights
from ovhar_mm.core.recording import Recording
from ovhar_mm.core.splits import Entry, Split, SplitName
from ovhar_mm.readers.datasets.actors import find_actors, tracked
from ovhar_mm.readers.datasets.pickles import StoredArray, read_pickle
from ovhar_mm.readers.datasets.source import DatasetSource

_RATE_HZ = 30
_JOINTS = LAYOUTS["ntu25"].joints
_NAME = r"S\d{3}C\d{3}P(\d{3})R\d{3}A(0(?!00)\d\d|1[01]\d|120)"
_TRAINING_SUBJECTS = {
    *(1, 2, 4, 5, 8, 9, 13, 14, 15, 16, 17, 18, 19, 25, 27, 28, 31, 34, 35, 38, 45, 46, 47, 49),
    *(50, 52, 53, 54, 55, 56, 57, 58, 59, 70, 74, 78, 80, 81, 82, 83, 84, 85, 86, 89, 91, 92),
    *(93, 94, 95, 97, 98, 100, 103),
}
_DAILY_ACTIONS = {*range(40), *range(60, 102)}
_POOLS = {"paper": _DAILY_ACTIONS, "synse_55_5": set(range(60)), "synse_48_12": set(range(60))}
# Under the shortest motion that `Preprocessing` takes.
_FEWEST_FRAMES = 9
_TRUNK_M = 0.5


def read_bodies(path: Path) -> np.ndarray:
    """(bodies, frames, 25, 3) from a `.skeleton` file, with zeros where a body is not tracked."""
    lines = path.read_bytes().splitlines()
    identities: dict[bytes, int] = {}
    places, joint_lines = [], []
    row = 0
    try:
        frames = int(lines[0])
        for frame in range(frames):
            row += 1
            for _ in range(int(lines[row])):
                row += 2
                if int(lines[row]) != len(_JOINTS):
                    raise ValueError
                identity = identities.setdefault(lines[row - 1].split()[0], len(identities))
                places.append((identity, frame))
                joint_lines += lines[row + 1 : row + 1 + len(_JOINTS)]
                row += len(_JOINTS)
        if len(lines[row].split()) not in (1, 12) or any(map(bytes.strip, lines[row + 1 :])):
            raise ValueError
        bodies = np.zeros((len(identities), frames, len(_JOINTS), 3), dtype=np.float32)
        if places:
            xyz = np.loadtxt(joint_lines, np.float32, usecols=(0, 1, 2))
            bodies[tuple(np.transpose(places))] = xyz.reshape(len(places), len(_JOINTS), 3)
    except (IndexError, ValueError) as error:
        raise OvharError(
            f"{path} is cut short or damaged, at or before line {min(row + 1, len(lines))}: it "
            "does not hold the frames, bodies and 25 joints that it announces. Download it again."
        ) from error
    return bodies


def read_skeleton(path: Path) -> Recording:
    """The main actor of a `.skeleton` file."""
    return _people(read_bodies(path), _JOINTS, str(path))[0]


def _people(bodies: np.ndarray, joints: tuple[str, ...], source: str) -> list[Recording]:
    """Frames without the main actor are left out, and the others keep their times."""
    actors = find_actors(bodies)
    frames = np.flatnonzero(tracked(actors[:1]))
    if len(frames) < _FEWEST_FRAMES:
        raise OvharError(
            f"{source} has a body in {len(frames)} frames, which is too few. To leave it out of a "
            "dataset, add its name to missing_skeletons.txt in data_root."
        )
    times_s = (frames - frames[0]) / _RATE_HZ
    return [Recording("skeleton", body[frames], times_s, joints, source=source) for body in actors]


class _Clip(NamedTuple):
    label: int
    test: bool
    keypoint: StoredArray
    keypoint_score: StoredArray | None
    img_shape: tuple[int, ...]


class NTU(DatasetSource):
    """Kinect skeletons, from `ntu120_3d.pkl`, else `ntu60_3d.pkl`, else `.skeleton` files."""

    name = "ntu"
    publisher = (
        "MMAction2's tools/data/skeleton or https://rose1.ntu.edu.sg/dataset/actionRecognition"
    )
    pickles: ClassVar[tuple[str, ...]] = ("ntu120_3d.pkl", "ntu60_3d.pkl")
    pose_shape: ClassVar[tuple[int, int]] = (25, 3)

    @cached_property
    def _pickle(self) -> Path | None:
        return next(filter(Path.exists, (self.root / name for name in self.pickles)), None)

    def split(self, split: SplitName) -> Split:
        """The paper uses the 82 daily actions only, and two of SynSE's splits only NTU-60."""
        found = super().split(split)
        pool = _POOLS.get("paper" if split is None else str(split), set(range(120)))
        sixty = self._pickle is not None and self._pickle.name == self.pickles[1]
        if sixty or (self._pickle is None and max(entry.label for entry in self._files) < 60):
            if max(found.unseen, default=0) >= 60:
                raise OvharError(
                    f"{self.root} holds only NTU-60, and split {split or 'paper'!r} needs NTU-120. "
                    f"Get {self.pickles[0]}, or pass split=synse_55_5 or split=synse_48_12."
                )
            pool = pool & set(range(60))
        return Split(tuple(label for label in found.seen if label in pool), found.unseen)

    def entries(self) -> list[Entry]:
        entries = self._files if self._pickle is None else self._pickled_entries(self._pickle)
        # The authors list the clips whose skeletons are missing or incomplete.
        lists = self.root.glob("*missing_skeletons.txt")
        listed = {word for path in lists for word in path.read_text("utf-8-sig").split()}
        empty = {entry.name for entry in entries if entry.name in listed or self._is_empty(entry)}
        if empty:
            logging.getLogger(__name__).warning(
                "Left out %d clips in %s that have no usable skeleton: %s",
                *(len(empty), self.root, ", ".join(sorted(empty))),
            )
        return [entry for entry in entries if entry.name not in empty]

    def read(self, entry: Entry) -> Recording:
        return self.read_people(entry)[0]

    def read_people(self, entry: Entry) -> list[Recording]:
        if self._pickle is None:
            return _people(read_bodies(entry.path), _JOINTS, str(entry.path))
        bodies = self._array(entry, self._clips[entry.name].keypoint)
        return _people(bodies, _JOINTS, f"{entry.path}, clip {entry.name}")

    def _is_empty(self, entry: Entry) -> bool:
        if self._pickle is not None:
            bodies, frames = self._clips[entry.name].keypoint.shape[:2]
            return not bodies or frames < _FEWEST_FRAMES
        # A tracked frame takes under 4 kB, so only small files have to be read.
        if entry.path.stat().st_size > _FEWEST_FRAMES * 4000:
            return False
        return tracked(read_bodies(entry.path)).any(axis=0).sum() < _FEWEST_FRAMES

    @cached_property
    def _files(self) -> list[Entry]:
        if next(self.root.rglob("*.skeleton"), None) is None:
            raise self.missing(f"{', '.join(self.pickles)} or *.skeleton")
        named = self.find_named("*.skeleton", _NAME + r"(?=\.skeleton$)", "SsssCcccPpppRrrrAaaa")
        return [
            Entry(name[0], path, int(name[2]) - 1, name[1], int(name[1]) not in _TRAINING_SUBJECTS)
            for path, name in named
        ]

    def _pickled_entries(self, path: Path) -> list[Entry]:
        return [
            Entry(name, path, clip.label, match[1] if match else None, clip.test)
            for name, clip in self._clips.items()
            for match in [re.match(_NAME, name)]
        ]

    @cached_property
    def _clips(self) -> dict[str, _Clip]:
        assert self._pickle is not None
        with self._pickle.open("rb") as file:
            data = read_pickle(file, self._pickle)
        clips: dict[str, _Clip] = {}
        name = "the first clip"
        try:
            tested = set(data["split"]["xsub_val"])
            for fields in data["annotations"]:
                name = str(fields["frame_dir"])
                label, keypoint = fields["label"], fields["keypoint"]
                fits = label in range(120) and keypoint.shape[2:] == self.pose_shape
                if name in clips or not fits:
                    raise ValueError
                size = tuple(fields.get("img_shape", (1080, 1920)))
                scores = fields.get("keypoint_score")
                clips[name] = _Clip(int(label), name in tested, keypoint, scores, size)
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            raise OvharError(
                f"{self._pickle} is not in MMAction2's format, at or after {name}. It needs "
                "split['xsub_val'] and annotations, each with its own frame_dir, a label in 0..119 "
                f"and a keypoint array of (bodies, frames, {str(self.pose_shape)[1:]}."
            ) from error
        return clips

    def _array(self, entry: Entry, stored: StoredArray) -> np.ndarray:
        try:
            with entry.path.open("rb") as file:
                return stored.read(file).astype(np.float32)
        except (AttributeError, TypeError, ValueError) as error:
            raise OvharError(
                f"{entry.path} is damaged in clip {entry.name}. Download it again."
            ) from error


class NTU2D(NTU):
    """COCO keypoints in pixels with their scores, as MMAction2 estimated them from the videos."""

    publisher = "MMAction2's tools/data/skeleton"
    pickles = ("ntu120_2d.pkl", "ntu60_2d.pkl")
    pose_shape = (17, 2)

    @cached_property
    def _files(self) -> list[Entry]:
        raise self.missing(" or ".join(self.pickles))

    def annotation(self, entry: Entry) -> dict[str, Any]:
        clip = self._clips[entry.name]
        fields = {"keypoint": self._array(entry, clip.keypoint), "img_shape": clip.img_shape}
        if clip.keypoint_score is not None:
            fields["keypoint_score"] = self._array(entry, clip.keypoint_score)
        return fields

    def read_people(self, entry: Entry) -> list[Recording]:
        """Flat skeletons with y up, scaled so that the main actor's trunk has a usual length."""
        pixels = self._array(entry, self._clips[entry.name].keypoint)
        joints, source = LAYOUTS["coco17"].joints, f"{entry.path}, clip {entry.name}"
        people = _people(np.pad(-pixels, [(0, 0)] * 3 + [(0, 1)]), joints, source)
        pelvis, neck = (body_weights(joints, source)[:2] @ people[0].values).swapaxes(0, 1)
        scale = _TRUNK_M / max(np.median(np.linalg.norm(neck - pelvis, axis=1)), 1)
        return [replace(person, values=person.values * scale) for person in people]
