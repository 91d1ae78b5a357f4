"""Teaching a class by example: its vector moves toward the embeddings of a few recordings."""

from collections.abc import Sequence

import numpy as np

from ovhar_mm.core.vectors import unit
from ovhar_mm.decoders.lookup import Lookup

# How many examples a description is worth if it fits them perfectly. One that does not fit them,
# such as the bare name `drill 7`, is worth none.
_TEXT_WORTH = 1.5
# In the motion space two recordings are more alike than a recording and its description.
MOTION_SPACE_HANDICAP = 0.16


def with_examples(
    lookup: Lookup, examples: Sequence[Sequence[np.ndarray]], handicap: float
) -> Lookup:
    """`examples` holds, for each class, the embeddings of none or more recordings. `handicap`
    comes off the score of a class known by examples alone, so that it swallows no other."""
    vectors = unit(lookup.vectors)
    offsets = np.zeros(len(vectors), dtype=np.float32) + lookup.offsets
    for row, shown in enumerate(examples):
        if shown:
            total = unit(np.stack(shown)).sum(axis=0)
            worth = _TEXT_WORTH * max(float(unit(total) @ vectors[row]), 0)
            text_share = worth / (worth + len(shown))
            vectors[row] = worth * vectors[row] + total
            offsets[row] = text_share * offsets[row] - (1 - text_share) * handicap
    return Lookup(lookup.names, vectors, offsets)
