"""Plain PyTorch networks over windows and their masks."""
