"""Each kind of ability has a probe, which plays out a scene for seat 0 and returns what came of it."""

import pytest

from ptx_desktop.rules.abilities import FreeText
from ptx_desktop.rules.abilities.market import FreeImport, IgnoreWhiteHeat, ResearchAnyRow
from ptx_desktop.rules.abilities.money import Royalty, Subsidy, SyndicateDiscount
from ptx_desktop.rules.abilities.protection import BlockTycoon, RecessionProof
from ptx_desktop.rules.abilities.rearranging import SwapSplay, TurnSplay
from ptx_desktop.rules.abilities.secrets import ChangeHiddenSphere, SeeDeck
from ptx_desktop.rules.abilities.work import FreeHire, RemoteWork, UtilityPatents
from ptx_desktop.rules.catalogue import ABILITY_TYPES
from ptx_desktop.rules.state import UNSEEN
from ptx_desktop.rules.view import view
from tests.rules.box import CLOUD, DISRUPTION, FIRST, GROWTH, RECESSION, SPACE, company, nuke, tipping_point
from tests.rules.game import RESEARCH, WORK, Game

PROBES = {}


def probe(kind, on, off, **parameters):
    """Register a scene, with its outcome when seat 0 has the ability and when it has not."""

    def register(scene):
        PROBES[kind] = (ABILITY_TYPES[kind](**parameters), scene, on, off)
        return scene

    return register


@probe("subsidy", 2, 4, sphere=FIRST)
@probe("research-discount", 3, 4, amount=1)
def research_price(g):
    g.employ("regulation")
    return g.play(RESEARCH).happened("paid")[-1].money


@probe("commercialize-discount", 1, 4, amount=3)
def commercialize_price(g):
    return g.launch().happened("paid")[-1].money


@probe("hire-discount", "1/6/0", "0/7/0", amount=1)
def board_after_hiring(g):
    return g.play("hire regulation").board()


@probe("syndicate-discount", 5, 6, amount=1)
@probe("no-doubling", 3, 6)
def price_of_a_rivals_idea(g):
    return g.play("syndicate", g.idea(row=3, held=[1])).happened("paid")[-1].money


@probe("patent-premium", 3, 1, amount=2, colour="gold")
def gold_patent_sale(g):
    g.give_patents("Y")
    return g.play("hire regulation").play("sell gold").happened("patent-sold")[-1].value


@probe("viable-pair", None, "not-viable", colours=("orange", "blue"))
@probe("wild-patents", None, "not-viable", colour="gold")
def blue_orange_idea_with_gold_patents(g):
    g.give_patents("YY")
    g.employ("regulation")
    return g.why("commercialize", g.idea("BO", held=[0]), WORK)


@probe("ignore-future-shock", None, "pair-locked")
def locked_pair(g):
    g.splay("BB", (1,), white=1)
    g.employ("regulation")
    return g.why("commercialize", g.idea("GB", held=[0]), WORK)


@probe("either-work", None, "needs-thinker", sphere=FIRST)
def research_by_a_maker(g):
    g.employ("labor-costs")
    return g.why("research first-world labor-costs regulation")


@probe("utility-patents", "YG", "")
def patents_from_utilities(g):
    g.commercialize(g.idea(held=[0]), "power-grid unemployment").play("orient gold")
    g.idea()
    g.employ("public-labs")
    g.play("research first-world public-labs unemployment")
    if g.asking == "payment":
        g.play("pay").play("patent green")
    return g.patents()


@probe("remote-work", None, "wrong-sphere", sphere=FIRST)
def research_in_another_sphere(g):
    g.employ("regulation")
    return g.why("research cloud", WORK)


@probe("free-hire", 2, 0, sphere=FIRST)
def actions_after_two_hires(g):
    return g.play("hire regulation").play("hire bioethics").state.actions


@probe("free-placate", 1, 0)
def actions_after_placating_twice(g):
    card = g.idea(white=2, heat=(0, 0))
    return g.play("placate", card, "white").play("placate", card, "white").state.actions


@probe("free-import", 1, 0)
def actions_after_importing_twice(g):
    card = g.idea()
    return g.play("import", card, "cloud 0").play("import", card, "cloud 1").state.actions


