"""What happens after an unexpected error: it is logged, the game is saved and goes on, and a report is offered."""

from __future__ import annotations

import logging
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace
from traceback import format_exception
from types import TracebackType
from typing import TYPE_CHECKING, Final

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from ptx_desktop.app.files import Files
from ptx_desktop.look.widgets import ask, show_message
from ptx_desktop.storage.folders import user_folder
from ptx_desktop.storage.saves.summary import SUFFIX
from ptx_desktop.wording.language import _

if TYPE_CHECKING:
    from ptx_desktop.app.screens.game import GameScreen
    from ptx_desktop.match.match import Match

LOG_NAME: Final = "errors.log"
_LOG_BYTES: Final = 1_000_000
_NOTE_LETTERS: Final = 200
_NOTE_LINES: Final = 24

_log = logging.getLogger(__name__)


class _LogFile(logging.Handler):
    """It loads and opens nothing until there is an error, which would otherwise slow every start."""

    def emit(self, record: logging.LogRecord) -> None:
        from logging.handlers import RotatingFileHandler

        with suppress(OSError):  # standard error has it too
            user_folder().mkdir(parents=True, exist_ok=True)
            path = user_folder() / LOG_NAME
            with closing(RotatingFileHandler(path, maxBytes=_LOG_BYTES, backupCount=1, encoding="utf-8")) as file:
                file.setFormatter(self.formatter)
                file.emit(record)


def start_log() -> None:
    logging.basicConfig(format="%(asctime)s %(name)s: %(message)s", handlers=[logging.StreamHandler(), _LogFile()])


def _with_traceback(match: Match, error: BaseException) -> Match:
    """The game, with the end of the traceback in its notes. A fault in a move names that move on the last line."""
    import platform  # the start screen must not wait for it

    lines = "".join(format_exception(error)).splitlines()[-_NOTE_LINES:]
    notes = {f"fault-{index:02}": line[-_NOTE_LETTERS:] for index, line in enumerate(lines)}
    notes["fault-system"] = f"Python {platform.python_version()} on {platform.system()}"
    return replace(match, notes=match.notes | notes)


class FaultHandler(QObject):
    """Install it as `sys.excepthook`. It answers once the failed event is over, and to one error at a time."""

    _raised = Signal(object)

    def __init__(self, parent: QWidget, files: Files, open_game: Callable[[], GameScreen | None]) -> None:
        super().__init__(parent)
        self._parent, self._files, self._open_game = parent, files, open_game
        self._answering = False
        self._unanswered = False
        self._raised.connect(self._answer, Qt.ConnectionType.QueuedConnection)

    def __call__(self, kind: type[BaseException], error: BaseException, traceback: TracebackType | None) -> None:
        if not isinstance(error, Exception):
            sys.__excepthook__(kind, error, traceback)
            return
        _log.error("Unexpected error", exc_info=error)
        if self._answering:
            self._unanswered = True
        else:
            self._answering = True
            self._raised.emit(error)

    def _answer(self, error: Exception) -> None:
        try:
            text = _("The program met an error of its own. The details are in {file}")
            text = text.format(file=user_folder() / LOG_NAME)
            if screen := self._open_game():
                self._rescue(screen, error, text)
            else:
                show_message(self._parent, _("Something went wrong"), text)
        except Exception:
            _log.exception("The error could not be reported")
        finally:
            self._answering = False
        # An error that came while the question was open has had no answer, and may have stopped the game.
        if self._unanswered:
            self._unanswered = False
            self._recover()

    def _rescue(self, screen: GameScreen, error: Exception, text: str) -> None:
        game, paragraphs = screen.match.snapshot(), [text]
        self._recover()
        if screen.kept:
            self._files.saver.autosave(screen.match)
            saved = self._files.saver.flush()
            paragraphs.append(_("Your game is saved.") if saved else _("The game could not be autosaved"))
        paragraphs.append(_("A report holds the whole game, secrets included, so that the error can be replayed."))
        if not ask(self._parent, _("Something went wrong"), "\n\n".join(paragraphs), _("Save a report…")):
            return
        if path := self._files.pick(_("Save a report"), _("Saved games") + f" (*{SUFFIX})", f"report{SUFFIX}"):
            self._files.export(_with_traceback(game, error), path)

    def _recover(self) -> None:
        try:
            if screen := self._open_game():
                screen.refresh()
        except Exception:  # the table may be what is broken
            _log.exception("The table could not be restored")
