_base_ = ["./_base_/datasets/pimesh_smpl.py", "./_base_/recipes/skeleton.py"]
