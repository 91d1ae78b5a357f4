# Pressure maps of any size, in data_root/<posture>/<recording>.
_base_ = ["./_base_/recipes/pressure.py"]

data_root = "data/mat"
split = "all"  # or the postures to leave unseen
# Files that hold a frame a row need the shape too, as in mat_shape="48x24".
dataset = dict(type="RecordingFolder", reading=dict(modality="pressure", rate_hz=1, mat_shape=None))
