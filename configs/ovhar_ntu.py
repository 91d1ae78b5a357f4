_base_ = ["./_base_/datasets/ntu.py", "./_base_/recipes/skeleton.py"]

train_cfg = dict(windows=2880)  # 40 of each of the paper's seen classes

train_cfg = dict(windows=4000)  # some 55 a class
