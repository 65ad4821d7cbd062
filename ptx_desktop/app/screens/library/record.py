"""The record: its totals, and beneath them a glance at it, the campaign and puzzles, the ideas, or its tables."""

from collections.abc import Sequence
from datetime import datetime

from PySide6.QtWidgets import (
    QAbstractItemView,
    QFrame,
    QHeaderView,
    QTableWidget,
    QTableWidgetItem,
    QTabWidget,
)

from ptx_desktop.app.screens.library.collection import Collection
from ptx_desktop.app.screens.library.feats import feats
from ptx_desktop.app.screens.library.glance import glance
from ptx_desktop.app.screens.library.words import mode_name
from ptx_desktop.look.art.topics import TopicPicture
from ptx_desktop.look.canvas import LEFT
from ptx_desktop.look.layouts import Margins, Stretch, column, frame, row
from ptx_desktop.look.plate import Plate
from ptx_desktop.look.theme import colour
from ptx_desktop.look.widgets import label, time_text
from ptx_desktop.storage.profile.daily import DAILY_NOTE
from ptx_desktop.storage.profile.progress import load_progress
from ptx_desktop.storage.profile.record import GameRecord
from ptx_desktop.storage.profile.stars import campaign_stars
from ptx_desktop.storage.profile.tallies import LATEST, Group, Overview, Tally, is_contest, total, totals
from ptx_desktop.teaching.puzzles.catalogue import catalogue
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import bot_name, ending_name
from ptx_desktop.wording.record import aid_names, level_name, warnings_text

_NONE = "–"


def _opponents(game: GameRecord | Group) -> str:
    if game.mode.startswith(("solo", "team")):
        return _("Exoglobals")
    return ", ".join(map(bot_name, sorted(set(game.levels)))) or _("People")


def _kind(game: GameRecord | Group) -> tuple[str, str]:
    name = level_name(game) if game.mode.startswith("team") else mode_name(game.mode, game.beginner)
    return name, _opponents(game)


def _wins(tally: Tally) -> tuple[int | str, int | str]:
    return (tally.wins, tally.unaided) if tally.contests else (_NONE, _NONE)


def _game_row(game: GameRecord) -> tuple[int | str, ...]:
    daily = [_("Deal of the day")] if DAILY_NOTE in game.notes else []
    return (
        time_text(datetime.fromisoformat(game.date).timestamp()),
        *_kind(game),
        (_("Won") if game.won else _("Lost")) if is_contest(game) else _NONE,
        ending_name(game.ending),
        game.points,
        game.rewinds,
        game.hints,
        warnings_text(game),
        ", ".join([*daily, *aid_names(game)]),
    )


def _add_rows(table: QTableWidget, rows: Sequence[Sequence[int | str]]) -> None:
    first = table.rowCount()
    table.setRowCount(first + len(rows))
    for line, texts in enumerate(rows, first):
        for place, text in enumerate(texts):
            table.setItem(line, place, QTableWidgetItem(str(text)))


def _table(name: str, heads: Sequence[str], rows: Sequence[Sequence[int | str]]) -> QTableWidget:
    """Columns too wide for the window scroll, and are never cut short."""
    table = QTableWidget(0, len(heads))
    table.setAccessibleName(name)
    table.setHorizontalHeaderLabels(heads)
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
    header.setDefaultAlignment(LEFT)
    header.setStretchLastSection(True)
    header.setHighlightSections(False)
    return table


def _tile(figure: int | str, caption: str, topic: str, share: int) -> Stretch:
    number = label(str(figure), "title", wraps=False)
    words = row(number, Stretch(label(caption, "muted")), spacing=12, margins=Margins(10, 0, 6, 0))
    picture = Plate(TopicPicture(topic), height=56)
    return Stretch(frame(column(picture, words, spacing=4, margins=Margins(6, 6, 6, 6)), "panel"), share)


def _titled(table: QTableWidget, share: int = 1) -> Stretch:
    return Stretch(column(label(table.accessibleName(), "heading"), table), share)


class RecordPage(QFrame):
    def __init__(self, overview: Overview, games: list[GameRecord], unfinished: int) -> None:
        super().__init__()
        self.setProperty("role", "glass")
        self._games = games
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
        self.each_game = _table(_("Every game"), (*heads, _("Warnings switched on"), _("Note")), rows)
        self.each_game.verticalScrollBar().valueChanged.connect(self._show_older)
        stars, progress = campaign_stars(), load_progress()
        solved = [puzzle.id in progress.puzzles for puzzle in catalogue()]
        stars_caption = _("Campaign stars\nUnaided: {count}").format(count=stars.unaided)
        tiles = row(
            _tile(overall.games, _("Games finished\nUnfinished: {count}").format(count=unfinished), "endings", share=4),
            _tile(overall.wins, _("Won against the computer"), "first-game", share=4),
            _tile(overall.unaided, _("Won without hints, rewinds or a repeated deal"), "impacts", share=5),
            _tile(f"{stars.earned}/{stars.possible}", stars_caption, "easy", share=5),
            _tile(f"{sum(solved)}/{len(solved)}", _("Puzzles solved"), "still-waters", share=4),
        )
        sums = row(_titled(self.by_mode, share=8), _titled(self.by_ending, share=5))
        self.collection, self.tabs = Collection(games, progress.ideas), QTabWidget()
        pages = {
            _("At a glance"): glance(games),
            _("Campaign and puzzles"): feats(progress.puzzles),
            _("Ideas"): self.collection,
            _("Tables"): frame(column(Stretch(sums), _titled(self.each_game))),
        }
        for title, page in pages.items():
            self.tabs.addTab(frame(column(page, margins=Margins(top=8))), title)
        if not any(map(is_contest, games)) and (stars.earned or any(solved)):
            self.tabs.setCurrentIndex(1)  # the glance would be empty
        self.setLayout(column(tiles, Stretch(self.tabs), margins=Margins(14, 14, 14, 14)))
        self.setFocusProxy(self.tabs)

    def _show_older(self, position: int) -> None:
        table = self.each_game
        unshown = len(self._games) - table.rowCount()
        if unshown and position == table.verticalScrollBar().maximum():
            older = self._games[:unshown][-LATEST:]
            table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)  # or each cell measures all
            _add_rows(table, [_game_row(game) for game in reversed(older)])
            table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
