"""Rebuild the built-in `pressure` model from simulation alone, in a few minutes on one core:
`python -m ovhar_mm.workflows.pretrain_pressure`."""

import argparse
import math
from pathlib import Path

import numpy as np
import torch
from rich.console import Console
from rich.progress import track
from torch import Tensor
from torch.nn import functional

from ovhar_mm.core.codes import code
from ovhar_mm.core.files import ASSETS
from ovhar_mm.core.mirror import mirrored
from ovhar_mm.core.recording import Recording
from ovhar_mm.networks.pressure import PressureAugment, PressureNet
from ovhar_mm.signal.preprocessing import Preprocessing
from ovhar_mm.simulation.lying import random_posture
from ovhar_mm.simulation.pressure import pressure_map
from ovhar_mm.simulation.tellings import vague
from ovhar_mm.workflows.built_in import Pretrained, save_built_in

PREPROCESSING = Preprocessing("pressure", rate_hz=1, window_s=4, stride_s=2)
_BATCH, _PEAK_RATE, _TEMPERATURE, _NEARNESS_WEIGHT = 128, 4e-3, 0.06, 2.0


def _examples(count: int, rng: np.random.Generator) -> tuple[Tensor, Tensor]:
    """One-frame windows, and for each the codes of an exact and a loose telling. Mirror images
    double the count."""
    programs = [random_posture(rng) for _ in range(count)]
    maps = (pressure_map(program, rng)[None] for program in programs)
    arranged = [PREPROCESSING.arrange(Recording.at_rate("pressure", each, 1)) for each in maps]
    windows = torch.from_numpy(np.stack(arranged))
    codes = np.array([[code(program), code(vague(program, rng))] for program in programs])
    return (
        torch.cat([windows, PressureNet().mirror(windows)]),
        torch.from_numpy(np.concatenate([codes, mirrored(codes)])),
    )


def train(examples: int, steps: int, seed: int) -> Pretrained:
    """Learn to pick each map's code from its batch's, and to lie near it: contrast alone would
    drop what all postures share, which sentences need."""
    torch.manual_seed(seed)
    windows, codes = _examples(examples, np.random.default_rng(seed))
    backbone, augment = PressureNet(), PressureAugment()
    network = Pretrained(backbone, backbone.out_channels)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _PEAK_RATE, steps, pct_start=0.15)
    mask = torch.ones(_BATCH, 1, dtype=torch.bool)
    for _ in track(range(steps), "Training", console=Console(stderr=True)):
        rows = torch.randint(len(windows), (_BATCH,))
        embeddings = functional.normalize(network(*augment(windows[rows], mask)))
        cosines = embeddings @ codes[rows, torch.randint(2, (_BATCH,))].T
        loss = functional.cross_entropy(cosines / _TEMPERATURE, torch.arange(_BATCH))
        optimiser.zero_grad()
        (loss - _NEARNESS_WEIGHT * cosines.diagonal().mean()).backward()
        optimiser.step()
        schedule.step()
    return network.eval()


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ASSETS / "models" / "pressure")
    parser.add_argument("--examples", type=int, default=16000)
    parser.add_argument("--steps", type=int, default=2400)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--text-models", default="small")
    args = parser.parse_args(argv)
    network, cells = train(args.examples, args.steps, args.seed), math.prod(PREPROCESSING.grid)
    save_built_in(network, PREPROCESSING, cells, args.out, args.text_models)


if __name__ == "__main__":
    main()
