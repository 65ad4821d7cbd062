"""What the Exoglobals' next card will do, or may (K5)."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Final, Literal, NamedTuple, TypeGuard

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.race import has_face_up_card
from ptx_desktop.analysis.rehearsal import after, inner_question
from ptx_desktop.analysis.tactics.positions import next_turn, with_blanks
from ptx_desktop.analysis.tactics.ways import Scorer, Way
from ptx_desktop.rules import engine
from ptx_desktop.rules.components import Regime
from ptx_desktop.rules.events import CardEvent, Event
from ptx_desktop.rules.exoglobals import (
    ExoglobalCommercialized,
    ExoglobalSurged,
    ExoglobalSyndicated,
    IdeaRemoved,
    phasing_exoglobal,
)
from ptx_desktop.rules.impacts.company import CompanyLost
from ptx_desktop.rules.impacts.nuclear import ProblemLost
from ptx_desktop.rules.impacts.problems import AnyProblem, Solved
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import UNSEEN, State
from ptx_desktop.rules.turn import BeginTurn, EndTurn
from ptx_desktop.rules.view import placed_cards

Deed = Literal["syndicates", "surges", "commercializes", "removes"]

_DEEDS: Final[dict[type[Event], Deed]] = {
    ExoglobalSyndicated: "syndicates",
    ExoglobalSurged: "surges",
    ExoglobalCommercialized: "commercializes",
    IdeaRemoved: "removes",
}
_MOST_WAYS: Final = 24  # of answering the face-up card's questions


class Draw(NamedTuple):
    """What the Exoglobal in `seat` does with a card, if the player ends the turn as the table stands.

    The player makes its choices (K6a): for a certain win, or else so that the game goes on, or else for the best
    chance. `way` is the player's, and is None if the game goes on. An event that names card 0 is of an unseen one.
    """

    seat: int
    card: int
    chance: float  # of this card being the one
    events: tuple[Event, ...]
    way: Way | None
    complete: bool  # false if the work ran out before every choice was tried
    open_ended: bool = False  # the card is then played again, among ideas that are not all known


class Effect(NamedTuple):
    deed: Deed
    card: int
    sure: bool  # whatever the player chooses for the Exoglobal


class FaceUpDraw(NamedTuple):
    seat: int
    card: int
    effects: tuple[Effect, ...]
    regime: Regime | None  # a new one that it is sure to bring

    @property
    def takes(self) -> int | None:
        """The idea that it syndicates."""
        return next((effect.card for effect in self.effects if effect.deed == "syndicates" and effect.sure), None)


def draws(seen: State, budget: Budget) -> Iterator[Draw]:
    """One for each card that may come next: Easy's face-up card, or on Hard every card not yet seen."""
    if seen.result or not seen.options.solo or seen.in_truce:
        return
    cards, standing = _next_cards(seen), _standing(seen)
    seat, scorer = phasing_exoglobal(seen), Scorer(seen, standing.turn)
    for card in cards:
        standing.exoglobal_deck = (card, *(seen.exoglobal_deck[1:] or (UNSEEN,)))
        known = _foreseeable(standing)
        moves, way, complete = _best_line(known, card, scorer, budget)
        open_ended = way is None and known is not standing
        yield Draw(seat, card, 1 / len(cards), _events(known, moves), way, complete and not open_ended, open_ended)


def face_up_draw(seen: State) -> FaceUpDraw | None:
    """What Easy's card will do to the market, if the turn ends as the table stands. It names no unseen card."""
    if not has_face_up_card(seen) or seen.result or seen.in_truce or seen.players[seen.turn].exoglobal:
        return None
    standing = _foreseeable(_standing(seen))
    lines = list(islice(_lines(standing, Budget(0)), _MOST_WAYS))
    ways = [[(_DEEDS[type(one)], one.card) for one in _events(standing, line[0]) if _is_deed(one)] for line in lines]
    deeds = dict.fromkeys(deed for way in ways for deed in way)
    effects = (Effect(*deed, sure=all(deed in way for way in ways)) for deed in deeds)
    regime, *others = {state.regime for _moves, state, _is_last in lines}
    is_sure = not others and regime != seen.regime and standing.options == seen.options
    return FaceUpDraw(phasing_exoglobal(seen), seen.exoglobal_deck[0], tuple(effects), regime if is_sure else None)


