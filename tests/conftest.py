import os
from pathlib import Path

import pytest
from generated import write_utd

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Tests neither read nor fill the user's cache."""
    os.environ["OVHAR_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session")
def utd(tmp_path_factory):
    """Eight generated classes in UTD-MHAD's format."""
    return write_utd(tmp_path_factory.mktemp("utd"), classes=8, subjects=3, trials=(1, 2, 4))


@pytest.fixture(scope="session")
def small_run(utd):
    """Makes the config of a few quick epochs on `utd`, with classes 7 and 8 unseen."""

    def config(work_dir, name="paper/ovhar_utd_imu.py", **options):
        from ovhar_mm.workflows.config import load_config

        quick = {
            "data_root": str(utd),
            "split": [7, 8],
            "text_models": "small",
            "work_dir": str(work_dir),
            "randomness": {"seed": 0},
            "log_level": "ERROR",
            "validation.classes": 2,
            "train_dataloader.batch_size": 8,
            "train_cfg.max_epochs": 4,
            "train_cfg.val_interval": 2,
        }
        return load_config(ROOT / "configs" / name, quick | options)

    return config


@pytest.fixture(scope="session")
def inverter(tmp_path_factory):
    """A real vec2text inverter for the small preset's encoder, which knows eight sentences."""
    pytest.importorskip("vec2text")
    from typer.testing import CliRunner

    from ovhar_mm.cli.main import app

    folder = tmp_path_factory.mktemp("inverter")
    options = ["--text-models", "small", "--layers", "1", "--sentences", "8", "--updates", "120"]
    CliRunner().invoke(app, ["train-inverter", str(folder), *options], catch_exceptions=False)
    return folder


@pytest.fixture(scope="session")
def small_llm():
    from ovhar_mm.text.language_models import find_language_model
    from ovhar_mm.text.presets import PRESETS

    return find_language_model(PRESETS["small"].language_model)
