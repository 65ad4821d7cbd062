# PyInstaller's recipe for the frozen folder, and on macOS for the app bundle. installer/build.py runs it.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import copy_metadata

from installer import contents, macos, product
from installer.icons import write_icon
from installer.launch import ROOT

found = Analysis(
    [str(ROOT / "ptx_desktop" / "__main__.py")],
    pathex=[str(ROOT)],
    hiddenimports=contents.modules(),
    # The metadata holds the version, and the licence of the program and of each dependency.
    datas=contents.data() + copy_metadata(product.NAME, recursive=True),
    excludes=contents.UNUSED_MODULES,
)
files = [entry for entry in found.binaries + found.datas if contents.is_wanted(entry[0], entry[1])]
code = PYZ(found.pure)


def program(name, **options):
    return EXE(code, found.scripts, exclude_binaries=True, name=name, upx=False, **options)


if sys.platform == "win32":
    icon = str(write_icon(Path(workpath) / "app.ico", 256))
    programs = [program("ptx", icon=icon), program(product.TITLE, icon=icon, console=False)]
else:
    programs = [program("ptx", console=sys.platform != "darwin")]

folder = COLLECT(*programs, files, name=product.NAME, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=macos.BUNDLE,
        icon=str(write_icon(Path(workpath) / "app.icns", 1024)),
        bundle_identifier=macos.IDENTIFIER,
        version=product.VERSION,
        info_plist=macos.PROPERTIES,
    )
