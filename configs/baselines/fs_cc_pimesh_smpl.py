_base_ = ["./closed_set_pimesh_smpl.py"]

shots = 5
shot_epochs = 50
