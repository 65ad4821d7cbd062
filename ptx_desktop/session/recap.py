"""Sums up what the others have done since a seat's last turn."""

from collections import Counter
from collections.abc import Iterator
from typing import Final, NamedTuple

from ptx_desktop.controller.commands import ShowMoment
from ptx_desktop.controller.display import Recap, RecapLine
from ptx_desktop.controller.why import Why
from ptx_desktop.match.match import Match
from ptx_desktop.rules.events import Event
from ptx_desktop.rules.exoglobals import ExoglobalDrew
from ptx_desktop.rules.impacts.recession import EmployeeLost
from ptx_desktop.rules.turn import Resigned, TurnBegan, TurnEnded
from ptx_desktop.session.history import EventPlace, backward
from ptx_desktop.session.whys import begins_action, whys_at
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import Names
from ptx_desktop.wording.recap import OwnLoss, Weight, brief

_FURTHEST: Final = 60  # moves, which bounds the search for a seat that has left the game


class _Happening(NamedTuple):
    place: EventPlace
    event: Event


def recap(match: Match, names: Names, seat: int, start: EventPlace | None = None) -> Recap:
    """Up to the event at `start`, or else to the latest. It stays the same throughout the seat's own turn."""
    lines = [line for turn in _turns_since(match, seat, start) for line in _lines(match, names, seat, turn)]
    playing = seat in match.people and not match.state.players[seat].resigned
    title = _("Since your last turn") if playing else _("The latest turns")
    return Recap(title, tuple(lines), surprises=_surprises(match, names, seat, start))


def _surprises(match: Match, names: Names, seat: int, start: EventPlace | None) -> tuple[Why, ...]:
    """The seat's own, since it last began an action or ended a turn, and anyone's in an action that is being shown."""
    found: list[Why] = []
    last, in_latest_action = start.entry if start else match.cursor - 1, True
    for index in range(last, max(-1, last - _FURTHEST), -1):
        entry = match.entries[index]
        events = range(start.order + 1 if start and index == last else len(entry.events))
        whys = (why for order in events for why in whys_at(match, names, index, order))
        found[:0] = [why for why in whys if why.seat == seat or (start and in_latest_action)]
        if begins_action(entry):
            in_latest_action = False
            if entry.seat == seat and not entry.automatic:
                break
    return tuple(dict.fromkeys(found))


def _turns_since(match: Match, seat: int, start: EventPlace | None) -> list[list[_Happening]]:
    """The others' turns, oldest first. For a seat that has left the game, one round of them."""
    turns: list[list[_Happening]] = [[]]
    for place, event in backward(match, start):
        if isinstance(event, TurnEnded | Resigned) and event.seat == seat:
            break
        if isinstance(event, TurnBegan) and event.seat == seat:
            turns = [[]]
        elif isinstance(event, TurnEnded) and match.state.options.team and turns[-1]:
            turns.append([_Happening(place, event)])  # an Exoglobal has answered a partner
        elif not isinstance(event, TurnBegan):
            turns[-1].append(_Happening(place, event))
        elif len(turns) < len(match.seats):
            turns.append([])
        else:
            break
    else:
        if match.start.turn == seat:  # a set position begins within a turn, and this one is still the seat's
            return []
    return [turn[::-1] for turn in reversed(turns)]


def _lines(match: Match, names: Names, seat: int, turn: list[_Happening]) -> Iterator[RecapLine]:
    """An action's line stands for what rivals lose by it, and what happens twice is said once, with a count."""
    lines: dict[str, RecapLine] = {}
    times, latest = Counter[str](), None
    mover, side = turn[0].event.seat if turn else seat, match.state.options.side_of(seat)
    for place, event in turn:
        if isinstance(event, ExoglobalDrew):  # a head start's cards come before anyone's turn has begun
            mover = event.seat
        is_partners = event.seat in side and (event.seat != mover or isinstance(event, EmployeeLost))  # not spent
        is_anothers_loss = isinstance(event, OwnLoss) and event.seat != seat and not is_partners
        if not is_anothers_loss and (words := brief(event, match.state, names)):
            line = RecapLine(ShowMoment(*place), event.seat, words.text, mover, words.weight)
            lines[words.text] = line._replace(whys=lines.pop(words.text, line).whys)
            times[words.text] += 1
            latest = words.text
        if latest and (whys := whys_at(match, names, *place)):  # a detail's go to the line that it is a detail of
            lines[latest] = lines[latest]._replace(whys=tuple(dict.fromkeys(lines[latest].whys + whys)))
    has_news = any(line.weight > Weight.FILLER for line in lines.values())
    for text, line in lines.items():
        if line.weight > Weight.FILLER or not has_news:
            yield line._replace(text=f"{text.removesuffix('.')} ×{times[text]}.") if times[text] > 1 else line
