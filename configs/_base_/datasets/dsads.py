data_root = "data/dsads"
split = "random1"  # to random4
dataset = dict(type="DSADS")
