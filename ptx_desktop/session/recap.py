"""Sums up what the others have done since a seat's last turn."""

from ptx_desktop.controller.commands import ShowMoment
from ptx_desktop.controller.display import Recap, RecapLine
from ptx_desktop.match.match import Match
from ptx_desktop.rules.turn import TurnBegan, TurnEnded
from ptx_desktop.wording.events import event_text
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import Names


def recap(match: Match, names: Names, seat: int) -> Recap:
    lines: list[RecapLine] = []
    for index, entry in enumerate(match.played):
        for order, event in enumerate(entry.events):
            if isinstance(event, TurnEnded) and event.seat == seat:
                lines = []
            elif event.headline and event.seat != seat and not isinstance(event, TurnBegan):
                opens = not lines or lines[-1].seat != event.seat
                text = event_text(event, match.state, names) or ""
                lines.append(RecapLine(ShowMoment(index, order), event.seat, text, opens))
    return Recap(_("Since your last turn"), tuple(lines))
