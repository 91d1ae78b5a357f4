"""Score a checkpoint: python tools/test.py CONFIG CHECKPOINT."""

from ovhar_mm.workflows.test import main

if __name__ == "__main__":
    main()
