"""From an embedding to a class or a sentence."""
