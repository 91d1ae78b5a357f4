_base_ = ["../_base_/datasets/pimesh_pressure.py", "../_base_/recipes/paper.py"]

preprocessing = dict(modality="pressure", rate_hz=15, grid=(56, 40))
model = dict(backbone=dict(in_channels=56 * 40))
