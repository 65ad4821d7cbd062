"""The macOS app bundle's description, and the disk image that carries it."""

import platform
import shutil
import subprocess
from pathlib import Path
from typing import Final

from installer.product import NAME, PACK_EXTENSION, PACK_TITLE, SAVE_EXTENSION, SAVE_TITLE, TITLE, VERSION
from ptx_desktop.wording.language import LANGUAGES

BUNDLE: Final = f"{TITLE}.app"
IDENTIFIER: Final = f"{NAME}.app"
_SAVE_IDENTIFIER: Final = f"{NAME}.{SAVE_EXTENSION}"
_PACK_IDENTIFIER: Final = f"{NAME}.{PACK_EXTENSION}"
PROPERTIES: Final = {
    # macOS gives an app only a language that its bundle declares.
    "CFBundleDevelopmentRegion": "en",
    "CFBundleLocalizations": list(LANGUAGES),
    "LSApplicationCategoryType": "public.app-category.board-games",
    "NSHighResolutionCapable": True,
    "CFBundleDocumentTypes": [
        {"CFBundleTypeName": SAVE_TITLE, "CFBundleTypeRole": "Editor", "LSItemContentTypes": [_SAVE_IDENTIFIER]},
        {"CFBundleTypeName": PACK_TITLE, "CFBundleTypeRole": "Editor", "LSItemContentTypes": [_PACK_IDENTIFIER]},
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _SAVE_IDENTIFIER,
            "UTTypeDescription": SAVE_TITLE,
            "UTTypeConformsTo": ["public.json"],
            "UTTypeTagSpecification": {"public.filename-extension": [SAVE_EXTENSION]},
        },
        {
            "UTTypeIdentifier": _PACK_IDENTIFIER,
            "UTTypeDescription": PACK_TITLE,
            "UTTypeConformsTo": ["public.data"],
            "UTTypeTagSpecification": {"public.filename-extension": [PACK_EXTENSION]},
        },
    ],
}


def package(folder: Path, work: Path) -> Path:
    """A disk image of the bundle that PyInstaller left beside the frozen folder."""
    shutil.copytree(folder.parent / BUNDLE, work / BUNDLE, symlinks=True)
    (work / "Applications").symlink_to("/Applications")
    image = folder.parent / f"{NAME}-{VERSION}-{platform.machine()}.dmg"
    subprocess.run(["hdiutil", "create", "-ov", "-volname", TITLE, "-srcfolder", work, image], check=True)
    return image
