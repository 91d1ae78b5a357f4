"""Where files live, and writing them so that a crash leaves the old one whole."""

import hashlib
import json
import os
import shutil
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_cache_path

from ovhar_mm.core.errors import OvharError

ASSETS = Path(__file__).parents[1] / "assets"


def cache_dir(kind: str) -> Path:
    """The folder for one kind of derived data. Anything in it can be deleted."""
    folder = Path(os.environ.get("OVHAR_CACHE") or user_cache_path("ovhar_mm")) / kind
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def digest(*parts: object) -> str:
    """A cache key for JSON-like values."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()[:24]


def stamps(paths: Iterable[Path]) -> list[tuple[str, int, int, int]]:
    """Values that change whenever one of the files does, even if its old date is put back."""
    stats = ((path, path.stat()) for path in paths)
    return [(str(path.absolute()), s.st_size, s.st_mtime_ns, s.st_ctime_ns) for path, s in stats]


def check_unused(path: str | Path, overwrite: bool) -> None:
    """Refuse, before any work is done, an output that would replace a file unasked."""
    if not overwrite and Path(path).is_file() and Path(path).stat().st_size:
        raise OvharError(f"{path} exists. Pass --overwrite, or choose another name.")


@contextmanager
def atomic_path(target: str | Path) -> Iterator[Path]:
    """Yield a path to write a file or a new folder at; it becomes `target` on success."""
    target = Path(target)
    partial = target.with_name(f".partial-{uuid.uuid4().hex[:8]}-{target.name}")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        yield partial
        partial.replace(target)
    except OSError as error:
        raise OvharError(
            f"Cannot write {target}: {error.strerror or error}. Free some space or write elsewhere."
        ) from error
    finally:
        if partial.is_dir():
            shutil.rmtree(partial)
        elif partial.exists():
            partial.unlink()
