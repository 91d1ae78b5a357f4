_base_ = ["../_base_/datasets/pimesh_smpl.py", "../_base_/recipes/paper.py"]

preprocessing = dict(modality="skeleton", rate_hz=15, channels="smpl24")
model = dict(backbone=dict(in_channels=72, centre_joints=True))
