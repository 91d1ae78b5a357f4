"""Single files of the public datasets, which carry no header but have a known format."""

import re
from pathlib import Path

from ovhar_mm.core.recording import Recording
from ovhar_mm.readers.options import ReadOptions
from ovhar_mm.readers.table import MAX_LINE_CHARS

_PMATDATA_CELLS = 64 * 32
_DSADS_CHANNELS = 5 * 9


def read_published(path: Path, options: ReadOptions) -> Recording | None:
    """None for any other file. The readers are imported late, since one needs SciPy."""
    suffix = path.suffix.lower()
    if suffix == ".mat":
        from ovhar_mm.readers.datasets.utd_mhad import read_mat

        return read_mat(path)
    if suffix == ".skeleton":
        from ovhar_mm.readers.datasets.ntu import read_skeleton

        return read_skeleton(path)
    # Whoever describes the columns or the rate has a table of their own.
    if suffix != ".txt" or options.columns or options.layout or options.mat_shape:
        return None
    with path.open("rb") as file:
        first = file.readline(MAX_LINE_CHARS).strip()
    if options.rate_hz or first.translate(None, b"0123456789.eE+-,\t"):
        return None
    if first.count(b"\t") == _PMATDATA_CELLS - 1:
        from ovhar_mm.readers.datasets.pmatdata import read_frames

        return read_frames(path)
    # 45 numbers are also 15 joints, so the name must be that of a DSADS segment.
    if first.count(b",") == _DSADS_CHANNELS - 1 and re.search(r"s\d\d$", path.stem):
        from ovhar_mm.readers.datasets.dsads import read_segment

        return read_segment(path)
    return None
