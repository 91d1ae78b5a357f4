# The built-in `imu` model, corrected in closed form on the seen classes.
_base_ = ["./closed_form.py"]

preprocessing = dict(modality="imu", rate_hz=25)
model = dict(
    backbone=dict(type="InertialNet"),
    cls_head=dict(in_channels=292, sharpness=6.0, ridge=0.02, plain_weight=0.5),
    pretrained="imu",
)
train_cfg = dict(windows=1000)
