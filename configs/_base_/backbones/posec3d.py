_base_ = ["mmaction::skeleton/posec3d/slowonly_r50_8xb16-u48-240e_ntu60-xsub-keypoint.py"]

# No key may come from two bases, so all else is left to recipes/keypoints.py.
[_base_.pop(key) for key in set(_base_) - {"model"} if not key.endswith("_pipeline")]

model = dict(
    cls_head=dict(
        _delete_=True,
        type="EmbeddingHead",
        in_channels=512,
        pool="video",
        motion_space=True,
        loss=dict(type="EmbeddingContrastiveLoss"),
        dropout=0.5,
    )
)
