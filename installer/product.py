"""How the program names itself in every package."""

import tomllib
from typing import Final

from installer.launch import ROOT

_PROJECT: Final = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]

NAME: Final[str] = _PROJECT["name"]
VERSION: Final[str] = _PROJECT["version"]
SUMMARY: Final[str] = _PROJECT["description"]
TITLE: Final = "Pax Transhumanity"
PUBLISHER: Final = "The ptx-desktop contributors"
SAVE_EXTENSION: Final = "ptxsave"
SAVE_TYPE: Final = "application/x-ptxsave"
SAVE_TITLE: Final = "Pax Transhumanity saved game"
PACK_EXTENSION: Final = "ptxpack"
PACK_TYPE: Final = "application/x-ptxpack"
PACK_TITLE: Final = "Pax Transhumanity card pack"
ICON: Final = ROOT / "resources" / "icons" / "app.svg"
