"""What makes the coached game's deal friendly. If a change to the cards spoils it, the failure names a new seed."""

from ptx_desktop.analysis.prizes import scores
from ptx_desktop.bots.levels import choose
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.fundraise import Fundraise
from ptx_desktop.rules.actions.hire import Hire
from ptx_desktop.rules.actions.research import ClaimThinkTank, Research
from ptx_desktop.rules.actions.syndicate import Syndicate
from ptx_desktop.rules.components import ROWS, SPHERES
from ptx_desktop.rules.hidden_sphere import HideSphere
from ptx_desktop.rules.impacts.disruption import Disruption
from ptx_desktop.rules.impacts.nuclear import NuclearExchange
from ptx_desktop.rules.impacts.problems import NamedProblem
from ptx_desktop.rules.impacts.recession import Recession
from ptx_desktop.rules.money import Pay
from ptx_desktop.rules.moves import Done
from ptx_desktop.rules.state import sphere_at
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.rules.view import view
from ptx_desktop.teaching.first_game import SEED, first_game, first_solo
from ptx_desktop.teaching.situation import has

HOME = "developing-world"  # where work is cheapest at the start


def harsh(card):
    return any(has(card, kind) for kind in (Recession, Disruption, NuclearExchange))


def sphere_of(state, idea):
    return sphere_at(state.slot_of(idea.card.number))


def leads(state):
    """A column's lowest idea and one above it of the same colours. Those that score come first, then the least heat."""
    found = [
        (lowest, idea)
        for sphere in SPHERES
        if (lowest := state.lowest(sphere)) and lowest.card.kind == "idea"
        for _slot, idea in state.ideas()
        if idea != lowest and sphere_of(state, idea) == sphere and idea.card.pair == lowest.card.pair
    ]
    return sorted(found, key=lambda lead: (scores(state, 0, lead[1].card), -len(lead[1].heat)), reverse=True)


def plan(state):
    """The card to research and the idea that it unlocks, if they are simple and cheap."""
    for lowest, idea in leads(state)[:1]:
        problems = [impact.problem for line in idea.card.impacts for impact in line if isinstance(impact, NamedProblem)]
        at_home = any(state.pack.problem[problem].sphere == HOME for problem in problems)
        plain = not idea.heat and not harsh(idea.card)
        # From row 2 it slides to row 1: cheap, but not where a rival's research would take it.
        if sphere_of(state, idea) == HOME and state.slot_of(idea.card.number) % ROWS == 2 and at_home and plain:
            return lowest.card, idea.card
    return None


def friendly(seed):
    state = first_game(seed).state
    cheap = [idea.card for slot, idea in state.ideas() if slot % ROWS <= 2]
    return (
        HideSphere(HOME) in engine.legal_moves(state)
        and not state.splay[0].card.black_heat
        and not any(harsh(card) for card in cheap)
        and plan(state) is not None
        and all(scores_by_the_third_turn(seed, mood) for mood in range(5))
    )


def scores_by_the_third_turn(seed, mood):
    """Whether that plan, followed as the lessons teach it, solves a problem before Novice gets in the way."""
    match = first_game(seed)
    idea = plan(match.state)[1].number
    moves = [
        HideSphere(HOME),
        Hire("education"),
        Research(HOME, "education", "womens-health"),
        ClaimThinkTank(),
        Fundraise(),
        Syndicate(idea),
        Commercialize(idea, "womens-health", "unemployment"),
    ]
    while not match.state.players[0].problems and match.state.round <= 3:
        state, legal = match.state, engine.legal_moves(match.state)
        if state.to_move:
            match.play(choose(match.seats[1].bot, view(state, 1), 1000 * mood + match.cursor))
        elif moves and moves[0] in legal:
            match.play(moves.pop(0))
        else:
            match.play(next((move for move in (Pay(), Done(), EndTurn()) if move in legal), legal[0]))
    return match.state.round <= 3


def test_the_first_game_has_a_friendly_opening():
    assert friendly(SEED), f"Set SEED to {next(filter(friendly, range(100_000)), None)}"


def test_the_first_solo_game_opens_as_the_lessons_teach():
    state = first_solo().state
    assert HideSphere(HOME) in engine.legal_moves(state) and plan(state)
    assert not any(harsh(idea.card) for slot, idea in state.ideas() if slot % ROWS <= 1)
