"""Which drags and clicks stand for which legal moves."""

from collections.abc import Iterable, Iterator

from ptx_desktop.controller.spots import DISCARD, POOL, PRICE, SPLAY, Spot, board, card
from ptx_desktop.rules import engine
from ptx_desktop.rules import moves as m
from ptx_desktop.rules.actions.fundraise import Fundraiser
from ptx_desktop.rules.actions.research import ResearchReward, researched_idea
from ptx_desktop.rules.companies import CompanySite
from ptx_desktop.rules.components import SPHERES, UNEMPLOYMENT
from ptx_desktop.rules.impacts import Defusal, ImpactLine
from ptx_desktop.rules.losses import NuclearLoss
from ptx_desktop.rules.splay import Orientation
from ptx_desktop.rules.state import COLUMN, State
from ptx_desktop.rules.work import worker

Line = tuple[m.Move, ...]  # the moves that one gesture makes
Drags = dict[Spot, dict[Spot, list[Line]]]  # piece, then target; several lines mean a follow-up choice
Taps = dict[Spot, list[Line]]


def legal_lines(state: State) -> list[Line]:
    """Each legal move, and each first divestment together with the fundraiser that it begins."""
    moves = engine.legal_moves(state)
    lines: list[Line] = [(move,) for move in moves]
    if m.Fundraise() in moves:
        divestments = Fundraiser(state.turn).moves(state)
        lines += [(m.Fundraise(), move) for move in divestments if not isinstance(move, m.Done)]
    return lines


def drags_for(state: State, lines: Iterable[Line]) -> Drags:
    drags: Drags = {}
    for line in lines:
        for piece, target in drags_of(state, line[-1]):
            drags.setdefault(piece, {}).setdefault(target, []).append(line)
    return drags


def taps_for(state: State, lines: list[Line], drafting: bool) -> Taps:
    """What one click may choose: whatever narrows a follow-up choice, or all that a step leaves open."""
    taps: Taps = {}
    for line in lines:
        for spot in _draft_taps(line[-1]) if drafting else _step_taps(state, line[-1]):
            taps.setdefault(spot, []).append(line)
    return {spot: chosen for spot, chosen in taps.items() if len(chosen) == 1 or len(chosen) < len(lines)}


def routes_of(lines: list[Line]) -> set[tuple[str, str]]:
    """The arrows that a follow-up choice still leaves open."""
    return {(move.source, move.target) for (move,) in lines if isinstance(move, m.Commercialize | m.Research)}


def employee(seat: int, place: str) -> Spot:
    return Spot("unemployed" if place in SPHERES else "employee", place, seat)


def drags_of(state: State, move: m.Move) -> Iterator[tuple[Spot, Spot]]:
    """Each piece and target that makes this legal move."""
    step = engine.question(state)
    assert step
    seat = step.seat
    cube = Spot("cube", seat=seat)
    match move:
        case m.Syndicate(number) | m.Surge(number):
            yield cube, card(number)
        case m.Cover(number):
            yield Spot("pool-cube", seat=seat) if isinstance(step, Defusal) else cube, card(number)
        case m.Hire(space):
            yield cube, Spot("space", space)
        case m.Rehire(space):
            yield employee(seat, state.pack.space[space].sphere), Spot("space", space)
        case m.Commercialize():
            yield _work(state, seat, move, "maker")
            yield card(move.card), SPLAY
        case m.Research():
            yield _work(state, seat, move, "thinker")
            if idea := researched_idea(state, move):
                yield card(idea.card.number), DISCARD
        case m.Import(number, sphere, row):
            yield card(number), Spot("gap", COLUMN[sphere][row])
        case m.Placate(number, shade):
            yield Spot("heat", number, seat, shade), board(seat)
        case m.SwapSplayCards(number):
            newer = state.splay[(state.splay_index(number) or 0) + 1].card.number
            yield card(number), card(newer)
            yield card(newer), card(number)
        case m.DivestSyndication(number):
            yield Spot("syndication", number, seat), board(seat)
        case m.DivestEmployee(place):
            yield employee(seat, place), board(seat)
        case m.DivestPatent(colour):
            yield Spot("patent", colour, seat), board(seat)
        case m.Sell(colour):
            yield Spot("patent", colour, seat), PRICE
        case m.TakePatent(colour):
            yield cube, Spot("patent-slot", colour)
        case m.ClaimThinkTank() if isinstance(step, ResearchReward):
            yield card(step.card), Spot("think-tank", seat=seat)
        case m.Done() if isinstance(step, ResearchReward):
            yield card(step.card), DISCARD
        case m.Solve(problem):
            yield Spot("chit", problem), Spot("pile", seat=seat)
        case m.Choose(option) if isinstance(step, ImpactLine):
            named = state.pack.card[step.card].impacts[step.line][option - 1].problem
            if named and state.problems[named]:
                yield Spot("chit", named), Spot("pile", seat=seat)
        case m.StartCompany(space) if isinstance(step, CompanySite):
            yield Spot("new-disk", seat=step.owner), Spot("space", space)
        case m.Calm(number, shade, colour):
            owner = [player.colour for player in state.players].index(colour)
            yield Spot("heat", number, owner, shade), board(owner)
        case m.Orient(colour) if isinstance(step, Orientation):
            yield card(step.card), Spot("splay-end", colour)
        case m.Disrupt(number):
            yield card(number), DISCARD
        case m.LoseEmployee(place):
            yield employee(seat, place), POOL
        case m.LoseCompany(space):
            yield Spot("company", space, state.companies[space]), POOL
        case m.LoseProblem(problem) if isinstance(step, NuclearLoss):
            yield Spot("chit", problem, step.owner), POOL


def _work(state: State, seat: int, move: m.Commercialize | m.Research, half: str) -> tuple[Spot, Spot]:
    piece = Spot("employee", move.source, worker(state, seat, move.source))
    if move.target == UNEMPLOYMENT:
        return piece, Spot("unemployment", state.pack.space[move.source].sphere, part=half)
    return piece, Spot("space", move.target)


def _draft_taps(move: m.Move) -> Iterator[Spot]:
    if isinstance(move, m.Commercialize | m.Research):
        yield Spot("arrow", move.source, part=move.target)
    if isinstance(move, m.Commercialize | m.TurnSplayCard | m.SwapSplayCards):
        yield card(move.card)


def _step_taps(state: State, move: m.Move) -> Iterator[Spot]:
    if isinstance(move, m.Orient | m.StartCompany | m.Surge | m.Cover | m.TakePatent):
        yield from (target for _, target in drags_of(state, move))
    elif isinstance(move, m.Solve | m.Choose | m.Calm | m.Disrupt | m.LoseEmployee | m.LoseCompany | m.LoseProblem):
        yield from (piece for piece, _ in drags_of(state, move))
