"""Puts a deal's code, or a result, on the clipboard. Each function gives the words that say so."""

from contextlib import suppress

from PySide6.QtGui import QGuiApplication

from ptx_desktop.match.match import Match
from ptx_desktop.storage.deal_code import code_of_match
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.profile.daily import day_of, known_par
from ptx_desktop.storage.profile.record import GameRecord, load_record
from ptx_desktop.wording.language import _
from ptx_desktop.wording.sharing import result_line


def copy_code(match: Match) -> str:
    code = code_of_match(match)
    return _copied(code) if code else _("This game began from a set position, so it has no code. Share its save.")


def copy_result(match: Match, result: GameRecord | None = None) -> str:
    """Without a `result`, the game's latest. Only the record knows whether it was unaided."""
    with suppress(StorageError):
        result = result or next((game for game in reversed(load_record()) if game.id == match.id), None)
    if result is None:
        return _("This game has no result in your record.")
    day = day_of(match.id)
    return _copied(result_line(result, code_of_match(match), known_par(day) if day else None))


def _copied(text: str) -> str:
    QGuiApplication.clipboard().setText(text)
    return _("Copied: {text}").format(text=text)
