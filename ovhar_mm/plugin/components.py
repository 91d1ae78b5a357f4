"""Importing this applies the upstream fixes and registers every component with MMAction2."""

from ovhar_mm.plugin import compat  # noqa: F401

# isort: split

from mmaction.registry import DATASETS, MODELS

from ovhar_mm.plugin import (  # noqa: F401  # noqa: F401
    baselines,
    datasets,
    head,
    hooks,
    joints,
    keypoints,
    losses,
    metrics,
    recognizer,
    runner,
)
from ovhar_mm.plugin.networks.conv_bilstm import ConvBiLSTM
from ovhar_mm.plugin.networks.mlp import WindowMLP
from ovhar_mm.readers.datasets.dsads import DSADS
from ovhar_mm.readers.datasets.kinder_gator import KinderGator
from ovhar_mm.readers.datasets.ntu import NTU, NTU2D
from ovhar_mm.readers.datasets.pimesh import PIMeshPressure, PIMeshSMPL
from ovhar_mm.readers.datasets.pmatdata import PmatData
from ovhar_mm.readers.datasets.utd_mhad import UTDMHADInertial, UTDMHADPose
from ovhar_mm.readers.datasets.watch import SeglearnWatch

# These know nothing of MMEngine, so that they also work without it.
SOURCES = (
    DSADS,
    KinderGator,
    NTU,
    NTU2D,
    PIMeshPressure,
    PIMeshSMPL,
    PmatData,
    SeglearnWatch,
    UTDMHADPose,
    UTDMHADInertial,
)
NETWORKS = (
    WindowMLP,
    ConvBiLSTM,
)

for source in SOURCES:
    DATASETS.register_module(module=source)
for network in NETWORKS:
    MODELS.register_module(module=network)
