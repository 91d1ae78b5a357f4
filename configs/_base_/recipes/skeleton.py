# The built-in `skeleton` model, corrected in closed form on the seen classes.
_base_ = ["./closed_form.py"]

preprocessing = dict(modality="skeleton", rate_hz=12.5)
model = dict(backbone=dict(type="SkeletonNet"), pretrained="skeleton")
