"""Speed and quality beside the peers. `python -m benchmarks` runs the speed table."""

import sys
from pathlib import Path

# The writers of generated datasets are shared with the tests.
sys.path.append(str(Path(__file__).parents[1] / "tests"))
