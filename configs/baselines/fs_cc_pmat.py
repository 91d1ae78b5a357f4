_base_ = ["./closed_set_pmat.py"]

shots = 5
shot_epochs = 50
