import stat
from pathlib import Path
from threading import Timer

import pytest

from ptx_desktop.storage import files
from ptx_desktop.storage.faults import StorageError


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "files"
    files.write_bytes(folder / "a.csv", b"old")
    return folder


def deny(monkeypatch, method, times, when=lambda _path: True):
    """Make a method of `Path` fail as it does on Windows while another program has the file open."""
    real, denials = getattr(Path, method), [PermissionError(13, "Access is denied")] * times

    def in_use(path, *arguments, **options):
        if denials and when(path):
            raise denials.pop()
        return real(path, *arguments, **options)

    monkeypatch.setattr(files, "PAUSES", (0, 0, 0))
    monkeypatch.setattr(Path, method, in_use)


def test_whatever_differs_is_kept_under_a_name_of_its_own(folder):
    path = folder / "a.csv"
    assert files.write_bytes(path, b"old", keep_old=True) is None
    assert files.write_bytes(path, b"ol", keep_old=True).name == "a.old-1.csv"
    assert files.write_bytes(path, b"newest", keep_old=True).name == "a.old-2.csv"
    assert files.write_bytes(folder / "b", b"b", keep_old=True) is None
    assert contents(folder) == {"a.csv": b"newest", "a.old-1.csv": b"old", "a.old-2.csv": b"ol", "b": b"b"}


def test_a_file_in_use_for_a_moment_is_written_read_and_removed(folder, monkeypatch):
    path = folder / "a.csv"
    deny(monkeypatch, "replace", 3)
    files.write_bytes(path, b"new")
    deny(monkeypatch, "open", 3)
    assert files.read_bytes(path, 3) == b"new"
    deny(monkeypatch, "unlink", 3)
    files.remove(path)
    assert contents(folder) == {}


@pytest.mark.parametrize("keep_old", [False, True])
@pytest.mark.parametrize("blocked", [".draft", ""])
def test_a_file_that_stays_in_use_is_left_as_it_was(folder, monkeypatch, keep_old, blocked):
    deny(monkeypatch, "replace", 99, lambda source: source.name.startswith(blocked))
    with pytest.raises(StorageError) as caught:
        files.write_bytes(folder / "a.csv", b"new", keep_old=keep_old)
    assert (caught.value.fault.reason, caught.value.fault.file) == ("unwritable", str(folder / "a.csv"))
    assert contents(folder) == {"a.csv": b"old"}


def test_a_read_only_file_does_not_keep_its_folder_from_being_removed(folder):
    (folder / "a.csv").chmod(stat.S_IREAD)
    files.remove(folder)
    assert not folder.exists()


def test_a_file_that_is_really_open_for_a_moment_is_replaced(folder):
    with (folder / "a.csv").open("rb") as scanner:
        closing = Timer(0.1, scanner.close)
        closing.start()
        files.write_bytes(folder / "a.csv", b"new")
        closing.join()
    assert contents(folder) == {"a.csv": b"new"}
