_base_ = [
    "../_base_/datasets/pimesh_smpl.py",
    "../_base_/backbones/stgcnpp.py",
    "../_base_/recipes/keypoints.py",
]

layout = "smpl24"  # or your own, as {joint: its parent}

preprocessing = dict(modality="skeleton", rate_hz=15, channels=layout)
model = dict(backbone=dict(type="GCNOnLayout", network="STGCN", layout=layout))
test_pipeline = [
    dict(type="AlignSkeleton", layout=layout),
    dict(type="SkeletonStreams", layout=layout, feats=["j"]),
    dict(type="UniformSampleFrames", clip_len=8, num_clips=2, test_mode=True),
    dict(type="PoseDecode"),
    dict(type="FormatGCNInput", num_person=1),
    dict(type="PackActionInputs"),
]
