"""The small pack that the pack tests start from."""

import shutil
from pathlib import Path

import pytest

from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.packs.folder import read_pack
from ptx_desktop.wording.faults import fault_text

FIXTURE = Path(__file__).parents[2] / "fixtures" / "pack-1"
SMALL = read_pack(FIXTURE)


def small_folder(tmp_path):
    return Path(shutil.copytree(FIXTURE, tmp_path / "small"))


def faults_of(call, *arguments):
    """The faults that a call raises, each of which must make a sentence."""
    with pytest.raises(StorageError) as caught:
        call(*arguments)
    assert all(fault_text(fault) for fault in caught.value.faults)
    return caught.value.faults


def reasons(call, *arguments):
    return [fault.reason for fault in faults_of(call, *arguments)]


def contents(folder):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()}
