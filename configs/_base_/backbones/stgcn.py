_base_ = ["mmaction::skeleton/stgcn/stgcn_8xb16-joint-u100-80e_ntu60-xsub-keypoint-3d.py"]

# No key may come from two bases, so all else is left to recipes/keypoints.py.
[_base_.pop(key) for key in set(_base_) - {"model", "test_pipeline"}]

model = dict(
    cls_head=dict(
        _delete_=True,
        type="EmbeddingHead",
        in_channels=256,
        pool="gcn",
        motion_space=True,
        loss=dict(type="EmbeddingContrastiveLoss"),
    )
)
