import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

from installer import launch
from ptx_desktop.app import system_libraries


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def commands(monkeypatch):
    """Every command that the launcher runs. Of them, only making an environment leaves a trace: its Python."""
    seen = []

    def call(command, **_):
        seen.append(command)
        if "venv" in command:
            for name in ("bin/python", "Scripts/python.exe"):
                Path(command[-1], name).parent.mkdir(parents=True, exist_ok=True)
                Path(command[-1], name).touch()
            for stamp in Path(command[-1]).glob("installed-*"):
                stamp.unlink()
        return 0

    monkeypatch.setattr(launch.subprocess, "call", call)
    monkeypatch.setattr(launch, "hand_over", call)
    return seen


@pytest.fixture
def project(tmp_path, monkeypatch):
    folder = tmp_path / "a project"
    folder.mkdir()
    (folder / "pyproject.toml").write_text("# one")
    monkeypatch.setattr(launch, "ROOT", folder)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setattr(system_libraries, "missing_packages", lambda platforms: [])
    monkeypatch.setattr(launch, "find_spec", lambda name: object())
    return folder


@pytest.fixture
def debian(project, monkeypatch):
    """A user who is not root, on a Debian that lacks one library."""
    monkeypatch.setattr(system_libraries, "missing_packages", lambda platforms: ["libegl1"])
    monkeypatch.setattr(launch.shutil, "which", lambda name: name)
    monkeypatch.setattr(os, "geteuid", lambda: 1000, raising=False)


def installs(commands):
    return [command[-1] for command in commands if "install" in command]


def test_arguments_go_to_ptx_in_the_users_folder(project, commands):
    assert launch.main(["show", "my game.ptxsave"]) == 0
    assert commands[-1][-4:] == ["-m", "ptx_desktop", "show", "my game.ptxsave"]
    assert Path.cwd() == project.parent


def test_the_tests_run_offscreen_on_every_core_without_benchmarks(project, commands):
    assert launch.main(["test", "-k", "heat"]) == 0
    assert commands[-1][1:] == ["-m", "pytest", "-n", "auto", "--ignore=tests/benchmarks", "-k", "heat"]
    assert (Path.cwd(), os.environ["QT_QPA_PLATFORM"]) == (project, "offscreen")


def test_it_installs_again_only_for_a_new_extra_or_a_changed_pyproject(project, commands):
    for arguments in ([], [], ["test"], [], ["test"]):
        launch.main(arguments)
    assert installs(commands) == [str(project), f"{project}[test]"]
    (project / "pyproject.toml").write_text("# two")
    for arguments in (["tools"], ["test"], []):
        launch.main(arguments)
    assert installs(commands)[2:] == [f"{project}[test,lint]"]


def test_the_oldest_dependencies_are_pinned_in_an_environment_of_their_own(project, commands, monkeypatch, capsys):
    monkeypatch.setattr(launch, "OLDEST_PYTHON", sys.version_info[:2])
    (project / "pyproject.toml").write_text('project.dependencies = ["one>=1.2", "two>=3,<4"]')
    assert launch.main(["oldest"]) == 0
    assert commands[-2][-4:-2] == ["one==1.2", "two==3,<4"]
    assert Path(commands[-1][0]).is_relative_to(project / ".venv-ptx-oldest")
    (project / "pyproject.toml").write_text('project.dependencies = ["one"]')
    assert launch.main(["oldest"]) == 2
    assert "no minimum version for one" in capsys.readouterr().err


def test_a_moved_checkout_gets_a_new_environment(project, commands):
    launch.prepare_environment(project, [])
    moved = project.rename(project.with_name("moved"))
    launch.prepare_environment(moved, [])
    assert installs(commands) == [str(project), str(moved)]


def test_a_failed_install_is_named_and_tried_again(project, commands, monkeypatch, capsys):
    working = launch.subprocess.call
    with monkeypatch.context() as offline:
        offline.setattr(launch.subprocess, "call", lambda command, **_: "pip" in command or working(command))
        assert launch.main([]) == 2
    assert "This step failed" in capsys.readouterr().err
    assert launch.main([]) == 0
    assert installs(commands) == [str(project)]


def test_root_is_not_asked(debian, commands, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    assert launch.main(["test"]) == 0
    assert installs(commands)[0] == "libegl1"
    assert not any("sudo" in command for command in commands)


def test_a_user_who_agrees_installs_through_sudo(debian, commands, monkeypatch):
    monkeypatch.setattr(sys, "stdin", Terminal(" Yes\r\n"))
    assert launch.main(["test"]) == 0
    assert (commands[1][0], commands[1][-1]) == ("sudo", "libegl1")


@pytest.mark.parametrize(
    ("keyboard", "cause"),
    [
        (Terminal("n\n"), "Nothing was installed"),
        (Terminal(""), "Nothing was installed"),
        (io.StringIO("y\n"), "no terminal"),
    ],
)
def test_without_consent_nothing_runs_and_the_command_is_given(debian, commands, monkeypatch, capsys, keyboard, cause):
    monkeypatch.setattr(sys, "stdin", keyboard)
    assert launch.main(["test"]) == 2
    assert commands == []
    said = capsys.readouterr().err
    assert cause in said
    assert "apt-get install libegl1" in said


def test_commands_without_a_window_run_without_the_libraries(debian, commands, monkeypatch, capsys):
    monkeypatch.setattr(launch.shutil, "which", lambda name: None)
    assert launch.main(["pack", "check"]) == 0
    assert commands[-1][-2:] == ["pack", "check"]
    assert "libegl1" in capsys.readouterr().err


def test_a_python_without_ensurepip_gets_its_venv_package(debian, commands, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    monkeypatch.setattr(launch, "find_spec", lambda name: None)
    launch.main([])
    assert installs(commands)[0] == f"python3.{sys.version_info.minor}-venv"


def test_an_old_python_is_told_so(project, commands, monkeypatch, capsys):
    monkeypatch.setattr(launch, "OLDEST_PYTHON", (99, 0))
    assert launch.main([]) == 2
    assert "needs Python 3.11" in capsys.readouterr().err
    assert commands == []


def test_the_launcher_needs_only_the_standard_library():
    imports = "import installer.launch, ptx_desktop.app.system_libraries"
    result = subprocess.run([sys.executable, "-S", "-c", imports], cwd=launch.ROOT, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")
