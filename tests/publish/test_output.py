from pathlib import Path

import pytest

from gripbook.publish.errors import BuildError
from gripbook.publish.output import SiteFolder


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != ".gripbook-files")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_a_rebuild_removes_only_its_own_old_files(tmp_path):
    SiteFolder(tmp_path).replace({"index.html": b"1", "old/index.html": b"1", "gone/index.html": b"1"})
    (tmp_path / "CNAME").write_bytes(b"mine")
    (tmp_path / "old/notes.txt").write_bytes(b"mine")
    SiteFolder(tmp_path).replace({"index.html": b"2"})
    assert contents(tmp_path) == {"index.html": b"2", "CNAME": b"mine", "old/notes.txt": b"mine"}
    assert not (tmp_path / "gone").exists()


@pytest.mark.parametrize("name", ["index.html", "rules"])
def test_someone_elses_file_in_the_way_stops_the_build(tmp_path, name):
    (tmp_path / name).write_bytes(b"mine")
    with pytest.raises(BuildError, match=f"{name} isn't from an earlier build"):
        SiteFolder(tmp_path).replace({"a.txt": b"1", "index.html": b"1", "rules/index.html": b"1"})
    assert contents(tmp_path) == {name: b"mine"}


def test_an_edited_record_cannot_reach_outside_the_folder(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "notes.txt").write_bytes(b"mine")
    (tmp_path / "site/.gripbook-files").write_text(f"../notes.txt\n{tmp_path / 'notes.txt'}\n")
    SiteFolder(tmp_path / "site").replace({"index.html": b"1"})
    assert (tmp_path / "notes.txt").read_bytes() == b"mine"


def test_a_full_disk_leaves_the_last_site_whole(tmp_path, monkeypatch):
    SiteFolder(tmp_path).replace({"a.html": b"1", "b.html": b"1"})
    write = Path.write_bytes

    def fills_up(path, data):
        if data == b"too much":
            raise OSError(28, "No space left on device")
        write(path, data)

    monkeypatch.setattr(Path, "write_bytes", fills_up)
    with pytest.raises(BuildError, match="No space left"):
        SiteFolder(tmp_path).replace({"a.html": b"2", "b.html": b"too much"})
    assert contents(tmp_path) == {"a.html": b"1", "b.html": b"1"}
