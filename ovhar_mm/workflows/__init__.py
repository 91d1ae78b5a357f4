"""Whole jobs: what the tools and the command line call."""
