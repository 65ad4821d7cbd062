"""A challenge's terms, and how a match stands against them. They change no rule, and only judge what was played."""

from collections.abc import Callable, Iterable, Mapping
from typing import Final, Literal, NamedTuple, assert_never, cast

from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.match.match import Match
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.commercialize import Commercialized
from ptx_desktop.rules.actions.fundraise import Fundraised
from ptx_desktop.rules.actions.hire import Hired
from ptx_desktop.rules.actions.imports import Imported
from ptx_desktop.rules.actions.research import Researched
from ptx_desktop.rules.actions.syndicate import Surged, Syndicated
from ptx_desktop.rules.components import Ending
from ptx_desktop.rules.events import Event
from ptx_desktop.rules.impacts.company import CompanyLost
from ptx_desktop.rules.impacts.nuclear import ProblemLost
from ptx_desktop.rules.impacts.recession import EmployeeLost
from ptx_desktop.rules.money import Paid, PatentSold
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.scoring import score_items
from ptx_desktop.rules.state import State
from ptx_desktop.rules.viability import MadeViable

Status = Literal["met", "open", "missed"]
_WAYS: Final = 200  # of finishing an action, beyond which nothing is said of it


class Condition(NamedTuple):
    """`subject` is an ending (or none), a regime, a problem, a card's number, or one of the `MEASURES`."""

    kind: Literal["win", "regime", "solve", "commercialize", "at-least", "at-most"]
    subject: str = ""
    amount: int = 0


class Words(NamedTuple):
    title: str
    story: str = ""
    closing: str = ""  # told once the goal is met


class Challenge(NamedTuple):
    """The goal earns the first star. With it, each of `stars` earns one more."""

    id: str
    words: Words
    goal: tuple[Condition, ...]  # the first is to win
    stars: tuple[Condition, ...]
    picture: int | None  # a card
    translations: Mapping[str, Words]


class Standing(NamedTuple):
    """Until the game ends, what is "met" may yet be lost, and what is "missed" is beyond all but undo."""

    condition: Condition
    status: Status
    value: int | None = None  # of its measure


class Standings(NamedTuple):
    goal: tuple[Standing, ...]
    stars: tuple[Standing, ...]

    @property
    def lost(self) -> bool:
        return any(one.status == "missed" for one in self.goal)

    @property
    def earned(self) -> int:
        """None before the game is won."""
        if any(one.status != "met" for one in self.goal):
            return 0
        return 1 + sum(one.status == "met" for one in self.stars)


_Tally = Callable[[Event, int], int]


def _own(*kinds: type[Event]) -> _Tally:
    return lambda event, seat: int(isinstance(event, kinds) and event.seat == seat)


def _patents_used(event: Event, seat: int) -> int:
    if isinstance(event, MadeViable) and event.way == "patents" and event.seat == seat:
        return 2
    return _own(PatentSold)(event, seat)


def _employees(state: State, seat: int) -> int:
    return sum(seats.count(seat) for seats in state.employees.values())


# These only rise.
_TALLIES: Final[dict[str, _Tally]] = {
    "ideas": _own(Commercialized),
    "syndications": _own(Syndicated),
    "surges": _own(Surged),
    "hires": _own(Hired),
    "researches": _own(Researched),
    "imports": _own(Imported),
    "fundraisers": _own(Fundraised),
    "money-spent": lambda event, seat: event.money if isinstance(event, Paid) and event.seat == seat else 0,
    "patents-used": _patents_used,
    "losses": _own(CompanyLost, ProblemLost, EmployeeLost),
    "rival-ideas": lambda event, seat: int(isinstance(event, Commercialized) and event.seat != seat),
}
_HOLDINGS: Final[dict[str, Callable[[State, int], int]]] = {
    "companies": lambda state, seat: len(state.companies_of(seat)),
    "problems": lambda state, seat: len(state.players[seat].problems),
    "patents": lambda state, seat: sum(state.players[seat].patents.values()),
    "future-shock": lambda state, seat: sum(entry.future_shock.count(seat) for entry in state.splay),
    "employees": _employees,
    "debt": lambda state, seat: state.players[seat].debt,
}
MEASURES: Final = ("rounds", "points", *_HOLDINGS, *_TALLIES)


