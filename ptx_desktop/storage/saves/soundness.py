"""Whether a position is possible, can be played on, and will open again when it has been saved."""

from typing import Final

from ptx_desktop.rules import engine
from ptx_desktop.rules.exoglobals import ExoglobalIcon, ExoglobalRepeat, ExoglobalTurn
from ptx_desktop.rules.hidden_sphere import HiddenSphereChoice
from ptx_desktop.rules.invariants import violations
from ptx_desktop.rules.state import Result, State
from ptx_desktop.rules.turn import BeginTurn, Turn
from ptx_desktop.storage.faults import Fault, StorageError
from ptx_desktop.storage.saves.pending import Pending
from ptx_desktop.storage.saves.position import position_from_data, position_to_data
from ptx_desktop.storage.saves.references import References
from ptx_desktop.storage.validation import dumped, validated

_EVERY_BRANCH_FOR: Final = 300  # moves tried, after which only one line is followed from each open branch
_MOST_MOVES_TRIED: Final = 3300
_OFFERED_IDEAS: Final = 2  # C7
_BAD_PENDING: Final = Fault("bad-pending", field="pending")


def check(state: State) -> None:
    """Refuse a position whose pieces could not lie as they do. `play_out` judges what its steps would do."""
    if not _stack_is_sound(state):
        raise StorageError(_BAD_PENDING)
    _check_hidden_spheres(state)
    resting = state.copy()
    resting.result = Result("stalemate", (), ())  # so that the steps, still untried, are not asked for their moves
    for kind, subject in violations(resting):
        # The others are broken only by a step, since reading works out the abilities and the regime.
        if kind in ("cubes", "disks", "chits", "card", "stacking", "syndications"):
            raise StorageError(Fault(kind, subject))
        raise StorageError(_BAD_PENDING)
    _check_exoglobals(state)
    if misplaced := _cards_out_of_place(state):
        raise StorageError(Fault("card-out-of-place", str(misplaced[0])))


def _stack_is_sound(state: State) -> bool:
    """A game in progress rests on exactly one turn, of someone still playing; a finished one on nothing."""
    if state.result:
        return not state.pending
    turns = [step for step in state.pending if isinstance(step, Turn | BeginTurn)]
    if not turns or turns != state.pending[:1]:
        return False
    turn, player = turns[0], state.players[turns[0].seat]
    if player.exoglobal or player.resigned or (isinstance(turn, Turn) and turn.seat != state.turn):
        return False
    of_exoglobals = [
        step for step in state.pending if isinstance(step, ExoglobalTurn | ExoglobalRepeat | ExoglobalIcon)
    ]
    return all(state.players[step.seat].exoglobal for step in of_exoglobals)


def _check_hidden_spheres(state: State) -> None:
    choosing = [step.seat for step in state.pending if isinstance(step, HiddenSphereChoice)]
    for seat, player in enumerate(state.players):
        if player.hidden_sphere:
            sound = seat not in choosing and not player.offered
        else:
            kinds = [state.pack.card[card].kind for card in player.offered]
            sound = choosing.count(seat) == 1 and kinds == ["idea"] * _OFFERED_IDEAS
        if not sound:
            raise StorageError(Fault("hidden-sphere", player.colour))


def _check_exoglobals(state: State) -> None:
    for seat, player in enumerate(state.players):
        holdings = (player.cubes, player.think_tank, player.offered, player.resigned, *player.patents.values())
        employed = any(player.unemployed.values()) or any(seat in seats for seats in state.employees.values())
        if player.exoglobal and (any(holdings) or employed):
            raise StorageError(Fault("exoglobal-holds", player.colour))


def _cards_out_of_place(state: State) -> list[int]:
    """Only a solo game has Exoglobal cards, all ideas. No think tank or Exoglobal can get the plurality card."""
    drawn = () if state.exoglobal_card is None else (state.exoglobal_card,)
    of_exoglobals = state.exoglobal_deck + state.exoglobal_discard + drawn
    held = [number for player in state.players for number in player.think_tank]
    for _slot, idea in state.ideas():
        if any(state.players[seat].exoglobal for seat in idea.syndications):
            held.append(idea.card.number)
    return [
        *(number for number in of_exoglobals if not state.options.solo or state.pack.card[number].kind != "idea"),
        *(number for number in held if state.pack.card[number].kind == "plurality"),
    ]


def play_out(state: State, names: References) -> None:
    """`check`, do the steps that take no choice, then try the rest on copies as far as the next choice of action.

    The rules trust their own steps, so one that they would never have made, such as syndicating a card that is
    not in the market, shows as an exception or an impossible position. Here is where that must happen, not in play.
    """
    check(state)
    try:
        engine.settle(state)
        check(position_from_data(position_to_data(state), names))  # as it would be opened, once saved
        sound = _can_be_played(state, names)
    except (AssertionError, LookupError, TypeError, ValueError):  # a `StorageError` is one of these
        sound = False
    if not sound:
        raise StorageError(_BAD_PENDING)


def _can_be_played(start: State, names: References) -> bool:
    states = [start]
    for state in states:  # nearest first, as the list grows
        check(state)
        validated(Pending, dumped(Pending, state.pending, names), names)  # a step's numbers may have grown
        if violations(state):
            return False
        if len(state.pending) <= 1:
            commercializing = state.facing or state.spending_think_tank or state.tycoon is not None
            if commercializing and not state.result:
                return False
            continue
        if len(states) > _MOST_MOVES_TRIED:
            break
        moves = engine.legal_moves(state)
        for move in moves if len(states) <= _EVERY_BRANCH_FOR else moves[-1:]:
            states.append(state.copy())
            engine.apply(states[-1], move)
    return True
