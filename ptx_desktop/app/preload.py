"""The start screen appears without a game's code, which is made ready in parts while the player reads it."""

import gc
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import Final

from PySide6.QtCore import QTimer

from ptx_desktop.storage.faults import StorageError

_GAME_CODE: Final = ("ptx_desktop.rules.catalogue", "ptx_desktop.storage.saves.file", "ptx_desktop.app.screens.game")
_MS_BETWEEN_PARTS: Final = 500


def preload(game_is_open: Callable[[], bool]) -> None:
    """Once a game is open, the remaining parts would only stall it."""

    def load(part: Callable[[], object]) -> None:
        if not game_is_open():
            part()

    parts: list[Callable[[], None]] = [partial(_import, module) for module in _GAME_CODE]
    for place, part in enumerate([*parts, _read_cards, _build_validators], 1):
        QTimer.singleShot(place * _MS_BETWEEN_PARTS, partial(load, part))


def load_game_code() -> None:
    """All at once, for a game that is wanted now."""
    _import(*_GAME_CODE)


def _import(*modules: str) -> None:
    """Code is never garbage, so the collector is told to leave it out of every search."""
    gc.disable()
    try:
        for module in modules:
            import_module(module)
        gc.freeze()
    finally:
        gc.enable()


def _read_cards() -> None:
    from ptx_desktop.storage.packs.folder import bundled_pack

    with suppress(StorageError):  # it is reported to whoever needs the cards
        bundled_pack()


def _build_validators() -> None:
    """pydantic builds each at its first use, so a game is saved and opened in memory."""
    from ptx_desktop.match.match import Match
    from ptx_desktop.rules.engine import legal_moves
    from ptx_desktop.rules.state import Options
    from ptx_desktop.storage.documents import parse_table
    from ptx_desktop.storage.packs.folder import bundled_pack
    from ptx_desktop.storage.saves.file import SaveWriter, match_from_data

    with suppress(StorageError):
        match = Match.new(bundled_pack(), Options(2), seed=0)
        match.play(legal_moves(match.state)[0])
        match_from_data(parse_table(SaveWriter().content(match)))
