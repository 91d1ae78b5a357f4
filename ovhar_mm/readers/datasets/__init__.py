"""Public datasets, read from the files that their authors publish."""
