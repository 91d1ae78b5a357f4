data_root = "data/pimesh"
split = "paper"  # the paper names no postures: see docs/datasets.md, or list the unseen ones
dataset = dict(type="PIMeshPressure", classes=None, seen=None, rate_hz=15)
