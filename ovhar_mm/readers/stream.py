"""CSV rows that arrive one by one, read as a file of the same rows would be."""

import codecs
import copy
import io
from collections import deque
from collections.abc import Iterable, Iterator

import numpy as np

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.recording import Recording
from ovhar_mm.readers.clock import Clock
from ovhar_mm.readers.conversion import Conversion
from ovhar_mm.readers.notes import Notes, UndecidedError
from ovhar_mm.readers.options import NO_OPTIONS, ReadOptions
from ovhar_mm.readers.sheets import TableReader, find_conversion, join_rows, last_rows
from ovhar_mm.readers.table import MAX_LINE_CHARS, find_table, text_errors
from ovhar_mm.readers.tracks import MAX_HOLE_S, Rows

CHUNK_S = 0.25
# Units are settled on the first seconds of samples, and on more if those leave them open.
SETTLING_S = (2, 4, 8)

_READ_BYTES = 1 << 16


def read_stream(
    lines: Iterable[str], options: ReadOptions = NO_OPTIONS, source: str = "stdin"
) -> Iterator[Recording]:
    """Consecutive chunks on one clock that starts at zero.

    A chunk waits for `CHUNK_S` of rows. From a file or a pipe it also takes all that has arrived.
    """
    with text_errors(source):
        stream = _Stream(lines, options, source)
        clock, conversion = stream.settle()
        sheet = stream.reader.sheet
        leading = conversion.leading(sheet.tracks(stream.rows, clock, Notes()))
        chunk_rows = stream.rows_in(CHUNK_S, clock)
        context_rows = stream.rows_in(2 * MAX_HOLE_S, clock)
        start_s, sent_s = None, -np.inf
        while True:
            times_s, values = conversion.samples(sheet.tracks(stream.rows, clock, Notes()), leading)
            new = times_s > sent_s
            if new.any():
                start_s, sent_s = times_s[0] if start_s is None else start_s, times_s[-1]
                yield conversion.recording(times_s[new] - start_s, values[new], source)
            # Recent rows stay, to interpolate a sensor whose next sample is still to come.
            stream.rows = last_rows(stream.rows, context_rows)
            if not stream.read(chunk_rows):
                return


class _Stream:
    def __init__(self, lines: Iterable[str], options: ReadOptions, source: str) -> None:
        self.arrivals, self.options = _arrivals(lines, source), options
        self.waiting: deque[str] = deque()
        self.faulty = False
        self.reader = TableReader(find_table(iter(self._next_line, None), source), options)
        self.rows: Rows = self.reader.all_rows([])

    def read(self, count: int) -> bool:
        """Add `count` more rows and any others that are waiting; false at the end."""
        if not self._wait_for(count):
            return False
        lines = list(self.waiting)[: count if self.faulty else None]
        reader = copy.copy(self.reader)
        try:
            rows = join_rows([self.rows, reader.rows("\n".join(lines) + "\n")])
            reader.sheet.check(rows)
        except OvharError:
            if len(lines) <= count:
                raise
            # Go on in short steps, so that the good rows before the fault are still used.
            self.faulty = True
            return self.read(count)
        self.reader, self.rows = reader, rows
        self.waiting = deque(list(self.waiting)[len(lines) :])
        return True

    def _wait_for(self, count: int) -> bool:
        while len(self.waiting) < count and (lines := next(self.arrivals, None)) is not None:
            self.waiting.extend(lines)
        return bool(self.waiting)

    def _next_line(self) -> str | None:
        return self.waiting.popleft() if self._wait_for(1) else None

    def rows_in(self, duration_s: float, clock: Clock) -> int:
        steps_s = np.diff(clock.elapsed_s(self.rows.stamps))
        if not steps_s.any():
            return 100
        step_s = np.median(steps_s[steps_s > 0]) * np.mean(steps_s > 0)
        return int(np.clip(np.ceil(duration_s / step_s), 1, 20_000))

    def settle(self) -> tuple[Clock, Conversion]:
        sheet = self.reader.sheet
        for duration_s in SETTLING_S:
            clock = sheet.clock(self.rows.stamps, self.options, Notes())
            if (lacking := self.rows_in(duration_s, clock) - len(self.rows.stamps)) > 0:
                self.read(lacking)
            clock = sheet.clock(self.rows.stamps, self.options, Notes())
            tracks = sheet.tracks(self.rows, clock, Notes())
            try:
                return clock, find_conversion(sheet.schema, tracks, self.options, Notes())
            except UndecidedError as error:
                undecided = error
        raise undecided


def _arrivals(lines: Iterable[str], source: str) -> Iterator[list[str]]:
    """Lines without their ends, as many at a time as have come. Only bytes can tell how many."""
    if not isinstance(lines, io.TextIOWrapper):
        yield from ([line.rstrip("\r\n")] for line in lines)
        return
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder("utf-8-sig")(), True)
    rest = ""
    while data := lines.buffer.read1(_READ_BYTES):
        *whole, rest = (rest + decoder.decode(data)).split("\n")
        if len(rest) > MAX_LINE_CHARS:
            raise OvharError(
                f"{source} has a line of over {MAX_LINE_CHARS:,} characters. Send a sample a line."
            )
        yield whole
    if rest:
        yield [rest]
