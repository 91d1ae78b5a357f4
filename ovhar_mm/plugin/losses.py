"""Losses between predicted embeddings and class vectors."""

from mmaction.registry import MODELS
from torch import Tensor, nn
from torch.nn import functional


@MODELS.register_module()
class EmbeddingMSELoss(nn.Module):
    """The paper's loss. Summed over the width, so that its size is the same for any encoder."""

    def forward(self, embeddings: Tensor, labels: Tensor, vectors: Tensor, seen: Tensor) -> Tensor:
        return functional.mse_loss(embeddings, vectors[labels], reduction="sum") / len(labels)


@MODELS.register_module()
class EmbeddingContrastiveLoss(nn.Module):
    """Cross-entropy over cosines with the training classes."""

    def __init__(self, temperature: float = 0.1) -> None:
        super().__init__()
        self.temperature = temperature

    def forward(self, embeddings: Tensor, labels: Tensor, vectors: Tensor, seen: Tensor) -> Tensor:
        cosines = functional.normalize(embeddings) @ functional.normalize(vectors).T
        logits = (cosines / self.temperature).masked_fill(~seen, float("-inf"))
        return functional.cross_entropy(logits, labels)
