"""The heads of the paper's baselines: a closed-set classifier, and LLM-C."""

from typing import Any

import numpy as np
import torch
from mmaction.registry import MODELS
from torch import Tensor
from torch.nn import functional

from ovhar_mm.core.vocabulary import Vocabulary
from ovhar_mm.plugin.head import EmbeddingHead
from ovhar_mm.text.language_models import quoted
from ovhar_mm.text.local_model import LocalModel
from ovhar_mm.text.presets import TextModelsName, find_text_models

_QUESTION = " The activity is:"
_IGNORED = -100


@MODELS.register_module()
class ClosedSetHead(EmbeddingHead):
    """One logit a class. A class that it was not trained on can never be the answer."""

    def class_vectors(self, classes: Vocabulary) -> np.ndarray:
        return np.eye(len(classes))

    def loss_by_feat(self, embeddings: Tensor, labels: Tensor) -> dict[str, Tensor]:
        logits = embeddings.masked_fill(~self.seen, -torch.inf)
        return {"loss_cls": functional.cross_entropy(logits, labels)}

    def scores(self, embeddings: Tensor) -> Tensor:
        trained = [name in self.card.calibration.seen for name in self.card.classes.names]
        return embeddings.masked_fill(~torch.tensor(trained), -torch.inf)


@MODELS.register_module()
class LanguageModelHead(EmbeddingHead):
    """LLM-C: the embedding is `tokens` input vectors of a frozen language model, trained so that
    the model answers with the class's name. A class scores its name's mean log-likelihood."""

    def __init__(
        self, in_channels: int, text_models: TextModelsName, tokens: int = 2, **options: Any
    ) -> None:
        # LocalModel is no nn.Module, which keeps its weights out of checkpoints and DDP.
        self.llm = LocalModel(find_text_models(text_models).language_model)
        self.tokens = tokens
        super().__init__(in_channels, text_models=text_models, **options)

    def class_vectors(self, classes: Vocabulary) -> np.ndarray:
        encode = self.llm.tokenizer
        self.question = encode(_QUESTION, add_special_tokens=False).input_ids
        answers = [f" {quoted(name)}." for name in classes.names]
        self.answers = encode(answers, add_special_tokens=False).input_ids
        return np.zeros((len(classes), self.tokens * self.llm.model.config.hidden_size))

    def loss_by_feat(self, embeddings: Tensor, labels: Tensor) -> dict[str, Tensor]:
        return {"loss_language": self._surprise(self._ask(embeddings), labels.tolist()).mean()}

    def scores(self, embeddings: Tensor) -> Tensor:
        asked, labels = self._ask(embeddings), range(len(self.answers))
        surprises = [self._surprise(asked, [label] * len(embeddings)) for label in labels]
        return -torch.stack(surprises, dim=1).cpu()

    def _ask(self, embeddings: Tensor) -> Any:
        """The model's state after the signal and the question, which every candidate shares."""
        model = self.llm.model
        question = torch.tensor(self.question, device=model.device).expand(len(embeddings), -1)
        words = model.get_input_embeddings()(question)
        signal = embeddings.unflatten(1, (self.tokens, -1)).to(words)
        return model(inputs_embeds=torch.cat([signal, words], 1), use_cache=True, logits_to_keep=1)

    def _surprise(self, asked: Any, labels: list[int]) -> Tensor:
        """For each row, the mean negative log-likelihood of its label's name."""
        rows = [torch.tensor(self.answers[label]) for label in labels]
        answers = torch.nn.utils.rnn.pad_sequence(rows, True, _IGNORED).to(asked.logits.device)
        said = answers[:, :-1].clamp(min=0)
        later = self.llm.model(said, past_key_values=asked.past_key_values, use_cache=True).logits
        asked.past_key_values.crop(-said.shape[1])
        logits = torch.cat([asked.logits, later], dim=1).float()
        losses = functional.cross_entropy(
            logits.flatten(0, 1), answers.flatten(), ignore_index=_IGNORED, reduction="none"
        )
        return losses.view_as(answers).sum(dim=1) / (answers != _IGNORED).sum(dim=1)
