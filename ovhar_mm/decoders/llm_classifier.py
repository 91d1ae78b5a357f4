"""Sentence to class by a language model, with the paper's prompt."""

from collections.abc import Sequence

import numpy as np

from ovhar_mm.core.files import digest
from ovhar_mm.text.cache import cached
from ovhar_mm.text.language_models import LanguageModel, Prompt, quoted


def paper_prompt(options: Sequence[str]) -> Prompt:
    return Prompt(
        "Given the description: '",
        f",' map it to the most appropriate class from the following: {', '.join(options)}",
    )


def classify(model: LanguageModel, sentences: Sequence[str], names: Sequence[str]) -> np.ndarray:
    """For each sentence, an index into `names`. Each distinct sentence is asked once, ever.

    The prompt lists the candidates, so another set of candidates is another question.
    """
    options = [quoted(name) for name in names]
    prompt = paper_prompt(options)

    def ask(new: list[str]) -> list[bytes]:
        return [b"%d" % model.choose(prompt, sentence, options) for sentence in new]

    asked = [sentence.strip().removesuffix(".") for sentence in sentences]
    answers = cached(digest("classify", model.key, prompt, options), asked, ask, batch=1)
    return np.array([int(answer) for answer in answers], dtype=int)
