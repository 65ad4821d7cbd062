"""Prompts, move titles and prices: what a player reads before choosing."""

from functools import cache
from typing import get_args, get_type_hints

from ptx_desktop.rules import by_hand, engine
from ptx_desktop.rules.abilities.money import Subsidy, SyndicateDiscount
from ptx_desktop.rules.actions.research import Research
from ptx_desktop.rules.catalogue import MOVE_TYPES, STEP_TYPES
from ptx_desktop.rules.components import COLOURS
from ptx_desktop.rules.money import Pay, Sell
from ptx_desktop.rules.prices import Note, patent_value
from ptx_desktop.rules.steps import Decision
from ptx_desktop.rules.turn import AgreeStalemate, Resign
from ptx_desktop.rules.view import view
from ptx_desktop.wording.moves import move_description, move_title
from ptx_desktop.wording.prices import price_lines
from ptx_desktop.wording.prompts import prompt_text
from tests.rules import box
from tests.rules.game import Game
from tests.wording.games import NAMES, assert_plain, names_of, positions, rare_positions


@cache
def asked():
    return (*positions(), *rare_positions())


def prompt(game):
    return prompt_text(game.state, names_of(game.state))


def test_every_decision_has_a_short_prompt_that_a_spectator_may_read():
    for state in asked():
        text = prompt_text(state, names_of(state))
        assert_plain(text)
        assert len(text) <= 105, text
        assert text == prompt_text(view(state, None), names_of(state))
    decisions = {name for name, step in STEP_TYPES.items() if issubclass(step, Decision)}
    assert {state.pending[-1].name for state in asked()} == decisions


def test_a_choice_made_for_an_exoglobal_names_it():
    seen = set()
    for state in asked():
        step = state.pending[-1]
        owner = getattr(step, "owner", state.turn if step.name in ("orientation", "splay-kill") else step.seat)
        if state.players[owner].exoglobal:
            assert NAMES[owner] in prompt_text(state, names_of(state))
            seen.add(step.name)
    assert seen == {"company", "close-company", "orientation", "splay-kill", "nuclear-loss"}


def test_the_turn_prompt_follows_what_can_be_done():
    game = Game()
    card = game.idea()
    assert prompt(game) == "2 actions left. Drag a cube onto an idea to syndicate it, or onto a placard to hire."
    game.employ("regulation")
    assert prompt(game.play("syndicate", card)).startswith("1 action left. You can commercialize")
    assert prompt(game.play("fundraise").play("done")) == "No actions left. End your turn."
    game.found("bioethics")
    assert "hire" in prompt(game)
    assert prompt(game.play("resign")) == "The game is over."


def test_the_payment_prompt_says_when_a_sale_is_needed():
    game = Game(board="0/2/4")
    game.give_patents("YG")
    assert prompt(game.play("hire bioethics")).startswith("Your board cannot raise 3.")
    assert prompt(game.play("sell gold")).startswith("Pay 2 from your finance board")


def test_every_legal_move_has_a_title_and_a_description_of_its_own():
    kinds = {Resign, AgreeStalemate, *by_hand.MOVES}
    for state in asked():
        moves, names = engine.legal_moves(state), names_of(state)
        assert len({move_description(state, move, names) for move in moves}) == len(moves)
        for move in {type(move): move for move in moves}.values():
            title = move_title(state, move, names)
            assert_plain(title)
            assert len(title) <= 80
            kinds.add(type(move))
    assert kinds == set(MOVE_TYPES.values())


def test_titles_carry_the_positions_numbers():
    game = Game(splay="YGY")
    game.give_patents("Y")
    state = game.play("hire bioethics").state
    assert move_title(state, Sell("gold"), NAMES[:2]) == "Sell a gold patent for 4"
    assert move_title(state, Pay(), NAMES[:2]) == "Pay 3 from your finance board"
    assert move_title(state, Research("cloud", "privacy", "open-source"), NAMES[:2]) == "Research in the Cloud"


def test_every_step_of_a_price_is_explained():
    kinds = set()
    for state in asked():
        notes = []
        for move in engine.legal_moves(state):
            engine.price(state, move, notes)
        for colour in COLOURS:
            patent_value(state, state.turn, colour, notes)
        for line in price_lines(set(notes), state, names_of(state)):
            assert_plain(line)
        kinds |= {note.kind for note in notes}
    assert kinds == set(get_args(get_type_hints(Note)["kind"]))


def explained(game, verb):
    notes = []
    engine.price(game.state, next(move for move in engine.legal_moves(game.state) if move.verb == verb), notes)
    return price_lines(notes, game.state, NAMES)


def test_a_price_names_the_rival_and_the_ability_that_changed_it():
    game = Game()
    game.idea(row=3, held=[1])
    game.think_tank("BO", ability=SyndicateDiscount(1))
    assert explained(game, "syndicate") == [
        "Its row costs 3.",
        "Doubled to 6, because Bo has syndicated it.",
        "Card 4 lowers it to 5.",
    ]


def test_a_subsidy_names_its_card():
    game = Game()
    game.employ("regulation")
    game.think_tank("BO", ability=Subsidy(sphere=box.FIRST))
    assert explained(game, "research") == ["2 uncovered barriers cost 2.", "Not doubled: Card 3 subsidizes the work."]
