"""Which of the table's warnings have been switched on at any time in a game. They are kept in its notes."""

from typing import Final, Literal, get_args

from ptx_desktop.match.match import Match

WarningKind = Literal["rival-wins", "sure-loss"]
_NOTE: Final = "warning-{}"


def warnings_of(match: Match) -> list[WarningKind]:
    return [kind for kind in get_args(WarningKind) if _NOTE.format(kind) in match.notes]


def note_warning(match: Match, kind: WarningKind) -> None:
    match.notes[_NOTE.format(kind)] = "on"
