"""The command's standard streams and language, as each system provides them."""

import errno
import os
import subprocess
import sys
from concurrent.futures import BrokenExecutor

import pytest
from PySide6.QtCore import QLocale

from ptx_desktop.cli import main
from ptx_desktop.cli.language import terminal_language
from ptx_desktop.jobs.simulation import run

PTX = [sys.executable, "-m", "ptx_desktop"]
SIMULATE = ["simulate", "--seats", "random,random", "--rounds", "1"]


def test_redirected_output_is_utf8_whatever_the_code_page(tmp_path):
    position = tmp_path / "game.toml"
    position.write_text('players.blue.name = "Жанна"', encoding="utf-8")
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    shown, refused = (
        subprocess.run([*PTX, "show", path], capture_output=True, env=environment)
        for path in (position, tmp_path / "Жук.toml")
    )
    assert "Жанна" in shown.stdout.decode()
    assert "Жук" in refused.stderr.decode()


@pytest.mark.parametrize("arguments", [["--help"], SIMULATE])
def test_a_closed_pipe_is_no_error(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*PTX, *arguments], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize(("code", "status"), [(errno.EINVAL, 0), (errno.ENOSPC, 2)])
def test_windows_word_for_a_closed_pipe_is_told_from_a_full_disk(code, status, tmp_path, monkeypatch):
    def fail(text):
        raise OSError(code, os.strerror(code))

    with (tmp_path / "out").open("w") as stream, monkeypatch.context() as patch:
        patch.setattr(stream, "write", fail)
        patch.setattr(sys, "stdout", stream)
        assert main(SIMULATE) == status


def test_commands_run_without_streams(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main([*SIMULATE, "--save-dir", str(tmp_path)]) == 0
    assert main(["review", str(tmp_path / "gone.ptxsave")]) == 2
    assert (tmp_path / "game-1.ptxsave").is_file()


def test_a_process_that_dies_gets_one_line(monkeypatch, capsys):
    def die(*_):
        raise BrokenExecutor

    monkeypatch.setattr(run.Pool, "submit", die)
    assert main([*SIMULATE, "--jobs", "2"]) == 2
    assert capsys.readouterr().err.startswith("ptx: A process")


@pytest.mark.parametrize(
    ("system", "lang", "code"),
    [("win32", "", "es"), ("darwin", "", "es"), ("darwin", "en_GB.UTF-8", "en"), ("linux", "", "en")],
)
def test_windows_and_macos_are_asked_their_language_if_the_environment_is_silent(system, lang, code, monkeypatch):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("LANG", lang)
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("es_MX"))
    monkeypatch.setattr(sys, "platform", system)
    assert terminal_language() == code
