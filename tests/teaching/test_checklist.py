from itertools import product

import pytest

from ptx_desktop.analysis.needs import needs_of
from ptx_desktop.controller.card_details import card_details
from ptx_desktop.controller.figures import figures_of
from ptx_desktop.jobs.simulation.game import play_game
from ptx_desktop.match.match import Match
from ptx_desktop.rules import abilities, engine
from ptx_desktop.rules.abilities.work import RemoteWork
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.setup import new_game
from ptx_desktop.rules.state import Idea, Options
from ptx_desktop.rules.view import view
from ptx_desktop.rules.work import add_employee
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.teaching.checklist import checklist, cubes_on
from tests.match.games import played
from tests.rules.box import CLOUD, DEVELOPING, FIRST, PLURALITY
from tests.rules.game import WORK, Game
from tests.session.headless import Headless

NAMES = ("Ada", "Bo", "Cy", "Di")


def needs(game, card):
    kinds = ["action", "money", "maker", "viability", "syndication"]
    return dict(zip(kinds, reversed(checklist(game.state, 0, card, NAMES)), strict=False))


@pytest.mark.parametrize("options", [Options(), Options(beginner=True)])
def test_all_ticks_exactly_when_the_rules_allow_it(options):
    ready = []

    def compare(state, _move):
        if state.pending and state.pending[-1].name == "turn":
            legal = {move.card for move in engine.legal_moves(state) if isinstance(move, Commercialize)}
            seen = view(state, None)
            lists = {idea.card.number: checklist(seen, state.turn, idea.card.number, NAMES) for _, idea in seen.ideas()}
            assert {card for card, found in lists.items() if found and all(need.met for need in found)} == legal
            ready.extend(legal)

    play_game(new_game(bundled_pack(), options, 11), ["novice"] * 2, 11, rounds=10, watcher=compare)
    assert ready


def test_each_missing_thing_comes_with_the_way_to_get_it():
    game = Game(board="0/1/3")
    card = game.idea("BO", row=2, held=[1], white=1)
    game.idea("OB", CLOUD)
    game.state.actions = 0
    assert needs(game, card) == {
        "syndication": (
            False,
            "Syndicate it: drag a cube here, for 4. White heat takes 1 more cube. You can raise only 1.",
        ),
        "viability": (
            False,
            "Make it viable: get blue–orange in the Splay, as two patents or on your think tank. "
            "Researching the Cloud offers that now.",
        ),
        "maker": (False, "Get a maker in the First World: hire at power-grid, for 3."),
        "money": (
            False,
            "After that hire the work would cost 3, and you can raise 1 now. "
            "Fundraise, or cover a barrier in the First World.",
        ),
        "action": (False, "It takes an action, and you have none left this turn."),
    }


@pytest.mark.parametrize(
    ("prepare", "met", "words"),
    [
        (lambda game: game.set_splay("OB"), True, "the Splay has blue–orange"),
        (lambda game: game.give_patents("BO"), True, "two patents"),
        (lambda game: game.think_tank("OB"), True, "your think tank"),
        (lambda game: game.give_patents("B"), False, "one more patent (orange)"),
        (lambda game: (game.set_splay("O"), game.splay("BB", (1,), white=1)), False, "Bo's future shock"),
    ],
)
def test_viability_names_its_means(prepare, met, words):
    game = Game()
    card = game.idea("BO")
    prepare(game)
    assert needs(game, card)["viability"][0] == met
    assert words in needs(game, card)["viability"][1]


def test_patents_spent_on_viability_are_not_counted_as_money():
    game = Game(splay="BBY", board="0/0/4")
    card = game.idea("BO", held=[0])
    game.employ("regulation")
    game.give_patents("BO")
    met, text = needs(game, card)["money"]
    assert not met
    assert text.startswith("The work costs 4, and you can raise 2.")


def test_a_maker_elsewhere_suggests_an_import_only_if_that_is_allowed():
    game = Game()
    free, guarded = game.idea(sphere=DEVELOPING), game.idea(sphere=DEVELOPING, held=[1], white=1, heat=(0,))
    game.employ("regulation")
    assert "import it to the First World" in needs(game, free)["maker"][1]
    assert "import" not in needs(game, guarded)["maker"][1]
    assert cubes_on(game.state, guarded, NAMES) == "Syndicated by Bo. Heat from Ada."


@pytest.mark.parametrize("mode", ["2-players", "solo-hard"])
def test_the_work_costs_what_the_checklist_says_at_every_space_that_it_offers(mode):
    offers = 0
    for entry in played(mode, 120).entries[::6]:
        state, seat = entry.before, entry.before.turn
        for slot, idea in list(state.ideas())[::3]:
            found = needs_of(state, seat, idea.card)
            for vacancy in found.maker.vacancies:
                hired = state.copy()
                hired.market[slot] = Idea(idea.card, (seat,), idea.heat)
                abilities.refresh(hired, seat)
                add_employee(hired, seat, vacancy.space.id)
                move = Commercialize(idea.card.number, vacancy.space.id, "unemployment")
                assert engine.price(hired, move) == found.money.price
                offers += 1
    assert offers


def test_an_ideas_own_ability_counts_before_it_is_syndicated_and_its_placard_then_shows_that_price():
    game = Game(board="12/0/0")
    card = game.idea(ability=RemoteWork(CLOUD))
    game.employ(game.state.pack.barriers[CLOUD][-1])
    foretold = needs(game, card)
    assert foretold["maker"].met and not foretold["syndication"].met
    game.play("syndicate", card)
    (move,) = (move for move in engine.legal_moves(game.state) if isinstance(move, Commercialize))
    price = engine.price(game.state, move)
    assert f"The work costs {price}," in foretold["money"].text
    least, most = figures_of(game.state, NAMES[:2], 0).work[FIRST]
    assert least <= price <= most


def test_the_beginner_game_needs_no_syndication():
    game = Game(beginner=True)
    assert "syndication" not in needs(game, game.idea())


def test_only_an_idea_still_to_be_had_ends_with_the_checklist():
    game = Game()
    card, plurality = game.idea(held=[0]), game.idea(**PLURALITY)
    game.employ("regulation")

    def icons(number):
        return [line.icon for line in card_details(Headless(Match.begin(game.state)).display, number).paragraphs]

    assert icons(card)[-6:] == [*["check-circle"] * 5, "account-eye"]  # the last says how to read it for a rival
    assert "check-circle" not in icons(plurality) + icons(game.seeds[0])
    game.play("commercialize", card, WORK)
    assert not {"check-circle", "circle-outline"} & set(icons(card))


def test_the_money_is_ticked_only_if_it_pays_for_every_step():
    ticks = set()
    for capital, wealth in product(range(8), range(4)):
        game = Game(board=f"{capital}/{wealth}/0")
        card = game.idea(row=3)
        met, text = needs(game, card)["money"]
        ticks.add(met)
        if (capital, wealth) == (3, 1):
            assert not met
            assert text.endswith("you can raise 7 now. The steps above cost 6 more: 9 in all.")
        if met:
            game.state.actions = 3
            game.play("syndicate", card)
            game.play("hire", "power-grid")
            assert all(item.met for item in needs(game, card).values())
    assert ticks == {False, True}
