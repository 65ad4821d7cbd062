import re
import shutil
import subprocess
import sys
from pathlib import Path

import PySide6
import pytest

from ptx_desktop.app import system_libraries
from ptx_desktop.app.system_libraries import BY_PLATFORM, COMMON, missing_library_message, missing_packages


@pytest.fixture
def machine(monkeypatch):
    def describe(absent=(), answering=("xcb", "wayland"), system="linux", **variables):
        monkeypatch.setattr(sys, "platform", system)
        monkeypatch.setattr(system_libraries, "_loads", lambda library: library not in absent)
        monkeypatch.setattr(system_libraries, "_display_answers", lambda platform: platform in answering)
        for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"):
            monkeypatch.delenv(name, raising=False)
        for name, value in variables.items():
            monkeypatch.setenv(name, value)

    return describe


def test_a_missing_library_is_named_with_its_package(machine):
    machine(absent=["libxcb-cursor.so.0"], DISPLAY=":0")
    assert missing_library_message() == (
        "The system library libxcb-cursor.so.0 is missing. "
        "On Debian or Ubuntu, install it with: sudo apt-get install libxcb-cursor0"
    )


def test_each_package_is_named_once(machine):
    machine(absent=["libglib-2.0.so.0", "libgthread-2.0.so.0", "libEGL.so.1", "libxcb.so.1"])
    assert missing_packages([]) == ["libegl1", "libglib2.0-0"]
    assert missing_library_message(window=False).endswith("install libegl1 libglib2.0-0")


def test_no_display_and_a_dead_display_are_told_apart(machine):
    machine()
    assert "no display" in missing_library_message()
    assert missing_library_message(window=False) is None
    machine(answering=[], DISPLAY=":9")
    assert "cannot be opened (DISPLAY=:9)" in missing_library_message()


@pytest.mark.parametrize(
    "description",
    [
        {"DISPLAY": ":0"},
        {"QT_QPA_PLATFORM": "offscreen", "absent": BY_PLATFORM["xcb"]},
        {"QT_QPA_PLATFORM": "xcb;offscreen:fontengine=freetype", "answering": []},
        {"WAYLAND_DISPLAY": "wayland-0", "DISPLAY": ":0", "absent": BY_PLATFORM["xcb"]},
        {"WAYLAND_DISPLAY": "wayland-0", "DISPLAY": ":0", "answering": ["xcb"]},
        {"system": "darwin", "absent": COMMON},
    ],
)
def test_one_working_platform_is_enough(machine, description):
    machine(**description)
    assert missing_library_message() is None


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("objdump"), reason="reads Linux binaries with objdump")
@pytest.mark.parametrize("platform", ["offscreen", *BY_PLATFORM])
def test_the_list_holds_every_library_that_qt_links_to(platform):
    qt = Path(PySide6.__file__).parent / "Qt"
    unread = [
        *qt.glob(f"plugins/platforms/libq{platform}.so"),
        *(qt / f"lib/libQt6{module}.so.6" for module in ("Widgets", "Svg", "Test")),
    ]
    needed = set()
    while unread:
        headers = subprocess.run(["objdump", "-p", unread.pop()], capture_output=True, text=True, check=True).stdout
        found = set(re.findall(r"NEEDED\s+(\S+)", headers)) - needed
        needed |= found
        unread += [qt / "lib" / name for name in found if (qt / "lib" / name).exists()]
    carried_or_runtime = re.compile(r"libQt6|libicu|ld-linux|lib(c|m|dl|rt|pthread|gcc_s|stdc\+\+)\.so")
    from_system = {name for name in needed if not carried_or_runtime.match(name)}
    assert "libEGL.so.1" in from_system
    assert from_system <= {*COMMON, *BY_PLATFORM.get(platform, {})}
