"""From a PyTorch network to a bundle. This is the only part of inference that needs torch."""

import copy
import io
import warnings
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import torch

from ovhar_mm.card import ModelCard
from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.recording import STANDARD_GRAVITY
from ovhar_mm.core.vectors import unit
from ovhar_mm.decoders.phrases import PhraseInverter
from ovhar_mm.runtime.bundle import Bundle, preprocessing_of
from ovhar_mm.runtime.network import Network
from ovhar_mm.signal.forms import UNIT_WIDTH
from ovhar_mm.signal.preprocessing import Preprocessing

TOLERANCE = 1e-4
_OPSET = 17

Batch = tuple[np.ndarray, np.ndarray]


def write_bundle(
    network: torch.nn.Module,
    card: ModelCard,
    width: int,
    folder: str | Path,
    overwrite: bool = False,
) -> Path:
    """Export a `(windows, mask) -> embeddings` network that takes `width` channels."""
    return to_bundle(network, card, width, str(folder)).save(folder, overwrite)


def convert_checkpoint(checkpoint: Path) -> Bundle:
    from ovhar_mm.plugin.restore import load_network

    return to_bundle(*load_network(checkpoint), source=str(checkpoint))


def to_bundle(network: torch.nn.Module, card: ModelCard, width: int, source: str) -> Bundle:
    """Trace the network, and prove on other inputs that the graph gives the same embeddings."""
    steps = preprocessing_of(card, source)
    network = copy.deepcopy(network).cpu().eval()
    size = steps.window_frames
    trials = [_noise(steps, width, [size, size // 2, size // 5]), _noise(steps, width, [size // 3])]
    if not np.isfinite(_run(network, trials[0])).all():
        raise OvharError(f"{source} gives NaN: training diverged. Use a lower learning rate.")
    free_axes = {0: "windows"}
    if _ignores_padding(network, trials[1]):
        free_axes[1] = "frames"
    if _has_units(steps):
        more_units = _noise(steps, width + UNIT_WIDTH, [size, size // 2])
        if _accepts(network, more_units):
            free_axes[2] = "channels"
            trials.append(more_units)

    graph = _trace(network, _noise(steps, width, [size, size * 2 // 3]), free_axes, source)
    card.check_space(card.space)
    seen = [text for a in card.classes if a.name in card.calibration.seen for text in a.texts]
    bundle = Bundle(Network(graph, source), card, {}, PhraseInverter(card.space, seen=seen).bank)
    entries = bundle.embed_classes(card.classes)
    vectors = [entry.vector for entry in entries.values()]
    for trial in trials:
        given = _trimmed(trial) if 1 in free_axes else trial
        error = _error(bundle.network(*given), _run(network, trial), vectors)
        if not error <= TOLERANCE:
            raise OvharError(
                f"{source} cannot be exported: the graph is off by {error:.1e}. Its forward pass "
                "must not branch on the data, nor turn a tensor or its size into a Python number."
            )
    return bundle.with_classes(card.classes, entries)


def _trace(network: torch.nn.Module, batch: Batch, axes: dict[int, str], source: str) -> bytes:
    graph = io.BytesIO()
    mask_axes = {axis: name for axis, name in axes.items() if axis < 2}
    try:
        # The tracing exporter takes a fraction of the default one's time. It warns of what might
        # differ; the caller checks what does.
        with warnings.catch_warnings(), torch.no_grad():
            warnings.simplefilter("ignore")
            torch.onnx.utils.export(  # type: ignore[attr-defined]
                network,
                tuple(map(torch.from_numpy, batch)),
                graph,  # type: ignore[arg-type]
                input_names=["windows", "mask"],
                output_names=["embeddings"],
                dynamic_axes={"windows": axes, "mask": mask_axes, "embeddings": {0: "windows"}},
                opset_version=_OPSET,
            )
    except RuntimeError as error:
        cause = str(error).strip().partition("\n")[0][:300]
        raise OvharError(
            f"{source} cannot be exported ({cause}). Build the network of operators that ONNX "
            "has, or score it with tools/test.py."
        ) from error
    return graph.getvalue()


def _has_units(steps: Preprocessing) -> bool:
    return steps.modality == "imu" and not steps.channels


def _noise(steps: Preprocessing, width: int, lengths: list[int]) -> Batch:
    """Zero-padded windows of the given lengths that drift about, as real signals do."""
    rng = np.random.default_rng(len(lengths))
    size = steps.window_frames
    drift = rng.normal(size=(len(lengths), size, width)).cumsum(axis=1) / size**0.5
    windows = rng.normal(size=(len(lengths), 1, width)) + drift / 2
    if steps.modality == "pressure":
        windows = np.abs(windows)
    if _has_units(steps):
        windows[..., ::UNIT_WIDTH] += STANDARD_GRAVITY
        windows[..., UNIT_WIDTH - 1 :: UNIT_WIDTH] = np.arange(width // UNIT_WIDTH) % 2
    mask = np.arange(size) < np.maximum(lengths, 1)[:, None]
    return (windows * mask[..., None]).astype(np.float32), mask


def _trimmed(batch: Batch) -> Batch:
    windows, mask = batch
    longest = mask.sum(axis=1).max()
    return windows[:, :longest].copy(), mask[:, :longest].copy()


def _run(network: torch.nn.Module, batch: Batch) -> np.ndarray:
    with torch.no_grad():
        return network(*map(torch.tensor, batch)).numpy()


def _accepts(network: torch.nn.Module, batch: Batch) -> bool:
    try:
        _run(network, batch)
    except (RuntimeError, ValueError, IndexError, OvharError):
        return False
    return True


def _ignores_padding(network: torch.nn.Module, batch: Batch) -> bool:
    """If so, a short clip need not be padded, and costs only its own length."""
    windows, mask = batch
    for length in {1, 2, 3, int(mask.sum())}:
        kept = mask & (np.arange(mask.shape[1]) < length)
        padded = windows * kept[..., None], kept
        if not _accepts(network, _trimmed(padded)):
            return False
        if _error(_run(network, _trimmed(padded)), _run(network, padded), ()) > TOLERANCE / 4:
            return False
    return True


def _error(embeddings: np.ndarray, reference: np.ndarray, classes: Iterable[np.ndarray]) -> float:
    """The most that a cosine differs by: with each class's vector, and with each axis."""
    difference = unit(embeddings) - unit(reference)
    scores = [difference @ unit(vector) for vector in classes]
    return float(np.abs(np.column_stack([difference, *scores])).max())
