# For signals that no built-in model takes: the paper's network, from scratch, on named channels.
# A config adds `preprocessing` and the backbone's `in_channels`.
_base_ = ["./paper.py"]

text_models = "default"
validation = dict(classes=0, share=0.2)
refit = False

model = dict(cls_head=dict(first_description=False))
train_dataloader = dict(batch_size=16)
train_cfg = dict(max_epochs=100)
optim_wrapper = dict(optimizer=dict(lr=3e-3))
param_scheduler = [dict(type="ExponentialLR", gamma=0.98)]
