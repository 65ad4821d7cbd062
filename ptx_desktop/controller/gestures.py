"""Which drags and clicks stand for which legal moves."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, cast

from ptx_desktop.analysis.rehearsal import after
from ptx_desktop.analysis.tactics.positions import with_blanks
from ptx_desktop.controller import spots
from ptx_desktop.controller.spots import Area, Spot
from ptx_desktop.rules import engine
from ptx_desktop.rules.abilities.rearranging import SwapSplayCards, TurnSplayCard
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.fundraise import DivestEmployee, DivestPatent, DivestSyndication, Fundraise, Fundraiser
from ptx_desktop.rules.actions.hire import Hire, Rehire
from ptx_desktop.rules.actions.imports import Import
from ptx_desktop.rules.actions.placate import Placate
from ptx_desktop.rules.actions.research import ClaimThinkTank, Research, ResearchReward, TakePatent, researched_idea
from ptx_desktop.rules.actions.syndicate import Surge, Syndicate
from ptx_desktop.rules.by_hand import CountViable, MoveCube
from ptx_desktop.rules.components import SPHERES, UNEMPLOYMENT, Colour, Sphere, Work
from ptx_desktop.rules.cube_places import BOXES, Place
from ptx_desktop.rules.hidden_sphere import HiddenSphereChoice
from ptx_desktop.rules.impacts import Choose, ImpactLine
from ptx_desktop.rules.impacts.company import CompanySite, LoseCompany, StartCompany
from ptx_desktop.rules.impacts.disruption import Disrupt
from ptx_desktop.rules.impacts.growth import Defusal
from ptx_desktop.rules.impacts.nuclear import LoseProblem, NuclearLoss
from ptx_desktop.rules.impacts.problems import NamedProblem, Solve
from ptx_desktop.rules.impacts.recession import LoseEmployee
from ptx_desktop.rules.impacts.resilience import Calm
from ptx_desktop.rules.market import Cover
from ptx_desktop.rules.money import Sell
from ptx_desktop.rules.moves import Done, Move
from ptx_desktop.rules.splay import Orient, Orientation
from ptx_desktop.rules.state import COLUMN, State
from ptx_desktop.rules.work import worker
from ptx_desktop.wording.language import _

Line = tuple[Move, ...]  # the moves that one gesture makes
Drags = dict[Spot, dict[Spot, list[Line]]]  # piece, then target; several lines mean a follow-up choice
Taps = dict[Spot, list[Line]]


class Opener(NamedTuple):
    """A button in the tray that begins a kind of move. `name` is for lessons, and `prompt` says what to do next."""

    name: str
    label: str
    prompt: str


def openers() -> dict[type[Move], Opener]:
    return {
        TurnSplayCard: Opener(
            "turn-splay", _("Turn a Splay card"), _("Click the Splay card to turn to its other colour. Esc cancels.")
        ),
        CountViable: Opener(
            "hand-viable", _("Count an idea as viable"), _("Which idea? Click a lit one. Esc cancels.")
        ),
        MoveCube: Opener(
            "hand-cube",
            _("Move one of my cubes"),
            _("Where to? Click a lit place, or a button in the tray. Esc cancels."),
        ),
        SwapSplayCards: Opener(
            "swap-splay", _("Swap Splay cards"), _("Drag a Splay card onto its neighbour to swap them. Esc cancels.")
        ),
    }


def lines_for(state: State, moves: Sequence[Move]) -> list[Line]:
    """Each legal move, and each first divestment together with the fundraiser that it begins."""
    if isinstance(engine.question(state), HiddenSphereChoice):  # its moves would give the seat's cards away
        return []
    lines: list[Line] = [(move,) for move in moves]
    if Fundraise() in moves:
        divestments = Fundraiser(state.turn).moves(state)
        lines += [(Fundraise(), move) for move in divestments if not isinstance(move, Done)]
    return lines


def drags_for(state: State, lines: Iterable[Line]) -> Drags:
    drags: Drags = {}
    for line in lines:
        for piece, target in drags_of(state, line[-1]):
            drags.setdefault(piece, {}).setdefault(target, []).append(line)
    return drags


def taps_for(state: State, lines: Sequence[Line], narrowed: bool) -> Taps:
    """What one click may choose: whatever narrows a follow-up choice, or all that a step leaves open."""
    taps: Taps = {}
    launched = {line[-1].card for line in lines if isinstance(line[-1], Commercialize)}
    for line in lines:
        for spot in _follow_up_taps(state, line[-1], launched) if narrowed else _step_taps(state, line[-1]):
            taps.setdefault(spot, []).append(line)
    return {spot: chosen for spot, chosen in taps.items() if len(chosen) == 1 or len(chosen) < len(lines)}


def routes_of(lines: Iterable[Line]) -> set[tuple[str, str]]:
    """The arrows that a follow-up choice still leaves open."""
    return {(move.source, move.target) for (move,) in lines if isinstance(move, Commercialize | Research)}


def employee(seat: int, place: str) -> Spot:
    return spots.Unemployed(place, seat) if place in SPHERES else spots.Employee(place, seat)


def drags_of(state: State, move: Move) -> Iterator[tuple[Spot, Spot]]:
    """Each piece and target that makes this legal move."""
    step = engine.question(state)
    assert step
    seat = step.seat
    cube = spots.Cube(seat)
    match move:
        case Syndicate(number):
            yield from ((piece, spots.Card(number)) for piece in _cubes_to_place(state, seat))
        case Surge(number):
            yield cube, spots.Card(number)
        case Cover(number):
            yield spots.PoolCube(seat) if isinstance(step, Defusal) else cube, spots.Card(number)
        case Hire(space):
            yield from ((piece, spots.Space(space)) for piece in _cubes_to_place(state, seat))
        case Rehire(space):
            yield employee(seat, state.pack.space[space].sphere), spots.Space(space)
        case Commercialize():
            yield _work(state, seat, move, "maker")
            yield spots.Card(move.card), Area.SPLAY
        case Research():
            yield _work(state, seat, move, "thinker")
            if idea := researched_idea(state, move):
                yield spots.Card(idea.card.number), spots.ThinkTank(seat)
                yield spots.Card(idea.card.number), Area.DISCARD
        case Import(number, sphere, row):
            yield spots.Card(number), spots.Gap(COLUMN[sphere][row])
        case Placate(number, shade):
            yield spots.Heat(number, seat, shade), spots.Board(seat)
        case SwapSplayCards(number):
            newer = state.splay[(state.splay_index(number) or 0) + 1].card.number
            yield spots.Card(number), spots.Card(newer)
            yield spots.Card(newer), spots.Card(number)
        case DivestSyndication(number):
            yield spots.Syndication(number, seat), spots.Board(seat)
        case DivestEmployee(place):
            yield employee(seat, place), spots.Board(seat)
        case DivestPatent(colour):
            yield spots.Patent(colour, seat), spots.Board(seat)
        case Sell(colour):
            yield spots.Patent(colour, seat), Area.PRICE
        case TakePatent(colour):
            yield cube, spots.PatentSlot(colour)
        case ClaimThinkTank() if isinstance(step, ResearchReward):
            yield spots.Card(step.card), spots.ThinkTank(seat)
        case Done() if isinstance(step, ResearchReward):
            yield spots.Card(step.card), Area.DISCARD
        case Solve(problem):
            yield spots.Chit(problem), spots.Pile(seat)
        case Choose(option) if isinstance(step, ImpactLine):
            impact = step.options(state)[option - 1]
            if isinstance(impact, NamedProblem) and state.problems[impact.problem]:
                yield spots.Chit(impact.problem), spots.Pile(seat)
        case StartCompany(space) if isinstance(step, CompanySite):
            yield spots.NewDisk(step.owner), spots.Space(space)
        case Calm(number, shade, colour):
            owner = [player.colour for player in state.players].index(colour)
            yield spots.Heat(number, owner, shade), spots.Board(owner)
        case Orient(colour) if isinstance(step, Orientation):
            yield spots.Card(step.card), spots.SplayEnd(colour)
        case Disrupt(number):
            yield spots.Card(number), Area.DISCARD
        case LoseEmployee(place):
            yield employee(seat, place), Area.POOL
        case LoseCompany(space):
            yield spots.Company(space, state.companies[space]), Area.POOL
        case LoseProblem(problem) if isinstance(step, NuclearLoss):
            yield spots.Chit(problem, step.owner), Area.POOL


def _cubes_to_place(state: State, seat: int) -> list[Spot]:
    """An empty board has none to drag, but a patent that is sold to pay brings one home in time (E2)."""
    player = state.players[seat]
    patents: list[Spot] = [spots.Patent(colour, seat) for colour, count in player.patents.items() if count]
    return patents if patents and not player.cubes else [spots.Cube(seat)]


def with_sale(state: State, line: Line, piece: Spot) -> Line:
    """A patent that is dragged in place of a cube is the one to sell, unless the rules have sold it by themselves."""
    if not (isinstance(piece, spots.Patent) and isinstance(line[-1], Syndicate | Hire)):
        return line
    paying, sale = after(with_blanks(state), line[-1]), Sell(piece.colour)
    is_unsold = paying.players[piece.seat].patents == state.players[piece.seat].patents
    return (*line, sale) if is_unsold and engine.refusal(paying, sale) is None else line


def _work(state: State, seat: int, move: Commercialize | Research, half: Work) -> tuple[Spot, Spot]:
    owner = worker(state, seat, move.source)
    assert owner is not None
    piece = spots.Employee(move.source, owner)
    if move.target == UNEMPLOYMENT:
        return piece, spots.Unemployment(state.pack.space[move.source].sphere, half)
    return piece, spots.Space(move.target)


def _follow_up_taps(state: State, move: Move, launched: set[int]) -> Iterator[Spot]:
    """A click researches an idea unless it is one of the `launched`, which could be commercialized instead."""
    if isinstance(move, Commercialize | Research):
        yield spots.Arrow(move.source, move.target)
    if isinstance(move, Commercialize | TurnSplayCard | SwapSplayCards | CountViable):
        yield spots.Card(move.card)
    elif isinstance(move, Research) and (idea := researched_idea(state, move)) and idea.card.number not in launched:
        yield spots.Card(idea.card.number)
    elif isinstance(move, MoveCube) and (spot := _spot_of(Place.named(move.end))):
        yield spot


def _spot_of(place: Place) -> Spot | None:
    """The finance board's boxes and the pool have buttons instead."""
    kind, which = place
    if kind in BOXES:
        return None
    if kind == "patent":
        return spots.PatentSlot(cast(Colour, which))
    if kind == "unemployed":
        return spots.Unemployment(cast(Sphere, which), "maker")
    return spots.Space(which) if kind == "at" else spots.Card(int(which))


def _step_taps(state: State, move: Move) -> Iterator[Spot]:
    if isinstance(move, Orient | StartCompany | Surge | Cover | TakePatent | ClaimThinkTank):
        yield from (target for _, target in drags_of(state, move))
    elif isinstance(move, Solve | Choose | Calm | Disrupt | LoseEmployee | LoseCompany | LoseProblem):
        yield from (piece for piece, _ in drags_of(state, move))
