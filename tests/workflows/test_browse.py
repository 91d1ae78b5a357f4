import sys

import pytest
from generated import ntu_clips, write_ntu, write_pimesh, write_pmatdata

from ovhar_mm.core.errors import OvharError
from ovhar_mm.workflows.browse import browse, main
from ovhar_mm.workflows.config import CONFIGS, load_config


def test_each_class_is_drawn_with_its_place_in_the_split(small_run, tmp_path):
    assert browse(small_run(tmp_path), tmp_path / "page.html", per_class=3) == []
    page = (tmp_path / "page.html").read_text()
    assert (page.count("<section"), page.count("<figure>"), page.count(">unseen<")) == (8, 24, 2)
    browse(small_run(tmp_path), tmp_path / "page.html", subset="train")
    assert ">unseen<" not in (tmp_path / "page.html").read_text()


def test_both_people_are_drawn(tmp_path):
    options = {"data_root": str(write_ntu(tmp_path, ntu_clips([55], 1))), "split": "all"}
    browse(load_config(CONFIGS / "paper/ovhar_ntu.py", options), tmp_path / "page.html")
    assert (tmp_path / "page.html").read_text().count("<svg") == 2


def test_names_stay_text_and_only_a_page_is_written(tmp_path):
    options = {"data_root": str(write_pimesh(tmp_path, ["<i>a", "b"], [1])), "split": "all"}
    cfg = load_config(CONFIGS / "paper/ovhar_pimesh_pressure.py", options)
    browse(cfg, tmp_path / "page.html")
    assert "&lt;i&gt;a" in (tmp_path / "page.html").read_text()
    with pytest.raises(OvharError, match=r"\.html"):
        browse(cfg, tmp_path / "postures.xlsx")


def test_a_bad_file_is_named_and_the_rest_are_drawn(tmp_path, monkeypatch):
    (write_pmatdata(tmp_path, 3, 1) / "experiment-i/S1/2.txt").write_text("1\t2\n")
    arguments = [CONFIGS / "baselines/lookup_pmat.py", "--out", tmp_path / "page.html"]
    arguments += ["--cfg-options", f"data_root={tmp_path}"]
    monkeypatch.setattr(sys, "argv", ["browse", *map(str, arguments)])
    with pytest.raises(SystemExit, match=r"2\.txt, row 1"):
        main()
    assert (tmp_path / "page.html").read_text().count("<figure>") == 2
