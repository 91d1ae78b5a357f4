_base_ = ["../paper/ovhar_utd_imu.py"]

refit = False
model = dict(
    backbone=dict(_delete_=True, type="WindowMLP", in_channels=6),
    cls_head=dict(type="LanguageModelHead"),
    cuda_graph=False,
)
train_dataloader = dict(batch_size=16)
train_cfg = dict(max_epochs=6, val_interval=3)
