"""Whatever a newcomer would not expect has a "Why?", which names its cause and its rule."""

import pytest

from ptx_desktop.analysis.stages import stages
from ptx_desktop.controller.surprises import rewards
from ptx_desktop.match.match import Match, Seat
from ptx_desktop.rules.abilities.market import FreePlacate, IgnoreWhiteHeat
from ptx_desktop.rules.abilities.money import HireDiscount
from ptx_desktop.rules.abilities.work import RemoteWork
from ptx_desktop.rules.events import NoEffect
from ptx_desktop.rules.impacts.problems import NamedProblem
from ptx_desktop.rules.notation import parse_move
from ptx_desktop.session.history import log
from ptx_desktop.session.moments import Moments
from ptx_desktop.session.recap import recap
from ptx_desktop.storage.saves.short_form import match_from_short_form
from ptx_desktop.teaching.lessons import lesson_pack
from ptx_desktop.wording.language import use_language
from ptx_desktop.wording.reference import section_for
from tests.rules import box
from tests.rules.game import RESEARCH, WORK, Game
from tests.wording.games import NAMES, assert_plain, matches


def played(game, *moves):
    match = Match.begin(game.state, tuple(map(Seat, NAMES[:2])))
    for move in moves:
        match.play(parse_move(move))
    return match


def surprises(game, *moves, seat=0):
    return {why.title: why.answer for why in recap(played(game, *moves), NAMES, seat).surprises}


def test_an_ordinary_move_has_none():
    assert surprises(Game(), "hire regulation") == {}


def test_a_hire_into_ones_own_company_is_explained_once_it_is_paid_for_and_stays_in_the_log():
    game = Game()
    game.found("regulation")
    game.give_patents("Y")
    match = played(game, "hire regulation", "pay")
    (why,) = recap(match, NAMES, 0).surprises
    assert (why.title, why.rule) == ("No action used", "F4c")
    assert "own company" in why.cause
    match.play(parse_move("hire universities"))
    assert recap(match, NAMES, 0).surprises == ()
    assert [line.whys for line in log(match, NAMES) if line.whys] == [(why,)]


@pytest.mark.parametrize(("edition", "title"), [("june", "Nothing to pay"), ("february", "No action used")])
def test_computing_frees_research_as_the_edition_says(edition, title):
    game = Game("BGB", edition=edition)
    game.employ("regulation")
    found = surprises(game, RESEARCH)
    assert found[title].endswith("Computing regime. (H3d)")
    assert len(found.keys() & {"Nothing to pay", "No action used"}) == 1


def test_research_from_a_utility_of_a_rivals_idea():
    game = Game()
    game.idea(held=[1])
    game.employ("public-labs")
    moves = (f"research {box.FIRST} public-labs unemployment",)
    found = surprises(game, *moves)
    assert list(found) == ["Price not doubled", "Employee now unemployed", "No patents", "No think tank"]
    assert "Bo had a cube" in found["No think tank"]
    assert surprises(game, *moves, seat=1)["Cubes sent home"].startswith("Ann researched")


def test_a_doubled_price_white_heat_and_a_forced_sale():
    game = Game("YYG", board="0/1/2")
    card = game.idea(row=1, held=[1], white=1)
    game.give_patents("Y")
    found = surprises(game, f"syndicate {card}")
    assert found["Price doubled to 2"] == "Its row costs 1. Doubled to 2, because Bo has syndicated it. (F2a)"
    assert found["A patent had to be sold"].startswith("2 was still to pay, and the finance board could raise only 1")
    assert "Transbiology" in found["Patent sold for 4"]
    assert {"No change given", "1 more cube taken"} <= found.keys()
    whys = recap(played(game, f"syndicate {card}"), NAMES, 0).surprises
    assert [why.title for why in whys if why.pressing] == ["A patent had to be sold"]


@pytest.mark.parametrize(
    ("ability", "move", "title"),
    [
        (HireDiscount(1), "hire universities", "Price changed to 2"),
        (FreePlacate(), "placate {card} white", "No action used"),
        (IgnoreWhiteHeat("gold"), "syndicate {card}", "No white heat placed"),
        (RemoteWork(box.FIRST), f"research {box.CLOUD} {WORK}", "Allowed by an ability"),
    ],
)
def test_an_ability_is_named_by_its_card(ability, move, title):
    game = Game()
    card, source = game.idea(white=2, heat=(0, None)), game.think_tank(ability=ability)
    game.employ("regulation")
    assert f"Card {source}" in surprises(game, move.format(card=card))[title]


