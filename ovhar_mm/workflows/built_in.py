"""Storing a pretrained network as a built-in model: a bundle to run, and weights to train from."""

from collections import OrderedDict
from pathlib import Path

import torch
from safetensors.torch import save
from torch import Tensor, nn

from ovhar_mm.card import ModelCard
from ovhar_mm.core.codes import CODE_SIZE
from ovhar_mm.core.files import atomic_path
from ovhar_mm.core.vocabulary import Vocabulary
from ovhar_mm.decoders.calibration import Calibration
from ovhar_mm.signal.preprocessing import Preprocessing
from ovhar_mm.text.presets import find_text_models
from ovhar_mm.text.space import TextSpace
from ovhar_mm.workflows.export import to_bundle

WEIGHTS = "weights.safetensors"


class Pretrained(nn.Module):
    """A backbone and a linear map to the motion space, with a `WindowRecognizer`'s weight names."""

    def __init__(self, backbone: nn.Module, features: int) -> None:
        super().__init__()
        self.backbone = backbone
        self.cls_head = nn.Sequential(OrderedDict(fc=nn.Linear(features, CODE_SIZE)))

    def forward(self, windows: Tensor, mask: Tensor) -> Tensor:
        return self.cls_head(self.backbone(windows, mask))


def save_built_in(
    network: Pretrained, steps: Preprocessing, width: int, folder: Path, text_models: str
) -> None:
    """Write `folder`, which may hold an earlier build. `width` is a window's channel count."""
    # Both files hold the same rounded weights, so that training starts from the model that runs.
    weights = {name: value.cpu().to(torch.float16) for name, value in network.state_dict().items()}
    network.load_state_dict(weights)
    encoder = find_text_models(text_models).sentence_encoder
    fingerprint = tuple(encoder.fingerprint().tolist())
    card = ModelCard(steps, TextSpace(encoder, True), fingerprint, Vocabulary(()), Calibration())
    bundle = to_bundle(network, card, width, str(folder))
    (folder / WEIGHTS).unlink(missing_ok=True)
    bundle.save(folder, overwrite=True)
    with atomic_path(folder / WEIGHTS) as partial:
        partial.write_bytes(save(weights))
