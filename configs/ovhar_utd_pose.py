_base_ = ["./_base_/datasets/utd_pose.py", "./_base_/recipes/skeleton.py"]
