"""From a file or a dataset folder to recordings."""
