"""The one exception that users are meant to read."""

import difflib
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib import import_module
from types import ModuleType


class OvharError(Exception):
    """A fault in the input or the set-up. The message names the cause and the remedy."""


def unknown(kind: str, name: object, known: Iterable[str]) -> OvharError:
    """The error for a name that is not among `known`."""
    choices = list(known)
    # `wrist` is spelt most like `waist`, and means `left_wrist` or `right_wrist`.
    close = [choice for choice in choices if choice.endswith(f"_{name}")][:2]
    close = close or difflib.get_close_matches(str(name), choices, n=1)
    hint = f" Did you mean {' or '.join(map(repr, close))}?" if close else ""
    listed = ", ".join(choices[:30]) + (", ..." if len(choices) > 30 else "")
    return OvharError(f"Unknown {kind} {name!r}.{hint} Choose from: {listed}.")


def import_extra(module: str, extra: str) -> ModuleType:
    """Import a module that only an optional extra installs."""
    try:
        return import_module(module)
    except ImportError as error:
        raise OvharError(
            f"Cannot import {module} ({error}). Install it: pip install 'ovhar_mm[{extra}]'"
        ) from error


@contextmanager
def exit_on_error() -> Iterator[None]:
    """End a command with the message and no traceback when the fault is not in the program."""
    try:
        yield
    except (OvharError, OSError) as error:
        sys.exit(f"Error: {error}")
