"""Who can end the game in this turn or their next, and whether they would win. Each function takes one seat's view."""

from typing import Final, NamedTuple

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.race import has_face_up_card, newest_run
from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.analysis.tactics.forecast import draws, face_up_draw
from ptx_desktop.analysis.tactics.lines import Line, LineSearch
from ptx_desktop.analysis.tactics.positions import after_line, next_turn
from ptx_desktop.analysis.tactics.search import Search, Tactics
from ptx_desktop.analysis.tactics.trimming import trimmed
from ptx_desktop.analysis.tactics.ways import Way, is_sure
from ptx_desktop.rules.components import Ending
from ptx_desktop.rules.endings import SINGULARITY_RUN
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import ACTIONS_PER_TURN, State

_LURING_WORK: Final = 4000
_TRIMMING_WORK: Final = 200


class Threat(NamedTuple):
    """An ending by which a rival may win in its next turn, with the card that brings it.

    A player's `moves` begin that turn. An Exoglobal has none, and its card is the one that it may draw.
    """

    seat: int
    ending: Ending
    card: int | None
    moves: tuple[Move, ...]
    certain: bool  # these moves win whatever is hidden
    sure: bool  # the rival can choose a certain win, since it knows its own Hidden Sphere
    chance: float  # with every deal of what is hidden alike


class Threats(NamedTuple):
    """The gravest first. Unless `complete`, the work ran out and there may be more."""

    found: tuple[Threat, ...]
    complete: bool


def ways_to_end(seen: State, budget: Budget) -> Tactics:
    """For the seat whose turn it is: the best outcomes of every ending that it can force, by each card."""
    return Search(seen, seen.turn, budget, only_sure=False).run()


def sure_win(seen: State, budget: Budget) -> Tactics:
    """For the seat that must decide. If the answer is `sure`, its first way is the line to play.

    On Easy, that may be to get ahead and let the face-up card end the game.
    """
    if seen.to_move is None:
        return Tactics((), complete=True)
    tactics = Search(seen, seen.to_move, budget, only_sure=True).run()
    if tactics.sure:
        return _in_one_action(seen, budget) or tactics
    if not has_face_up_card(seen) or seen.in_truce or seen.to_move != seen.turn:
        return tactics
    return _win_by_face_up_card(seen, budget, tactics.complete)


def _in_one_action(seen: State, budget: Budget) -> Tactics | None:
    """The first win that a search finds may begin with an action that it does not need."""
    if not between_actions(seen) or seen.actions < ACTIONS_PER_TURN:
        return None
    hurried = seen.copy()
    hurried.actions = 1
    tactics = Search(hurried, seen.turn, budget, only_sure=True).run()
    return tactics if tactics.sure else None


def is_won_by_face_up_card(seen: State, budget: Budget) -> bool:
    """Whether ending the turn now wins for certain, by Easy's card."""
    return has_face_up_card(seen) and any(draw.way and draw.way.certain for draw in draws(seen, budget))


def _win_by_face_up_card(seen: State, budget: Budget, complete: bool) -> Tactics:
    """If that card is about to end the game, or could be brought to, the player has this turn in which to get ahead."""
    if not (draw := next(draws(seen, budget))).way and not _may_finish_a_run(seen):
        return Tactics((), complete and not draw.open_ended)
    line: Line = ()
    if not (between_actions(seen) and is_won_by_face_up_card(seen, budget)):
        with budget.part(budget.limit if draw.way else _LURING_WORK) as part:
            found = LineSearch(seen, part, is_won_by_face_up_card).run(most=1)
        if not found.lines:
            return Tactics((), complete and found.complete)
        line = found.lines[0]
    way = next(draws(after_line(seen, line), Budget(budget.limit))).way
    assert way
    return Tactics((way._replace(moves=line + way.moves),), complete)


def _may_finish_a_run(seen: State) -> bool:
    """Whether Easy's card plays an idea that would make a singularity, once the player had lengthened the run."""
    colour, length = newest_run(seen)
    if length + seen.actions + (not between_actions(seen)) + 1 < SINGULARITY_RUN or not (draw := face_up_draw(seen)):
        return False
    return any(one.deed == "commercializes" and colour in seen.pack.card[one.card].colours for one in draw.effects)


