# The runner looks these up at run time, as it does `data_root`, `split` and `text_models`.
classes = None  # a classes file whose descriptions replace the shipped ones
decoder = None  # lookup, phrases or vec2text; by default vec2text where there is an inverter
decoder_options = dict()  # vec2text's: steps, beam_width, batch_size, timeout_s
inverter = None  # in place of the preset's: gtr-base-st, gtr-base or a folder
language_model = None  # in place of the preset's: a hub name, a folder or MODEL@URL

custom_imports = dict(imports=["ovhar_mm.plugin"])
default_scope = "mmaction"
runner_type = "OpenVocabRunner"

val_cfg = dict(type="ValLoop")
test_cfg = dict(type="TestLoop")
val_evaluator = dict(type="ValidationMetric")
test_evaluator = dict(type="OpenVocabMetric")

default_hooks = dict(
    open_vocab=dict(type="OpenVocabHook"),
    checkpoint=dict(type="KeepBestHook"),
    logger=dict(type="LoggerHook", interval=100, ignore_last=False),
)
env_cfg = dict(
    cudnn_benchmark=False,
    mp_cfg=dict(mp_start_method="fork", opencv_num_threads=0),
    dist_cfg=dict(backend="nccl"),
)
log_processor = dict(type="LogProcessor", window_size=20, by_epoch=True)
log_level = "INFO"
load_from = None
resume = False
