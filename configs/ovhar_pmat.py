_base_ = ["./_base_/datasets/pmat.py", "./_base_/recipes/pressure.py"]
