data_root = "data/kinder-gator"
split = "random1"  # to random3
dataset = dict(type="KinderGator")
