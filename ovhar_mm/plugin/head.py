"""The head that regresses a sentence embedding, for our networks and for MMAction2's."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import torch
from mmaction.registry import MODELS
from mmaction.structures import ActionDataSample
from mmengine.model import BaseModule
from torch import Tensor, nn

from ovhar_mm.card import ModelCard
from ovhar_mm.core.errors import unknown
from ovhar_mm.core.vocabulary import Activity, Classes, Vocabulary
from ovhar_mm.decoders.calibration import Calibration
from ovhar_mm.signal.preprocessing import Preprocessing
from ovhar_mm.text.presets import TextModelsName, find_text_models
from ovhar_mm.text.space import TextSpace

# Both kinds of feature map have five axes, so the config must say which it is.
_POOLED_AXES = {None: (), "gcn": (1, 3, 4), "video": (2, 3, 4)}
_NO_CLASSES = Vocabulary((Activity("motion"),))


@MODELS.register_module()
class EmbeddingHead(BaseModule):
    """Features to an embedding, and the embedding to class scores by cosine lookup.

    Args:
        classes: in label order; see `Vocabulary.load`. If left out, the checkpoint's.
        motion_space: regress atomic-motion codes instead of the encoder's own embeddings.
        first_description: take one sentence a class, as the paper does.
        pool: `gcn` for (N, M, C, T, V) features, `video` for (N, C, T, H, W).
        calibration: `seen_penalty` and `reject_below`, for a run with no validation to fit them.

    The candidates are not weights: `set_classes` replaces them at any time. The model card
    travels in the state dict's metadata, so every way of loading checks the text encoder.
    """

    vectors: Tensor
    seen: Tensor

    def __init__(
        self,
        in_channels: int,
        classes: Classes | None = None,
        text_models: TextModelsName = "default",
        motion_space: bool = False,
        first_description: bool = False,
        preprocessing: Mapping[str, Any] | None = None,
        pool: str | None = None,
        dropout: float = 0.0,
        loss: Mapping[str, Any] | None = None,
        calibration: Mapping[str, Any] | None = None,
    ) -> None:
        super().__init__()
        if pool not in _POOLED_AXES:
            raise unknown("pool", pool, ("gcn", "video"))
        self.pooled_axes = _POOLED_AXES[pool]
        self.first_description = first_description
        self.takes_stored_classes = classes is None
        space = TextSpace(find_text_models(text_models).sentence_encoder, motion_space)
        self.card = ModelCard(
            Preprocessing(**preprocessing) if preprocessing else None,
            space,
            tuple(space.encoder.fingerprint().tolist()),
            _NO_CLASSES,
            replace(Calibration(), **(calibration or {})),
        )
        self.register_buffer("vectors", torch.empty(0), persistent=False)
        self.register_buffer("seen", torch.empty(0), persistent=False)
        self.set_classes(_NO_CLASSES if classes is None else classes)
        self.dropout = nn.Dropout(dropout)
        self.fc = nn.Linear(in_channels, self.vectors.shape[1])
        self.loss_embedding = MODELS.build(dict(loss or {"type": "mmaction.EmbeddingMSELoss"}))
        self._register_state_dict_hook(_store_card)

    def init_weights(self) -> None:
        # Targets have about unit length; the default initialisation starts far from them.
        nn.init.normal_(self.fc.weight, std=1e-3)
        nn.init.zeros_(self.fc.bias)

    def set_classes(self, classes: Classes) -> None:
        vocabulary = Vocabulary.load(classes)
        if self.first_description:
            vocabulary = vocabulary.first_descriptions()
        self.card = replace(self.card, classes=vocabulary)
        self.vectors = self.vectors.new_tensor(self.class_vectors(vocabulary))
        self.seen = torch.ones_like(self.vectors[:, 0], dtype=torch.bool)

    def class_vectors(self, classes: Vocabulary) -> np.ndarray:
        return self.card.space.encode_classes(classes)

    def set_training_classes(self, labels: Sequence[int]) -> None:
        """Keep every other class out of the loss, even as a negative."""
        self.seen.zero_()[list(labels)] = True
        self.calibrate(seen=[self.card.classes.names[label] for label in labels])

    def calibrate(self, **changes: Any) -> None:
        self.card = replace(self.card, calibration=replace(self.card.calibration, **changes))

    def forward(self, feats: Tensor, **kwargs: Any) -> Tensor:
        if self.pooled_axes:
            feats = feats.mean(dim=self.pooled_axes)
        return self.fc(self.dropout(feats))

    def loss(
        self, feats: Tensor, data_samples: Sequence[ActionDataSample], **kwargs: Any
    ) -> dict[str, Tensor]:
        labels = torch.cat([sample.gt_label for sample in data_samples]).to(feats.device)
        return self.loss_by_feat(self(feats), labels.repeat_interleave(len(feats) // len(labels)))

    def loss_by_feat(self, embeddings: Tensor, labels: Tensor) -> dict[str, Tensor]:
        loss = self.loss_embedding(embeddings.float(), labels, self.vectors, self.seen)
        return {"loss_embedding": loss}

    def predict(
        self, feats: Tensor, data_samples: Sequence[ActionDataSample], **kwargs: Any
    ) -> Sequence[ActionDataSample]:
        clips = self(feats).unflatten(0, (len(data_samples), -1))
        return self.predict_by_feat(clips.mean(dim=1), data_samples)

    def predict_by_feat(
        self, embeddings: Tensor, data_samples: Sequence[ActionDataSample]
    ) -> Sequence[ActionDataSample]:
        """Score one embedding a recording. Sets `pred_embedding`, `pred_score`, `pred_label`."""
        embeddings = embeddings.detach().float().cpu()
        scores = self.scores(embeddings)
        for sample, embedding, score in zip(data_samples, embeddings, scores, strict=True):
            sample.pred_embedding = embedding
            sample.set_pred_score(score)
            sample.set_pred_label(score.argmax(dim=0, keepdim=True))
        return data_samples

    def scores(self, embeddings: Tensor) -> Tensor:
        lookup = self.card.calibration.lookup(self.card.classes.names, self.vectors.cpu().numpy())
        return torch.from_numpy(lookup.scores(embeddings.numpy()))

    def _load_from_state_dict(
        self, state_dict: dict[str, Tensor], prefix: str, metadata: dict[str, Any], *args: Any
    ) -> None:
        if "card" in metadata:
            stored = ModelCard.from_dict(metadata["card"], "The checkpoint")
            stored.check_space(self.card.space)
            self.card = replace(self.card, calibration=stored.calibration)
            if self.takes_stored_classes:
                self.set_classes(stored.classes)
        super()._load_from_state_dict(state_dict, prefix, metadata, *args)


def _store_card(head: EmbeddingHead, state: Any, prefix: str, metadata: dict[str, Any]) -> None:
    metadata["card"] = head.card.to_dict()
