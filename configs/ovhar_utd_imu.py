_base_ = ["./_base_/datasets/utd_imu.py", "./_base_/recipes/imu.py"]
