data_root = "data/utd-mhad"
split = "paper"
dataset = dict(type="UTDMHADInertial")