def problems_forestalled(seen: State) -> set[str]:
    """Those whose last copy Easy's face-up card will take when this turn ends."""
    solved = [event.problem for event in _face_up_events(seen) if isinstance(event, Solved)]
    return {problem for problem in solved if solved.count(problem) >= seen.problems[problem]}


def seats_struck(seen: State) -> set[int]:
    """Those that Easy's face-up card may rob of a company or a problem when this turn ends."""
    return {event.seat for event in _face_up_events(seen) if isinstance(event, CompanyLost | ProblemLost)}


def _face_up_events(seen: State) -> tuple[Event, ...]:
    draw = next(draws(seen, Budget(_MOST_WAYS)), None) if has_face_up_card(seen) else None
    return draw.events if draw else ()


def ideas_forestalled(seen: State) -> set[int]:
    """Those that Easy's face-up card is sure to take from the market when this turn ends."""
    draw = face_up_draw(seen)
    effects = draw.effects if draw else ()
    return {one.card for one in effects if one.sure and one.deed in ("commercializes", "removes")}


def _is_deed(event: Event) -> TypeGuard[CardEvent]:
    return isinstance(event, CardEvent) and type(event) in _DEEDS and event.card != UNSEEN


def _standing(seen: State) -> State:
    coming = seen.pending[0] if seen.pending else BeginTurn(seen.turn)  # nothing is pending just as a turn ends
    standing = with_blanks(next_turn(seen, coming.seat))
    if isinstance(coming, BeginTurn) and coming.new_round:  # the round says whether the card is played twice
        standing.round += 1
    # Nobody knows in what order the discards would be shuffled.
    standing.exoglobal_discard, standing.exoglobal_card = (UNSEEN,) * len(seen.exoglobal_discard), None
    return standing


def _foreseeable(standing: State) -> State:
    """A card that adds an unseen idea may take it when it is played again, so only its first play is foreseen."""
    options = standing.options
    if not options.changes.doubles(standing.round):
        return standing
    icons = [icon for line in standing.pack.card[standing.exoglobal_deck[0]].impacts for icon in line]
    if not any(isinstance(icon, AnyProblem) for icon in icons):
        return standing
    once = standing.copy()
    once.options = replace(options, changes=replace(options.changes, double_play=0))
    return once


def _events(standing: State, moves: tuple[Move, ...]) -> tuple[Event, ...]:
    state = standing.copy()
    events: list[Event] = []
    for move in moves:
        engine.apply(state, move, events.append)
    return tuple(events)


def _lines(standing: State, budget: Budget) -> Iterator[tuple[tuple[Move, ...], State, bool]]:
    """Each way to end the turn and answer the card's questions, where it leads, and whether it is the last."""
    untried: list[tuple[State, tuple[Move, ...]]] = [(after(standing, EndTurn()), (EndTurn(),))]
    while untried:
        budget.charge()
        state, moves = untried.pop()
        if step := inner_question(state):
            untried += [(after(state, move), (*moves, move)) for move in reversed(step.moves(state))]
        else:
            yield moves, state, not untried


def _next_cards(seen: State) -> list[int]:
    if not seen.exoglobal_deck:
        return [card for card in (*seen.exoglobal_discard, seen.exoglobal_card) if card is not None]
    if seen.exoglobal_deck[0] != UNSEEN:
        return [seen.exoglobal_deck[0]]
    placed = set(placed_cards(seen))
    return [card for card in seen.pack.numbers("idea") if card not in placed]


def _best_line(standing: State, card: int, scorer: Scorer, budget: Budget) -> tuple[tuple[Move, ...], Way | None, bool]:
    """One line is always finished."""
    goes_on: tuple[Move, ...] | None = None
    ways: list[Way] = []
    complete = False
    for moves, state, is_last in _lines(standing, budget):
        complete = is_last
        if state.result:
            ways.append(scorer.way(state, card)._replace(moves=moves))
        else:
            goes_on = goes_on or moves
        if budget.spent:
            break
    way = max(ways, key=lambda way: way.chance, default=None)
    if goes_on and not (way and way.certain):
        return goes_on, None, complete
    assert way
    return way.moves, way, complete
