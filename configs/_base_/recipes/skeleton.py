# The built-in `skeleton` model, corrected in closed form on the seen classes.
_base_ = ["./closed_form.py"]

preprocessing = dict(modality="skeleton", rate_hz=12.5)
model = dict(
    backbone=dict(type="SkeletonNet"),
    cls_head=dict(in_channels=256, sharpness=5.0, ridge=0.01, plain_weight=1.0),
    pretrained="skeleton",
)
train_cfg = dict(windows=1500)
