_base_ = ["../_base_/datasets/ntu.py", "../_base_/recipes/paper.py"]

preprocessing = dict(modality="skeleton", rate_hz=30, channels="ntu25")
# Run once on each window and cached, for training too.
test_pipeline = [dict(type="PreNormalize3D")]
model = dict(backbone=dict(in_channels=75))
