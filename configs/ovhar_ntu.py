_base_ = ["./_base_/datasets/ntu.py", "./_base_/recipes/skeleton.py"]

train_cfg = dict(windows=2880)  # 40 of each of the paper's seen classes
