# A frozen built-in model, and a correction that is fitted with no gradient step. The fit
# calibrates itself by cross-validation, so no class or subject is set aside.
_base_ = ["../windows.py"]

text_models = "default"
validation = dict(classes=0, share=0.0)

model = dict(
    type="WindowRecognizer",
    cls_head=dict(type="KernelHead", motion_space=True),
)

train_cfg = dict(type="KernelFitLoop")
optim_wrapper = dict(optimizer=dict(type="SGD", lr=0.0))  # the Runner insists on one
val_cfg = val_dataloader = val_evaluator = None
