"""A disk cache for what models make of texts. SQLite keeps it whole under crashes and races."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.files import cache_dir


def cached(
    key: str, texts: Sequence[str], compute: Callable[[list[str]], Sequence[bytes]], batch: int
) -> list[bytes]:
    """`compute` for each text not yet stored under `key`. Each finished batch is kept."""
    path = cache_dir("text") / f"{key}.sqlite"
    try:
        with closing(sqlite3.connect(path, timeout=60)) as database:
            database.execute("CREATE TABLE IF NOT EXISTS results (text TEXT PRIMARY KEY, value)")
            query = "SELECT value FROM results WHERE text = ?"
            rows = {text: database.execute(query, (text,)).fetchone() for text in texts}
            values = {text: row[0] for text, row in rows.items() if row}
            missing = [text for text in rows if text not in values]
            for first in range(0, len(missing), batch):
                part = missing[first : first + batch]
                new = dict(zip(part, compute(part), strict=True))
                with database:
                    database.executemany("INSERT OR IGNORE INTO results VALUES (?, ?)", new.items())
                values |= new
    except sqlite3.Error as error:
        raise OvharError(
            f"Cannot use the cache {path}: {error}. Free some space, or delete that file."
        ) from error
    return [values[text] for text in texts]
