"""All that MMEngine registers. Importing `ovhar_mm.plugin.components` registers it."""
