"""Train from a config: python tools/train.py CONFIG."""

from ovhar_mm.workflows.train import main

if __name__ == "__main__":
    main()
