"""From a config's top-level settings to the experiment that they describe.

A plain variable in an MMEngine config is read once, when the file is parsed, so `--cfg-options`
would not reach the places that used it. These settings are looked up at run time instead.
"""

from pathlib import Path

from mmaction.registry import DATASETS
from mmengine.config import Config

from ovhar_mm.core.errors import unknown
from ovhar_mm.core.vocabulary import Activity, Vocabulary, class_key
from ovhar_mm.plugin.datasets import Experiment
from ovhar_mm.signal.preprocessing import Preprocessing


def experiment_of(cfg: Config, seed: int) -> Experiment:
    source_config = dict(cfg.dataset.to_dict(), root=str(Path(cfg.data_root).expanduser()))
    source = DATASETS.build(source_config)
    classes = source.classes()
    if cfg.get("classes"):
        classes = _redescribed(classes, Vocabulary.load(cfg.classes))
    preprocessing = cfg.get("preprocessing")
    return Experiment(
        source,
        source_config | {"root": str(source.root.resolve())},
        classes,
        source.split(cfg.get("split")),
        Preprocessing(**preprocessing) if preprocessing else None,
        cfg.validation.classes,
        cfg.validation.share,
        seed,
        cfg.get("shots", 0),
    )


def _redescribed(classes: Vocabulary, wording: Vocabulary) -> Vocabulary:
    """The dataset's classes in its own order, with the descriptions that `wording` has for them."""
    activities = {class_key(activity.name): activity for activity in classes}
    for new in wording:
        key = class_key(new.name)
        if key not in activities:
            raise unknown("class", new.name, classes.names)
        activities[key] = Activity(activities[key].name, new.descriptions)
    return Vocabulary(tuple(activities.values()))
