"""The language that the command line speaks unless it is told one."""

import os
import sys

from ptx_desktop.wording.language import closest_language


def terminal_language() -> str:
    """What the environment asks for. Windows and macOS keep the system's language elsewhere, where Qt finds it."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if locales := os.getenv(variable):
            return closest_language(locales.split(":"))
    if sys.platform not in ("win32", "darwin"):
        return "en"
    from PySide6.QtCore import QLocale

    return closest_language(QLocale.system().uiLanguages())
