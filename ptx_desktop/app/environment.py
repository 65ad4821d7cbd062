"""The environment that other programs get when this one starts them, such as the file manager."""

import os
import sys
from typing import Final

_QT_FOLDERS: Final = ("QT_PLUGIN_PATH", "QML2_IMPORT_PATH")


def restore_environment() -> None:
    """Take back what the frozen Linux build has set for itself, or other programs would load our libraries.

    Call it once the application exists: by then the loader and Qt have read those variables.
    """
    if sys.platform != "linux" or not getattr(sys, "frozen", False):
        return
    for name in ("LD_LIBRARY_PATH", *_QT_FOLDERS):
        os.environ.pop(name, None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    # Our own worker processes must now set the path for themselves, as a first start does.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
