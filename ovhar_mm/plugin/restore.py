"""Rebuilding a trained network from its checkpoint alone."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch
from mmaction.registry import MODELS
from mmengine.registry import DefaultScope

from ovhar_mm.card import ModelCard
from ovhar_mm.core.errors import OvharError
from ovhar_mm.plugin.checkpoint import read_card, read_checkpoint
from ovhar_mm.plugin.head import EmbeddingHead
from ovhar_mm.plugin.kernel_head import KernelHead
from ovhar_mm.plugin.recognizer import WindowEmbedder
from ovhar_mm.plugin.stored_pipeline import (
    AfterSteps,
    GCNFeatures,
    NotExportable,
    build_gcn,
    is_gcn,
)


def load_network(path: str | Path) -> tuple[torch.nn.Module, ModelCard, int]:
    """The `(windows, mask) -> embeddings` network, its card, and the width of its windows."""
    checkpoint = read_checkpoint(path)
    card = read_card(checkpoint, str(path))
    meta = checkpoint.get("meta", {})
    if card.preprocessing is None or "backbone" not in meta:
        raise OvharError(
            f"{path} was trained on a pipeline that only MMAction2 can run. Use tools/test.py or "
            "init_recognizer with its config."
        )
    weights = checkpoint["state_dict"]
    try:
        head = (KernelHead if "cls_head.anchors" in weights else EmbeddingHead)(
            weights["cls_head.fc.weight"].shape[1],
            text_models={
                "encoder": card.space.encoder.name,
                "pooling": card.space.encoder.pooling,
            },
            motion_space=card.space.motion,
            preprocessing=asdict(card.preprocessing),
        )
        gcn, pipeline, width = is_gcn(meta["backbone"]), meta.get("pipeline", ()), meta["width"]
        backbone = build_gcn(meta["backbone"]) if gcn else _build_backbone(meta["backbone"])
        network = WindowEmbedder(backbone, head)
        network.load_state_dict(weights)
        if gcn:
            size = card.preprocessing.window_frames
            network.backbone = GCNFeatures(backbone, pipeline, width, size)
        elif pipeline:
            network.backbone = AfterSteps(backbone, pipeline, width)
    except NotExportable as error:
        raise OvharError(
            f"{path} uses {error}, which cannot be exported. Use tools/test.py or init_recognizer "
            "with its config."
        ) from error
    except (AssertionError, LookupError, RuntimeError, TypeError, ValueError) as error:
        raise OvharError(
            f"{path} holds no network that can run on its own ({error!r:.200}). Use tools/test.py "
            "with its config."
        ) from error
    return network.eval(), card, width


def _build_backbone(config: dict[str, Any]) -> torch.nn.Module:
    """The registry would import and call any dotted name, so only our own networks are built."""
    options = dict(config)
    network = MODELS.module_dict.get(options.pop("type"))
    if network is None or not network.__module__.startswith("ovhar_mm.networks."):
        raise NotExportable(f"the backbone {config['type']!r:.60}")
    with DefaultScope.overwrite_default_scope("mmaction"):
        return network(**options)
