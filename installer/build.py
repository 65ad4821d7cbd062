"""Freeze the program into a folder that needs no Python, try it, and wrap it in this system's kind of package."""

import os
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from installer import debian, macos, windows
from installer.launch import ROOT
from installer.product import NAME, SAVE_EXTENSION


def main() -> int:
    ArgumentParser(prog="installer/launch.py build", description=__doc__).parse_args()
    package = {"win32": windows.package, "darwin": macos.package}.get(sys.platform, debian.package)
    try:
        with TemporaryDirectory() as freezing, TemporaryDirectory() as trial, TemporaryDirectory() as packing:
            folder = freeze(ROOT / "dist", Path(freezing))
            try_out(folder / "ptx", Path(trial))
            print(f"Built {folder}\nBuilt {package(folder, Path(packing))}")
    except (OSError, subprocess.CalledProcessError) as error:
        print(f"The build stopped. {error}", file=sys.stderr)
        return 1
    return 0


def freeze(out: Path, work: Path) -> Path:
    options = ["--noconfirm", "--log-level=WARN", f"--distpath={out}", f"--workpath={work}"]
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, ROOT / "installer" / "ptx.spec"], check=True)
    folder = out / NAME
    if sys.platform == "linux":  # a Python built from source carries some 25 MB of debugging symbols
        python = [*folder.rglob("libpython*"), *folder.rglob("lib-dynload/*.so")]
        subprocess.run(["strip", "--strip-debug", *python], check=True)
    return folder


def try_out(program: Path, work: Path) -> None:
    """Use what freezing tends to break: child processes, our data and the libraries', and Qt's plug-ins."""

    def ptx(*arguments: str) -> None:
        environment = os.environ | {"PTX_HOME": str(work / "home")}
        subprocess.run([program, *arguments], cwd=work, env=environment, check=True, stdout=subprocess.DEVNULL)

    ptx("simulate", "--seats=novice,random", "--games=2", "--seed=1", "--rounds=3", "--jobs=2", "--save-dir=.")
    ptx("picture", str(min(work.glob(f"*.{SAVE_EXTENSION}"))), "table.png")
    (work / "cards.csv").write_text("name,colours\nEnergía solar económica,gold blue\n", encoding="cp1252")
    ptx("pack", "import", "cards.csv", "pack")


if __name__ == "__main__":
    raise SystemExit(main())
