"""Argument parsing for the `ovhar` command."""
