"""All that a model needs beside its weights. Checkpoints and exported bundles both carry it."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.vocabulary import Vocabulary
from ovhar_mm.decoders.calibration import Calibration
from ovhar_mm.signal.preprocessing import Preprocessing
from ovhar_mm.text.encoders import SentenceEncoder
from ovhar_mm.text.space import TextSpace

FORMAT = 1


@dataclass(frozen=True)
class ModelCard:
    """`preprocessing` is None for a model trained on a stock MMAction2 pipeline. `classes` are
    the candidates when the user gives none. `fingerprint` is the text encoder's, at training."""

    preprocessing: Preprocessing | None
    space: TextSpace
    fingerprint: tuple[float, ...]
    classes: Vocabulary
    calibration: Calibration

    def check_space(self, space: TextSpace) -> None:
        """Refuse another space: equal widths would give wrong answers and no error."""
        same_weights = np.allclose(space.encoder.fingerprint(), self.fingerprint, atol=1e-3)
        if not same_weights or space.motion != self.space.motion:
            raise OvharError(
                f"Text encoder mismatch: the model was trained on {self.space}, and {space} gives "
                "other embeddings. Use the text_models that it was trained with, or train again."
            )

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "preprocessing": self.preprocessing and asdict(self.preprocessing),
            "encoder": asdict(self.space.encoder),
            "motion_space": self.space.motion,
            "fingerprint": list(self.fingerprint),
            "classes": self.classes.to_dict(),
            "calibration": asdict(self.calibration),
        }

    @classmethod
    def from_dict(cls, data: Mapping[str, Any], source: str) -> "ModelCard":
        try:
            if data["format"] > FORMAT:
                raise OvharError(f"{source} is in model format {data['format']}. Upgrade ovhar_mm.")
            return cls(
                data["preprocessing"] and Preprocessing(**data["preprocessing"]),
                TextSpace(SentenceEncoder(**data["encoder"]), data["motion_space"]),
                tuple(data["fingerprint"]),
                Vocabulary.from_data(data["classes"], source)
                if data["classes"]
                else Vocabulary(()),
                Calibration(**data["calibration"]),
            )
        except (KeyError, TypeError) as error:
            raise OvharError(
                f"{source} is damaged or is not an ovhar_mm model ({error!r}). Give a checkpoint "
                "from training, or a folder from `ovhar export`."
            ) from error
