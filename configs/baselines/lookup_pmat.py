# The paper's recipe on a dataset that the paper does not use.
_base_ = ["../_base_/datasets/pmat.py", "../_base_/recipes/paper.py"]

preprocessing = dict(modality="pressure", rate_hz=1, stride_s=20, grid=(32, 16))
model = dict(backbone=dict(in_channels=32 * 16))
