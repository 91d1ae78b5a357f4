_base_ = ["./stgcnpp_ntu.py"]

_base_.test_pipeline[1].feats = ["bm"]
