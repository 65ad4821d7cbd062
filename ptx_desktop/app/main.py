"""Starts the app."""

import sys
from pathlib import Path

from ptx_desktop.app.lean import make_lean
from ptx_desktop.app.system_libraries import missing_library_message
from ptx_desktop.storage.profile.settings import load_settings


def run(save: Path | None = None) -> int:
    if message := missing_library_message():
        print(message, file=sys.stderr)
        return 2
    # Qt's GUI aborts on import or start if a library is missing, so it comes after that check.
    make_lean()
    from ptx_desktop.app.application import Application, apply_language
    from ptx_desktop.app.faults import FaultHandler, start_log
    from ptx_desktop.app.preload import load_game_code, preload
    from ptx_desktop.app.window import MainWindow
    from ptx_desktop.controller.window_commands import WindowCommand
    from ptx_desktop.look.style import apply_style

    app = Application()
    settings = load_settings()
    start_log()
    apply_language(app, settings.language)
    apply_style(app, settings.theme, settings.text_scale)
    window = MainWindow(settings, blank=save is not None)
    sys.excepthook = FaultHandler(window, window.files, lambda: window.game_screen)
    app.file_opened.connect(window.open_file)
    window.show()
    if save:
        load_game_code()
        window.open_file(save)
        if not window.game_screen:
            window.request(WindowCommand.MAIN_MENU)
    preload(lambda: window.game_screen is not None)
    status = app.exec()
    window.files.saver.close()
    return status