@probe("hostile-import", None, "rival-cubes")
def importing_a_rivals_idea(g):
    return g.why("import", g.idea(held=[1]), "cloud 0")


@probe("surge", "surge", "turn", colour="gold")
def question_after_syndicating(g):
    card, _ = g.idea("BB"), g.idea("YY")
    return g.play("syndicate", card).asking


@probe("research-any-row", None, "not-lowest")
def researching_the_second_row(g):
    g.idea()
    g.employ("regulation")
    return g.why(RESEARCH, g.idea())


@probe("ignore-white-heat", None, "too-few-cubes", colour="gold")
def white_heat_with_one_cube(g):
    g.fund("1/0/0")
    return g.why("syndicate", g.idea("GY", white=1))


@probe("debt-relief", "3/0/2", "2/0/3", amount=1)
def board_after_a_fundraiser(g):
    g.fund("1/0/4")
    if g.play("fundraise").asking == "fundraiser":
        g.play("done")
    return g.board()


@probe("royalty", "4/4/0", "4/3/1", colour="gold")
def board_after_a_rivals_commercialization(g):
    g.fund("4/3/1")
    g.turn(1)
    return g.launch().play("orient green").board()


@probe("turn-splay", None, "no-ability")
def turning_a_splay_card(g):
    return g.why("turn", g.splay("BO"))


@probe("swap-splay", None, "no-ability")
def swapping_splay_cards(g):
    return g.why("swap", g.seeds[0])


@probe("see-deck", [True, False], [False, False])
def deck_cards_seen(g):
    g.deck(2)
    return [card != UNSEEN for card in view(g.state, 0).deck]


@probe("change-hidden-sphere", None, "no-ability")
def changing_the_hidden_sphere(g):
    return g.why("hide cloud")


@probe("nuclear-shield", 1, 0, amount=1)
def problems_after_a_nuclear_exchange(g):
    g.splay("BB", black=2)
    g.solved("earthbound", "earthbound")
    return len(g.launch(nuke(SPACE)).me.problems)


@probe("recession-proof", 1, 0)
def employees_after_a_recession(g):
    return g.launch(RECESSION).me.unemployed[FIRST]


@probe("keep-patents", "Y", "")
def patents_after_a_disruption(g):
    g.give_patents("Y")
    g.turn(1)
    return g.launch(DISRUPTION).play("orient gold").patents()


@probe("block-tycoon", "close-company", "orientation")
def question_after_a_rivals_fifth_company(g):
    g.found("propellant", "space-law", "radiation", "debris", seat=1)
    g.turn(1)
    return g.launch(company(CLOUD)).asking


def granted(g, ability, held=(0,)):
    """Put the ability on an idea in Space, out of the scenes' way."""
    return g.idea(sphere=SPACE, held=held, ability=ability)


def research_in_space(g):
    g.employ("radiation", seat=g.state.turn)
    return g.play("research space radiation unemployment")


def syndicated(g, ability):
    g.play("syndicate", granted(g, ability, held=()))


def shared_with_a_rival(g, ability):
    g.play("syndicate", granted(g, ability, held=[1]))
    assert ability in [held.ability for held in g.rival.abilities.held]


def claimed_as_think_tank(g, ability):
    granted(g, ability, held=())
    research_in_space(g).play("think-tank")


def divested(g, ability):
    card = granted(g, ability)
    g.play("fundraise").play("divest-syndication", card)


def researched_by_a_rival(g, ability):
    granted(g, ability)
    g.turn(1)
    research_in_space(g).play("done")


def commercialized(g, ability):
    g.commercialize(granted(g, ability), "debris unemployment").play("orient gold")


def covered_in_the_think_tank(g, ability):
    g.think_tank("OO", ability=ability)
    g.idea("OO", SPACE)
    research_in_space(g).play("think-tank")


def held_by_a_rival_alone(g, ability):
    granted(g, ability, held=[1])


def outcome(kind, history, **options):
    """Play the history, clear away its costs and leavings, then play the scene."""
    ability, scene, _, _ = PROBES[kind]
    g = Game(**options)
    history(g, ability)
    g.set_splay("YG")
    g.give_patents("")
    g.me.unemployed[SPACE] = g.rival.unemployed[SPACE] = 0
    g.fund("4/4/0")
    g.fund("4/4/0", seat=1)
    g.turn(0)
    return scene(g)


