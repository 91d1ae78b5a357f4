"""Kinder-Gator (Aloba et al., 2018): 58 actions by adults and children, as Kinect skeletons."""

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.recording import Recording
from ovhar_mm.core.splits import Entry
from ovhar_mm.core.vocabulary import class_key
from ovhar_mm.readers.datasets.source import DatasetSource
from ovhar_mm.readers.recording import read_recording

_TEST_PARTICIPANTS = ("934", "970", "644", "723")
_MISSPELT = {"climb and imaginary ladder": "climb an imaginary ladder"}


class KinderGator(DatasetSource):
    name = "kinder-gator"
    publisher = "https://init.cise.ufl.edu/projects-gallery/kids-pose-project/"

    def entries(self) -> list[Entry]:
        labels = {name: label for label, name in enumerate(self.classes().names)}
        entries = []
        # The number after the participant is the order of performance, not the class.
        for path, match in self.find_named(
            "POSE-p*.csv",
            r"p(\d+)_\d+-([^/]+)-\d+(?=\.csv$)",
            "POSE-p<participant>_<order>-<action>-<time>.csv",
        ):
            participant, action = match[1], class_key(match[2])
            label = labels.get(_MISSPELT.get(action, action))
            if label is None:
                raise OvharError(f"{path}: Kinder-Gator has no action {action!r}. Remove the file.")
            test = participant in _TEST_PARTICIPANTS
            entries.append(Entry(match[0], path, label, participant, test))
        return entries

    def read(self, entry: Entry) -> Recording:
        return read_recording(entry.path)
