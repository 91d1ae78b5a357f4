"""Reading pickles of plain data and arrays, without running them or loading them whole.

Nothing that a pickle names is imported: the few names that NumPy writes map to stand-ins here.
An array's bytes are skipped and their place noted, since `pickle.load` would hold NTU's gigabytes
twice over.
"""

import pickle
import re
from collections.abc import Callable
from functools import partial
from typing import IO, Any, NamedTuple

import numpy as np

from ovhar_mm.core.errors import OvharError

_LONGEST_TEXT = 1024


class _Place(NamedTuple):
    """Where some bytes lie in the file. Protocol 2 stores them as text."""

    offset: int
    size: int
    as_text: bool = False

    def read(self, file: IO[bytes]) -> bytes:
        position = file.tell()
        file.seek(self.offset)
        data = file.read(self.size)
        file.seek(position)
        return data.decode().encode("latin-1") if self.as_text else data


class _Text(str):
    """A string, which may yet turn out to stand for bytes."""

    place: _Place


class _Dtype:
    def __init__(self, code: str, *flags: object) -> None:
        if not re.fullmatch(r"[biufUO]\d+", code):
            raise pickle.UnpicklingError(f"it holds an array of type {code!r:.20}")
        self.code = str(code)

    def restore(self, version: int, byte_order: str, *rest: object) -> None:
        self.code = {"<": "<", ">": ">"}.get(byte_order, "") + self.code


class StoredArray:
    """An array that is still in its file."""

    __slots__ = ("_data", "_dtype", "_order", "shape")

    def restore(self, version: int, shape: Any, dtype: _Dtype, fortran: bool, data: Any) -> None:
        self.shape: tuple[int, ...] = tuple(map(int, shape))
        self._dtype, self._order, self._data = dtype, "F" if fortran else "C", data

    def read(self, file: IO[bytes]) -> np.ndarray:
        if isinstance(self._data, list):
            values = np.fromiter(self._data, dtype=object)
        else:
            values = np.frombuffer(self._data.read(file), self._dtype.code)
        return values.reshape(self.shape, order=self._order)  # type: ignore[call-overload]


def _from_buffer(place: _Place, dtype: _Dtype, shape: Any, order: str) -> StoredArray:
    array = StoredArray()
    array.restore(1, shape, dtype, order == "F", place)
    return array


# The Python unpickler, because only its opcodes can be replaced.
class _Reader(pickle._Unpickler):
    stack: list[Any]

    def __init__(self, file: IO[bytes]) -> None:
        super().__init__(file)
        self.file = file

    def find_class(self, module: str, name: str) -> Callable[..., Any]:
        stand_ins: dict[str, Callable[..., Any]] = {
            "numpy.ndarray": lambda: None,
            "numpy.dtype": lambda *args: _Dtype(*args),
            "numpy.core.multiarray._reconstruct": lambda *args: StoredArray(),
            "numpy.core.multiarray.scalar": self._scalar,
            "numpy.core.numeric._frombuffer": _from_buffer,
            "_codecs.encode": lambda text, encoding: text.place,
            "__builtin__.bytes": lambda: _Place(0, 0),
            "collections.OrderedDict": lambda: {},
        }
        wanted = f"{module}.{name}".replace("numpy._core.", "numpy.core.")
        if wanted not in stand_ins:
            raise pickle.UnpicklingError(f"it asks for {wanted:.80}, which could run code")
        return stand_ins[wanted]

    def _scalar(self, dtype: _Dtype, place: _Place) -> Any:
        return np.frombuffer(place.read(self.file), dtype.code).item()

    def _build(self) -> None:
        state, target = self.stack.pop(), self.stack[-1]
        if not isinstance(target, StoredArray | _Dtype):
            raise pickle.UnpicklingError("it sets the attributes of an object")
        target.restore(*state)

    def _length(self, width: int) -> int:
        return int.from_bytes(self.file.read(width), "little")

    def _bytes(self, width: int) -> None:
        size = self._length(width)
        self.stack.append(_Place(self.file.seek(size, 1) - size, size))

    def _text(self, width: int) -> None:
        size = self._length(width)
        offset = self.file.tell()
        text = _Text(self.file.read(size).decode() if size <= _LONGEST_TEXT else "")
        text.place = _Place(offset, size, as_text=True)
        self.file.seek(offset + size)
        self.stack.append(text)

    dispatch = pickle._Unpickler.dispatch | {  # type: ignore[assignment, misc]
        pickle.BUILD[0]: _build,
        # Reading a frame ahead would lose our place in the file.
        pickle.FRAME[0]: partial(_length, width=8),
        pickle.SHORT_BINBYTES[0]: partial(_bytes, width=1),
        pickle.BINBYTES[0]: partial(_bytes, width=4),
        pickle.BINBYTES8[0]: partial(_bytes, width=8),
        pickle.BYTEARRAY8[0]: partial(_bytes, width=8),
        pickle.BINUNICODE[0]: partial(_text, width=4),
        pickle.READONLY_BUFFER[0]: lambda self: None,
    }


def read_pickle(file: IO[bytes], source: object) -> Any:
    """Containers, numbers and text, with a `StoredArray` in the place of each array."""
    try:
        return _Reader(file).load()
    except Exception as error:  # A damaged pickle can raise nearly anything.
        cause = "it is cut short" if isinstance(error, EOFError) else f"{error}"[:200]
        raise OvharError(
            f"{source} is damaged, or is more than plain data ({cause}). Download it again."
        ) from error
