"""Registries for what MMAction2 has none for. All else goes into `mmaction.registry`."""

from mmengine.registry import Registry

DECODERS = Registry("decoder")
LANGUAGE_MODELS = Registry("language model")
