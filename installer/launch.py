"""Set the project up on a machine that has only Python, then run it.

python3 installer/launch.py [ARGUMENTS]          the game; the arguments go to ptx
python3 installer/launch.py test [ARGUMENTS]     the tests, without a display; the arguments go to pytest
python3 installer/launch.py oldest [ARGUMENTS]   tests with every dependency at its declared minimum
python3 installer/launch.py build                this system's installable package, in dist/
python3 installer/launch.py tools                only install the test and lint tools, in .venv-ptx/
"""

from __future__ import annotations  # so that an old Python gets as far as being told that it is too old

import os
import shlex
import shutil
import subprocess
import sys
from ctypes.util import find_library
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
OLDEST_PYTHON = (3, 11)
EXTRAS = {"test": ["test"], "oldest": ["test"], "build": ["build"], "tools": ["test", "lint"]}
PYTEST = ["pytest", "-n", "auto", "--ignore=tests/benchmarks"]
# Between them these play, save, draw and sound, and use every dependency.
TESTS_OF_OLDEST = ["tests/cli", "tests/storage", "tests/look", "tests/sound", "tests/app/test_window.py"]


class SetupError(Exception):
    """Set-up cannot go on, for the reason given."""


def main(arguments: list[str]) -> int:
    task = arguments[0] if arguments and arguments[0] in EXTRAS else "play"
    try:
        if sys.version_info < OLDEST_PYTHON:
            raise SetupError(f"This needs Python 3.11 or later, and {sys.executable} is {sys.version.split()[0]}.")
        if task == "oldest" and sys.version_info[:2] != OLDEST_PYTHON:
            say("Not checked: the oldest dependencies need Python 3.11, since some refuse a later one.")
            return 0
        prepare_system(task)
        python = str(prepare_environment(ROOT, EXTRAS.get(task, []), oldest=task == "oldest"))
        if task == "play":
            return hand_over([python, "-P", "-m", "ptx_desktop", *arguments])
        if task == "tools":
            return 0
        os.chdir(ROOT)
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or every process that a test starts compiles the program anew
        module = ["installer.build"] if task == "build" else PYTEST
        usual_arguments = TESTS_OF_OLDEST if task == "oldest" else []
        return hand_over([python, "-m", *module, *(arguments[1:] or usual_arguments)])
    except (SetupError, OSError) as error:
        say(str(error))
        return 2
    except KeyboardInterrupt:
        return 130


def prepare_system(task: str) -> None:
    """Install the system packages that are missing."""
    sys.path.insert(0, str(ROOT))
    from ptx_desktop.app.system_libraries import BY_PLATFORM, missing_packages, window_platforms

    packages = missing_packages({"play": window_platforms()[:1], "build": list(BY_PLATFORM)}.get(task, []))
    if task == "build" and shutil.which("dpkg"):
        if not shutil.which("dpkg-shlibdeps"):
            packages.append("dpkg-dev")
        # Debian keeps its own Python's shared library, which a frozen program carries, in a package apart.
        library = f"python3.{sys.version_info.minor}"
        if sys.base_prefix == "/usr" and not find_library(library):
            packages.append(f"lib{library}")
    makes_environments = find_spec("ensurepip") is not None
    if not makes_environments:
        packages.append(f"python3.{sys.version_info.minor}-venv")
    if not packages:
        return
    try:
        install_packages(packages)
    except SetupError as error:
        if task != "play" or not makes_environments:
            raise
        say(f"{error}\nGoing on, since only the window and pictures need them.")


def install_packages(packages: list[str]) -> None:
    """Install Debian packages, after asking unless this is root."""
    names = " ".join(packages)
    if not shutil.which("apt-get"):
        raise SetupError(f"Install your system's counterparts of these Debian packages, then run this again: {names}")
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    advice = f"As root, run this, then try again:\n  apt-get update && apt-get install {names}"
    say(f"These system packages are needed: {names}")
    if sudo and not shutil.which("sudo"):
        raise SetupError(f"There is no sudo to install them with. {advice}")
    if sudo and not (sys.stdin and sys.stdin.isatty()):
        raise SetupError(f"There is no terminal on which to ask for your permission to install them. {advice}")
    if sudo and not agrees("Install them now with sudo apt-get?"):
        raise SetupError(f"Nothing was installed. {advice}")
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-q"]
    subprocess.call([*apt, "update"], stdout=sys.stderr)  # one stale source fails this, but need not stop the install
    run([*apt, "install", "--yes", "--no-install-recommends", *packages])


def prepare_environment(project: Path, extras: list[str], oldest: bool = False) -> Path:
    """The Python of a virtual environment that holds the project and these extras, installed only if need be."""
    folder = project / (".venv-ptx-oldest" if oldest else ".venv-ptx")
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    origin, made = f"{sys.base_prefix}\n{sys.version}\n{project}".encode(), folder / "made-from"
    if not (python.exists() and holds(made, origin)):
        say(f"Making a virtual environment in {folder}")
        run([sys.executable, "-m", "venv", "--clear", str(folder)])
        made.write_bytes(origin)
    recipe = (project / "pyproject.toml").read_bytes()
    stamps = [folder / f"installed-{part}" for part in ("game", *extras)]
    if not all(holds(stamp, recipe) for stamp in stamps):
        say("Installing what the project needs. The first time, this downloads about 100 MB.")
        target = f"{project}[{','.join(extras)}]" if extras else str(project)
        pins = oldest_dependencies(recipe) if oldest else []
        run([str(python), "-m", "pip", "install", "--disable-pip-version-check", *pins, "--editable", target])
        for stamp in stamps:
            stamp.write_bytes(recipe)
    return python


def oldest_dependencies(recipe: bytes) -> list[str]:
    """Each dependency in the text of pyproject.toml, pinned to its minimum."""
    import tomllib  # which an old Python lacks

    pins = []
    for requirement in tomllib.loads(recipe.decode())["project"]["dependencies"]:
        if ">=" not in requirement:
            raise SetupError(f"pyproject.toml gives no minimum version for {requirement}.")
        pins.append(requirement.replace(">=", "==", 1))
    return pins


def holds(file: Path, content: bytes) -> bool:
    return file.is_file() and file.read_bytes() == content


def agrees(question: str) -> bool:
    print(f"{question} [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def run(command: list[str]) -> None:
    """Run a step of the set-up. It writes to standard error, which leaves standard output to ptx."""
    if subprocess.call(command, stdout=sys.stderr):
        raise SetupError(f"This step failed, for the reason above: {shlex.join(command)}")


def hand_over(command: list[str]) -> int:
    """Become the command where the system allows, so that signals reach it."""
    if os.name == "posix":
        os.execv(command[0], command)
    return subprocess.call(command)


if __name__ == "__main__":
    raise SystemExit(main(sys.argv[1:]))
