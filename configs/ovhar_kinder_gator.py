_base_ = ["./_base_/datasets/kinder_gator.py", "./_base_/recipes/skeleton.py"]
