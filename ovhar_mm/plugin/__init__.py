"""Importing this applies the upstream fixes and registers every component with MMAction2."""

from ovhar_mm.plugin import compat  # noqa: F401

# isort: split

from mmaction.registry import DATASETS, MODELS

from ovhar_mm.networks.augment import RandomSensorFaults, RandomTimeWarp, RandomYaw
from ovhar_mm.networks.conv_bilstm import ConvBiLSTM
from ovhar_mm.networks.inertial import InertialNet
from ovhar_mm.networks.mlp import WindowMLP
from ovhar_mm.networks.pressure import PressureNet
from ovhar_mm.networks.skeleton import SkeletonNet
from ovhar_mm.plugin import (  # noqa: F401
    adaptation,
    baselines,
    datasets,
    head,
    hooks,
    joints,
    kernel_head,
    keypoints,
    losses,
    metrics,
    recognizer,
    runner,
)
from ovhar_mm.readers.datasets.dsads import DSADS
from ovhar_mm.readers.datasets.folder import RecordingFolder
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
    RecordingFolder,
    SeglearnWatch,
    UTDMHADPose,
    UTDMHADInertial,
)
NETWORKS = (
    RandomSensorFaults,
    RandomTimeWarp,
    RandomYaw,
    WindowMLP,
    ConvBiLSTM,
    InertialNet,
    SkeletonNet,
    PressureNet,
)

for source in SOURCES:
    DATASETS.register_module(module=source)
for network in NETWORKS:
    MODELS.register_module(module=network)
