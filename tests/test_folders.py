import errno
import os
import subprocess
from pathlib import Path

import pytest

from flexpuzzles.errors import UserError
from flexpuzzles.folders import RECORD, update_folder

FIRST = {"a.vhd": "a\n", "b.vhd": "b\n", "old/c.mif": "c\n"}
SECOND = {"a.vhd": "a, changed\n", "b.vhd": "b\n", "new/d.mif": "d\n"}


def contents(folder):
    """Every file's text and, as None, every folder."""
    return {
        path.relative_to(folder).as_posix(): path.read_text() if path.is_file() else None
        for path in folder.rglob("*")
    }


def files_in(folder):
    return {name: text for name, text in contents(folder).items() if text and name != RECORD}


@pytest.fixture
def folder(tmp_path):
    update_folder(tmp_path / "my project", FIRST)
    return tmp_path / "my project"


def test_a_second_run_replaces_and_removes_only_its_own_files(folder):
    (folder / "db").mkdir()
    theirs = {"db/report.txt": "from Quartus", "copy_of_a.vhd": FIRST["a.vhd"]}
    for name, text in theirs.items():
        (folder / name).write_text(text)
    assert update_folder(folder, SECOND) == []
    assert files_in(folder) == SECOND | theirs
    assert not (folder / "old").exists()
    subprocess.run(["sha256sum", "--check", "--quiet", RECORD], cwd=folder, check=True)


def test_an_unchanged_file_is_not_touched(folder):
    os.utime(folder / "b.vhd", (0, 0))
    update_folder(folder, SECOND)
    assert (folder / "b.vhd").stat().st_mtime == 0


def test_an_edit_is_kept_while_there_is_nothing_new_for_that_file(folder):
    (folder / "b.vhd").write_text("edited")
    (folder / "old/c.mif").write_text("edited, and no longer generated")
    for _ in range(2):
        assert update_folder(folder, SECOND) == ["b.vhd"]
    assert files_in(folder) == SECOND | {
        "b.vhd": "edited",
        "old/c.mif": "edited, and no longer generated",
    }


@pytest.mark.parametrize("name", ["a.vhd", "new/d.mif"], ids=["edited", "someone else's"])
def test_nothing_is_written_if_a_file_would_be_lost(folder, name):
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text("precious")
    before = contents(folder)
    with pytest.raises(UserError, match=name):
        update_folder(folder, SECOND)
    assert contents(folder) == before


def test_overwrite_restores_an_edited_file_but_spares_others(folder):
    (folder / "b.vhd").write_text("edited")
    (folder / "notes.txt").write_text("mine")
    update_folder(folder, SECOND, overwrite=True)
    assert files_in(folder) == SECOND | {"notes.txt": "mine"}


def test_overwrite_does_not_take_a_name_from_someone_else(folder):
    (folder / "e.vhd").write_text("mine")
    with pytest.raises(UserError, match=r"e\.vhd"):
        update_folder(folder, FIRST | {"e.vhd": "generated"}, overwrite=True)
    assert (folder / "e.vhd").read_text() == "mine"


def test_a_folder_or_a_broken_link_in_a_files_place_is_left_alone(tmp_path):
    (tmp_path / "a.vhd").mkdir()
    (tmp_path / "b.vhd").symlink_to("nowhere")
    with pytest.raises(UserError, match=r"a\.vhd, b\.vhd"):
        update_folder(tmp_path, FIRST, overwrite=True)


def test_a_file_is_no_folder(folder):
    with pytest.raises(UserError, match="is not a folder"):
        update_folder(folder / "a.vhd", FIRST)
    with pytest.raises(UserError, match="Cannot write"):
        update_folder(folder / "a.vhd" / "inside", FIRST)


def test_the_record_cannot_name_a_file_outside(folder):
    outside = folder.parent / "outside"
    outside.write_text(FIRST["a.vhd"])
    record = (folder / RECORD).read_text()
    (folder / RECORD).write_text(
        record.replace("a.vhd", "../outside") + record.replace("a.vhd", str(outside))
    )
    update_folder(folder, FIRST)
    assert outside.exists()


@pytest.mark.parametrize("where", ["my project", "not/yet/there"])
@pytest.mark.parametrize(
    "fault",
    [OSError(errno.ENOSPC, "No space left"), PermissionError(errno.EACCES, "Denied"), None],
    ids=["full disk", "no right", "interrupt"],
)
def test_a_fault_at_any_step_changes_nothing(folder, monkeypatch, where, fault):
    before = contents(folder.parent)
    expected = UserError if fault else KeyboardInterrupt
    steps_left = 0

    def failing(real):
        def call(*arguments, **options):
            nonlocal steps_left
            steps_left -= 1
            if steps_left == 0 and fault:
                raise fault
            real(*arguments, **options)
            if steps_left == 0:
                raise KeyboardInterrupt

        return call

    for owner, name in ((Path, "write_bytes"), (Path, "mkdir"), (os, "replace")):
        monkeypatch.setattr(owner, name, failing(getattr(owner, name)))
    for step in range(1, 100):
        steps_left = step
        try:
            update_folder(folder.parent / where, SECOND)
            break
        except expected:
            assert contents(folder.parent) == before
    assert step > 8
    assert files_in(folder.parent / where) == SECOND


@pytest.mark.parametrize(("end", "encoding"), [(" \r\n", "utf-8-sig"), ("\r", "utf-16")])
def test_a_record_that_an_editor_has_saved_still_counts(folder, end, encoding):
    record = folder / RECORD
    record.write_bytes(record.read_text().replace("\n", end).encode(encoding))
    update_folder(folder, SECOND)
    assert files_in(folder) == SECOND
