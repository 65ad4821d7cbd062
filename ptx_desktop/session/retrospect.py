"""Looking back, on the table itself, at the moments of "Since your last turn"."""

from dataclasses import replace

from ptx_desktop.controller import spots
from ptx_desktop.controller.briefing import Briefing
from ptx_desktop.controller.commands import Button, Command, ShowMoment, TableCommand
from ptx_desktop.controller.controller import ALWAYS_ENABLED
from ptx_desktop.controller.cues import changed_by
from ptx_desktop.controller.display import Display, Prompt, Recent
from ptx_desktop.controller.presenter import present_still
from ptx_desktop.controller.window_commands import PlayCommand
from ptx_desktop.match.match import Entry, Match
from ptx_desktop.rules.events import Event
from ptx_desktop.rules.state import State
from ptx_desktop.rules.view import view
from ptx_desktop.session import history
from ptx_desktop.session.recap import recap
from ptx_desktop.wording.language import _


class Retrospect:
    """For one position of a match. While it has a `moment`, the table shows that and takes no move."""

    def __init__(self, match: Match, briefing: Briefing) -> None:
        self._match, self._briefing = match, briefing
        self.moment: ShowMoment | None = None
        self.recap = recap(match, briefing.names, briefing.seat)
        # A save whose moves no longer replay has their words, but not their positions.
        self._moments = [line.moment for line in self.recap.lines if match.entries[line.moment.entry].before]

    def show(self, moment: ShowMoment) -> bool:
        """Says whether the table of that moment is known."""
        if moment in self._moments:
            self.moment = moment
        return moment in self._moments

    def step(self, lines: int) -> None:
        """The present comes after the last line."""
        stops = [*self._moments, None]
        self.moment = stops[min(max(0, stops.index(self.moment) + lines), len(stops) - 1)]

    def enabled(self) -> frozenset[Command]:
        """Which of its own commands work now."""
        works: dict[Command, bool] = {
            PlayCommand.EARLIER: bool(self._moments) and self.moment != self._moments[0],
            PlayCommand.LATER: self.moment is not None,
            TableCommand.CANCEL: self.moment is not None,
            **dict.fromkeys(self._moments, True),
        }
        return frozenset(command for command in works if works[command])

    def display(self) -> Display:
        """It holds no more than the present one may: a lone player's own secrets, and at a shared screen none."""
        moment, match, briefing = self.moment, self._match, self._briefing
        assert moment
        event, state = _table_of(match.entries[moment.entry], moment.order)
        seen = view(state, match.confidant(briefing.seat))
        place = history.EventPlace(moment.entry, moment.order)
        line = next(line for line in self.recap.lines if line.moment == moment)
        text = _("Looking back at round {round}: {line}").format(round=state.round, line=line.text)
        card = getattr(event, "card", None)
        touched = changed_by(event) or (spots.Card(card) if card else None)
        recent = Recent(
            history.log(match, briefing.names, place),
            changed=frozenset([touched] if touched else []),
            recap=self.recap._replace(shown=moment),
        )
        return replace(
            present_still(seen, briefing.names, briefing.seat, Prompt(line.seat, text, "past"), recent),
            levels=briefing.levels,
            tools=(
                Button(PlayCommand.EARLIER, _("Earlier"), icon="chevron-left"),
                Button(PlayCommand.LATER, _("Later"), icon="chevron-right"),
            ),
            main_button=Button(TableCommand.CANCEL, _("Back to now"), primary=True),
            enabled=self.enabled() | ALWAYS_ENABLED,
            shared=briefing.shared,
        )


def _table_of(entry: Entry, order: int) -> tuple[Event, State]:
    """An event and the table just after it. If its card had left by then, the table that last had the card."""
    frames = entry.frames()[: order + 1]
    event, after = frames[-1]
    card = getattr(event, "card", None)
    tables = filter(None, (*(state for _event, state in reversed(frames)), entry.before))
    return event, next((state for state in tables if _shows(state, card)), after)


def _shows(state: State, card: int | None) -> bool:
    return card is not None and (state.locate(card) is not None or any(one.card.number == card for one in state.splay))
