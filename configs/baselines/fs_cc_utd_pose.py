_base_ = ["./closed_set_utd_pose.py"]

shots = 5
shot_epochs = 50
