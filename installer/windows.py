"""The Windows installer, made with NSIS."""

import os
import shutil
import subprocess
from pathlib import Path

from installer import product
from installer.icons import write_icon
from installer.launch import ROOT


def package(folder: Path, work: Path) -> Path:
    compiler = shutil.which("makensis") or shutil.which(
        "makensis", path=Path(os.environ.get("PROGRAMFILES(X86)", "")) / "NSIS"
    )
    if not compiler:
        raise FileNotFoundError("The installer needs NSIS 3 (https://nsis.sourceforge.io), which is not installed.")
    setup = folder.parent / f"{product.NAME}-{product.VERSION}-setup.exe"
    names = {
        "NAME": product.NAME,
        "TITLE": product.TITLE,
        "VERSION": product.VERSION,
        "PUBLISHER": product.PUBLISHER,
        "SAVE_EXTENSION": product.SAVE_EXTENSION,
        "SAVE_TITLE": product.SAVE_TITLE,
        "PACK_EXTENSION": product.PACK_EXTENSION,
        "PACK_TITLE": product.PACK_TITLE,
        "ICON": write_icon(work / "app.ico", 256),
        "LICENCE": ROOT / "LICENSE",
        "FOLDER": folder,
        "SETUP": setup,
    }
    definitions = [f"-D{name}={value}" for name, value in names.items()]
    options = ["-V2", "-WX", "-INPUTCHARSET", "UTF8"]
    subprocess.run([compiler, *options, *definitions, ROOT / "installer" / "windows.nsi"], check=True)
    return setup
