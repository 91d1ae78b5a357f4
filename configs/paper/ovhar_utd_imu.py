_base_ = ["../_base_/datasets/utd_imu.py", "../_base_/recipes/paper.py"]

preprocessing = dict(
    modality="imu",
    rate_hz=50,
    channels=["acc_x", "acc_y", "acc_z", "gyro_x", "gyro_y", "gyro_z"],
)
model = dict(backbone=dict(in_channels=6, kernel=9, pool=10))
