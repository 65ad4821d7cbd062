"""The recent past, read backward from the end so that a long game costs no more than a short one."""

from collections.abc import Iterator
from itertools import islice

from ptx_desktop.controller import spots
from ptx_desktop.controller.display import LogLine
from ptx_desktop.controller.spots import Spot
from ptx_desktop.match.match import Match
from ptx_desktop.rules.components import UNEMPLOYMENT
from ptx_desktop.rules.events import Event
from ptx_desktop.wording.events import event_text, is_headline

_MARKED_CARDS = ("syndicated", "surged", "imported", "entered-splay", "exoglobal-added", "splay-turned", "defused")
_LOSSES = ("company-lost", "problem-lost", "employee-lost")
_MARKED_SPACES = ("hired", "worked", "company-started")


def _backward(match: Match) -> Iterator[tuple[int, Event]]:
    for index in reversed(range(match.cursor)):
        for event in reversed(match.entries[index].events):
            yield index, event


def log_backward(match: Match, names: tuple[str, ...], unseen: int = 0) -> Iterator[LogLine]:
    """The log, newest first, without the last `unseen` events. An icon is left to what it did."""
    for index, event in islice(_backward(match), unseen, None):
        if event.kind != "exoglobal-icon" and (text := event_text(event, match.state, names)):
            yield LogLine(index, event.seat, text, is_headline(event), event.rule)


def recent_losses(match: Match, names: tuple[str, ...], events: int) -> list[str]:
    """What anyone lost in the latest events, oldest first."""
    lost = [event for _, event in islice(_backward(match), events) if event.kind in _LOSSES]
    return [text for event in reversed(lost) if (text := event_text(event, match.state, names))]


def icon_being_played(match: Match, unseen: int = 0) -> int | None:
    """Which line of its card the acting Exoglobal has reached, without the last `unseen` events."""
    for _, event in islice(_backward(match), unseen, None):
        if event.kind in ("exoglobal-icon", "exoglobal-drew", "turn-began"):
            return event.amount if event.kind == "exoglobal-icon" else None
    return None


def changed_since_last_turn(match: Match, seat: int) -> frozenset[Spot]:
    """The cards and spaces that others touched, until `seat` takes its first action."""
    touched: set[Spot] = set()
    for _, event in () if match.state.acted else _backward(match):
        if event.kind == "turn-ended" and event.seat == seat:
            break
        if event.kind in _MARKED_CARDS and event.card is not None:
            touched.add(spots.Card(event.card))
        elif event.kind in _MARKED_SPACES and event.target not in (None, UNEMPLOYMENT):
            touched.add(spots.Space(str(event.target)))
    return frozenset(touched)
