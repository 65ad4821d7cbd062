"""The application object, and what is set for the whole process: its language and its environment."""

import os
import sys
from pathlib import Path
from typing import Final

from PySide6.QtCore import QCoreApplication, QEvent, QLibraryInfo, QLocale, QTranslator, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from ptx_desktop.bundled import bundled
from ptx_desktop.wording.language import LANGUAGES, closest_language, use_language

_QT_FOLDERS: Final = ("QT_PLUGIN_PATH", "QML2_IMPORT_PATH")
_TRANSLATOR: Final = "qtbase"


class Application(QApplication):
    file_opened = Signal(Path)

    def __init__(self) -> None:
        # macOS sends each argument again as a file to open. Qt drops that event only if it was given the argument.
        # The style is named here since `setStyle` makes PySide build all of QStyle's enums, which takes 10 ms.
        super().__init__([*sys.argv, "-style", "Fusion"])
        restore_environment()
        self.setApplicationName("ptx")
        self.setDesktopFileName("ptx-desktop")
        self.setWindowIcon(QIcon(str(bundled("resources") / "icons" / "app.svg")))

    def event(self, event: QEvent) -> bool:
        """macOS passes a double-clicked save as an event, not as an argument."""
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(Path(event.file()))
        return super().event(event)


def apply_language(app: QCoreApplication, code: str | None) -> None:
    """None, or a language that this release lacks, follows the system. Text already on a widget stays as it is."""
    system = QLocale.system()
    chosen = code if code and code in LANGUAGES else closest_language(system.uiLanguages())
    use_language(chosen)
    # The system's locale knows the country too, and so how its dates are written.
    QLocale.setDefault(system if system.language() == QLocale(chosen).language() else QLocale(chosen))
    translator = app.findChild(QTranslator, _TRANSLATOR) or QTranslator(app)
    translator.setObjectName(_TRANSLATOR)
    app.removeTranslator(translator)
    if translator.load(f"qtbase_{chosen}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
        app.installTranslator(translator)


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
