# The built-in `imu` model, corrected in closed form on the seen classes.
_base_ = ["./closed_form.py"]

preprocessing = dict(modality="imu", rate_hz=25)
model = dict(
    backbone=dict(type="InertialNet"),
    cls_head=dict(in_channels=292, sharpness=4.5, ridge=0.02, plain_weight=0.5, strength=0.6),
    pretrained="imu",
)
train_cfg = dict(windows=1000)
