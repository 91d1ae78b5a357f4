import re

from typer.testing import CliRunner

from ovhar_mm.cli.main import app


def test_the_demo_recognises_held_out_exercises(tmp_path):
    result = CliRunner().invoke(app, ["demo", "--out", str(tmp_path)], catch_exceptions=False)
    assert float(re.findall(r"unseen exercises: (\S+)", result.stdout)[0]) > 0.6
    assert "100%" in result.stderr
    assert (tmp_path / "run1/confusion.png").read_bytes().startswith(b"\x89PNG")
