"""Open-vocabulary human activity recognition from skeletons, IMUs and pressure mats.

>>> model = ovhar_mm.load("skeleton")
>>> model.set_classes({"wave": "Raise one hand and swing it from side to side.", "squat": None})
>>> model("clip.csv").label
"""

from importlib import import_module
from typing import Any

__version__ = "0.3.0"


def __getattr__(name: str) -> Any:
    # Looked up late, so that importing any part of the package does not load ONNX Runtime.
    if name == "load":
        return import_module("ovhar_mm.workflows.load").load
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
