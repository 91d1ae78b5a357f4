"""UTD-MHAD (Chen, Jafari and Kehtarnavaz, 2015): Kinect skeletons and one worn IMU."""

from pathlib import Path
from typing import ClassVar

import numpy as np
from scipy.io import loadmat

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.layouts import LAYOUTS
from ovhar_mm.core.recording import STANDARD_GRAVITY, Recording, axes
from ovhar_mm.core.splits import Entry
from ovhar_mm.readers.datasets.source import DatasetSource

_TEST_TRIAL = 4
_KINECT = LAYOUTS["kinect20"].joints
# The files list the trunk from the head down, and the limbs as the Kinect does.
_FILE_ORDER = [3, 2, 1, 0, *range(4, 20)]
_TO_SI = np.repeat([STANDARD_GRAVITY, np.pi / 180], 3)


def read_mat(path: Path) -> Recording:
    """A skeleton or an inertial file. The IMU's placement is left out: it gives the class away."""
    try:
        arrays = loadmat(path, variable_names=("d_skel", "d_iner"))
        if "d_skel" in arrays:
            joints = arrays["d_skel"].transpose(2, 0, 1)[:, _FILE_ORDER]
            return Recording.at_rate("skeleton", joints, 30, _KINECT, source=str(path))
        signal = arrays["d_iner"] * _TO_SI
        return Recording.at_rate("imu", signal, 50, axes("acc", "gyro"), source=str(path))
    except OvharError:
        raise
    except Exception as error:  # SciPy raises a dozen kinds on a damaged file.
        raise OvharError(
            f"{path} is damaged, or is not a UTD-MHAD file with d_skel or d_iner ({error}). "
            "Download it again."
        ) from error


class UTDMHADSource(DatasetSource):
    name = "utd-mhad"
    publisher = "https://personal.utdallas.edu/~kehtar/UTD-MHAD.html"
    suffix: ClassVar[str]

    def entries(self) -> list[Entry]:
        named = self.find_named(
            f"a*_{self.suffix}.mat",
            r"a([1-9]|1\d|2[0-7])_s(\d+)_t(\d+)(?=[^/]*$)",
            "a<1-27>_s<subject>_t<trial>",
        )
        return [
            Entry(match[0], path, int(match[1]) - 1, match[2], int(match[3]) == _TEST_TRIAL)
            for path, match in named
        ]

    def read(self, entry: Entry) -> Recording:
        return read_mat(entry.path)


class UTDMHADPose(UTDMHADSource):
    suffix = "skeleton"


class UTDMHADInertial(UTDMHADSource):
    suffix = "inertial"
