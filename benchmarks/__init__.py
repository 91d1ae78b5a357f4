"""Speed and quality beside the peers. `python -m benchmarks` runs the speed table."""
