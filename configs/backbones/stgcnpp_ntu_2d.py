_base_ = [
    "../_base_/datasets/ntu_2d.py",
    "../_base_/backbones/stgcnpp.py",
    "../_base_/recipes/keypoints.py",
]

# COCO-17 keypoints in pixels, with their scores as the third channel.
model = dict(backbone=dict(graph_cfg=dict(layout="coco")))
_base_.test_pipeline[:2] = [
    dict(type="PreNormalize2D"),
    dict(type="GenSkeFeat", dataset="coco", feats=["j"]),
]
