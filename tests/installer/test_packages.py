import configparser
import plistlib
import re
import shutil
import subprocess
import sys
import tomllib
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QImage

from installer import contents, debian, macos, windows
from installer.icons import write_icon
from installer.launch import ROOT
from installer.product import SAVE_EXTENSION
from ptx_desktop.bundled import bundled


@pytest.fixture
def folder(tmp_path):
    """A stand-in for the frozen folder, whose program is a small real one."""
    folder = tmp_path / "dist" / "ptx-desktop"
    (folder / "_internal").mkdir(parents=True)
    (folder / "_internal" / "data.txt").write_text("data")
    shutil.copy(shutil.which("true") or sys.executable, folder / "ptx")
    return folder


@pytest.mark.parametrize(
    ("destination", "source", "wanted"),
    [
        ("PySide6/Qt/plugins/platforms/libqxcb.so", "", True),
        ("PySide6/Qt/plugins/platforms/libqoffscreen.so", "", True),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", "", True),
        ("PySide6\\plugins\\platforms\\qwindows.dll", "", True),
        ("PySide6\\plugins\\styles\\qmodernwindowsstyle.dll", "", True),
        ("PySide6/Qt/plugins/platforms/libqvnc.so", "", False),
        ("PySide6/Qt/plugins/tls/libqopensslbackend.so", "", False),
        ("PySide6/Qt/lib/libQt6Widgets.so.6", "/usr/lib/python3/site-packages/libQt6Widgets.so.6", True),
        ("PySide6/Qt/lib/QtQml.framework/Versions/A/QtQml", "", False),
        ("PySide6\\opengl32sw.dll", "", False),
        ("PySide6/Qt/translations/qtbase_es.qm", "", True),
        ("PySide6/Qt/translations/qtbase_fi.qm", "", False),
        ("libstdc++.so.6", "/lib/x86_64-linux-gnu/libstdc++.so.6", False),
        ("libfontconfig.so.1", "/usr/lib64/libfontconfig.so.1", False),
        ("libpython3.11.so.1.0", "/usr/lib/x86_64-linux-gnu/libpython3.11.so.1.0", True),
        ("ptx_desktop/cards/QtQuick/pack.toml", "", True),
    ],
)
def test_trimming(destination, source, wanted):
    assert contents.is_wanted(destination, source) is wanted


def test_lazily_imported_modules_are_collected():
    assert {"ptx_desktop", "ptx_desktop.public", "ptx_desktop.app.system_libraries"} <= set(contents.modules())


def test_the_program_imports_nothing_that_is_trimmed():
    source = "\n".join(path.read_text(encoding="utf-8") for path in (ROOT / "ptx_desktop").rglob("*.py"))
    imported = set(re.findall(r"^\s*(?:from|import) ([\w.]+)", source, re.MULTILINE))
    assert not {name for name in imported if {name, name.partition(".")[0]} & set(contents.UNUSED_MODULES)}
    assert all(contents.is_wanted(name, "") for name in imported if name.startswith("PySide6"))


@pytest.mark.parametrize(("name", "side"), [("app.png", 48), ("app.ico", 256), ("app.icns", 1024)])
def test_the_icon_is_drawn_in_each_systems_format(tmp_path, name, side):
    image = QImage(str(write_icon(tmp_path / name, side)))
    assert image.width() == side
    assert image.pixelColor(0, 0).alpha() == 0
    assert image.pixelColor(side // 2, side * 3 // 8).name() == "#f6f8fb"


def test_the_licence_index_lists_exactly_the_texts_that_ship():
    licences = bundled("resources") / "licences"
    works = tomllib.loads((licences / "index.toml").read_text(encoding="utf-8"))["work"]
    assert {name for work in works for name in work["files"]} == {path.name for path in licences.glob("*.txt")}


@pytest.mark.skipif(not shutil.which("dpkg-shlibdeps"), reason="needs dpkg-dev")
def test_the_deb_has_its_dependencies_menu_entry_icon_and_file_type(folder, tmp_path):
    archive, root = debian.package(folder, tmp_path / "work"), tmp_path / "root"
    subprocess.run(["dpkg-deb", "--raw-extract", archive, root], check=True)
    assert "\nDepends: libc6 (>= " in (root / "DEBIAN/control").read_text()

    menu = configparser.ConfigParser(interpolation=None)
    menu.read(root / "usr/share/applications/ptx-desktop.desktop", encoding="utf-8")
    entry = menu["Desktop Entry"]
    assert (root / "usr/bin" / entry["Exec"].split()[0]).resolve() == root / "usr/lib/ptx-desktop/ptx"
    assert not (root / "usr/bin/ptx").exists()
    assert (root / f"usr/share/icons/hicolor/scalable/apps/{entry['Icon']}.svg").is_file()

    file_types = ElementTree.parse(root / "usr/share/mime/packages/ptx-desktop.xml").getroot()
    assert entry["MimeType"] == "".join(kind.get("type") + ";" for kind in file_types)
    assert [kind.find("{*}glob").get("pattern") for kind in file_types] == ["*.ptxsave", "*.ptxpack"]


@pytest.mark.skipif(not shutil.which("makensis"), reason="needs NSIS")
def test_the_windows_installer_compiles_without_warnings(folder, tmp_path):
    setup = windows.package(folder, tmp_path / "work").read_bytes()
    assert setup.startswith(b"MZ")
    assert b"NullsoftInst" in setup


def test_the_mac_bundle_opens_the_file_types_that_it_declares():
    properties = plistlib.loads(plistlib.dumps(macos.PROPERTIES))
    declared, opened = properties["UTExportedTypeDeclarations"], properties["CFBundleDocumentTypes"]
    assert [kind["LSItemContentTypes"] for kind in opened] == [[kind["UTTypeIdentifier"]] for kind in declared]
    extensions = [kind["UTTypeTagSpecification"]["public.filename-extension"] for kind in declared]
    assert extensions == [[SAVE_EXTENSION], ["ptxpack"]]


def test_the_mac_bundle_declares_every_language_that_has_a_catalogue():
    translated = {folder.name for folder in (bundled("resources") / "locale").iterdir()}
    assert set(macos.PROPERTIES["CFBundleLocalizations"]) == {"en", *translated}


def test_numpy_is_required_so_that_its_licence_ships_and_works_without_the_modules_that_are_trimmed():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert any(requirement.startswith("numpy") for requirement in project["dependencies"])
    script = f"""
import io, sys
sys.modules.update(dict.fromkeys({contents.UNUSED_MODULES}))
import numpy
numpy.savez_compressed(file := io.BytesIO(), weights=numpy.eye(2))
weights = numpy.load(io.BytesIO(file.getvalue()))["weights"]
assert (weights @ weights).sum() == 2
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_sound_library_decodes_a_sound_without_the_modules_that_are_trimmed():
    script = f"""
import sys
sys.modules.update(dict.fromkeys({contents.UNUSED_MODULES}))
from ptx_desktop.sound import device, orders
assert next(device.parts_of(orders.Sound.PLACE)) and "_cffi_backend" in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)
    assert "_cffi_backend" in contents.modules()
