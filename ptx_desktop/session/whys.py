"""The surprises of a match, each at the line of the log that it belongs to."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache

from ptx_desktop.analysis.rehearsal import Played, between_actions
from ptx_desktop.controller.surprises import surprises
from ptx_desktop.controller.why import Why
from ptx_desktop.match.match import Entry, Match
from ptx_desktop.rules.exoglobals import IconReached
from ptx_desktop.wording.events import event_text
from ptx_desktop.wording.language import language
from ptx_desktop.wording.names import Names


@dataclass(frozen=True)
class _Move:
    """A key for the cache. An entry cannot be hashed, but while it is held here its identity is its own."""

    identity: int
    entry: Entry = field(compare=False)
    action: Played | None = field(compare=False)


def begins_action(entry: Entry) -> bool:
    """Ending a turn counts as one."""
    return entry.before is not None and between_actions(entry.before)


def whys_at(match: Match, names: Names, index: int, order: int) -> tuple[Why, ...]:
    """Those of one event. A save whose moves no longer replay has none."""
    entry = match.entries[index]
    first = next((match.entries[at] for at in range(index, -1, -1) if begins_action(match.entries[at])), None)
    action = Played(first.before, first.move) if first and first.before else None
    return tuple(_by_event(_Move(id(entry), entry, action), names, language()).get(order, ()))


@lru_cache(maxsize=128)
def _by_event(move: _Move, names: Names, _language: str) -> dict[int, dict[Why, None]]:
    """An event that the log leaves out passes its surprises to the one before it."""
    entry, found = move.entry, defaultdict[int, dict[Why, None]](dict)
    if entry.before is None:
        return found
    logged = [
        order
        for order, event in enumerate(entry.events)
        if not isinstance(event, IconReached) and event_text(event, entry.before, names)
    ]
    for order, why in surprises(Played(entry.before, entry.move), move.action, names) if logged else ():
        found[max((one for one in logged if one <= order), default=logged[0])][why] = None
    return found
