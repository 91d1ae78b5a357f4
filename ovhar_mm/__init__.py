"""Open-vocabulary human activity recognition from skeletons, IMUs and pressure mats."""

__version__ = "0.1.0"
