# The paper's recipe: Conv-BiLSTM, MSE against one sentence a class, 300 epochs from a rate of
# 1e-3 with decay and early stopping, and no calibration. A config adds `preprocessing` and
# the backbone's `in_channels`.
_base_ = ["../windows.py"]

text_models = "paper"
validation = dict(classes=3, share=0.1)
refit = True  # then train on all seen classes, as the paper does, for the epochs that proved best

model = dict(
    type="WindowRecognizer",
    backbone=dict(type="ConvBiLSTM"),
    cls_head=dict(type="EmbeddingHead", in_channels=128, first_description=True),
    cuda_graph=True,
)

train_cfg = dict(type="EpochBasedTrainLoop", max_epochs=300, val_interval=5)
optim_wrapper = dict(optimizer=dict(type="Adam", lr=1e-3))
param_scheduler = [dict(type="ExponentialLR", gamma=0.99)]
default_hooks = dict(checkpoint=dict(patience=8))
val_evaluator = dict(calibrate=False)
# Left to its heuristics, cuDNN takes an FFT for this convolution, which costs ten steps' time.
env_cfg = dict(cudnn_benchmark=True)
