"""Is the game about to end, how, and who would win? Each answer comes from playing the ending out on a copy."""

from collections.abc import Hashable, Iterable, Iterator
from itertools import product
from typing import Final, NamedTuple, get_args

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.needs import Need, has_claim, lacks
from ptx_desktop.analysis.race import Contenders, contenders
from ptx_desktop.analysis.rehearsal import Gist, after_steps, completions, rehearse
from ptx_desktop.analysis.scores import holdings
from ptx_desktop.rules import engine, exoglobals, viability
from ptx_desktop.rules.components import SPHERES, Card, Ending, Work
from ptx_desktop.rules.endings import EndgameCheck
from ptx_desktop.rules.impacts import impact_steps
from ptx_desktop.rules.impacts.company import Company
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.splay import EnterSplay, Orientation
from ptx_desktop.rules.state import Idea, State
from ptx_desktop.rules.steps import Step

_WORK: Final = 200  # moves tried for one answer; the bundled cards need far fewer
_ANY_CARD: Final = Card(0, "")


class Finish(NamedTuple):
    """A way for the game to end, and its last position, from which `scores.win_chances` says who would win."""

    ending: Ending
    state: State


class OpenIdea(NamedTuple):
    """An idea that `seat` could end the game with, and what it still lacks to commercialize it."""

    seat: int
    card: int
    ending: Ending
    lacks: tuple[Need, ...]


def certain_ending(seen: State, moves: Iterable[Move] = ()) -> Ending | None:
    """The ending that these moves, or the action under way, reach however the remaining questions are answered.

    Nothing is certain that follows the draw of an unseen card, or a shuffle.
    """
    rehearsal = rehearse(seen, moves, answer=lambda _state: None)
    dice = rehearsal.played[0].position.random if rehearsal.played else rehearsal.after.random
    ending = None
    for state in completions(rehearsal.after, Budget(_WORK), _what_ends_games):
        drew_a_guess = not rehearsal.guessed.issubset(state.deck + state.exoglobal_deck)
        if state.result is None or drew_a_guess or state.random != dice:
            return None
        ending = ending or state.result.ending
    return ending


def certain_winners(seen: State, moves: Iterable[Move]) -> tuple[int, ...]:
    """For moves with a `certain_ending`: who wins whatever is answered and whatever is hidden, or else nobody."""
    budget, outcomes = Budget(_WORK), set()
    for state in completions(rehearse(seen, moves, answer=lambda _state: None).after, budget, _what_decides):
        if not state.result:
            return ()
        winners = frozenset(state.result.winners)
        outcomes.add(
            Contenders(winners, winners) if state.tycoon is not None else contenders(state, state.result.ending)
        )
    if budget.spent or len(outcomes) != 1:
        return ()
    (outcome,) = outcomes
    return tuple(sorted(outcome.sure)) if outcome.settled else ()


def final_positions(seen: State, moves: Iterable[Move]) -> list[State]:
    """Each way in which moves that end the game can leave the score, or nothing if that cannot be told."""
    budget = Budget(_WORK)
    ends = list(completions(rehearse(seen, moves, answer=lambda _state: None).after, budget, _what_scores))
    endings = {end.result and end.result.ending for end in ends}
    return ends if len(endings) == 1 and None not in endings and not budget.spent else []


def finishes(seen: State, seat: int, card: Card, budget: Budget) -> Iterator[Finish]:
    """The ways in which `seat` could end the game by commercializing an idea in the market, whatever it still lacks.

    For the plurality card, it is by researching it.
    """
    return _finishes(seen, seat, card, budget, _what_scores)


def ending_by(seen: State, seat: int, card: Card) -> Ending | None:
    """The ending of one of those `finishes`, a tycoon's before any other."""
    endings = [finish.ending for finish in _finishes(seen, seat, card, Budget(_WORK), _what_ends_games)]
    return "tycoon" if "tycoon" in endings else next(iter(endings), None)


def open_ideas(seen: State, viewer: int | None, only_viable: bool = False) -> Iterator[OpenIdea]:
    """The ideas that the viewer's rivals have a claim to and could end the game with, in the market's order.

    `only_viable` leaves out those that are not yet viable for the rival, and is much quicker.
    """
    allies = () if viewer is None else seen.options.side_of(viewer)
    for _slot, idea in seen.ideas():
        for seat, player in enumerate(seen.players):
            if seat in allies or player.resigned or not has_claim(seen, seat, idea) or idea.card.kind == "plurality":
                continue
            if only_viable and not player.exoglobal and not viability.means(seen, seat, idea.card):
                continue
            if ending := ending_by(seen, seat, idea.card):
                yield OpenIdea(seat, idea.card.number, ending, () if player.exoglobal else lacks(seen, seat, idea.card))


def next_company_wins(seen: State, seat: int) -> bool:
    """Whether one more company, started where there is room for it, would make this seat the tycoon."""
    if seen.result or seen.players[seat].resigned or seen.disks_left(seat) > 0:
        return False
    for sphere, work in product(SPHERES, get_args(Work)):
        supposed = seen.copy()
        Company(sphere, work).play(supposed, seat, _ANY_CARD)
        if supposed.tycoon == seat:
            return True
    return False


def next_card_alike_ends(seen: State) -> bool:
    """Whether one more Splay card that shows the newest one's colour would make a singularity."""
    if seen.result:
        return False
    supposed = seen.copy()
    supposed.splay += seen.splay[-1:]
    result = after_steps(supposed, seen.turn, [EndgameCheck(seen.turn)]).result
    return result is not None and result.ending == "singularity"


def _finishes(seen: State, seat: int, card: Card, budget: Budget, gist: Gist) -> Iterator[Finish]:
    if seen.result:
        return
    for state in completions(commercializing(seen, seat, card), budget, gist):
        if state.result:
            yield Finish(state.result.ending, state)


def commercializing(seen: State, seat: int, card: Card) -> State:
    """The position once all is paid for, as far as the first question."""
    if seen.players[seat].exoglobal:
        state = after_steps(seen, seat, [])
        for slot, idea in seen.ideas():  # it picks among the ideas that it holds, so it is left with this one
            others = tuple(holder for holder in idea.syndications if holder != seat)
            state.market[slot] = Idea(idea.card, (*others, seat) if idea.card == card else others, idea.heat)
        exoglobals.commercialize(state, seat)
        engine.settle(state)
        return state
    steps: list[Step] = [*impact_steps(seat, card)]
    if card.kind != "plurality":
        # Where the work comes from bears only on patents, so any space will do.
        entering = EnterSplay(seat, card.number, seen.pack.spaces[0].id)
        steps += [Orientation(seat, card.number), entering, EndgameCheck(seat)]
    return after_steps(seen, seat, steps)


def _what_ends_games(state: State) -> Hashable:
    return state.facing, state.tycoon, tuple(entry.colour for entry in state.splay), frozenset(state.companies.items())


def _what_scores(state: State) -> Hashable:
    future_shock = tuple(entry.future_shock for entry in state.splay)
    return _what_ends_games(state), future_shock, tuple(tuple(counts.values()) for counts in holdings(state))


def _what_decides(state: State) -> Hashable:
    return _what_scores(state), tuple((player.capital, player.wealth) for player in state.players)
