data_root = "data/pmatdata"
split = "fixed"  # or random1 to random10
dataset = dict(type="PmatData")
