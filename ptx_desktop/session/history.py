"""The recent past, read backward from the end so that a long game costs no more than a short one."""

from collections.abc import Iterator
from itertools import islice, takewhile
from typing import Final, NamedTuple

from ptx_desktop.controller.cues import changed_by, is_loss
from ptx_desktop.controller.display import LogLine
from ptx_desktop.controller.spots import Spot
from ptx_desktop.match.match import Entry, Match
from ptx_desktop.rules.events import Event
from ptx_desktop.rules.exoglobals import ExoglobalDrew, ExoglobalRepeated, IconReached
from ptx_desktop.rules.turn import TurnBegan, TurnEnded
from ptx_desktop.session.whys import whys_at
from ptx_desktop.wording.events import event_text
from ptx_desktop.wording.recap import is_notable

LOG_LINES: Final = 22  # as many as the table's log has room for


class EventPlace(NamedTuple):
    """Where an event stands in a match's history."""

    entry: int
    order: int  # within its move


def backward(match: Match, start: EventPlace | None = None) -> Iterator[tuple[EventPlace, Event]]:
    """Each event with its place, from `start` or else from the latest."""
    for index in reversed(range(start.entry + 1 if start else match.cursor)):
        events = match.entries[index].events
        for order in reversed(range(start.order + 1 if start and index == start.entry else len(events))):
            yield EventPlace(index, order), events[order]


def log(
    match: Match, names: tuple[str, ...], start: EventPlace | None = None, skipped: int = 0, lines: int = LOG_LINES
) -> tuple[LogLine, ...]:
    """Lines of the log, newest first. An Exoglobal's icon is left to what it did."""
    whole = (
        LogLine(
            place.entry, event.seat, text, event.headline, event.rule, is_notable(event), whys_at(match, names, *place)
        )
        for place, event in backward(match, start)
        if not isinstance(event, IconReached) and (text := event_text(event, match.state, names))
    )
    return tuple(islice(whole, skipped, skipped + lines))


def caption(match: Match, names: tuple[str, ...], place: EventPlace) -> str:
    """What is happening at an event. One without words, such as a payment, takes those of what it leads to."""
    events = match.entries[place.entry].events[place.order :]
    for event in takewhile(lambda event: event.seat == events[0].seat, events):
        if text := event_text(event, match.state, names):
            return text
    return next((line.text for line in log(match, names, place, lines=1)), "")


def losses(match: Match, names: tuple[str, ...], entries: list[Entry]) -> tuple[str, ...]:
    """What anyone lost by these moves."""
    lost = (event for entry in entries for event in entry.events if is_loss(event))
    return tuple(text for event in lost if (text := event_text(event, match.state, names)))


def exoglobal_line(match: Match, start: EventPlace | None = None) -> int | None:
    """Which line of its card the acting Exoglobal has reached."""
    for _place, event in backward(match, start):
        if isinstance(event, IconReached):
            return event.line
        if isinstance(event, ExoglobalDrew | ExoglobalRepeated | TurnBegan):
            break
    return None


def changed_since_last_turn(match: Match, seat: int) -> frozenset[Spot]:
    """The cards and spaces that others touched, until `seat` takes its first action."""
    if match.state.acted:
        return frozenset()
    touched: set[Spot] = set()
    for _place, event in backward(match):
        if isinstance(event, TurnEnded) and event.seat == seat:
            break
        if spot := changed_by(event):
            touched.add(spot)
    return frozenset(touched)
