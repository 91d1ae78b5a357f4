"""Loading a model by hub name or folder, with one clear message when that fails."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from ovhar_mm.core.errors import OvharError

Model = TypeVar("Model")


def load_pretrained(load: Callable[..., Model], name: str, **options: Any) -> Model:
    """Call a Hugging Face loader. A model on disk needs no network, and never changes under us."""
    with suppress(Exception):
        return load(name, local_files_only=True, **options)
    try:
        return load(name, **options)
    except Exception as error:  # Each library and transport has its own kinds.
        cause = (str(error).strip() or type(error).__name__).splitlines()[0]
        remedy = (
            "Check that the folder holds a whole model."
            if Path(name).is_dir()
            else "Check the name and the network. A gated model needs its licence accepted and "
            "HF_TOKEN set. Or give a local folder, or another preset: text_models=default."
        )
        raise OvharError(f"Cannot load the model {name!r} ({cause}). {remedy}") from error


def hub_file(name: str, filename: str) -> str:
    """The path of one file of a hub model."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    # Even with `local_files_only`, a download asks the hub about the client that it runs in.
    path = try_to_load_from_cache(name, filename)
    return (
        path if isinstance(path, str) else load_pretrained(hf_hub_download, name, filename=filename)
    )
