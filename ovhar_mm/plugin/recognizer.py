"""The recogniser for whole batches of masked windows."""

from collections.abc import Mapping, Sequence
from typing import Any

import torch
from mmaction.registry import MODELS
from mmaction.structures import ActionDataSample
from mmengine.model import BaseModel
from mmengine.optim import OptimWrapper
from safetensors.torch import load_file
from torch import Tensor, nn

from ovhar_mm.core.errors import unknown
from ovhar_mm.core.files import ASSETS
from ovhar_mm.plugin.cuda_graph import GraphedBackward

# Bounds memory when a test batch holds long recordings.
_WINDOWS_AT_ONCE = 512


class WindowEmbedder(nn.Module):
    """A recogniser's inference path, as it is exported."""

    def __init__(self, backbone: nn.Module, cls_head: nn.Module) -> None:
        super().__init__()
        self.backbone = backbone
        self.cls_head = cls_head

    def forward(self, windows: Tensor, mask: Tensor) -> Tensor:
        return self.cls_head(self.backbone(windows, mask))


@MODELS.register_module()
class WindowRecognizer(BaseModel):
    """Takes `WindowDataset`'s batches. A recording's embedding is the mean of its windows'.

    Args:
        augment: modules `(windows, mask) -> (windows, mask)`, applied to each training batch.
        pretrained: the built-in model to start from.
        cuda_graph: on one GPU in full precision, replay each step as a CUDA graph.
    """

    def __init__(
        self,
        backbone: Mapping[str, Any],
        cls_head: Mapping[str, Any],
        augment: Sequence[Mapping[str, Any]] = (),
        pretrained: str | None = None,
        cuda_graph: bool = False,
    ) -> None:
        super().__init__()
        self.backbone = MODELS.build(backbone)
        self.cls_head = MODELS.build(cls_head)
        self.augment = nn.ModuleList(MODELS.build(step) for step in augment)
        self.pretrained = pretrained
        self.cuda_graph = cuda_graph
        self._graphs: dict[torch.Size, GraphedBackward] = {}

    def init_weights(self) -> None:
        self.cls_head.init_weights()
        if self.pretrained:
            built_in = {path.parent.name: path for path in ASSETS.glob("models/*/*.safetensors")}
            if self.pretrained not in built_in:
                raise unknown("built-in model", self.pretrained, built_in)
            self.load_state_dict(load_file(built_in[self.pretrained]))

    def train_step(self, data: dict[str, Tensor], optim_wrapper: OptimWrapper) -> dict[str, Tensor]:
        """Under DDP the wrapper's own step runs instead."""
        plain = type(optim_wrapper) is OptimWrapper and optim_wrapper._accumulative_counts == 1
        if not (self.cuda_graph and plain and self.data_preprocessor.device.type == "cuda"):
            return super().train_step(data, optim_wrapper)
        batch = [
            data[key].to(self.data_preprocessor.device) for key in ("inputs", "mask", "labels")
        ]
        if batch[0].shape not in self._graphs:
            self._graphs[batch[0].shape] = GraphedBackward(self._total_loss, self, batch)
        loss = self._graphs[batch[0].shape](batch)
        optim_wrapper.step()
        return {"loss": loss}

    def _total_loss(self, inputs: Tensor, mask: Tensor, labels: Tensor) -> Tensor:
        return self.parse_losses(self(inputs, mask, labels, mode="loss"))[0]

    def forward(
        self,
        inputs: Tensor,
        mask: Tensor,
        labels: Tensor | None = None,
        counts: Tensor | None = None,
        mode: str = "tensor",
    ) -> Any:
        """`labels` has one entry a window for `loss`, and one a recording for `predict`, where
        `counts` says how many of the windows each recording owns."""
        if mode == "loss":
            for step in self.augment:
                inputs, mask = step(inputs, mask)
            return self.cls_head.loss_by_feat(self.cls_head(self.backbone(inputs, mask)), labels)
        parts = zip(inputs.split(_WINDOWS_AT_ONCE), mask.split(_WINDOWS_AT_ONCE), strict=True)
        embeddings = torch.cat([self.cls_head(self.backbone(*part)) for part in parts])
        if mode == "tensor":
            return embeddings
        assert labels is not None and counts is not None
        means = torch.stack([own.mean(dim=0) for own in embeddings.split(counts.tolist())])
        samples = [ActionDataSample().set_gt_label(label) for label in labels.tolist()]
        return self.cls_head.predict_by_feat(means, samples)
