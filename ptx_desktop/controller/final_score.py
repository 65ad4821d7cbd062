"""The end screen."""

from typing import NamedTuple

from ptx_desktop.controller.commands import Button, TableCommand
from ptx_desktop.controller.window_commands import GameCommand, WindowCommand
from ptx_desktop.rules.components import Sphere
from ptx_desktop.rules.state import State
from ptx_desktop.wording import results
from ptx_desktop.wording.language import _


class ScoreColumn(NamedTuple):
    seat: int
    points: int
    winner: bool
    hidden_sphere: Sphere | None
    items: tuple[tuple[str, int], ...]  # what scored, and how much


class FinalScore(NamedTuple):
    """The end screen."""

    headline: str
    ending: str
    columns: tuple[ScoreColumn, ...]
    tie_break: str | None
    story: tuple[str, ...]
    buttons: tuple[Button, ...]


def final_score(state: State, names: tuple[str, ...], practice: bool) -> FinalScore:
    result = state.result
    assert result
    columns = tuple(
        ScoreColumn(
            seat,
            result.points[seat],
            seat in result.winners,
            player.hidden_sphere,
            tuple((results.item_text(state, item), item.points) for item in result.items[seat]),
        )
        for seat, player in enumerate(state.players)
    )
    return FinalScore(
        results.result_headline(state, names),
        results.ending_sentence(state),
        columns,
        results.tie_break_text(state, names),
        tuple(results.future_story(state, names)),
        _ways_on(practice),
    )


def _ways_on(practice: bool) -> tuple[Button, ...]:
    """After a lesson or a puzzle, the coach offers them."""
    look = Button(TableCommand.CANCEL, _("Look at the table"), primary=practice)
    if practice:
        return (look,)
    return (
        look,
        Button(GameCommand.REVIEW, _("Review")),
        Button(GameCommand.REPLAY, _("Replay")),
        Button(GameCommand.SAME_DEAL, _("Same deal again")),
        Button(WindowCommand.MAIN_MENU, _("Main menu")),
        Button(WindowCommand.NEW_GAME, _("New game"), primary=True),
    )
