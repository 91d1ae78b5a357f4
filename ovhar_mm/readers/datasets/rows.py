"""Text files that hold nothing but rows of numbers."""

from pathlib import Path

import numpy as np

from ovhar_mm.core.errors import OvharError


def read_rows(path: Path, width: int, dataset: str) -> np.ndarray:
    """(rows, width) values, parted by commas or white space."""
    rows = []
    for number, line in enumerate(path.read_bytes().splitlines(), 1):
        if not line.strip():
            continue
        try:
            cells = line.decode("utf-8-sig").replace(",", " ").split()
            rows.append(np.array(cells, dtype=np.float32).reshape(width))
        except ValueError as error:
            raise OvharError(
                f"{path}, row {number}: a {dataset} row is {width} numbers, and this one is cut "
                "short or damaged. Download the file again."
            ) from error
    return np.array(rows, dtype=np.float32).reshape(-1, width)
