"""Training a vec2text inverter for any sentence encoder, on motion sentences."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch
from rich.console import Console
from rich.progress import track
from torch import nn
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.files import ASSETS, atomic_path
from ovhar_mm.core.vectors import unit
from ovhar_mm.core.vocabulary import Vocabulary
from ovhar_mm.decoders.vec2text import corrector_inputs
from ovhar_mm.decoders.vec2text_files import write_inverter
from ovhar_mm.decoders.vec2text_models import (
    DEVICE,
    build_corrector,
    build_inversion,
    projections,
    vec2text_models,
)
from ovhar_mm.simulation.programs import random_program
from ovhar_mm.text.captions import varied_caption
from ovhar_mm.text.encoders import SentenceEncoder
from ovhar_mm.text.everyday import everyday
from ovhar_mm.text.hub import load_pretrained

MAX_TOKENS = 32
_REPEATS = 8
_BATCH = 16
_LEARNING_RATE = 1e-3
_NEIGHBOURS = 4
_NOISE = 0.2
_UNUSED = -100
_STDERR = Console(stderr=True)

Prefix = Callable[[np.ndarray], tuple[torch.Tensor, torch.Tensor]]


def motion_sentences(seed: int) -> Iterator[str]:
    """Everyday descriptions and captions of random motions, without end or repeat. No dataset's
    class description is among them."""
    words, motions = Random(seed), np.random.default_rng(seed)
    files = (ASSETS / "descriptions").glob("*.yaml")
    known = {
        text for file in files for activity in Vocabulary.load(file) for text in activity.texts
    }
    while True:
        activity = words.choice(everyday())
        programs = (words.choice(activity.programs), random_program(motions))
        captions = [varied_caption(program, words) for program in programs]
        for sentence in (*words.sample(activity.texts, min(1, len(activity.texts))), *captions):
            if sentence not in known:
                known.add(sentence)
                yield sentence


@dataclass(frozen=True)
class _Corpus:
    embeddings: np.ndarray
    ids: list[list[int]]

    @property
    def tokens(self) -> list[int]:
        """All that the sentences use, and T5's start token."""
        return sorted({0}.union(*self.ids))


