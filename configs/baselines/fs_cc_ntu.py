_base_ = ["./closed_set_ntu.py"]

shots = 5
shot_epochs = 50
