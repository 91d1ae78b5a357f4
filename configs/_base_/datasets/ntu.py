data_root = "data/skeleton"  # holds ntu120_3d.pkl, ntu60_3d.pkl or .skeleton files
split = "paper"  # or synse_55_5, synse_48_12, synse_110_10, synse_96_24
dataset = dict(type="NTU")
