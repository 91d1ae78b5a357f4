import numpy as np
import pytest

from ovhar_mm.core.layouts import BODY
from ovhar_mm.core.recording import Recording
from ovhar_mm.signal.motion import is_still
from ovhar_mm.signal.preprocessing import Preprocessing

TIMES = np.arange(150) / 30


@pytest.mark.parametrize("rate_hz", [12.5, 30])
@pytest.mark.parametrize("beat_hz", [2.5, 4])
def test_a_small_clap_is_motion_and_a_trackers_jitter_is_not(rate_hz, beat_hz):
    steps, rng = Preprocessing("skeleton", rate_hz), np.random.default_rng(0)

    def still(joints):
        recording = Recording("skeleton", joints, TIMES, BODY.joints)
        return is_still(steps.frames(recording).values, steps)

    jitter = rng.normal(0, 0.008, (len(TIMES), len(BODY.joints), 3))
    clap = jitter / 4
    clap[:, BODY.joints.index("left_wrist"), 0] += 0.025 * np.sin(2 * np.pi * beat_hz * TIMES)
    assert still(jitter) and not still(clap)
