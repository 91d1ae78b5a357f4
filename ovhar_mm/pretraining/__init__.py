"""Teaching the built-in networks from simulation alone."""
