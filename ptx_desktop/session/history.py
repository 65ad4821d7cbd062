"""The recent past, read backward from the end so that a long game costs no more than a short one."""

from collections.abc import Iterator
from itertools import islice
from typing import Final, NamedTuple

from ptx_desktop.controller import spots
from ptx_desktop.controller.display import LogLine
from ptx_desktop.controller.spots import Spot
from ptx_desktop.match.match import Entry, Match
from ptx_desktop.rules.components import UNEMPLOYMENT
from ptx_desktop.rules.events import Event
from ptx_desktop.wording.events import event_text, is_headline

LOG_LINES: Final = 22  # as many as the table's log has room for

_MARKED_CARDS = ("syndicated", "surged", "imported", "entered-splay", "exoglobal-added", "splay-turned", "defused")
_LOSSES = ("company-lost", "problem-lost", "employee-lost")
_MARKED_SPACES = ("hired", "worked", "company-started")


class Place(NamedTuple):
    """Where an event stands in a match's history."""

    entry: int
    order: int  # within its move


def _backward(match: Match, start: Place | None = None) -> Iterator[tuple[int, Event]]:
    """Each event with its entry's number, from `start` or else from the latest."""
    for index in reversed(range(start.entry + 1 if start else match.cursor)):
        events = match.entries[index].events
        for event in reversed(events[: start.order + 1] if start and index == start.entry else events):
            yield index, event


def log(
    match: Match, names: tuple[str, ...], start: Place | None = None, skipped: int = 0, lines: int = LOG_LINES
) -> tuple[LogLine, ...]:
    """Lines of the log, newest first. An Exoglobal's icon is left to what it did."""
    whole = (
        LogLine(index, event.seat, text, is_headline(event), event.rule)
        for index, event in _backward(match, start)
        if event.kind != "exoglobal-icon" and (text := event_text(event, match.state, names))
    )
    return tuple(islice(whole, skipped, skipped + lines))


def losses(match: Match, names: tuple[str, ...], entries: list[Entry]) -> tuple[str, ...]:
    """What anyone lost by these moves."""
    lost = (event for entry in entries for event in entry.events if event.kind in _LOSSES)
    return tuple(text for event in lost if (text := event_text(event, match.state, names)))


def exoglobal_line(match: Match, start: Place | None = None) -> int | None:
    """Which line of its card the acting Exoglobal has reached."""
    for _index, event in _backward(match, start):
        if event.kind == "exoglobal-icon":
            return int(event.amount)
        if event.kind in ("exoglobal-drew", "turn-began"):
            break
    return None


def changed_since_last_turn(match: Match, seat: int) -> frozenset[Spot]:
    """The cards and spaces that others touched, until `seat` takes its first action."""
    if match.state.acted:
        return frozenset()
    touched: set[Spot] = set()
    for _index, event in _backward(match):
        if event.kind == "turn-ended" and event.seat == seat:
            break
        if event.kind in _MARKED_CARDS and event.card is not None:
            touched.add(spots.Card(event.card))
        elif event.kind in _MARKED_SPACES and event.target not in (None, UNEMPLOYMENT):
            touched.add(spots.Space(str(event.target)))
    return frozenset(touched)
