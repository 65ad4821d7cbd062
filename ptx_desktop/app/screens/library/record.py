"""The record: results by mode and level, by ending, and game by game."""

from collections.abc import Sequence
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

from ptx_desktop.app.deals import DAILY_NOTE, SAME_DEAL_NOTE
from ptx_desktop.app.screens.library.words import mode_name, moment_text
from ptx_desktop.look.theme import colour
from ptx_desktop.look.widgets import label
from ptx_desktop.match.branch import BRANCH_NOTE
from ptx_desktop.storage.profile.record import GameRecord
from ptx_desktop.storage.profile.tallies import Tally, is_contest, tallies, tally
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import bot_name, ending_name

_NONE = "–"


def _opponents(game: GameRecord) -> str:
    if game.mode.startswith("solo"):
        return _("Exoglobals")
    return ", ".join(map(bot_name, sorted(set(game.levels)))) or _("People")


def _kind(game: GameRecord) -> tuple[str, str]:
    return mode_name(game.mode, game.beginner), _opponents(game)


def _wins(total: Tally) -> tuple[int | str, int | str]:
    return (total.wins, total.unaided) if total.contests else (_NONE, _NONE)


def _game_row(game: GameRecord) -> tuple[int | str, ...]:
    notes = {DAILY_NOTE: _("Deal of the day"), SAME_DEAL_NOTE: _("Repeated deal"), BRANCH_NOTE: _("Branch")}
    return (
        moment_text(datetime.fromisoformat(game.date)),
        *_kind(game),
        (_("Won") if game.won else _("Lost")) if is_contest(game) else _NONE,
        ending_name(game.ending),
        game.points,
        game.rewinds,
        game.hints,
        ", ".join(text for key, text in notes.items() if key in game.notes),
    )


def _table(name: str, heads: Sequence[str], rows: Sequence[Sequence[int | str]]) -> QTableWidget:
    """Columns too wide for the window scroll, and are never cut short."""
    table = QTableWidget(len(rows), len(heads))
    table.setAccessibleName(name)
    for column, head in enumerate(heads):
        items = [QTableWidgetItem(str(text)) for text in (head, *(row[column] for row in rows))]
        for item in items:
            item.setTextAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        table.setHorizontalHeaderItem(column, items[0])
        for row, item in enumerate(items[1:]):
            table.setItem(row, column, item)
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
    def __init__(self, games: list[GameRecord]) -> None:
        super().__init__()
        self.setStyleSheet(
            f"QHeaderView::section {{ background: {colour('popup').name()}; color: {colour('muted').name()};"
            " border: none; padding: 3px 8px; } QTableView::item { padding: 0 6px; }"
        )
        total, counts = tally(games), (_("Games"), _("Wins"), _("Unaided"))
        modes, endings = tallies(games, _kind), tallies(games, lambda game: game.ending)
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
        self.each_game = _table(_("Every game"), (*heads, _("Note")), [_game_row(game) for game in reversed(games)])
        tiles = QHBoxLayout()
        tiles.addWidget(_tile(total.games, _("Games finished")), stretch=2)
        tiles.addWidget(_tile(total.wins, _("Wins against the computer")), stretch=3)
        tiles.addWidget(_tile(total.unaided, _("Unaided wins: no rewind and no hint")), stretch=4)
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
