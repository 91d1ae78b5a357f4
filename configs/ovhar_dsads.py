_base_ = ["./_base_/datasets/dsads.py", "./_base_/recipes/imu.py"]
