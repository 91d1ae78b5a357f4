"""Run datasets x methods x splits x seeds, and write the results table."""

from ovhar_mm.workflows.table import main

if __name__ == "__main__":
    main()
