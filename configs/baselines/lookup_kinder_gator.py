# The paper's recipe on a dataset that the paper does not use.
_base_ = ["../_base_/datasets/kinder_gator.py", "../_base_/recipes/paper.py"]

preprocessing = dict(modality="skeleton", rate_hz=30, channels="kinect20")
model = dict(backbone=dict(in_channels=60, centre_joints=True))
