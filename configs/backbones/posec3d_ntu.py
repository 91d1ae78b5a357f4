_base_ = [
    "../_base_/datasets/ntu_2d.py",
    "../_base_/backbones/posec3d.py",
    "../_base_/recipes/keypoints.py",
]

train_cfg = dict(max_epochs=240, val_interval=10)
