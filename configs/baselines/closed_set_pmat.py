_base_ = ["./lookup_pmat.py"]

validation = dict(classes=0)
refit = False
model = dict(cls_head=dict(type="ClosedSetHead"))
