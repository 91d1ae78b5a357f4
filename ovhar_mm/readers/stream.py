"""CSV rows that arrive one by one, read as a file of the same rows would be."""

from collections.abc import Iterable, Iterator
from itertools import islice

import numpy as np

from ovhar_mm.core.recording import Recording
from ovhar_mm.readers.clock import Clock
from ovhar_mm.readers.conversion import Conversion
from ovhar_mm.readers.notes import Notes, UndecidedError
from ovhar_mm.readers.options import NO_OPTIONS, ReadOptions
from ovhar_mm.readers.sheets import TableReader, find_conversion, join_rows, last_rows
from ovhar_mm.readers.table import find_table, text_errors
from ovhar_mm.readers.tracks import MAX_HOLE_S, Rows

CHUNK_S = 0.25
# Units are settled on the first seconds of samples, and on more if those leave them open.
SETTLING_S = (2, 4, 8)


def read_stream(
    lines: Iterable[str], options: ReadOptions = NO_OPTIONS, source: str = "stdin"
) -> Iterator[Recording]:
    """Consecutive chunks of about `CHUNK_S`, on one clock that starts at zero."""
    with text_errors(source):
        stream = _Stream(iter(lines), options, source)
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
    def __init__(self, lines: Iterator[str], options: ReadOptions, source: str) -> None:
        self.lines, self.options = lines, options
        self.reader = TableReader(find_table(lines, source), options)
        self.rows: Rows = self.reader.all_rows([])

    def read(self, count: int) -> bool:
        """Add up to `count` more rows; false at the end."""
        text = "".join(line.rstrip("\r\n") + "\n" for line in islice(self.lines, count))
        if text:
            self.rows = join_rows([self.rows, self.reader.rows(text)])
            self.reader.sheet.check(self.rows)
        return bool(text)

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
            self.read(max(self.rows_in(duration_s, clock) - len(self.rows.stamps), 0))
            clock = sheet.clock(self.rows.stamps, self.options, Notes())
            tracks = sheet.tracks(self.rows, clock, Notes())
            try:
                return clock, find_conversion(sheet.schema, tracks, self.options, Notes())
            except UndecidedError as error:
                undecided = error
        raise undecided
