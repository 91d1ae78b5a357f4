_base_ = [
    "../_base_/datasets/utd_pose.py",
    "../_base_/backbones/stgcnpp.py",
    "../_base_/recipes/keypoints.py",
]

layout = "kinect20"  # or your own, as {joint: its parent}

preprocessing = dict(modality="skeleton", rate_hz=30, channels=layout)
model = dict(backbone=dict(type="GCNOnLayout", network="STGCN", layout=layout))
test_pipeline = [
    dict(type="AlignSkeleton", layout=layout),
    dict(type="SkeletonStreams", layout=layout, feats=["j"]),
    dict(type="UniformSampleFrames", clip_len=16, num_clips=4, test_mode=True),
    dict(type="PoseDecode"),
    dict(type="FormatGCNInput", num_person=1),
    dict(type="PackActionInputs"),
]

# Short, so that it trains in minutes on a CPU.
train_cfg = dict(max_epochs=16, val_interval=4)
