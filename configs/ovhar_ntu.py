_base_ = ["./_base_/datasets/ntu.py", "./_base_/recipes/skeleton.py"]