def test_what_a_commercialization_spends_and_spoils():
    game = Game("BO")
    game.employ("power-grid")
    game.give_patents("YG")
    game.give_patents("Y", seat=1)
    card = game.idea(held=[0], impacts=(box.DISRUPTION,))
    moves = f"commercialize {card} power-grid unemployment", "orient gold"
    assert {"Two patents spent", "No Splay card removed", "No patent"} <= surprises(game, *moves).keys()
    assert surprises(game, *moves, seat=1) == {
        "Patents lost": f"Card {card} disrupted gold, which sends every gold patent home. (G5a)"
    }


def test_a_rivals_employee_in_ones_own_company_is_explained_to_both():
    game = Game()
    game.found("regulation")
    game.employ("regulation", seat=1)
    assert "owns the company" in surprises(game, RESEARCH)["Another player's employee used"]
    assert "Employee moved by another player" in surprises(game, RESEARCH, seat=1)


def solo_titles(*moves, **position):
    match = match_from_short_form({"pack": lesson_pack(), "solo": "easy", **position})
    for move in moves:
        match.play(parse_move(move))
    return [why.title for line in log(match, NAMES) for why in line.whys]


@pytest.mark.parametrize(("card", "count"), [("Nano-Desalination", 1), ("Perennial Rice", 0)])
def test_an_exoglobal_that_plays_both_sides_of_an_or(card, count):
    position = {"market": {"cloud": ["Organ Printing"]}, "players": {"blue": {"hidden_sphere": "cloud"}}}
    assert solo_titles("end", exoglobal_deck_top=[card], **position).count("Both sides of an “or”") == count


@pytest.mark.parametrize(("holders", "count"), [(("pink", "black", "red"), 1), (("black", "black", "black"), 0)])
def test_a_move_that_changes_which_exoglobal_acts_next(holders, count):
    cards = ("Organ Printing", "Perennial Rice", "Cargo Airships")
    titles = solo_titles(
        "research developing-world education aid-agency",
        market={"developing-world": [{"card": c, "syndications": h} for c, h in zip(cards, holders, strict=True)]},
        employees={"education": "blue"},
        players={"blue": {"hidden_sphere": "cloud", "patents": []}},
    )
    assert titles.count("Another Exoglobal acts next") == count


def test_stages_tell_the_same_events_as_the_engine():
    for entry in (entry for match in matches() for entry in match.played):
        assert tuple(event for stage in stages(entry.before, entry.move) for event in stage.events) == entry.events


@pytest.mark.parametrize("code", ["en", "es"])
def test_every_answer_is_short_and_cites_a_rule(code):
    use_language(code)
    try:
        whys = {why for match in matches() for moment in Moments(match).all for why in moment.line.whys}
    finally:
        use_language("en")
    assert len({why.title for why in whys}) > 25
    for why in whys:
        assert_plain(why.cause)
        assert len(why.answer.split()) <= 30, why
        assert section_for(why.rule), why


def test_a_cube_that_a_rival_sends_home_is_in_its_owners_summary_by_name():
    game = Game()
    game.idea(white=1, heat=(1,))
    game.employ("regulation")
    match = played(game, RESEARCH)
    (why,) = recap(match, NAMES, 1).surprises
    assert why.heading(NAMES, reader=1) == "Bo: Cubes sent home"
    assert any(line.text.startswith("Bo's cube leaves") for line in recap(match, NAMES, 1).lines)


def test_each_way_for_an_icon_to_fail_is_named():
    assert {kind.detail for kind in NoEffect.__subclasses__()} == rewards._WITHOUT_EFFECT.keys()


def test_the_useless_side_of_an_or_is_called_a_choice():
    game = Game()
    game.employ("regulation")
    game.solved("disease", seat=1)
    card = game.idea(held=[0], impacts=((NamedProblem("famine"), NamedProblem("disease")),))
    assert "Nothing taken, by choice" in surprises(game, f"commercialize {card} {WORK}", "choose 2")
