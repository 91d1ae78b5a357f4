# The paper's recipe on a dataset that the paper does not use.
_base_ = ["../_base_/datasets/dsads.py", "../_base_/recipes/paper.py"]

preprocessing = dict(modality="imu", rate_hz=25)
model = dict(backbone=dict(in_channels=5 * 7))