def rivals(seen: State, seat: int) -> list[int]:
    """The other players who are still in the game, but for a partner, in the order of their next turns."""
    order = [*seen.seats_from_active()[1:], seen.turn]
    return [other for other in order if other not in seen.options.side_of(seat) and not seen.players[other].resigned]


def sure_loss(seen: State, seat: int, budget: Budget) -> bool | None:
    """Whether a rival of `seat` has a certain win in its next turn, as the table stands. None is unknown."""
    found, complete = _if_every_draw_loses(seen, budget) if seen.options.solo else _rivals_sure_win(seen, seat, budget)
    if found:
        return True
    return False if complete else None


def sure_threat(seen: State, seat: int, budget: Budget) -> Threats:
    """The first of the `threats` that is `sure`, if any is. It takes much less work than all of them."""
    if seen.options.solo:
        return _if_every_draw_loses(seen, budget)
    ways, complete = _rivals_sure_win(seen, seat, budget)
    return Threats(tuple(_threat(next_turn(seen, way.seat), way, sure=True) for way in ways), complete)


def _rivals_sure_win(seen: State, seat: int, budget: Budget) -> Tactics:
    complete = True
    for rival in () if seen.result else rivals(seen, seat):
        tactics = Search(next_turn(seen, rival), rival, budget, only_sure=True).run()
        if tactics.sure:
            return Tactics(tactics.ways[:1], complete=True)
        complete = complete and tactics.complete
    return Tactics((), complete)


def _threat(turn: State, way: Way, sure: bool) -> Threat:
    moves = trimmed(turn, way, Budget(_TRIMMING_WORK)).moves if way.certain else way.moves
    return Threat(way.seat, way.ending, way.card, moves, way.certain, sure, way.chance)


def _if_every_draw_loses(seen: State, budget: Budget) -> Threats:
    found, complete = [], True
    for draw in draws(seen, budget):
        if draw.open_ended:
            complete = False
            continue
        if not (draw.way and draw.way.loses):
            return Threats((), complete=True)
        complete = complete and draw.complete
        found.append(Threat(draw.seat, draw.way.ending, draw.card, (), certain=True, sure=True, chance=1))
    return Threats(tuple(found[:1]) if complete else (), complete)


def threats(seen: State, seat: int, budget: Budget) -> Threats:
    """How each rival of `seat` may win in its next turn, as the table stands: one for each ending and card."""
    if seen.result:
        return Threats((), complete=True)
    if seen.options.solo:
        return _exoglobal_threats(seen, budget)
    found: list[Threat] = []
    complete, others = True, rivals(seen, seat)
    for rival in others:
        with budget.part(budget.limit // len(others)) as part:
            tactics = _all_ways(turn := next_turn(seen, rival), part)
        complete = complete and tactics.complete
        by_card: dict[tuple[Ending, int | None], list[Way]] = {}
        for way in tactics.ways:
            by_card.setdefault((way.ending, way.card), []).append(way)
        found += [_threat(turn, ways[0], is_sure(ways)) for ways in by_card.values() if not ways[0].loses]
    return Threats(_gravest_first(found), complete)


def _all_ways(seen: State, budget: Budget) -> Tactics:
    """Half of the work is kept back, so that a long list of gambles never hides a certain win."""
    with budget.part(budget.limit // 2) as half:
        tactics = ways_to_end(seen, half)
    if tactics.sure is None and (sure := sure_win(seen, budget)).sure:
        return Tactics(sure.ways + tactics.ways, complete=False)
    return tactics


def _exoglobal_threats(seen: State, budget: Budget) -> Threats:
    found, complete = [], True
    for draw in draws(seen, budget):
        complete = complete and draw.complete
        if draw.way and not draw.way.certain:
            certain = draw.way.loses and draw.chance == 1 and draw.complete
            chance = draw.chance * (1 - draw.way.chance)
            found.append(Threat(draw.seat, draw.way.ending, draw.card, (), certain, certain, chance))
    return Threats(_gravest_first(found), complete)


def _gravest_first(found: list[Threat]) -> tuple[Threat, ...]:
    return tuple(sorted(found, key=lambda threat: (not threat.sure, -threat.chance)))
