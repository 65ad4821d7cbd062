import pytest

from ptx_desktop.match.match import Seat
from ptx_desktop.rules import engine
from ptx_desktop.rules.invariants import violations
from ptx_desktop.rules.setup import new_game
from ptx_desktop.rules.state import Options
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.packs.library import copy_pack
from ptx_desktop.storage.saves.file import match_from_data
from ptx_desktop.storage.saves.position import position_to_data
from ptx_desktop.wording.faults import error_summary
from tests.match.games import data_of, played


def position(**short):
    state = match_from_data(short).state
    assert not violations(state)
    return position_to_data(state)


def test_whatever_is_left_out_is_as_at_setup():
    state, dealt = match_from_data({"seed": 7}).state, new_game(bundled_pack(), Options(), 7)
    assert (state.market, state.deck, state.splay) == (dealt.market, dealt.deck, dealt.splay)
    assert (engine.question(state).name, state.to_move) == ("turn", 0)
    assert all(player.hidden_sphere for player in state.players)
    assert match_from_data({"seed": 7, "choose_spheres": True}).state == dealt


@pytest.mark.parametrize(
    ("short", "colours"),
    [
        ({"players": 3}, "blue pink red"),
        ({"players": {"black": {}}}, "blue black pink red"),
        ({"solo": "Hard", "solo colour": "Red", "players": 1}, "red blue black"),
    ],
)
def test_who_plays(short, colours):
    assert list(position(**short)["players"]) == colours.split()


@pytest.mark.parametrize("short", [{}, {"solo": "easy"}, {"choose_spheres": True}])
def test_a_named_card_is_taken_from_wherever_it_was_dealt(short):
    dealt = position(**short)
    places = [dealt["market"]["first-world"], dealt["deck"], [dealt["splay"][0]["card"]], dealt["box"]]
    places += [dealt["exoglobal_deck"], dealt["players"]["blue"]["offered"]]
    cards = [cards[0] for cards in places if cards]
    now = position(**short, discard=cards)
    assert now["discard"] == cards
    assert now["market"]["first-world"][0] and now["market"]["first-world"][1:] == dealt["market"]["first-world"][1:]
    assert now["deck"][1:] == dealt["deck"][1:] and len(now["splay"]) == 1


def test_a_column_replaces_that_column():
    column = ["exocortex", "gap", {"card": 5, "syndications": "Red"}]
    market = position(market={"First World": column})["market"]
    assert market["first-world"] == [4, None, {"card": 5, "syndications": ["red"]}, None, None, None]
    assert all(market["developing-world"])


def test_pools_problems_regime_and_abilities_are_worked_out():
    blue = {"capital": 1, "patents": ["gold", "gold"], "problems": "Aging", "think tank": "Torpor Pods"}
    short = {"players": {"blue": blue}, "employees": {"Bioethics": "blue"}, "splay": ["green", "Green"]}
    state = match_from_data(short).state
    assert state.players[0].pool == 15 - (1 + 4 + 1) - 2 - 1
    assert (state.problems["aging"], state.regime) == (1, "group-dynamics")
    assert "recession-proof" in [held.ability.kind for held in state.players[0].abilities.held]


def test_a_colour_in_the_splay_finds_a_card_with_the_squares_needed():
    splay = position(splay=["gold", {"colour": "blue", "black_heat": "red"}])["splay"]
    assert [entry["colour"] for entry in splay] == ["gold", "blue"]
    assert splay[1]["black_heat"][0] == "red"


def test_cards_on_top_of_the_deck():
    assert position(deck_top=[1, "Whale Translation"])["deck"][:2] == [1, 2]
    assert position(solo="easy", exoglobal_deck_top=3)["exoglobal_deck"][0] == 3


def test_pending_steps_come_before_the_turn():
    pending = position(turn="red", pending={"step": "research reward", "card": "Exocortex"})["pending"]
    assert [(step["step"], step["player"]) for step in pending] == [("research-reward", "red"), ("turn", "red")]


def test_moves_are_played_and_the_match_can_be_saved():
    seats = {"blue": {"name": "Ada"}, "red": {"bot": "Random"}}
    match = match_from_data({"players": seats, "moves": ["Fundraise", "done", "end", "end"]})
    assert match.seats == (Seat("Ada"), Seat(bot="random"))
    assert (match.state.round, match.last_step().cursor) == (2, 2)
    assert match_from_data(data_of(match)) == match


def test_a_whole_position_is_a_short_form():
    state = played(moves=77).state
    assert match_from_data(position_to_data(state)).state == state


def test_an_installed_pack_is_found_by_name():
    copy_pack(bundled_pack(), "House Rules")
    assert match_from_data({"pack": "house rules"}).state.pack.name == "House Rules"


@pytest.mark.parametrize(
    ("short", "words"),
    [
        ({"markt": {}}, "“markt” is not a field that belongs here. Did you mean “market”?"),
        (
            {"market": {"cloud": [1, "Exocortx"]}},
            "“market.cloud.2.card”: The pack has no card “Exocortx”. Did you mean",
        ),
        ({"market": {"clod": []}}, "Did you mean “cloud”?"),
        ({"market": {"cloud": [1], "space": [1]}}, "card 1 is not in exactly one place"),
        ({"market": {"cloud": [{"card": 1, "white_heat": "red"}]}}, "Card 1 has room for 0"),
        ({"market": {"cloud": [{"card": 1, "syndications": ["red", "red"]}]}}, "syndicated card 1 twice"),
        ({"players": {"blue": {"capital": 15}}}, "the cubes of “blue” do not add up"),
        ({"players": {"blue": {"debt": "two"}}}, "“players.blue.debt”: “two” is not a whole number"),
        ({"players": {"blue": {"problems": ["Slums", "Slums"]}}}, "solved more often"),
        ({"players": {"blue": {"hidden_sphere": None}}}, "needs either a Hidden Sphere"),
        ({"players": 5}, "the most is 4"),
        ({"players": 1}, "A solo game has one player"),
        ({"players": 3, "solo": "easy"}, "A solo game has one player"),
        ({"turn": "pink"}, "“pink” is not in this game"),
        ({"splay": [{"card": 1, "colour": "blue"}]}, "only show one of its colours"),
        ({"splay": [116]}, "can never reach"),
        ({"employees": {"bioethics": ["blue", "red"]}}, "cannot hold those pieces"),
        ({"solo": "easy", "employees": {"bioethics": "red"}}, "the Exoglobal “red”"),
        ({"solo": "easy", "turn": "red"}, "cannot be played out"),
        ({"facing": "gold"}, "cannot be played out"),
        ({"discard": 1, "pending": [{"step": "fundraiser"}, {"step": "syndication", "card": 1}]}, "cannot be played"),
        ({"pending": {"step": "paymnt"}}, "Did you mean “payment”?"),
        ({"pack": "../../etc"}, "No pack called"),
        ({"moves": ["end", "pay"]}, "“moves.2”: “pay” cannot be played."),
        ({"moves": "hire"}, "Write it as “hire SPACE”"),
    ],
)
def test_a_fault_is_named(short, words):
    with pytest.raises(StorageError) as caught:
        match_from_data(short)
    assert words in error_summary(caught.value)
