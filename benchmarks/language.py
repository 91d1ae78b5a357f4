"""Phrase inversion, our vec2text path and our LLM classification, against the plain ways.

The inverter is t5-base with untrained projections, held to a typical sentence's length: time does
not depend on what the weights have learnt. Times are per window.
"""

import os
from collections.abc import Callable
from functools import partial
from itertools import islice
from tempfile import TemporaryDirectory
from typing import Any, Literal
from unittest.mock import patch

import torch
from sentence_transformers import SentenceTransformer
from transformers import AutoModelForSeq2SeqLM, TrainingArguments

from benchmarks.timing import Comparison, best_time
from ovhar_mm.core.vocabulary import Vocabulary
from ovhar_mm.decoders.llm_classifier import paper_prompt
from ovhar_mm.decoders.phrases import PhraseInverter
from ovhar_mm.decoders.vec2text import Vec2TextDecoder
from ovhar_mm.decoders.vec2text_files import Inverter
from ovhar_mm.decoders.vec2text_models import DEVICE, build_corrector, build_inversion
from ovhar_mm.text.hub import load_pretrained
from ovhar_mm.text.local_model import LocalModel
from ovhar_mm.text.presets import PRESETS
from ovhar_mm.text.space import TextSpace
from ovhar_mm.workflows.train_inverter import motion_sentences

SENTENCE_TOKENS = 24
PUBLISHED_REPEATS = 16
ANSWER_TOKENS = 32


def invert_embeddings(decoder: Vec2TextDecoder) -> Callable[..., list[str]]:
    """vec2text's own function, on the decoder's weights."""
    import vec2text

    inversion, corrector = decoder.inversion, decoder.corrector
    inversion.embedder = load_pretrained(SentenceTransformer, decoder.encoder.name)
    inversion.embedder_tokenizer = inversion.embedder.tokenizer
    inversion.tokenizer = decoder.tokenizer
    corrector.config.max_seq_length = decoder.inverter.max_tokens
    for model in (inversion, corrector):
        settings = model.encoder_decoder.generation_config
        settings.length_penalty, settings.suppress_tokens = 1.0, decoder.suppressed
    # Its trainers would fetch metrics, and leave a folder behind.
    with TemporaryDirectory() as folder, patch("evaluate.load"):
        args = TrainingArguments(folder, report_to=[])
        first = vec2text.trainers.InversionTrainer(model=inversion, args=args)
        both = vec2text.trainers.Corrector(model=corrector, inversion_trainer=first, args=args)
    return partial(vec2text.invert_embeddings, corrector=both)


def t5_base_decoder(space: TextSpace, width: int) -> Vec2TextDecoder:
    decoder = Vec2TextDecoder(space, Inverter("untrained", "", "", space.encoder))
    torch.manual_seed(0)
    for name, build in (("inversion", build_inversion), ("corrector", build_corrector)):
        t5 = load_pretrained(AutoModelForSeq2SeqLM.from_pretrained, decoder.inverter.base)
        t5.generation_config.update(min_new_tokens=SENTENCE_TOKENS, max_new_tokens=SENTENCE_TOKENS)
        model = build(t5, width, PUBLISHED_REPEATS).to(DEVICE).eval().requires_grad_(False)
        setattr(decoder, name, model)
    # Large weights make every window's sentence differ, so none is spared its embedding.
    decoder.inversion.embedding_transform[0].weight *= 1000
    return decoder


def inverters(windows: int, alone: int) -> list[Comparison]:
    space = TextSpace(PRESETS["default"].sentence_encoder)
    embeddings = space.encode(list(islice(motion_sentences(1), windows)))
    decoder, phrases = t5_base_decoder(space, embeddings.shape[1]), PhraseInverter(space)
    peer = partial(invert_embeddings(decoder), num_steps=1)
    rows = torch.tensor(embeddings[:alone], device=DEVICE)[:, None]
    peer(rows[0])
    peer_s = best_time(lambda: [peer(row) for row in rows], 1) / alone
    with TemporaryDirectory() as cache, patch.dict(os.environ, OVHAR_CACHE=cache):
        decoder.rescale(embeddings)
        batched_s = best_time(lambda: decoder.describe(embeddings), 1) / windows
    single_s = best_time(lambda: [phrases.describe(row[None]) for row in embeddings]) / windows
    phrases_s = best_time(lambda: phrases.describe(embeddings)) / windows
    upstream = "invert_embeddings, one step, t5-base"
    return [
        Comparison(f"vec2text, {windows} windows", upstream, batched_s, peer_s, 2),
        Comparison("phrase inversion, one window", upstream, single_s, peer_s, 1000),
        Comparison(
            f"phrase inversion, {windows} windows",
            "our batched vec2text",
            phrases_s,
            batched_s,
            1000,
        ),
    ]


def classification(name: str) -> Comparison:
    """Six candidates, as in the paper's UTD-MHAD figure, and a description of each."""
    classes = Vocabulary.load("utd-mhad").activities[:6]
    names, sentences = [a.name for a in classes], [a.texts[0].rstrip(".") for a in classes]
    llm, prompt = LocalModel(name), paper_prompt(names)

    def generate(sentence: str) -> Any:
        inputs = llm.tokenizer.apply_chat_template(
            prompt.messages(sentence),
            add_generation_prompt=True,
            return_tensors="pt",
            return_dict=True,
        ).to(llm.model.device)
        return llm.model.generate(**inputs, max_new_tokens=ANSWER_TOKENS, do_sample=False)

    llm.choose(prompt, "Stand still", names)
    ours_s = best_time(lambda: [llm.choose(prompt, text, names) for text in sentences], 1)
    peer_s = best_time(lambda: [generate(text) for text in sentences], 1)
    work = f"sentence to class, {name.rpartition('/')[2]}"
    return Comparison(work, "generate", ours_s / len(names), peer_s / len(names), 2)


def run(size: Literal["small", "large"]) -> list[Comparison]:
    windows, alone, preset = {"small": (16, 1, "small"), "large": (64, 4, "default")}[size]
    return [*inverters(windows, alone), classification(PRESETS[preset].language_model)]
