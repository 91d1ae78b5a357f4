import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch
from generated import ntu_clips, skeleton, write_ntu_raw

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.layouts import LAYOUTS
from ovhar_mm.plugin.checkpoint import read_checkpoint
from ovhar_mm.plugin.pipelines import pipeline_of, without_scope
from ovhar_mm.runtime.recogniser import Recogniser
from ovhar_mm.workflows.config import CONFIGS, load_config
from ovhar_mm.workflows.export import convert_checkpoint
from ovhar_mm.workflows.test import evaluate
from ovhar_mm.workflows.train import train

SMALL_GCN = {
    "model.backbone.num_stages": 2,
    "model.backbone.base_channels": 24,
    "model.cls_head.in_channels": 24,
    "test_pipeline.2.clip_len": 8,
    "test_pipeline.2.num_clips": 3,
    **{f"{subset}_dataloader.num_workers": 0 for subset in ("train", "val", "test")},
}
LONG_CLIP = "S001C001P001R001A014"


@pytest.fixture(scope="module")
def ntu(tmp_path_factory):
    clips = ntu_clips([1, 2, 3, 4, 14, 61])
    clips[LONG_CLIP] = skeleton(14, 320, "ntu25", np.random.default_rng(0))[None]
    clips[LONG_CLIP][:, 100:104] = 0
    return write_ntu_raw(tmp_path_factory.mktemp("ntu"), clips)


@pytest.fixture(scope="module")
def ntu_run(small_run, ntu):
    def config(work_dir, name="backbones/stgcnpp_ntu.py", **options):
        base = {"data_root": str(ntu), "split": "paper", "train_cfg.max_epochs": 2}
        small = SMALL_GCN if name.startswith("backbones") else {}
        return small_run(work_dir, name, **(base | small | options))

    return config


@pytest.fixture(scope="module")
def checkpoint(ntu_run, tmp_path_factory):
    return train(ntu_run(tmp_path_factory.mktemp("stgcnpp")))


def assert_export_agrees(cfg, checkpoint, path_of):
    """The exported model gives every test recording the test tool's class and score."""
    report = evaluate(cfg, checkpoint)
    model = Recogniser([convert_checkpoint(checkpoint)], reject=False, describe=False)
    for tested in report["predictions"]:
        scores = model(path_of(tested["recording"])).scores
        assert scores[tested["label"]] == pytest.approx(tested["score"], abs=1e-4)


@pytest.mark.parametrize(
    "name",
    ["backbones/stgcnpp_ntu_bone_motion.py", "backbones/2s_agcn_ntu.py", "paper/ovhar_ntu.py"],
)
def test_stock_pipelines_export_with_the_same_scores(ntu_run, ntu, tmp_path, name):
    cfg = ntu_run(tmp_path, name)
    assert_export_agrees(cfg, train(cfg), lambda clip: next(ntu.rglob(f"{clip}.skeleton")))


def test_a_layout_of_ones_own_trains_and_exports(small_run, utd, tmp_path):
    own = {
        "ShoulderRight": "ShoulderRight",
        "ElbowRight": "ShoulderRight",
        "WristRight": "ElbowRight",
    }
    options = {"model.backbone.in_channels": 6, "test_pipeline.1.feats": ["b", "jm"]}
    cfg = small_run(tmp_path, "backbones/stgcnpp_utd_pose.py", **SMALL_GCN, **options)
    cfg.train_cfg.max_epochs = 1
    cfg.preprocessing.channels = cfg.model.backbone.layout = own
    cfg.test_pipeline[0].layout = cfg.test_pipeline[1].layout = own
    assert_export_agrees(cfg, train(cfg), lambda trial: utd / f"Skeleton/{trial}_skeleton.mat")


def test_ntu_trains_on_mmaction2s_own_backbone_and_pipelines():
    from mmengine.hub import get_config

    ours = load_config(CONFIGS / "backbones/stgcnpp_ntu.py")
    stock = get_config(
        "mmaction::skeleton/stgcnpp/stgcnpp_8xb16-joint-u100-80e_ntu60-xsub-keypoint-3d.py"
    )
    stock.train_pipeline[2].update(num_clips=1, test_mode=False)
    assert without_scope(ours.model.backbone) == without_scope(stock.model.backbone)
    for subset in ("train", "val", "test"):
        assert pipeline_of(ours, subset) == pipeline_of(stock, subset)


def test_a_partner_reaches_the_pipeline_as_zeros_while_out_of_sight(ntu_run, tmp_path):
    from ovhar_mm.plugin.keypoints import KeypointDataset
    from ovhar_mm.plugin.settings import experiment_of

    clips = ntu_clips([55], subjects=1)
    (bodies,) = clips.values()
    bodies[1, :10] = 0
    cfg = ntu_run(tmp_path, data_root=str(write_ntu_raw(tmp_path, clips)), split=[55])
    pack = [{"type": "PackActionInputs", "_scope_": "mmaction"}]
    keypoint = KeypointDataset(experiment_of(cfg, 0), "test", pack)[0]["inputs"].numpy()
    assert keypoint.shape == bodies.shape and not keypoint[1, :11].any()
    np.testing.assert_allclose(keypoint[:, 11:], bodies[:, 11:], atol=0.03)


