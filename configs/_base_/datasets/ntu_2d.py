data_root = "data/skeleton"  # holds ntu120_2d.pkl or ntu60_2d.pkl
split = "paper"  # or synse_55_5, synse_48_12, synse_110_10, synse_96_24
dataset = dict(type="NTU2D")
