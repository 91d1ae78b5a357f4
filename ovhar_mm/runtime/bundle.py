"""A model as a folder: `model.onnx`, and a `manifest.json` with its card and classes.

A model in a plain encoder's space also has `phrases.f32`, the matrix that its words come from.
"""

import hashlib
import json
import math
import shutil
import uuid
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, get_args

import numpy as np

from ovhar_mm.card import ModelCard
from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.files import atomic_path
from ovhar_mm.core.recording import Modality, Recording
from ovhar_mm.core.vocabulary import Activity, Vocabulary, class_key
from ovhar_mm.decoders.rejection import MOTION_SPACE_LEVELS, reject_levels
from ovhar_mm.decoders.stillness import find_postures
from ovhar_mm.runtime.network import Network
from ovhar_mm.signal.forms import UNIT_WIDTH
from ovhar_mm.signal.preprocessing import Frames, Preprocessing

FORMAT = 1
MANIFEST, GRAPH, PHRASES = "manifest.json", "model.onnx", "phrases.f32"
_MAX_VALUE, _MAX_RATE_HZ, _MAX_SIZE = 1e9, 10_000, 100_000


@dataclass(frozen=True, eq=False)
class ClassEntry:
    """What a model knows of a class: the vector of its descriptions, the score under which it
    does not fit, whether it is done without moving, and the embeddings of its examples."""

    vector: np.ndarray
    reject_below: float
    still: bool
    examples: tuple[np.ndarray, ...] = ()


@dataclass(frozen=True, eq=False)
class Bundle:
    """`entries` holds the card's classes by name, so that those need no text model. Nor do
    descriptions, thanks to `phrase_bank` (see `PhraseInverter`)."""

    network: Network
    card: ModelCard
    entries: Mapping[str, ClassEntry]
    phrase_bank: np.ndarray | None

    @property
    def source(self) -> str:
        return self.network.source

    @property
    def preprocessing(self) -> Preprocessing:
        return preprocessing_of(self.card, self.source)

    def frames(self, recording: Recording) -> Frames:
        """The recording as the network takes it."""
        frames = self.preprocessing.frames(recording)
        self.check_samples(frames.values, recording.source)
        return frames

    def check_samples(self, values: np.ndarray, source: str) -> None:
        """Refuse arranged (T, C) samples that the network cannot take."""
        if (peak := max(values.max(), -values.min())) > _MAX_VALUE:
            raise OvharError(
                f"{source} reaches {peak:.2g}, which no sensor gives. Check its columns and units."
            )
        # Once the channels are arranged, only the number of IMU units can differ.
        width = values.shape[1]
        if self.network.width not in (None, width):
            raise OvharError(
                f"{source} has {width // UNIT_WIDTH} IMU unit(s), and {self.source} takes "
                f"{(self.network.width or 0) // UNIT_WIDTH}. Give the units that it was trained "
                "on, or use the built-in model `imu`."
            )

    def with_classes(self, classes: Vocabulary, entries: Mapping[str, ClassEntry]) -> "Bundle":
        """The same model with other default classes. Examples are kept as embeddings only."""
        described = Vocabulary(tuple(Activity(a.name, a.descriptions) for a in classes))
        return replace(self, card=replace(self.card, classes=described), entries=entries)

    def embed_classes(self, classes: Vocabulary) -> dict[str, ClassEntry]:
        """Run the card's text encoder on the classes, once it has proved to be the right one."""
        if not classes:
            return {}
        space, calibration = self.card.space, self.card.calibration
        try:
            self.card.check_space(space)
            vectors = space.encode_classes(classes)
        except ModuleNotFoundError as error:
            raise OvharError(
                f"New classes need {space}, which needs {error.name}. Install it, or put the "
                "classes into the model where it is installed: ovhar export --classes."
            ) from error
        if vectors.shape[1] != self.network.embedding_size:
            raise OvharError(
                f"{self.source} gives embeddings of {self.network.embedding_size} numbers, and "
                f"{space} of {vectors.shape[1]}. Train or export the model again."
            )
        # With no entries yet, the model's own classes are the ones being embedded.
        seen = {class_key(name) for name in calibration.seen}
        known = [(entry.vector, entry.reject_below) for entry in self.entries.values()] or [
            (vector, calibration.reject_below)
            for name, vector in zip(classes.names, vectors, strict=True)
            if class_key(name) in seen
        ]
        least = MOTION_SPACE_LEVELS[self.preprocessing.modality] if space.motion else 0.0
        levels = reject_levels(calibration, least, vectors, known)
        postures = find_postures(space, classes.names, vectors)
        seen_still = {class_key(name) for name in calibration.still}
        return {
            name: ClassEntry(vector, level, posture or class_key(name) in seen_still)
            for name, vector, level, posture in zip(
                classes.names, vectors, levels, postures, strict=True
            )
        }

    def save(self, folder: str | Path, overwrite: bool = False) -> Path:
        """Write the folder whole or not at all. `overwrite` replaces a bundle, nothing else."""
        folder = check_destination(folder, overwrite)
        files = {GRAPH: self.network.graph}
        if self.phrase_bank is not None:
            files[PHRASES] = self.phrase_bank.astype("<f4").tobytes()
        manifest = {
            "format": FORMAT,
            "sha256": {name: hashlib.sha256(data).hexdigest() for name, data in files.items()},
            "card": self.card.to_dict(),
            "classes": {name: _entry_to_dict(entry) for name, entry in self.entries.items()},
        }
        old = folder.with_name(f".replaced-{uuid.uuid4().hex[:8]}-{folder.name}")
        with atomic_path(folder) as partial:
            partial.mkdir()
            for name, data in (files | {MANIFEST: json.dumps(manifest).encode()}).items():
                (partial / name).write_bytes(data)
            if overwrite and folder.exists():
                # Two folders cannot be swapped in one step, so the old one outlives the swap.
                folder.rename(old)
        shutil.rmtree(old, ignore_errors=True)
        return folder

    @classmethod
    def open(cls, folder: str | Path, name: str | None = None) -> "Bundle":
        """`name` is what messages call the model; by default, the folder."""
        path = Path(folder) / MANIFEST
        try:
            manifest = json.loads(path.read_text(encoding="utf-8-sig"))
            if manifest["format"] > FORMAT:
                raise OvharError(
                    f"{path} is in bundle format {manifest['format']}. Upgrade ovhar_mm."
                )
            card = ModelCard.from_dict(manifest["card"], str(path))
            _check_ranges(card, str(folder))
            network = Network(_read(path.with_name(GRAPH), manifest), name or str(folder))
            size, bank = network.embedding_size, None
            entries = {a.name: _entry(manifest["classes"][a.name], size) for a in card.classes}
            if not card.space.motion:
                data = _read(path.with_name(PHRASES), manifest)
                bank = np.frombuffer(data, dtype="<f4").reshape(-1, size)
        except (OSError, ValueError, KeyError, TypeError, OverflowError, RecursionError) as error:
            raise OvharError(
                f"{folder} is damaged or is not an exported model ({type(error).__name__}: "
                f"{error}). Copy the folder again, or remake it with `ovhar export`."
            ) from error
        return cls(network, card, {}, bank).with_classes(card.classes, entries)


