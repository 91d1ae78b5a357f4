_base_ = ["./_base_/datasets/pimesh_pressure.py", "./_base_/recipes/pressure.py"]
