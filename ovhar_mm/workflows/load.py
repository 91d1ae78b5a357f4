"""From what a user calls a model to a recogniser. Torch is needed only for a new checkpoint."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ovhar_mm import __version__
from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.files import ASSETS, cache_dir, digest, stamps
from ovhar_mm.core.vocabulary import Classes
from ovhar_mm.readers.options import ReadOptions
from ovhar_mm.readers.recording import SUFFIXES
from ovhar_mm.runtime.bundle import FORMAT, GRAPH, MANIFEST, Bundle, check_destination
from ovhar_mm.runtime.recogniser import Recogniser

Model = str | Path


def load(
    model: Model | Sequence[Model],
    classes: Classes | None = None,
    *,
    reject: bool = True,
    describe: bool = True,
    **reading: Any,
) -> Recogniser:
    """A work dir, a checkpoint, an exported folder or a built-in name; several are fused.

    Other keywords, such as `rate_hz` and `units`, apply to every recording: see `ReadOptions`.
    """
    models = split_joined(model) if isinstance(model, Model) else model
    bundles = [Bundle.open(find_bundle(one), str(one)) for one in models]
    return Recogniser(bundles, classes, reject, describe, ReadOptions(**reading))


def split_joined(name: str | Path) -> tuple[str, ...]:
    """The parts of `a+b`, unless a file has that very name."""
    parts = tuple(str(name).split("+"))
    return parts if all(parts) and not os.path.exists(name) else (str(name),)  # noqa: PTH110


def find_bundle(model: Model) -> Path:
    """The folder of the model's bundle. A checkpoint is exported when it is first met."""
    built_in = {path.parent.name: path.parent for path in ASSETS.glob(f"models/*/{MANIFEST}")}
    # A folder of recordings named `imu` must not hide the model, nor `imu` stand in for `./imu`.
    path = Path(model).expanduser()
    if (path / MANIFEST).exists() or (path / GRAPH).exists():
        found = path
    elif path.name in (MANIFEST, GRAPH) and path.is_file():
        found = path.parent
    elif path.suffix.lower() in SUFFIXES and path.is_file():
        raise OvharError(f"{model} is a recording. Name the model first, as in: imu {model}")
    elif (path / "best.pth").is_file() or path.is_file():
        found = path if path.is_file() else path / "best.pth"
    elif model in built_in:
        return built_in[str(model)]
    else:
        lack = "holds neither best.pth nor an exported model" if path.is_dir() else "does not exist"
        raise OvharError(
            f"The model {model} {lack}. Give a work dir, a checkpoint, an exported folder or a "
            f"built-in name: {', '.join(sorted(built_in))}."
        )
    if model in built_in:
        raise OvharError(
            f"{model} names both a built-in model and one in this folder. Write ./{model} for "
            f"this folder's, or {built_in[str(model)]} for the built-in one."
        )
    return cached_bundle(found) if found.is_file() else found


def cached_bundle(checkpoint: Path) -> Path:
    """Export a checkpoint into the cache, once for each state of the file."""
    folder = cache_dir("bundles") / digest(__version__, FORMAT, stamps([checkpoint.resolve()]))
    if not folder.exists():
        from filelock import FileLock

        try:
            from ovhar_mm.workflows.export import convert_checkpoint
        except ModuleNotFoundError as error:
            raise OvharError(
                f"{checkpoint} is a checkpoint, which needs {error.name}. Install ovhar_mm in "
                "full, or run `ovhar export` where it is installed and give that folder."
            ) from error
        with FileLock(f"{folder}.lock"):
            if not folder.exists():
                convert_checkpoint(checkpoint).save(folder)
    return folder


def export(
    model: Model, folder: Path, classes: Classes | None, overwrite: bool, reading: ReadOptions
) -> Bundle:
    """Write the model's bundle. `classes`, with their examples, become its default ones."""
    check_destination(folder, overwrite)
    source = Bundle.open(find_bundle(model), str(model))
    (bundle,) = Recogniser([source], classes, reading=reading).bundles
    bundle.save(folder, overwrite)
    return bundle