def train_inverter(
    encoder: SentenceEncoder,
    out: Path,
    base: str,
    layers: int,
    sentences: int,
    updates: int,
    seed: int = 0,
) -> dict[str, float]:
    """Train on the first `layers` layers of the T5 model `base`. The corrector starts from the
    trained inversion model and gets a fifth as many updates. Returns their last losses."""
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise OvharError(f"{out} is in use. Choose a new folder, or remove it.")
    vec2text_models()
    torch.manual_seed(seed)
    rng = np.random.default_rng(seed)
    with atomic_path(out.resolve()) as folder:
        folder.mkdir()  # A folder that cannot be written fails now, and not after training.
        t5 = _shortened_t5(base, layers)
        tokenizer = load_pretrained(AutoTokenizer.from_pretrained, base, trust_remote_code=False)
        tokenised = ((text, tokenizer(text).input_ids) for text in motion_sentences(seed))
        usable = (pair for pair in tokenised if _usable(pair[1], tokenizer))
        texts, ids = zip(*islice(usable, sentences), strict=True)
        with _STDERR.status(f"Embedding {sentences} sentences"):
            corpus = _Corpus(encoder.encode(texts), list(ids))
        width = corpus.embeddings.shape[1]
        inversion = build_inversion(t5, width, _REPEATS).to(DEVICE)
        with _whitened(projections(inversion)[0], corpus.embeddings):
            losses = {"inversion": _train_inversion(inversion, corpus, updates, rng)}
            corrector = build_corrector(deepcopy(t5), width, _REPEATS).to(DEVICE)
            projections(corrector)[0].load_state_dict(projections(inversion)[0].state_dict())
        losses["corrector"] = _train_corrector(corrector, corpus, updates // 5 + 1, rng)
        models = {"inversion": inversion, "corrector": corrector}
        write_inverter(folder, models, tokenizer, encoder, MAX_TOKENS, corpus.tokens)
    return losses


def _usable(ids: list[int], tokenizer: Any) -> bool:
    return len(ids) <= MAX_TOKENS and tokenizer.unk_token_id not in ids


def _shortened_t5(base: str, layers: int) -> Any:
    t5 = load_pretrained(AutoModelForSeq2SeqLM.from_pretrained, base, trust_remote_code=False)
    if t5.config.model_type != "t5":
        raise OvharError(f"{base} is not a T5 model. Give one such as google-t5/t5-small.")
    t5.encoder.block, t5.decoder.block = t5.encoder.block[:layers], t5.decoder.block[:layers]
    t5.config.num_layers, t5.config.num_decoder_layers = (
        len(t5.encoder.block),
        len(t5.decoder.block),
    )
    for embedding in (t5.shared, t5.encoder.embed_tokens, t5.decoder.embed_tokens, t5.lm_head):
        embedding.requires_grad_(False)
    return t5.float()


def _train_inversion(model: Any, corpus: _Corpus, updates: int, rng: np.random.Generator) -> float:
    def prefix(rows: np.ndarray) -> tuple[torch.Tensor, torch.Tensor]:
        return model.embed_and_project(None, None, torch.tensor(corpus.embeddings[rows]).to(DEVICE))

    return _fit("Inversion", model, prefix, corpus, updates, rng)


def _train_corrector(model: Any, corpus: _Corpus, updates: int, rng: np.random.Generator) -> float:
    """It learns to mend a sentence's near neighbours, which are embedded already. Writing and
    embedding the inversion model's own mistakes would cost more than all the training."""
    directions = unit(corpus.embeddings)

    def prefix(rows: np.ndarray) -> tuple[torch.Tensor, torch.Tensor]:
        nearest = torch.tensor(directions[rows] @ directions.T).topk(_NEIGHBOURS + 1).indices
        near = nearest.numpy()[range(len(rows)), rng.integers(1, _NEIGHBOURS + 1, len(rows))]
        hypotheses = [corpus.ids[row] for row in near]
        inputs = corrector_inputs(corpus.embeddings[rows], hypotheses, corpus.embeddings[near])
        return model.get_encoder_embedding(inputs.pop("frozen_embeddings"), **inputs)

    wanted, difference, present = projections(model)
    with (
        _whitened(wanted, corpus.embeddings),
        _whitened(difference, corpus.embeddings - corpus.embeddings.mean(axis=0)),
        _whitened(present, corpus.embeddings),
    ):
        return _fit("Corrector", model, prefix, corpus, updates, rng)


@contextmanager
def _whitened(projection: nn.Sequential, embeddings: np.ndarray) -> Iterator[None]:
    """Train a projection on whitened, noisy input, then fold the whitening into its weights.

    Motion sentences fill a thin slice of an encoder's space, and raw, they train slowly.
    """
    mean = embeddings.mean(axis=0)
    variances, axes = np.linalg.eigh(np.cov(embeddings, rowvar=False))
    matrix = axes / np.sqrt(variances.clip(min=0) + variances.mean())
    shift, scale = (torch.tensor(a, dtype=torch.float32, device=DEVICE) for a in (mean, matrix))

    def whiten(_: nn.Module, inputs: tuple[torch.Tensor]) -> torch.Tensor:
        white = (inputs[0] - shift) @ scale
        return white + _NOISE * torch.randn_like(white)

    layer: Any = projection[0]
    with layer.register_forward_pre_hook(whiten):
        yield
    with torch.no_grad():
        layer.weight.copy_(layer.weight @ scale.T)
        layer.bias -= layer.weight @ shift


def _fit(
    title: str, model: Any, prefix: Prefix, corpus: _Corpus, updates: int, rng: np.random.Generator
) -> float:
    """Teacher forcing. Scoring only the corpus's tokens spares most of T5's last layer."""
    t5, tokens = model.encoder_decoder, torch.tensor(corpus.tokens, device=DEVICE)
    head, t5.lm_head = t5.lm_head, nn.Linear(t5.config.d_model, len(tokens), bias=False)
    t5.lm_head.weight = nn.Parameter(head.weight[tokens], requires_grad=False)
    weights = [weight for weight in model.parameters() if weight.requires_grad]
    optimiser = torch.optim.AdamW(weights, _LEARNING_RATE, betas=(0.9, 0.98))
    model.eval()  # Dropout slows learning, and the input's noise regularises.
    losses = []
    batches = zip(range(updates), _batches(corpus.ids, rng), strict=False)
    for update, rows in track(batches, title, total=updates, console=_STDERR):
        optimiser.param_groups[0]["lr"] = _LEARNING_RATE * min(
            1, (update + 1) / (0.03 * updates), (updates - update) / (0.5 * updates)
        )
        ids = pad_sequence([torch.tensor(corpus.ids[row]) for row in rows], True).to(DEVICE)
        labels = torch.searchsorted(tokens, ids).masked_fill(ids == 0, _UNUSED)
        inputs, mask = prefix(rows)
        loss = t5(
            inputs_embeds=inputs,
            attention_mask=mask,
            decoder_input_ids=nn.functional.pad(ids, (1, -1)),
            labels=labels,
            use_cache=False,
        ).loss
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(weights, 1.0)
        optimiser.step()
        losses.append(loss.item())
    t5.lm_head = head
    return float(np.mean(losses[-20:]))


def _batches(ids: list[list[int]], rng: np.random.Generator) -> Iterator[np.ndarray]:
    """Epochs without end, in batches of similar length."""
    lengths = np.array([len(sentence) for sentence in ids])
    while True:
        order = np.argsort(lengths + rng.uniform(0, 4, len(ids)))
        batches = np.array_split(order, max(1, len(ids) // _BATCH))
        yield from (batches[index] for index in rng.permutation(len(batches)))
