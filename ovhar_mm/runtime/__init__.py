"""Inference on an exported model, with neither torch nor MMAction2."""
