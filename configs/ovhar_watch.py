# What `ovhar demo` runs. The recordings come with seglearn, so `data_root` is not read.
_base_ = ["./_base_/recipes/imu.py"]

data_root = "."
split = "demo"
text_models = "small"
dataset = dict(type="SeglearnWatch")
