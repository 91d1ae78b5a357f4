# MMAction2's schedule for skeleton backbones, on clips served one at a time. A config adds a
# backbone from ../backbones. Training and validation use `test_pipeline` on one clip, unless the
# config has a `train_pipeline` and a `val_pipeline`.
_base_ = ["../runtime.py"]

text_models = "default"
validation = dict(classes=3, share=0.1)

train_cfg = dict(type="EpochBasedTrainLoop", max_epochs=80, val_interval=5)
# MMAction2's SGD at 0.1 is tuned for a classifier, and stalls an embedding head.
optim_wrapper = dict(optimizer=dict(type="AdamW", lr=1e-3, weight_decay=0.05))
param_scheduler = [dict(type="CosineAnnealingLR", by_epoch=True, convert_to_iter_based=True)]

train_dataloader = dict(
    batch_size=16,
    num_workers=2,
    dataset=dict(type="KeypointDataset", subset="train"),
    sampler=dict(type="DefaultSampler", shuffle=True),
)
val_dataloader = dict(
    batch_size=16,
    num_workers=2,
    dataset=dict(type="KeypointDataset", subset="val"),
    sampler=dict(type="DefaultSampler", shuffle=False),
)
test_dataloader = dict(
    batch_size=1,
    num_workers=2,
    dataset=dict(type="KeypointDataset", subset="test"),
    sampler=dict(type="DefaultSampler", shuffle=False),
    collate_fn=dict(type="equal_clips"),
)
