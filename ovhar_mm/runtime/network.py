"""An exported network under ONNX Runtime: `(windows, mask) -> embeddings`."""

import math
import os
import re
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import onnxruntime

from ovhar_mm.core.errors import OvharError
from ovhar_mm.signal.windows import cut_windows

# Small batches stay in the processor's cache, and cores do better on one each than on one together.
_BATCH, _FEWEST = 16, 2
_MAX_THREADS = 8
# The key under which ONNX names a file that holds weights, after the byte that ends its length.
_EXTERNAL_DATA = re.compile(rb"[\x00\x08]location")


class Network:
    """`frames` and `width` are the T and C that the graph is fixed to; None where any will do."""

    def __init__(self, graph: bytes, source: str) -> None:
        self.graph, self.source = graph, source
        if _EXTERNAL_DATA.search(graph):
            raise OvharError(f"{source} refers to other files for its weights. Export it again.")
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 4
        try:
            self._session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
            shapes = {port.name: port.shape for port in self._session.get_inputs()}
            _, frames, width = shapes["windows"]
            self.embedding_size = int(self._session.get_outputs()[0].shape[1])
        except Exception as error:  # ONNX Runtime's errors share no base class.
            raise self._failure(error) from error
        self.frames: int | None = frames if isinstance(frames, int) else None
        self.width: int | None = width if isinstance(width, int) else None
        # The exporter drops an input that the network ignores.
        self._takes_mask = "mask" in shapes

    def __call__(self, windows: np.ndarray, mask: np.ndarray) -> np.ndarray:
        feed = {"windows": windows, "mask": mask} if self._takes_mask else {"windows": windows}
        try:
            return self._session.run(None, feed)[0]
        except Exception as error:
            raise self._failure(error) from error

    def embed(self, frames: np.ndarray, spans: np.ndarray) -> np.ndarray:
        """One embedding for each (start, length) span of the (T, C) frames."""

        def run(rows: np.ndarray) -> np.ndarray:
            size = self.frames or int(spans[rows, 1].max())
            return self(*cut_windows(frames, spans[rows], size))

        # A few windows are shared among the cores too, as a heavy network takes long over each.
        threads = _thread_count() if len(spans) > _FEWEST else 1
        batch = min(max(math.ceil(len(spans) / threads), _FEWEST), _BATCH)
        if len(spans) <= batch:
            return run(np.arange(len(spans)))
        # Spans of like length share a batch, so that little work goes into padding.
        order = np.argsort(spans[:, 1], kind="stable")
        with ThreadPoolExecutor(threads) as pool:
            batches = list(pool.map(run, np.split(order, range(batch, len(order), batch))))
        return np.concatenate(batches)[np.argsort(order)]

    def _failure(self, error: Exception) -> OvharError:
        cause = str(error).strip().partition("\n")[0][:300]
        return OvharError(
            f"ONNX Runtime cannot run {self.source} ({cause}). Upgrade onnxruntime, or export the "
            "model again."
        )


def _thread_count() -> int:
    limit = os.environ.get("OMP_NUM_THREADS", "")
    return (int(limit) if limit.isdigit() else 0) or min(os.cpu_count() or 1, _MAX_THREADS)
