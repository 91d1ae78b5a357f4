_base_ = ["./lookup_pmat.py"]

refit = False
model = dict(
    backbone=dict(type="WindowMLP"), cls_head=dict(type="LanguageModelHead"), cuda_graph=False
)
train_dataloader = dict(batch_size=16)
train_cfg = dict(max_epochs=6, val_interval=3)