def standings(challenge: Challenge, match: Match) -> Standings:
    """For the one person in the match. No other seat's secret is read before the end."""
    events = [event for entry in match.played for event in entry.events]
    judge = _Judge(match.start, match.state, events, match.people[0], challenge.goal[0].subject or "tipping-point")
    return Standings(judge.each(challenge.goal), judge.each(challenge.stars))


def forfeits(challenge: Challenge, before: Match, after: Match) -> list[Condition]:
    """What was still to be had `before`, and is missed however the action under way in `after` is finished.

    Who wins is left out, since that may rest on a secret. So are the rounds, which pass whatever is played.
    """
    now = standings(challenge, before)
    at_stake = {one.condition for one in (*now.goal, *now.stars) if one.status != "missed"}
    at_stake -= {one for one in at_stake if one.subject == "rounds"}
    ways = [after]
    for _way in range(_WAYS):
        if not (ways and at_stake):
            break
        match = ways.pop()
        missed = at_stake & _plainly_missed(challenge, match)
        if missed != at_stake and match.state.to_move in match.people and not between_actions(match.state):
            ways += [_played(match, move) for move in engine.legal_moves(match.state)]
        else:
            at_stake = missed
    return [] if ways and at_stake else [one for one in (*challenge.goal, *challenge.stars) if one in at_stake]


def _plainly_missed(challenge: Challenge, match: Match) -> set[Condition]:
    now, result = standings(challenge, match), match.state.result
    missed = {one.condition for one in (*now.goal, *now.stars) if one.status == "missed"}
    return {one for one in missed if one.kind != "win" or (result and one.subject not in ("", result.ending))}


def _played(match: Match, move: Move) -> Match:
    following = match.snapshot()
    following.play(move)
    return following


def rests_on_impacts(challenge: Challenge) -> bool:
    """Whether a star could turn on how the last card's icons and colour are chosen."""
    return any(
        one.kind in ("regime", "solve") or one.subject in ("points", "losses", *_HOLDINGS)
        for one in (*challenge.goal, *challenge.stars)
    )


def is_aided(match: Match) -> bool:
    """The coach's plan counts as a hint, and a branch as a rewind. Starting again is no aid."""
    return bool(match.hints or match.rewinds)


class _Judge(NamedTuple):
    start: State
    state: State
    events: list[Event]
    seat: int
    ending: str  # by which points are counted while the game goes on

    def each(self, conditions: Iterable[Condition]) -> tuple[Standing, ...]:
        return tuple(map(self._standing, conditions))

    def _standing(self, condition: Condition) -> Standing:
        state, seat, result = self.state, self.seat, self.state.result
        subject, value, final = condition.subject, None, result is not None or state.players[seat].resigned
        match condition.kind:
            case "win":
                holds = result is not None and seat in result.winners and subject in ("", result.ending)
            case "regime":
                holds = state.regime == subject
            case "solve":
                holds = subject in state.players[seat].problems
            case "commercialize":
                made = (event.card for event in self.events if isinstance(event, Commercialized) and event.seat == seat)
                holds = int(subject) in made
            case "at-least":
                value = self._measure(subject)
                holds = value >= condition.amount
            case "at-most":
                value = self._measure(subject)
                holds = value <= condition.amount
                final = final or subject == "rounds" or subject in _TALLIES
            case _:
                assert_never(condition.kind)
        return Standing(condition, "met" if holds else "missed" if final else "open", value)

    def _measure(self, name: str) -> int:
        state, seat = self.state, self.seat
        if name == "rounds":
            return state.round - self.start.round + 1
        if name == "points":
            ending = state.result.ending if state.result else cast(Ending, self.ending)
            return sum(item.points for item in score_items(state, seat, ending, state.players[seat].hidden_sphere))
        if name in _HOLDINGS:
            return _HOLDINGS[name](state, seat)
        return sum(_TALLIES[name](event, seat) for event in self.events)
