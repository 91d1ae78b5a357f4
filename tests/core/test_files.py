import os
from pathlib import Path

import pytest

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.files import atomic_path, stamps


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_keeps_the_old_file_and_leaves_nothing(tmp_path):
    target = tmp_path / "best.pth"
    target.write_text("old")
    with pytest.raises(OvharError, match=r"best\.pth: No space"), atomic_path(target) as partial:
        partial.symlink_to("/dev/full")
        partial.write_text("new")
    assert target.read_text() == "old"
    assert list(tmp_path.iterdir()) == [target]


def test_stamps_see_an_edit_that_keeps_size_and_date(tmp_path):
    path = tmp_path / "clip.csv"
    path.write_text("1")
    before, stat = stamps([path]), path.stat()
    while path.stat().st_ctime_ns == stat.st_ctime_ns:
        path.write_text("2")
    os.utime(path, ns=(stat.st_atime_ns, stat.st_mtime_ns))
    assert stamps([path]) != before
