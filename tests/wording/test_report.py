"""Results, and the whole game in words."""

from dataclasses import replace
from typing import get_args

import pytest

from ptx_desktop.match.match import Match
from ptx_desktop.rules import abilities
from ptx_desktop.rules.components import SPHERES, Ending
from ptx_desktop.rules.scoring import result_of
from ptx_desktop.rules.state import Options, ScoreItem
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.wording import results
from ptx_desktop.wording.report import log_lines, position_text, report_text
from ptx_desktop.wording.story import future_story
from tests.rules import box
from tests.rules.game import Game
from tests.wording.games import AWKWARD_NAMES, MODES, NAMES, assert_plain, matches, names_of, play

PACK = bundled_pack()


def ended(state, ending):
    state = state.copy()
    state.pending, state.result = [], result_of(state, ending)
    return state


@pytest.mark.parametrize("ending", get_args(Ending))
def test_every_ending_of_every_game_is_told(ending):
    for match in matches():
        state, names = ended(match.state, ending), names_of(match.state)
        story = [chapter.text for chapter in future_story(state, names)]
        items = [results.item_text(state, item) for items in state.result.items for item in items]
        for text in (results.result_headline(state, names), results.ending_sentence(state, names), *items, *story):
            assert_plain(text)
        assert bool(results.tie_break_text(state, names)) == (state.result.tie_break is not None)
        assert state.splay[-1].card.story in " ".join(story)
        assert all(names[seat] in story[-1] for seat in state.result.winners)


@pytest.mark.parametrize(
    ("options", "board", "headline", "tie_break"),
    [
        ({}, "5/0/0", "Ann wins", "The points are level. Ann wins with the most capital: 5."),
        ({}, "4/3/0", "Bo wins", "Points and capital are level. Bo wins with the most wealth: 4."),
        ({}, "4/4/0", "Ann and Bo share the win", "Ann and Bo are level on points, capital and wealth, so they share"),
        ({"edition": "february"}, "4/3/0", "Ann and Bo share the win", "Ann and Bo are level on points and capital,"),
        ({"solo": "hard"}, "5/0/0", "Bo and Cy share the win", "Ann is level with Bo and Cy, and a tie goes to the"),
    ],
)
def test_ties(options, board, headline, tie_break):
    state = ended(Game(board=board, **options).state, "singularity")
    assert results.result_headline(state, NAMES) == headline
    assert results.tie_break_text(state, NAMES).startswith(tie_break)


@pytest.mark.parametrize(
    ("splay", "edition", "ending", "part"),
    [
        ("BGB", "june", "tipping-point", "scores 2 in the Cloud"),
        ("BGY", "june", "tipping-point", "No sphere is dominant"),
        ("BBB", "june", "tipping-point", "future shock"),
        ("BBB", "june", "plurality", "Each solved problem scores 1, or 2"),
        ("BGB", "february", "plurality", "scores 2 in the Cloud"),
        ("BBB", "february", "stalemate", "No sphere is dominant"),
    ],
)
def test_the_ending_says_what_scores_in_this_regime_and_edition(splay, edition, ending, part):
    assert part in results.ending_sentence(ended(Game(splay, edition=edition).state, ending), NAMES)


@pytest.mark.parametrize("ending", ["tipping-point", "singularity", "plurality", "tycoon", "resignation"])
def test_the_ending_says_who_brought_it_about(ending):
    state = Game("BGB").state
    state.turn = 1
    assert results.ending_sentence(ended(state, ending), NAMES).startswith(f"{NAMES[1]} ended the game")


def test_a_score_item_says_why_it_counts():
    item = ScoreItem("company", "womens-health", 3, dominant=True, hidden=True)
    assert results.item_text(matches()[0].state, item) == "Company at Women's Health (Dominant and Hidden Sphere)"


def test_the_story_ends_with_the_tipping_point_even_if_the_splay_is_empty():
    game = Game("YY").launch(**{**box.tipping_point(), "impacts": (box.GAME_END,)})
    game.state.splay.clear()
    assert f"And at last: Card {game.launched}." in future_story(game.state, NAMES[:2])[-1].text


def test_a_report_has_the_position_the_log_and_any_result():
    for match in matches():
        text = report_text(match, None)
        assert all(idea.card.name in text for _, idea in match.state.ideas())
        assert all(line.strip() in text for line in log_lines(match)[-5:])
        assert ("\nResult\n" in text) == bool(match.state.result)
        assert "{" not in text and "None" not in text


def test_undone_moves_are_not_in_the_log():
    match = replace(matches()[0])
    match.rewind(match.way_back(1))
    assert log_lines(match) == ["  Blogger chooses a Hidden Sphere."]


def test_names_stay_as_typed_in_a_report():
    text = report_text(play(MODES[2], 0, AWKWARD_NAMES), 0)
    assert all(f"it is {name}'s turn." in text and f"\n{name} (" in text for name in AWKWARD_NAMES)


@pytest.mark.parametrize("seat", [None, 0])
def test_a_report_does_not_change_with_what_the_reader_cannot_know(seat):
    for match in matches():
        for entry in (match.played[0], match.played[-1]):
            state, other = entry.before, entry.before.copy()
            other.deck = other.deck[:1] + other.deck[1:-1][::-1] + other.deck[1:][-1:]
            other.exoglobal_deck = other.exoglobal_deck[:1] + other.exoglobal_deck[:0:-1]
            for index, player in enumerate(other.players):
                if seat is None or index not in state.options.side_of(seat):
                    player.hidden_sphere = next(sphere for sphere in SPHERES if sphere != player.hidden_sphere)
                    player.offered = other.box[:2]
            assert position_text(other, names_of(state), seat) == position_text(state, names_of(state), seat)


def test_a_seat_is_told_its_own_secrets():
    state = Match.new(PACK, Options(), 1).state.copy()
    sight = next(card.number for card in PACK.cards if card.ability and card.ability.kind == "see-deck")
    state.players[0].think_tank, state.players[0].hidden_sphere = (sight,), "cloud"
    abilities.refresh(state, 0)
    secrets = ["Hidden Sphere: The Cloud.", *(PACK.card[n].name for n in (state.deck[0], *state.players[0].offered))]
    for seat in (0, 1, None):
        text = position_text(state, NAMES[:2], seat)
        assert [secret in text for secret in secrets] == [seat == 0] * len(secrets)
