# Batches come whole from a cache on disk, so loader workers would only add copies.
_base_ = ["./runtime.py"]

train_dataloader = dict(
    batch_size=64,
    dataset=dict(type="WindowDataset", subset="train"),
    sampler=dict(type="DefaultSampler", shuffle=True),
    collate_fn=dict(type="whole_batch"),
)
val_dataloader = dict(
    batch_size=128,
    dataset=dict(type="WindowDataset", subset="val"),
    sampler=dict(type="DefaultSampler", shuffle=False),
    collate_fn=dict(type="whole_batch"),
)
test_dataloader = dict(
    batch_size=128,
    dataset=dict(type="WindowDataset", subset="test"),
    sampler=dict(type="DefaultSampler", shuffle=False),
    collate_fn=dict(type="whole_batch"),
)
