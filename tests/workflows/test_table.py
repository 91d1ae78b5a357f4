import sys

import pytest
from generated import write_utd

from ovhar_mm.workflows import table


def test_the_table_resumes_and_shows_what_was_not_run(tmp_path, monkeypatch):
    write_utd(tmp_path / "data/utd-mhad")
    out = tmp_path / "out"

    def run(seeds, epochs=1):
        flags = f"--datasets utd_imu ntu --methods lookup --splits fixed --seeds {seeds}"
        options = f"--cfg-options text_models=small train_cfg.max_epochs={epochs}"
        folders = ["--data-dir", str(tmp_path / "data"), "--out", str(out)]
        monkeypatch.setattr(sys, "argv", ["table.py", *folders, *flags.split(), *options.split()])
        table.main()

    run(seeds=1)
    first = out / "utd_imu/lookup/paper-seed0/best.pth"
    written = first.stat().st_mtime_ns
    run(seeds=2)
    assert first.stat().st_mtime_ns == written
    imu, ntu = (out / "table.md").read_text(encoding="utf-8").splitlines()[2:4]
    assert "±" in imu and imu.endswith("(2) | 0.272 | 0.167 |")
    assert ntu.startswith("| ntu | lookup | not run |")
    assert (out / "table.png").read_bytes().startswith(b"\x89PNG")
    with pytest.raises(SystemExit, match="runs failed"):
        run(seeds=1, epochs=2)
