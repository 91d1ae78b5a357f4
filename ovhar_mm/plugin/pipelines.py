"""A config's MMAction2 pipelines. `test_pipeline` is the one that a checkpoint keeps."""

from collections.abc import Mapping, Sequence
from typing import Any

from mmengine.config import Config

Pipeline = Sequence[Mapping[str, Any]]
_SAMPLER = "UniformSampleFrames"


def pipeline_of(cfg: Config, subset: str) -> list[dict[str, Any]]:
    """`<subset>_pipeline`; without one, `test_pipeline` on a single clip, which training draws at
    random. So a stream or a layout is changed in one place."""
    own = cfg.get(f"{subset}_pipeline")
    steps = [without_scope(step) for step in own or cfg.get("test_pipeline") or ()]
    for step in steps:
        if not own and step["type"] == _SAMPLER:
            step.update(num_clips=1, test_mode=subset != "train")
    return steps


def without_scope(config: Any) -> Any:
    """Plain data, less the marks that MMEngine leaves on what came from `mmaction::`."""
    if isinstance(config, Mapping):
        return {key: without_scope(value) for key, value in config.items() if key != "_scope_"}
    if isinstance(config, list | tuple):
        return type(config)(map(without_scope, config))
    return config


def input_steps(pipeline: Pipeline) -> list[Mapping[str, Any]]:
    """The steps that give a network's input its meaning. How frames are drawn is free to change."""
    return [step for step in pipeline if step["type"] not in (_SAMPLER, "PackActionInputs")]
