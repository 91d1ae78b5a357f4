_base_ = ["../paper/ovhar_pimesh_pressure.py"]

validation = dict(classes=0)
refit = False
model = dict(cls_head=dict(type="ClosedSetHead"))