def test_every_enforced_kind_has_a_probe():
    assert {*PROBES, "text"} == set(ABILITY_TYPES)


@pytest.mark.parametrize("history", [syndicated, shared_with_a_rival, claimed_as_think_tank])
@pytest.mark.parametrize("kind", PROBES)
def test_f2d_f5i_the_ability_works(kind, history):
    assert outcome(kind, history) == PROBES[kind][2]


@pytest.mark.parametrize(
    "history", [divested, researched_by_a_rival, commercialized, covered_in_the_think_tank, held_by_a_rival_alone]
)
@pytest.mark.parametrize("kind", PROBES)
def test_glossary_the_ability_is_gone(kind, history):
    assert outcome(kind, history) == PROBES[kind][3]


@pytest.mark.parametrize("history", [syndicated, claimed_as_think_tank])
@pytest.mark.parametrize("kind", PROBES)
def test_c8_the_ability_is_off_for_beginners(kind, history):
    assert outcome(kind, history, beginner=True) == PROBES[kind][3]


@pytest.mark.parametrize("kind", PROBES)
def test_a_text_ability_does_nothing(kind):
    assert outcome(kind, lambda g, _: syndicated(g, FreeText(text=kind))) == PROBES[kind][3]


@pytest.mark.parametrize("kind", PROBES)
def test_k5_an_exoglobal_gains_no_ability(kind):
    g = Game(solo="hard")
    card = granted(g, PROBES[kind][0], held=())
    assert (g.draw(colours="YG", ability=PROBES[kind][0]).holders(card), g.rival.abilities.held) == ((1,), ())


def test_k5_the_players_abilities_work_against_exoglobals():
    g = Game(board="4/3/1", solo="hard")
    granted(g, Royalty(colour="blue"))
    granted(g, BlockTycoon())
    g.idea("BO")
    g.found("propellant", "space-law", "radiation", "debris", seat=1)
    g.draw(GROWTH, company(CLOUD)).play("lose-company debris").play("company privacy")
    assert (g.board(), g.result, "privacy" in g.companies(1)) == ("4/4/0", None, True)


def holding(*abilities, **options):
    g = Game(**options)
    for ability in abilities:
        granted(g, ability)
    return g


def test_discounts_add_up_after_doubling_stop_at_zero_and_keep_to_their_sphere():
    g = holding(SyndicateDiscount(1), SyndicateDiscount(2, sphere=FIRST))
    cards = [g.idea(row=3, held=[1]), g.idea(row=2), g.idea(sphere=CLOUD, row=3)]
    assert [g.price("syndicate", card) for card in cards] == [3, 0, 2]


def test_abilities_keep_to_their_sphere_work_and_colour():
    g = holding(Subsidy(work="maker"), FreeHire(sphere=CLOUD), Royalty(colour="gold"))
    g.think_tank("BB", ability=IgnoreWhiteHeat(colour="blue"))
    g.employ("regulation")
    card = g.idea(white=1)
    assert (g.price(RESEARCH), g.price("commercialize", card, WORK)) == (4, 2)
    assert (g.play("hire debris").state.actions, g.play("syndicate", card).cubes(card)) == (1, (0,))


def test_remote_work_pays_the_barrier_cost_of_the_sphere_worked_for():
    g = holding(RemoteWork(sphere=FIRST))
    g.employ("regulation", "censorship")
    assert (g.price("research cloud", WORK), g.why("research space censorship unemployment")) == (8, "wrong-sphere")
    assert g.play("research cloud", WORK).me.unemployed[FIRST] == 1


def test_a_once_a_turn_ability_does_not_stack_needs_no_action_left_and_returns_next_turn():
    g = holding(FreeImport(), FreeImport())
    card = g.idea()
    g.state.actions = 0
    assert g.play("import", card, "cloud 0").why("import", card, "cloud 1") == "no-actions"
    assert g.play("end").play("end").play("import", card, "cloud 1").state.actions == 2


