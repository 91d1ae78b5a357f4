_base_ = ["../paper/ovhar_utd_imu.py"]

validation = dict(classes=0)
refit = False
model = dict(cls_head=dict(type="ClosedSetHead"))
