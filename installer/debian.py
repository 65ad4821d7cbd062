"""The package for Debian and Ubuntu."""

import os
import shutil
import subprocess
from pathlib import Path
from typing import Final

from installer.icons import write_icon
from installer.launch import ROOT
from installer.product import (
    ICON,
    NAME,
    PACK_EXTENSION,
    PACK_TITLE,
    PACK_TYPE,
    PUBLISHER,
    SAVE_EXTENSION,
    SAVE_TITLE,
    SAVE_TYPE,
    SUMMARY,
    TITLE,
    VERSION,
)

_MENU_ENTRY: Final = f"""\
[Desktop Entry]
Type=Application
Name={TITLE}
Comment={SUMMARY}
Comment[es]=Una edición de escritorio no oficial del juego de mesa {TITLE}
Exec={NAME} %f
Icon={NAME}
Terminal=false
Categories=Game;BoardGame;
MimeType={SAVE_TYPE};{PACK_TYPE};
StartupWMClass={NAME}
"""
_FILE_TYPE: Final = f"""\
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="{SAVE_TYPE}">
    <comment>{SAVE_TITLE}</comment>
    <comment xml:lang="es">Partida guardada de {TITLE}</comment>
    <sub-class-of type="application/json"/>
    <icon name="{NAME}"/>
    <glob pattern="*.{SAVE_EXTENSION}"/>
  </mime-type>
  <mime-type type="{PACK_TYPE}">
    <comment>{PACK_TITLE}</comment>
    <comment xml:lang="es">Paquete de cartas de {TITLE}</comment>
    <sub-class-of type="application/zip"/>
    <icon name="{NAME}"/>
    <glob pattern="*.{PACK_EXTENSION}"/>
  </mime-type>
</mime-info>
"""


def package(folder: Path, work: Path) -> Path:
    if not shutil.which("dpkg-deb"):
        raise FileNotFoundError(f"A .deb can be made only on Debian or Ubuntu. The program itself is in {folder}.")
    tree = work / "debian" / NAME
    lay_out(folder, tree)
    architecture = _output(["dpkg", "--print-architecture"], work)
    files = [path for path in tree.rglob("*") if path.is_file() and not path.is_symlink()]
    (tree / "DEBIAN").mkdir()
    fields = {
        "Package": NAME,
        "Version": VERSION,
        "Architecture": architecture,
        "Maintainer": PUBLISHER,
        "Installed-Size": sum(file.stat().st_size for file in files) // 1024,
        "Depends": _dependencies(files, work),
        "Section": "games",
        "Priority": "optional",
        "Description": f"{SUMMARY}\n Play solo, against bots, or with others at one computer.",
    }
    _write(tree / "DEBIAN" / "control", "".join(f"{name}: {value}\n" for name, value in fields.items()))
    for path in (tree, *tree.rglob("*")):  # whatever the builder's umask
        if not path.is_symlink():
            path.chmod(0o755 if os.access(path, os.X_OK) else 0o644)
    archive = folder.parent / f"{NAME}_{VERSION}_{architecture}.deb"
    subprocess.run(["dpkg-deb", "--root-owner-group", "-Zxz", "-z3", "--build", tree, archive], check=True)
    return archive


def lay_out(folder: Path, tree: Path) -> None:
    """The files as they will be installed. The command takes the package's name, since coreutils owns /usr/bin/ptx."""
    usr, icons = tree / "usr", tree / "usr/share/icons/hicolor"
    shutil.copytree(folder, usr / "lib" / NAME, symlinks=True)
    _write(usr / f"share/applications/{NAME}.desktop", _MENU_ENTRY)
    _write(usr / f"share/mime/packages/{NAME}.xml", _FILE_TYPE)
    _write(usr / f"share/doc/{NAME}/copyright", (ROOT / "LICENSE").read_text(encoding="utf-8"))
    (usr / f"share/doc/{NAME}/licences").symlink_to(f"../../../lib/{NAME}/_internal/ptx_desktop/resources/licences")
    _write(icons / f"scalable/apps/{NAME}.svg", ICON.read_text(encoding="utf-8"))
    for side in (48, 256):
        write_icon(icons / f"{side}x{side}/apps/{NAME}.png", side)
    (usr / "bin").mkdir()
    (usr / "bin" / NAME).symlink_to(f"../lib/{NAME}/ptx")


def _dependencies(files: list[Path], work: Path) -> str:
    """The packages and versions that the binaries link to. This fails if trimming took a library that one needs."""
    binaries = [file for file in files if ".so" in file.suffixes or file.name == "ptx"]
    own_libraries = sorted({f"-l{file.parent}" for file in binaries})
    _write(work / "debian" / "control", f"Source: {NAME}\n\nPackage: {NAME}\nArchitecture: any\n")
    command = ["dpkg-shlibdeps", "-O", "--warnings=0", "--ignore-missing-info", *own_libraries, *map(str, binaries)]
    return _output(command, work).removeprefix("shlibs:Depends=")


def _output(command: list[str], folder: Path) -> str:
    return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