def test_mmaction2s_own_tools_train_and_test(checkpoint, tmp_path):
    import mmaction

    tools = Path(mmaction.__file__).parent / ".mim/tools"
    config = checkpoint.with_name("stgcnpp_ntu.py")
    flags = ["--work-dir", tmp_path, "--cfg-options", "log_level=INFO"]
    runs = [[tools / "train.py", config], [tools / "test.py", config, tmp_path / "best.pth"]]
    # One fresh process runs both, since most of its time goes into importing.
    code = "import runpy, sys\nfor sys.argv in {}: runpy.run_path(sys.argv[0], run_name='__main__')"
    code = code.format([list(map(str, run + flags)) for run in runs])
    assert "unseen_macro_f1" in subprocess.check_output([sys.executable, "-c", code], text=True)


def test_init_recognizer_scores_every_class(checkpoint):
    from mmaction.apis import inference_recognizer, init_recognizer

    model = init_recognizer(checkpoint.with_name("stgcnpp_ntu.py"), str(checkpoint), "cpu")
    joints = skeleton(1, 30, "ntu25", np.random.default_rng(0))
    sample = inference_recognizer(model, {"keypoint": joints[None], "total_frames": 30})
    assert sample.pred_score.shape == (120,) and sample.pred_score.isfinite().all()


def test_an_exported_gcn_predicts_without_mmaction_or_torch(checkpoint, ntu, tmp_path):
    convert_checkpoint(checkpoint).save(tmp_path / "model")
    code = (
        "import json, sys, ovhar_mm; ovhar_mm.load(sys.argv[1])(sys.argv[2]); "
        "print(json.dumps([name for name in ('mmaction', 'torch') if name in sys.modules]))"
    )
    command = [sys.executable, "-c", code, tmp_path / "model", next(ntu.rglob("*.skeleton"))]
    assert json.loads(subprocess.check_output(command, text=True)) == []


@pytest.fixture
def stock_checkpoint(ntu_run, tmp_path):
    """As MMAction2 publishes them: the same backbone under a 60-class head."""
    from mmaction.registry import MODELS

    head = {"type": "GCNHead", "num_classes": 60, "in_channels": 24}
    model = MODELS.build(dict(ntu_run(tmp_path).model, cls_head=head))
    torch.save({"state_dict": model.state_dict(), "meta": {}}, tmp_path / "stock.pth")
    return tmp_path / "stock.pth"


@pytest.mark.parametrize("route", ["load_from", "model.backbone.init_cfg"])
def test_a_pretrained_backbone_is_loaded(ntu_run, stock_checkpoint, tmp_path, route):
    path = str(stock_checkpoint)
    init = {"type": "Pretrained", "checkpoint": path, "prefix": "backbone."}
    options = {route: path if route == "load_from" else init, "optim_wrapper.optimizer.lr": 0.0}
    best = train(ntu_run(tmp_path / "run", **options))
    key = "backbone.gcn.1.gcn.conv.weight"
    assert torch.equal(*(read_checkpoint(p)["state_dict"][key] for p in (best, path)))
    stock_checkpoint.unlink()
    assert convert_checkpoint(best).network.width == 3 * len(LAYOUTS["ntu25"].joints)


def test_weights_of_another_architecture_are_refused(ntu_run, stock_checkpoint, tmp_path):
    cfg = ntu_run(tmp_path / "run", "backbones/stgcn_ntu.py", load_from=str(stock_checkpoint))
    with pytest.raises(OvharError, match="another backbone"):
        train(cfg)


def test_testing_on_another_stream_is_refused(ntu_run, checkpoint, tmp_path):
    with pytest.raises(OvharError, match="another test_pipeline"):
        evaluate(ntu_run(tmp_path, "backbones/stgcnpp_ntu_bone.py"), checkpoint)


def test_a_batch_is_never_padded_with_blank_clips(ntu_run, checkpoint, tmp_path):
    with pytest.raises(OvharError, match="unequal numbers of windows"):
        evaluate(ntu_run(tmp_path, **{"test_dataloader.batch_size": 16}), checkpoint)


@pytest.mark.parametrize("part", ["pipeline", "backbone"])
def test_names_in_a_checkpoint_are_never_called(checkpoint, tmp_path, part):
    stored = read_checkpoint(checkpoint)
    call = {"type": "os.mkdir", "path": str(tmp_path / "ran")}
    stored["meta"][part] = call if part == "backbone" else [call, *stored["meta"]["pipeline"]]
    torch.save(stored, tmp_path / "edited.pth")
    with pytest.raises(OvharError, match=r"'os\.mkdir', which cannot be exported"):
        convert_checkpoint(tmp_path / "edited.pth")
    assert not (tmp_path / "ran").exists()
