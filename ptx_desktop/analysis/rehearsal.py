"""Playing moves on a copy, to see what they would do."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from random import Random
from typing import Final, NamedTuple

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.rules import engine
from ptx_desktop.rules.components import Card
from ptx_desktop.rules.events import Event, NoEffect
from ptx_desktop.rules.hidden_sphere import HiddenSphereChoice
from ptx_desktop.rules.impacts import Choose, impact_steps
from ptx_desktop.rules.impacts.problems import Solve
from ptx_desktop.rules.money import Pay
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import UNSEEN, State
from ptx_desktop.rules.steps import Decision, Step
from ptx_desktop.rules.turn import EndTurn, Turn
from ptx_desktop.rules.viability import UseSplay
from ptx_desktop.rules.view import deal_unseen, with_spheres_of

USUAL_ANSWERS: Final = (UseSplay(), Pay())  # viability from the Splay, and money from the finance board

Answerer = Callable[[State], Move | None]  # its answer to the question pending, or None to leave it open
Gist = Callable[[State], Hashable]  # all that a search cares about in a position


class Played(NamedTuple):
    """A move, and the position that it was made in."""

    position: State
    move: Move


class Rehearsal(NamedTuple):
    """What some moves would do. `played` holds those of them that could be made, without the answers added.

    `guessed` are the cards that the view did not show. Any that were drawn in `after` must never be named.
    """

    before: State
    after: State
    events: tuple[Event, ...]
    played: tuple[Played, ...]
    guessed: frozenset[int]


def between_actions(state: State) -> bool:
    """Whether the seat whose turn it is must now take an action or end its turn."""
    return isinstance(engine.question(state), Turn)


def inner_question(state: State) -> Decision | None:
    """The question pending inside an action, if one is under way."""
    step = engine.question(state)
    return None if isinstance(step, Turn | HiddenSphereChoice) else step


def after(state: State, move: Move) -> State:
    """The position that a legal move leads to. It is the searches' quick step, and needs every card dealt."""
    following = state.copy()
    engine.apply(following, move)
    return following


def stalemate_by_passing(state: State) -> State | None:
    """The finished game, if ending the turn now would end it. A solo turn leads on to a card that may be unseen."""
    if not between_actions(state) or not state.passes or state.acted or state.options.solo:
        return None
    passed = after(state, EndTurn())
    return passed if passed.result else None


def after_steps(state: State, seat: int, steps: Iterable[Step]) -> State:
    """The position if these steps were an action of `seat`'s now, as far as their first question."""
    supposed = state.copy()
    supposed.turn, supposed.pending = seat, [Turn(seat)]
    supposed.facing, supposed.spending_think_tank = None, False
    supposed.then(*steps)
    engine.settle(supposed)
    return supposed


def with_cards_guessed(seen: State, seed: int = 0) -> State:
    """A copy that can be played on, with a view's unseen cards dealt at random. Unknown Hidden Spheres stay so."""
    if UNSEEN not in seen.deck and UNSEEN not in seen.exoglobal_deck:
        return seen.copy()
    return with_spheres_of(deal_unseen(seen, Random(seed)), seen)


def guessed_cards(seen: State, dealt: State) -> frozenset[int]:
    """The cards of the decks that were dealt by guesswork."""
    return frozenset(dealt.deck + dealt.exoglobal_deck).difference(seen.deck, seen.exoglobal_deck)


def usual_answer(state: State) -> Move | None:
    return next((move for move in USUAL_ANSWERS if engine.refusal(state, move) is None), None)


def rehearse(seen: State, moves: Iterable[Move], answer: Answerer = usual_answer) -> Rehearsal:
    """Play one seat's moves on a copy of a view or a whole position, for as long as they are legal.

    `answer` is asked the questions that fall to other seats, and those that remain after the last move.
    """
    seat, state = seen.to_move, with_cards_guessed(seen)
    guessed = guessed_cards(seen, state)
    events: list[Event] = []
    played = []
    for move in moves:
        while inner_question(state) and state.to_move != seat and (reply := answer(state)):
            engine.apply(state, reply, events.append)
        if state.to_move != seat or engine.refusal(state, move):
            break
        played.append(Played(state.copy(), move))
        engine.apply(state, move, events.append)
    while inner_question(state) and (reply := answer(state)):
        engine.apply(state, reply, events.append)
    return Rehearsal(seen, state, tuple(events), tuple(played), guessed)


def lack_of_effect(seen: State, move: Move) -> NoEffect | None:
    """If a move picks a side of an OR that would do nothing, the event that says why."""
    events = rehearse(seen, [move], answer=lambda _state: None).events if isinstance(move, Choose) else ()
    return events[0] if events and isinstance(events[0], NoEffect) else None


def distinct_answers(state: State, moves: list[Move]) -> list[Move]:
    """A question's answers, with one problem standing for all of its sphere, since they score alike."""
    problems = state.pack.problem
    return list({problems[move.problem].sphere if isinstance(move, Solve) else move: move for move in moves}.values())


def completions(state: State, budget: Budget, gist: Gist) -> Iterator[State]:
    """The positions in which the action under way can finish, whoever is asked and whatever they answer.

    Ways that meet at one question with the same `gist` are followed once. One way is always finished, and the rest
    are left out once the budget is spent.
    """
    followed = set()
    untried: list[Played] = []
    finished_one = False
    while True:
        step = inner_question(state)
        if step is None:
            finished_one = True
            yield state
        elif (meeting := (tuple(state.pending), gist(state))) not in followed:
            followed.add(meeting)
            untried += [Played(state, move) for move in reversed(distinct_answers(state, step.moves(state)))]
        if not untried or (finished_one and budget.spent):
            return
        budget.charge()
        state = after(*untried.pop())


def impact_ways(state: State, seat: int, card: Card, line: int, budget: Budget, gist: Gist) -> Iterator[State]:
    """The `completions` of one line of a market card's impacts, if `seat` played that line alone now."""
    return completions(after_steps(state, seat, [impact_steps(seat, card)[line]]), budget, gist)
