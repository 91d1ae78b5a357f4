"""The paper's decoder: a frozen vec2text inverter turns an embedding into a sentence."""

from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoTokenizer

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.files import digest
from ovhar_mm.core.vectors import unit
from ovhar_mm.decoders.vec2text_files import Inverter, find_inverter
from ovhar_mm.decoders.vec2text_models import DEVICE, build_corrector, build_inversion, load_frozen
from ovhar_mm.text.cache import cached
from ovhar_mm.text.describe import EXAMPLES
from ovhar_mm.text.hub import load_pretrained
from ovhar_mm.text.space import TextSpace


class Vec2TextDecoder:
    """Writes a sentence and corrects it `steps` times. With a `beam_width` over 1, each step keeps
    that many sentences, the nearest to the embedding. The defaults are the paper's."""

    def __init__(
        self,
        space: TextSpace,
        inverter: Inverter | str | Path,
        steps: int = 1,
        beam_width: int = 1,
        batch_size: int = 64,
    ) -> None:
        whole = all(isinstance(value, int) for value in (steps, beam_width, batch_size))
        if not whole or steps < 0 or min(beam_width, batch_size) < 1:
            raise OvharError(
                "vec2text takes whole numbers: steps from 0, beam_width and batch_size from 1."
            )
        if beam_width > 1 and not steps:
            raise OvharError("A beam searches among corrections. Set steps to 1 or more.")
        if space.motion:
            raise OvharError(
                f"vec2text inverts a sentence encoder's own space, and the model predicts {space}. "
                "Use decoder=phrases, or a model from configs/paper/."
            )
        self.encoder = space.encoder
        self.inverter = inverter if isinstance(inverter, Inverter) else find_inverter(inverter)
        self.inverter.check_encoder(self.encoder)
        self.steps, self.beam_width, self.batch_size = steps, beam_width, batch_size

    def describe(self, embeddings: np.ndarray) -> list[str]:
        """A sentence for each row. Each finished batch is cached."""
        rows = dict(
            zip(keys := [digest(row.tolist()) for row in embeddings], embeddings, strict=True)
        )

        def invert(new: list[str]) -> list[bytes]:
            return [text.encode() for text in self.invert(np.stack([rows[key] for key in new]))]

        key = digest("vec2text", self.inverter.key, self.steps, self.beam_width)
        batch = max(1, self.batch_size // self.beam_width**2)
        return [text.decode() for text in cached(key, keys, invert, batch)]

    def invert(self, embeddings: np.ndarray) -> list[str]:
        """One batch, past the cache."""
        targets = self.rescale(embeddings)
        inputs = {"frozen_embeddings": _tensor(targets)}
        beams = [[ids] for ids in self._generate(self.inversion, inputs, 1)]
        active = list(range(len(targets)))
        for _ in range(self.steps):
            corrected = self._correct(targets[active], [beams[row] for row in active])
            # Correction is deterministic: a beam that it leaves unchanged is final.
            changed = {
                row: new for row, new in zip(active, corrected, strict=True) if new != beams[row]
            }
            for row, beam in changed.items():
                beams[row] = beam
            if not (active := list(changed)):
                break
        return self._texts([beam[0] for beam in beams])

    def rescale(self, embeddings: np.ndarray) -> np.ndarray:
        """Regression shrinks its predictions, and an inverter knows only its encoder's norm."""
        sentences = self.encoder.encode([sentence for _, sentence in EXAMPLES])
        if embeddings.shape[1:] != sentences.shape[1:] or not np.isfinite(embeddings).all():
            raise OvharError(
                f"vec2text needs rows of {sentences.shape[1]} finite numbers from {self.encoder}, "
                f"and got NaN or the shape {embeddings.shape}. Check the model and its input."
            )
        return unit(embeddings) * np.linalg.norm(sentences, axis=1).mean()

    @cached_property
    def inversion(self) -> Any:
        return load_frozen(build_inversion, self.inverter.inversion, self.inverter.base)

    @cached_property
    def corrector(self) -> Any:
        return load_frozen(build_corrector, self.inverter.corrector, self.inverter.base)

    @cached_property
    def tokenizer(self) -> Any:
        load = AutoTokenizer.from_pretrained
        return load_pretrained(load, self.inverter.base, trust_remote_code=False)

    @cached_property
    def suppressed(self) -> list[int] | None:
        """The tokens that an inverter of ours never met in training."""
        if self.inverter.tokens is None:
            return None
        every = range(self.inversion.encoder_decoder.config.vocab_size)
        return sorted({*every} - {*self.inverter.tokens})

    def _correct(self, targets: np.ndarray, beams: list[list[Any]]) -> list[list[Any]]:
        sizes = [len(beam) for beam in beams]
        hypotheses = [ids for beam in beams for ids in beam]
        inputs = corrector_inputs(
            targets.repeat(sizes, axis=0), hypotheses, self.encoder.encode(self._texts(hypotheses))
        )
        written = self._generate(self.corrector, inputs, self.beam_width)
        if self.beam_width == 1:
            # A weak corrector may answer with nothing, which is no correction.
            said = zip(written, self._texts(written), beams, strict=True)
            return [[ids] if text.strip() else beam for ids, text, beam in said]
        ends = np.cumsum(sizes) * self.beam_width
        self.encoder.encode(self._texts(written))  # In one batch, for the cache to hand out below.
        return [
            self._nearest(target, beam + written[end - len(beam) * self.beam_width : end])
            for target, beam, end in zip(targets, beams, ends, strict=True)
        ]

    def _nearest(self, target: np.ndarray, candidates: list[Any]) -> list[Any]:
        distinct = list(dict.fromkeys(candidates))
        cosines = unit(self.encoder.encode(self._texts(distinct))) @ target
        return [distinct[i] for i in np.argsort(-cosines, kind="stable")[: self.beam_width]]

    def _generate(self, model: Any, inputs: dict[str, Any], beams: int) -> list[tuple[int, ...]]:
        options = {
            "max_length": self.inverter.max_tokens + 1,
            "do_sample": False,
            "num_beams": beams,
            "num_return_sequences": beams,
            "suppress_tokens": self.suppressed,
        }
        rows = model.generate(inputs, options).tolist()
        pad = self.tokenizer.pad_token_id
        return [tuple(token for token in row if token != pad) for row in rows]

    def _texts(self, sequences: list[Any]) -> list[str]:
        return self.tokenizer.batch_decode(list(map(list, sequences)), skip_special_tokens=True)


def corrector_inputs(
    targets: np.ndarray, hypotheses: list[Any], embeddings: np.ndarray
) -> dict[str, torch.Tensor]:
    """As vec2text feeds them: each hypothesis keeps T5's start token, 0, masked like padding."""
    ids = pad_sequence([torch.tensor([0, *ids]) for ids in hypotheses], batch_first=True).to(DEVICE)
    return {
        "frozen_embeddings": _tensor(targets),
        "hypothesis_embedding": _tensor(embeddings),
        "hypothesis_input_ids": ids,
        "hypothesis_attention_mask": (ids != 0).long(),
    }


def _tensor(array: np.ndarray) -> torch.Tensor:
    return torch.tensor(array, dtype=torch.float32, device=DEVICE)