def preprocessing_of(card: ModelCard, source: str) -> Preprocessing:
    if card.preprocessing is None:
        raise OvharError(
            f"{source} was trained on a pipeline that only MMAction2 can run. Use tools/test.py, "
            "or mmaction.apis.inference_recognizer."
        )
    return card.preprocessing


def check_destination(folder: str | Path, overwrite: bool) -> Path:
    """The absolute path of a folder that a bundle may be written to."""
    path = Path(folder).expanduser().resolve()
    if not path.exists():
        return path
    held = {item.name for item in path.iterdir()} if path.is_dir() else {path.name}
    if not path.is_dir() or held - {MANIFEST, GRAPH, PHRASES}:
        raise OvharError(f"{folder} holds other data. Export to a new or empty folder.")
    if held and not overwrite:
        raise OvharError(f"{folder} already holds a model. Pass --overwrite to replace it.")
    return path


def _check_ranges(card: ModelCard, source: str) -> None:
    steps, calibration = preprocessing_of(card, source), card.calibration
    if not (
        steps.modality in get_args(Modality)
        and 0 < steps.rate_hz <= _MAX_RATE_HZ
        and min(steps.window_s, steps.stride_s) > 0
        and max(steps.window_frames, steps.stride_frames, math.prod(steps.grid)) <= _MAX_SIZE
        and math.isfinite(calibration.seen_penalty + calibration.reject_below)
    ):
        raise ValueError("its preprocessing or calibration is out of range")


def _read(path: Path, manifest: Mapping[str, Any]) -> bytes:
    data = path.read_bytes()
    if hashlib.sha256(data).hexdigest() != manifest["sha256"][path.name]:
        raise ValueError(f"{path.name} is not the one that was exported")
    return data


def _entry_to_dict(entry: ClassEntry) -> dict[str, Any]:
    def numbers(vector: np.ndarray) -> list[float]:
        # The shortest digits that give back the same float32.
        return [float(str(value)) for value in vector.astype(np.float32)]

    return {
        "vector": numbers(entry.vector),
        "reject_below": entry.reject_below,
        "still": entry.still,
        "examples": [numbers(example) for example in entry.examples],
    }


def _entry(data: Mapping[str, Any], size: int) -> ClassEntry:
    vector, *examples = rows = np.array([data["vector"], *data["examples"]], dtype=np.float32)
    if rows.shape[1:] != (size,) or not np.isfinite(rows).all():
        raise ValueError("a class's vector does not fit the network")
    return ClassEntry(vector, float(data["reject_below"]), bool(data["still"]), tuple(examples))
