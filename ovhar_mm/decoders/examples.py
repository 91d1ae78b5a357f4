"""Teaching a class by example: its vector moves toward the embeddings of a few recordings."""

from collections.abc import Sequence

import numpy as np

from ovhar_mm.decoders.lookup import Lookup, unit

# How many descriptions one example is worth.
_EXAMPLE_WEIGHT = 1.0


def with_examples(lookup: Lookup, examples: Sequence[Sequence[np.ndarray]]) -> Lookup:
    """`examples` holds, for each class, the embeddings of none or more recordings."""
    vectors = unit(lookup.vectors)
    for row, shown in enumerate(examples):
        if shown:
            vectors[row] += _EXAMPLE_WEIGHT * unit(np.stack(shown)).sum(axis=0)
    return Lookup(lookup.names, vectors, lookup.offsets)
