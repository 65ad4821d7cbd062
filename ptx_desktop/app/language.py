"""Puts the app, and Qt's own dialogs, into a language."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from ptx_desktop.wording.language import LANGUAGES, closest_language, use_language

_TRANSLATOR = "qtbase"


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
