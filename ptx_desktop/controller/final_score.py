"""The end screen."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ptx_desktop.controller.commands import Button, TableCommand
from ptx_desktop.controller.window_commands import GameCommand, WindowCommand
from ptx_desktop.rules.components import Sphere
from ptx_desktop.rules.state import State
from ptx_desktop.teaching.path import next_step
from ptx_desktop.wording import results
from ptx_desktop.wording.futures import Future, ending_title, future_of
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import sphere_name
from ptx_desktop.wording.story import Chapter, future_story


class ScoreColumn(NamedTuple):
    seat: int
    points: int
    winner: bool
    hidden_sphere: Sphere | None
    items: tuple[tuple[str, int], ...]  # what scored, and how much
    resigned: bool = False

    @property
    def lines(self) -> list[tuple[str, int]]:
        """The items as they are listed, with like ones on one line."""
        counted = Counter(self.items).items()
        lines = [(text if count == 1 else f"{count} × {text}", count * worth) for (text, worth), count in counted]
        resigned = [(_("Resigned, so cannot win"), 0)] if self.resigned else []
        return resigned + lines or [(_("Nothing scored"), 0)]


class Revealed(NamedTuple):
    """How far the ending's scene has got. Each part waits for the one before."""

    spheres: int  # how many Hidden Spheres lie face up, in the order of the seats
    points: int  # how far every score has been counted
    winner: bool = False
    future: bool = False


class FinalScore(NamedTuple):
    """The end screen."""

    headline: str
    title: str  # of the ending
    ending: str
    columns: tuple[ScoreColumn, ...]
    tie_break: str | None
    future: Future
    chapters: tuple[Chapter, ...]
    buttons: tuple[Button, ...]
    revealed: Revealed
    is_team: bool = False

    @property
    def team_sum(self) -> str | None:
        """As far as it has been counted."""
        counted = [min(column.points, self.revealed.points) for column in self.columns]
        return results.team_sum_text(counted) if self.is_team else None

    def aloud(self, names: tuple[str, ...]) -> Iterator[str | None]:
        """The whole page, with the result first and the details of the scores last."""
        yield from (self.headline, self.title, self.ending)
        yield ", ".join(f"{names[column.seat]}: {column.points}" for column in self.columns)
        yield from (self.team_sum, self.tie_break)
        yield _("The future you built: {name}").format(name=self.future.name)
        yield from (self.future.text, *(chapter.text for chapter in self.chapters))
        for column in self.columns:
            yield names[column.seat]
            if column.hidden_sphere:
                yield _("Hidden Sphere: {sphere}").format(sphere=sphere_name(column.hidden_sphere))
            yield from (f"{text}: {worth}" if worth else text for text, worth in column.lines)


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
            player.resigned,
        )
        for seat, player in enumerate(state.players)
    )
    return FinalScore(
        results.result_headline(state, names),
        ending_title(result.ending),
        results.ending_sentence(state, names),
        columns,
        results.tie_break_text(state, names),
        future_of(state),
        tuple(future_story(state, names)),
        _ways_on(practice),
        Revealed(len(columns), max(result.points), winner=True, future=True),
        state.options.team,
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
        Button(GameCommand.EXPORT_ENDING, _("Save as a picture")),
        Button(GameCommand.COPY_RESULT, _("Copy result")),
        Button(GameCommand.SAME_DEAL, _("Same deal again")),
        Button(GameCommand.REMATCH, _("Rematch")),
        Button(WindowCommand.MAIN_MENU, _("Main menu")),
        Button(WindowCommand.NEXT_STEP, next_step().label, primary=True),
    )
