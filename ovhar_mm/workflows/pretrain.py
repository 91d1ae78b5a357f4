"""Rebuild the built-in models from simulation alone: `python -m ovhar_mm.workflows.pretrain`."""

import argparse
import math
import sys
from pathlib import Path
from typing import cast

import numpy as np
import torch
from safetensors.torch import load_file, save
from torch.nn import functional

from ovhar_mm.card import ModelCard
from ovhar_mm.core.errors import exit_on_error
from ovhar_mm.core.files import ASSETS, atomic_path
from ovhar_mm.core.vocabulary import Vocabulary
from ovhar_mm.decoders.calibration import Calibration
from ovhar_mm.pretraining.learners import LEARNERS, PREPROCESSING, Learner, Pretrained
from ovhar_mm.pretraining.loop import train
from ovhar_mm.text.presets import find_text_models
from ovhar_mm.text.space import TextSpace
from ovhar_mm.workflows.export import to_bundle

WEIGHTS = "weights.safetensors"
_HEAD = "cls_head.fc.weight"


def load_weights(network: Pretrained, folder: Path) -> None:
    weights = load_file(folder / WEIGHTS)
    taught = network.state_dict()[_HEAD].shape[1]
    network.load_state_dict(weights | {_HEAD: weights[_HEAD][:, :taught]})


@torch.no_grad()
def finished(learner: Learner) -> tuple[Pretrained, int]:
    """The network with embeddings of about unit length, and the width of its windows. Features
    that pretraining leaves out get no weight."""
    backbone, weights = learner.network.backbone, learner.network.cpu().state_dict()
    features = cast(int, backbone.out_channels)
    weights[_HEAD] = functional.pad(weights[_HEAD], (0, features - weights[_HEAD].shape[1]))
    network = Pretrained(backbone, features).eval()
    network.load_state_dict(weights)
    rows = learner.examples(32, np.random.default_rng(0))
    windows, mask = learner.sample({key: torch.tensor(rows[key]).float() for key in rows})
    length = network(windows, mask).norm(dim=1).mean()
    for weight in network.cls_head.parameters():
        weight.div_(length)
    return network, windows.shape[2]


def save_built_in(learner: Learner, card: ModelCard, folder: Path) -> None:
    """A bundle to run, and weights to train from. `folder` may hold an earlier build."""
    network, width = finished(learner)
    # Both files hold the same rounded weights, so that training starts from the model that runs.
    weights = {name: value.to(torch.float16) for name, value in network.state_dict().items()}
    network.load_state_dict(weights)
    bundle = to_bundle(network, card, width, str(folder))
    (folder / WEIGHTS).unlink(missing_ok=True)
    bundle.save(folder, overwrite=True)
    with atomic_path(folder / WEIGHTS) as partial:
        partial.write_bytes(save(weights))


def _arguments(argv: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--out", type=Path, default=ASSETS / "models")
    add("--models", nargs="+", choices=LEARNERS, default=list(LEARNERS))
    add("--further", action="store_true", help="start from the shipped weights")
    add("--steps", type=int, help="each model has its own default, as for the next two")
    add("--batch", type=int)
    add("--rate", type=float, help="the peak learning rate")
    add("--seed", type=int, default=0)
    add("--text-models", default="small")
    args = parser.parse_args(argv)
    bad_steps = args.steps is not None and args.steps < 1
    bad_batch = args.batch is not None and (args.batch < 8 or args.batch % 8)
    if bad_steps or bad_batch:
        parser.error("Give 1 step or more, and a batch that is a multiple of 8.")
    return args


def main(argv: list[str] | None = None) -> None:
    args = _arguments(argv)
    # Fail now, not after the training, if the encoder cannot be had.
    space = TextSpace(find_text_models(args.text_models).sentence_encoder, motion=True)
    fingerprint = tuple(space.encoder.fingerprint().tolist())
    for name in args.models:
        torch.manual_seed(args.seed)
        learner = LEARNERS[name]()
        if args.further:
            load_weights(learner.network, ASSETS / "models" / name)
        steps, batch = args.steps or learner.steps, args.batch or learner.batch
        losses = train(learner, steps, batch, args.rate or learner.rate, args.seed)
        for step, loss in enumerate(losses, 1):
            if step % math.ceil(steps / 20) == 0:
                print(f"{name}, step {step} of {steps}: loss {loss:.2f}", file=sys.stderr)
        card = ModelCard(PREPROCESSING[name], space, fingerprint, Vocabulary(()), Calibration())
        save_built_in(learner, card, args.out / name)


if __name__ == "__main__":
    with exit_on_error():
        main()