@pytest.mark.parametrize(
    ("kind", "first", "second"),
    [("free-import", "import {} cloud 0", "import {} cloud 1"), ("free-placate", *["placate {} white"] * 2)],
)
def test_an_ability_gained_after_the_turns_first_such_move_frees_no_later_one(kind, first, second):
    g = Game()
    card, granting = g.idea(white=2, heat=(0, 0)), g.idea(ability=ABILITY_TYPES[kind]())
    g.play(first.format(card)).play("syndicate", granting)
    assert g.why(second.format(card)) == "no-actions"
    assert g.play("end").play("end").play(second.format(card)).state.actions == 2


@pytest.mark.parametrize(
    ("seat", "colours", "before", "after"),
    [
        (1, "YG", "1/1/0", "2/0/0"),
        (1, "YG", "2/0/0", "2/0/0"),
        (1, "GB", "1/1/1", "1/1/1"),
        (0, "YG", "4/0/1", "0/4/1"),
    ],
)
def test_a_royalty_lifts_one_cube_and_only_for_a_rivals_card_of_its_colour(seat, colours, before, after):
    g = holding(Royalty(colour="gold"), splay="YGB", board=before)
    g.turn(seat)
    assert g.launch(colours=colours).play("orient green").board() == after


def test_i1b_turning_a_splay_card_takes_an_action_and_can_change_the_regime_or_end_the_game():
    g = holding(TurnSplay(), splay="YYG")
    card = g.splay("BG", (1,), white=1)
    assert (g.why("turn", g.seeds[0]), g.play("turn", card).state.regime) == ("same-colour", "group-dynamics")
    assert (g.state.actions, g.cubes(card)) == (1, (1,))
    g.set_splay("YYYY")
    assert g.play("turn", g.splay("GY")).result.ending == "singularity"


def test_i1b_swapping_neighbours_takes_an_action_and_can_change_the_regime_or_end_the_game():
    g = holding(SwapSplay(), splay="YYYYGYB")
    assert (g.why("swap", g.seeds[-1]), g.play("swap", g.seeds[4]).colours) == ("newest-in-splay", "YYYYYGB")
    assert (g.state.actions, g.result.ending) == (1, "singularity")
    g = holding(SwapSplay(), splay="YGBY")
    assert g.play("swap", g.seeds[0]).state.regime == "transbiology"


def test_changing_the_hidden_sphere_takes_an_action_and_tells_nobody():
    g = holding(ChangeHiddenSphere()).play("hide cloud")
    assert (g.me.hidden_sphere, g.state.actions, view(g.state, 1).players[0].hidden_sphere) == (CLOUD, 1, None)
    assert CLOUD not in [value for event in g.events for value in vars(event).values()]


def test_seeing_the_deck_is_private_and_counts_as_a_revelation():
    g = Game()
    top, _ = g.deck(2)
    syndicated(g, SeeDeck())
    assert [view(g.state, seat).deck[0] for seat in (0, 1, None)] == [top, UNSEEN, UNSEEN]
    assert any(event.reveals for event in g.events)
    assert top not in [getattr(event, "card", None) for event in g.events]


def test_f5d_researching_any_row_removes_that_card_and_respects_tipping_points():
    g = holding(ResearchAnyRow())
    g.employ("regulation")
    lowest, middle, point = g.idea(), g.idea(), g.idea(**tipping_point())
    assert g.why(RESEARCH, point) == "tipping-point-not-yours"
    assert g.play(RESEARCH, middle).column()[:3] == [lowest, point, None]


def test_blocking_tycoons_does_not_block_the_holder():
    g = holding(BlockTycoon())
    g.found("propellant", "space-law", "radiation", "debris")
    assert g.launch(company(CLOUD)).play("orient gold").result.ending == "tycoon"


def test_f3f_a_cards_ability_and_a_spent_think_tanks_last_through_the_impacts():
    assert Game().launch(RECESSION, ability=RecessionProof()).me.unemployed[FIRST] == 1
    g = Game("O")
    g.think_tank(ability=RecessionProof())
    assert (g.launch(RECESSION).me.unemployed[FIRST], g.play("orient gold").me.abilities.held) == (1, ())


def test_f3h_a_cards_own_ability_is_gone_when_patents_are_given():
    g = Game()
    g.commercialize(g.idea(held=[0], ability=UtilityPatents()), "power-grid unemployment")
    assert g.play("orient gold").patents() == ""


def test_a_player_who_resigned_holds_no_ability():
    assert holding(BlockTycoon(), players=3).play("resign").me.abilities.held == ()
