"""The record: results by mode and level, by ending, and game by game."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractItemView,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QHeaderView,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from ptx_desktop.app.deals import DAILY_NOTE
from ptx_desktop.app.screens.library.words import mode_name, moment_text
from ptx_desktop.look.theme import colour
from ptx_desktop.look.widgets import label
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.profile.record import GameRecord, load_record
from ptx_desktop.storage.profile.tallies import LATEST, Group, Overview, Tally, is_contest, total, totals
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import bot_name, ending_name
from ptx_desktop.wording.record import aid_names

_NONE = "–"


def _opponents(game: GameRecord | Group) -> str:
    if game.mode.startswith("solo"):
        return _("Exoglobals")
    return ", ".join(map(bot_name, sorted(set(game.levels)))) or _("People")


def _kind(game: GameRecord | Group) -> tuple[str, str]:
    return mode_name(game.mode, game.beginner), _opponents(game)


def _wins(tally: Tally) -> tuple[int | str, int | str]:
    return (tally.wins, tally.unaided) if tally.contests else (_NONE, _NONE)


def _game_row(game: GameRecord) -> tuple[int | str, ...]:
    daily = [_("Deal of the day")] if DAILY_NOTE in game.notes else []
    return (
        moment_text(datetime.fromisoformat(game.date)),
        *_kind(game),
        (_("Won") if game.won else _("Lost")) if is_contest(game) else _NONE,
        ending_name(game.ending),
        game.points,
        game.rewinds,
        game.hints,
        ", ".join([*daily, *aid_names(game)]),
    )


def _cell(text: int | str) -> QTableWidgetItem:
    item = QTableWidgetItem(str(text))
    item.setTextAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
    return item


def _add_rows(table: QTableWidget, rows: Sequence[Sequence[int | str]]) -> None:
    first = table.rowCount()
    table.setRowCount(first + len(rows))
    for row, texts in enumerate(rows, first):
        for column, text in enumerate(texts):
            table.setItem(row, column, _cell(text))


def _table(name: str, heads: Sequence[str], rows: Sequence[Sequence[int | str]]) -> QTableWidget:
    """Columns too wide for the window scroll, and are never cut short."""
    table = QTableWidget(0, len(heads))
    table.setAccessibleName(name)
    for column, head in enumerate(heads):
        table.setHorizontalHeaderItem(column, _cell(head))
    _add_rows(table, rows)
    table.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
    table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
    table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
    table.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
    table.setTabKeyNavigation(False)
    table.setShowGrid(False)
    table.setWordWrap(False)
    table.setAlternatingRowColors(True)
    table.verticalHeader().hide()
    header = table.horizontalHeader()
    header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    header.setStretchLastSection(True)
    header.setHighlightSections(False)
    return table


def _tile(figure: int | str, caption: str) -> QFrame:
    tile = QFrame()
    tile.setProperty("role", "panel")
    row = QHBoxLayout(tile)
    row.setContentsMargins(16, 6, 12, 6)
    row.setSpacing(12)
    number = label(str(figure), "title")
    number.setWordWrap(False)
    row.addWidget(number)
    row.addWidget(label(caption, "muted"), stretch=1)
    return tile


class RecordPage(QWidget):
    def __init__(self, overview: Overview, unfinished: int) -> None:
        super().__init__()
        self._all_games: list[GameRecord] = []  # read only if the player scrolls past the latest
        self.setStyleSheet(
            f"QHeaderView::section {{ background: {colour('popup').name()}; color: {colour('muted').name()};"
            " border: none; padding: 3px 8px; } QTableView::item { padding: 0 6px; }"
        )
        overall = total(overview.groups)
        modes = totals(overview.groups, _kind)
        endings = totals(overview.groups, lambda group: group.ending)
        counts = (_("Games"), _("Wins"), _("Unaided"))
        self.by_mode = _table(
            _("By mode and level"),
            (_("Mode"), _("Against"), *counts, _("Best")),
            [(*kind, count.games, *_wins(count), count.best) for kind, count in modes.items()],
        )
        self.by_ending = _table(
            _("By ending"),
            (_("Ending"), *counts),
            [(ending_name(ending), count.games, *_wins(count)) for ending, count in endings.items()],
        )
        heads = (_("Date"), _("Mode"), _("Against"), _("Result"), _("Ending"), _("Points"), _("Rewinds"), _("Hints"))
        rows = [_game_row(game) for game in reversed(overview.latest)]
        self.each_game = _table(_("Every game"), (*heads, _("Note")), rows)
        self.each_game.verticalScrollBar().valueChanged.connect(self._show_older)
        self._game_count = overall.games
        tiles = QHBoxLayout()
        tiles.addWidget(_tile(overall.games, _("Games finished")), stretch=3)
        tiles.addWidget(_tile(unfinished, _("Begun and not finished")), stretch=3)
        tiles.addWidget(_tile(overall.wins, _("Wins against the computer")), stretch=4)
        tiles.addWidget(_tile(overall.unaided, _("Unaided wins: no rewind, hint or second look")), stretch=5)
        grid = QGridLayout()
        for table, row, column, span in (
            (self.by_mode, 0, 0, 1),
            (self.by_ending, 0, 1, 1),
            (self.each_game, 2, 0, 2),
        ):
            grid.addWidget(label(table.accessibleName(), "heading"), row, column, 1, span)
            grid.addWidget(table, row + 1, column, 1, span)
        grid.setColumnStretch(0, 8)
        grid.setColumnStretch(1, 5)
        page = QVBoxLayout(self)
        page.setContentsMargins(5, 5, 5, 0)
        page.addLayout(tiles)
        page.addLayout(grid, stretch=1)
        self.setFocusProxy(self.by_mode)

    def _show_older(self, position: int) -> None:
        table = self.each_game
        unshown = self._game_count - table.rowCount()
        if unshown and position == table.verticalScrollBar().maximum():
            with suppress(StorageError):  # the next scroll tries again
                self._all_games = self._all_games or load_record()
            older = self._all_games[:unshown][-LATEST:]
            table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)  # or each cell measures all
            _add_rows(table, [_game_row(game) for game in reversed(older)])
            table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
