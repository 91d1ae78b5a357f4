"""Small models trained on drills whose signals are easy to tell apart."""

import numpy as np
import pytest
import torch
from drills import CLASSES, STEPS, TRAINED, drill

from ovhar_mm.card import ModelCard
from ovhar_mm.core.vocabulary import Vocabulary
from ovhar_mm.decoders.calibration import Calibration
from ovhar_mm.networks.conv_bilstm import ConvBiLSTM
from ovhar_mm.signal.windows import cut_windows
from ovhar_mm.text.encoders import MINILM, SentenceEncoder
from ovhar_mm.text.space import TextSpace
from ovhar_mm.workflows.export import write_bundle


class Embedder(torch.nn.Module):
    def __init__(self, width, size):
        super().__init__()
        self.backbone = ConvBiLSTM(width, filters=24, hidden=12)
        self.head = torch.nn.Linear(24, size)

    def forward(self, windows, mask):
        return self.head(self.backbone(windows, mask))


def _train(modality):
    torch.manual_seed(0)
    rng = np.random.default_rng(0)
    steps, space = STEPS[modality], TextSpace(SentenceEncoder(MINILM))
    classes = Vocabulary.load({name: CLASSES[name] for name in TRAINED})
    vectors = torch.tensor(space.encode_classes(classes))
    clips = [
        steps.frames(drill(name, rng.uniform(1, 5), modality, rng)).values for name in TRAINED * 12
    ]
    spans = np.stack([np.cumsum([0, *map(len, clips[:-1])]), [len(c) for c in clips]], axis=1)
    batch = [torch.tensor(a) for a in cut_windows(np.vstack(clips), spans, steps.window_frames)]
    network = Embedder(clips[0].shape[1], vectors.shape[1])
    network.backbone.standardise.fit(*batch)
    optimiser = torch.optim.Adam(network.parameters(), 0.01)
    for _ in range(100):
        optimiser.zero_grad()
        (network(*batch) - vectors.repeat(12, 1)).square().sum(dim=1).mean().backward()
        optimiser.step()
    fingerprint = tuple(space.encoder.fingerprint().tolist())
    card = ModelCard(steps, space, fingerprint, classes, Calibration(TRAINED, 0.0, 0.85))
    return network.eval(), card, clips[0].shape[1]


@pytest.fixture(scope="session")
def imu_network():
    return _train("imu")


@pytest.fixture(scope="session")
def imu_bundle(imu_network, tmp_path_factory):
    return write_bundle(*imu_network, tmp_path_factory.mktemp("bundles") / "wrist")


@pytest.fixture(scope="session")
def pose_bundle(tmp_path_factory):
    return write_bundle(*_train("skeleton"), tmp_path_factory.mktemp("bundles") / "pose")
