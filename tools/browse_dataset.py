"""Draw a config's dataset on one page: python tools/browse_dataset.py CONFIG."""

from ovhar_mm.workflows.browse import main

if __name__ == "__main__":
    main()
