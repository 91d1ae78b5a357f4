_base_ = [
    "../_base_/datasets/ntu.py",
    "../_base_/backbones/2s_agcn.py",
    "../_base_/recipes/keypoints.py",
]

# One window holds NTU's longest clip.
preprocessing = dict(modality="skeleton", rate_hz=30, window_s=10, stride_s=5, channels="ntu25")
