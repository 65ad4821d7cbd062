"""The record at a glance: the run of results at each level, the endings, and the best wins."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from typing import Final

from PySide6.QtWidgets import QFrame, QGridLayout, QLayout, QScrollArea

from ptx_desktop.look.layouts import Margins, Stretch, column, frame, row, scrolling
from ptx_desktop.look.plate import Plate
from ptx_desktop.look.results import Mark, ResultMark, Run, Shares, legend, mark_names, mark_of
from ptx_desktop.look.widgets import day_text, label
from ptx_desktop.storage.profile.record import GameRecord
from ptx_desktop.storage.profile.tallies import is_contest
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import ending_name
from ptx_desktop.wording.record import level_name
from ptx_desktop.wording.sharing import outcome_text

_BEST_WINS: Final = 4
_READ_ALOUD: Final = 10  # the latest results of a level


def _mark(game: GameRecord) -> Mark:
    return mark_of(game.won, game.unaided)


def _day(game: GameRecord) -> str:
    return day_text(datetime.fromisoformat(game.date).timestamp())


def _wins_text(games: Sequence[GameRecord]) -> str:
    marks = Counter(map(_mark, games))
    text = _("Won {wins} of {games}, unaided {unaided}")
    return text.format(wins=len(games) - marks["lost"], games=len(games), unaided=marks["unaided"])


def _panel(title: str, *parts: QLayout | Stretch) -> QFrame:
    return frame(column(label(title, "heading"), *parts, margins=Margins(14, 10, 14, 12)), "panel")


def _level(name: str, games: Sequence[GameRecord]) -> QLayout:
    run, names = Plate(Run(tuple(map(_mark, games))), 28), mark_names()
    run.setAccessibleName(f"{name}: " + ", ".join(names[_mark(game)] for game in games[-_READ_ALOUD:]))
    span = " – ".join(dict.fromkeys((_day(games[0]), _day(games[-1]))))
    return column(label(name, "term"), label(f"{_wins_text(games)} · {span}", "muted"), run, spacing=2)


def _endings(games: Sequence[GameRecord]) -> QLayout:
    grid, counts = QGridLayout(), Counter(game.ending for game in games).most_common()
    grid.setColumnStretch(1, 1)
    for line, (ending, _count) in enumerate(counts):
        ended = [game for game in games if game.ending == ending]
        marks = Counter(map(_mark, ended))
        grid.addWidget(label(ending_name(ending), wraps=False), line, 0)
        grid.addWidget(Plate(Shares((marks["unaided"], marks["aided"], marks["lost"]), counts[0][1]), 14), line, 1)
        grid.addWidget(label(_wins_text(ended), "muted", wraps=False), line, 2)
    return grid


def best_wins(levels: Sequence[Sequence[GameRecord]]) -> list[GameRecord]:
    """The best at each level. Any unaided win ranks above any other, and then points decide."""

    def worth(game: GameRecord) -> tuple[bool, int]:
        return game.unaided, game.points

    wins = ([game for game in games if game.won] for games in levels)
    return sorted((max(games, key=worth) for games in wins if games), key=worth, reverse=True)[:_BEST_WINS]


def _best_win(game: GameRecord) -> QLayout:
    mark = Plate(ResultMark(_mark(game)), 30, 30)
    mark.setAccessibleName(mark_names()[_mark(game)])
    facts = " · ".join((outcome_text(game.won, game.points), ending_name(game.ending), _day(game)))
    return row(mark, Stretch(column(label(level_name(game)), label(facts, "muted"), spacing=0)), spacing=10)


def glance(record: Sequence[GameRecord]) -> QScrollArea:
    """Games among people alone are left out, since somebody always wins those. The level last played is first."""
    games = [game for game in record if is_contest(game)]
    levels: dict[str, list[GameRecord]] = {}
    for game in games:
        name = level_name(game)
        levels[name] = levels.pop(name, [])
        levels[name].append(game)
    runs = [_level(name, played) for name, played in reversed(levels.items())]
    text = _("Games against the computer or the Exoglobals will show here. The campaign has its own tab.")
    no_game = row(label(text, "muted"))
    best = [*map(_best_win, best_wins(list(levels.values())))] or [row(label(_("None yet."), "muted"))]
    left = _panel(_("Results by level, oldest first"), legend(), *(runs or [no_game]), Stretch())
    endings = _endings(games) if games else row(label(_("None yet."), "muted"))
    right = column(_panel(_("Endings"), endings), Stretch(_panel(_("Best wins"), *best, Stretch())))
    area = scrolling(row(Stretch(left), Stretch(right)))
    area.setAccessibleName(_("At a glance"))
    return area
