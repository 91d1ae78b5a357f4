# The built-in `pressure` model, corrected in closed form on the seen classes and their mirror
# images. Maps are as seen from above, head end first.
_base_ = ["./closed_form.py"]

preprocessing = dict(modality="pressure", rate_hz=1, window_s=4, stride_s=2, grid=(32, 16))
model = dict(
    backbone=dict(type="PressureNet"),
    cls_head=dict(in_channels=192, ridge=0.03, plain_weight=1.0),
    pretrained="pressure",
)
train_cfg = dict(mirror=True)
