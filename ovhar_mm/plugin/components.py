"""Importing this applies the upstream fixes and registers every component with MMAction2."""

from ovhar_mm.plugin import compat  # noqa: F401

# isort: split

from mmaction.registry import DATASETS, MODELS

from ovhar_mm.plugin import datasets, head, hooks, losses, metrics, recognizer, runner  # noqa: F401
from ovhar_mm.plugin.networks.conv_bilstm import ConvBiLSTM
from ovhar_mm.readers.datasets.utd_mhad import UTDMHADInertial, UTDMHADPose

# These know nothing of MMEngine, so that they also work without it.
SOURCES = (
    UTDMHADPose,
    UTDMHADInertial,
)
NETWORKS = (ConvBiLSTM,)

for source in SOURCES:
    DATASETS.register_module(module=source)
for network in NETWORKS:
    MODELS.register_module(module=network)
