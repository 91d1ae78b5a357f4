# The built-in `imu` model, corrected in closed form on the seen classes.
_base_ = ["./closed_form.py"]

preprocessing = dict(modality="imu", rate_hz=25)
model = dict(backbone=dict(type="InertialNet"), pretrained="imu")
