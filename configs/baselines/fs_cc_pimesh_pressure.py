_base_ = ["./closed_set_pimesh_pressure.py"]

shots = 5
shot_epochs = 50
