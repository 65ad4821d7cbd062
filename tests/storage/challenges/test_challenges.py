import re
import tomllib
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.match.branch import CHALLENGE_NOTE, branch, same_deal
from ptx_desktop.match.challenge import MEASURES, Challenge, Condition, Words, standings
from ptx_desktop.match.match import Match, Seat
from ptx_desktop.rules.actions.fundraise import Fundraise
from ptx_desktop.rules.state import Options
from ptx_desktop.storage.challenges.campaign import (
    CHAPTER_LENGTH,
    CHAPTERS,
    begin_challenge,
    campaign,
    solved_challenge,
)
from ptx_desktop.storage.challenges.file import challenge_file
from ptx_desktop.storage.challenges.phrases import phrase_of, read_condition
from ptx_desktop.storage.challenges.terms import challenge_of
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.profile.record import count_unfinished, load_record
from ptx_desktop.storage.profile.stars import campaign_files, campaign_stars, game_id_prefix, load_stars, note_stars
from ptx_desktop.storage.saver import Saver
from ptx_desktop.storage.saves.file import load_match, save_match
from ptx_desktop.storage.saves.history import play_text
from ptx_desktop.storage.saves.references import References
from ptx_desktop.wording.challenges import condition_text
from ptx_desktop.wording.faults import error_summary
from ptx_desktop.wording.report import report_text
from tests.match.games import step

MANUAL = (Path(__file__).parents[3] / "docs" / "challenges.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]
NAMES = References(bundled_pack(), Options())


def stars_of(match):
    return standings(challenge_of(match), match).earned


def opened(tmp_path, text):
    path = tmp_path / "mine.toml"
    path.write_text(text, encoding="utf-8")
    return load_match(path)


@pytest.mark.parametrize("name", campaign_files())
def test_the_stored_solution_earns_three_stars(name):
    assert stars_of(match := solved_challenge(name)) == 3
    assert match.seats[1].name == "Meridian"
    assert stars_of(solved_challenge(name, -1)) == 0


@pytest.mark.parametrize("name", campaign_files())
def test_no_stored_solution_has_a_fundraiser_that_changes_nothing(name):
    match = solved_challenge(name)
    own = [entry for entry in match.played if entry.seat in match.people and between_actions(entry.before)]
    for entry, following in pairwise(own):
        if entry.move == Fundraise():
            assert following.before.players[entry.seat] != entry.before.players[entry.seat]


def test_the_campaign_has_four_whole_chapters_in_both_languages():
    assert len(campaign()) == len(CHAPTERS) * CHAPTER_LENGTH == 24
    assert len({one.picture for one in campaign()} - {None}) == 24
    for number, one in enumerate(campaign(), 1):
        assert all(own and own != other for own, other in zip(one.translations["es"], one.words, strict=True))
        assert f"| {number} | {one.words.title} |" in MANUAL


@pytest.mark.parametrize("first", range(0, 24, CHAPTER_LENGTH))
def test_a_chapter_ends_in_several_ways_and_its_last_challenge_is_a_whole_game(first):
    ends = [solved_challenge(one.id).state for one in campaign()[first : first + CHAPTER_LENGTH]]
    assert len({end.result.ending for end in ends}) >= 3
    assert ends[-1].round >= 8


def test_the_manuals_example_is_played_as_it_says(tmp_path):
    match = opened(tmp_path, EXAMPLE)
    for move in re.findall(r'"(.*?)"', re.search(r"ptx move .*", MANUAL)[0]):
        play_text(match, move)
    assert report_text(match, None).endswith("3 stars")


@pytest.mark.parametrize("measure", MEASURES)
def test_every_measure_can_be_written_and_has_words_and_a_place_in_the_manual(measure):
    for condition in (Condition("at-least", measure, 2), Condition("at-most", measure, 7)):
        assert read_condition(NAMES, phrase_of(condition).upper()) == condition
        assert str(condition.amount) in condition_text(bundled_pack(), condition)
    assert f"`{measure.replace('-', ' ')}`" in MANUAL


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("one-signature", {"syndications": 1, "surges": 4, "hires": 1, "money-spent": 8, "debt": 7}),
        ("quiet-room", {"fundraisers": 0, "researches": 1}),
        ("dead-heat", {"fundraisers": 1}),
        ("slow-boat", {"imports": 5, "ideas": 4, "companies": 2, "problems": 4, "points": 8, "employees": 1}),
        ("passenger", {"ideas": 0, "rival-ideas": 3, "future-shock": 5, "patents": 3, "rounds": 3}),
        ("patent-medicine", {"patents-used": 5, "researches": 0}),
        ("glass-houses", {"losses": 0}),  # the rival's three are not the challenger's
    ],
)
def test_measures_count_what_the_challenger_did(name, counts):
    asked = tuple(Condition("at-least", measure) for measure in counts)
    match = solved_challenge(name)
    assert [one.value for one in standings(challenge_of(match)._replace(stars=asked), match).stars] == [
        *counts.values()
    ]


def test_a_limit_once_passed_is_missed_until_undo_and_a_win_without_the_goal_earns_nothing():
    match = begin_challenge("patent-medicine")
    challenge = challenge_of(match)
    play_text(match, "fundraise")
    play_text(match, "done")
    assert standings(challenge, match).lost
    match.rewind(match.way_back(0))
    assert not standings(challenge, match).lost
    for other in (Condition("at-most", "hires"), Condition("solve", "slums"), Condition("regime", "assembly")):
        assert (
            standings(challenge._replace(goal=(Condition("win"), other)), solved_challenge("patent-medicine")).earned
            == 0
        )
    assert (
        standings(challenge._replace(goal=(Condition("win", "tycoon"),)), solved_challenge("patent-medicine")).earned
        == 0
    )
    made = (Condition("commercialize", "36"), Condition("commercialize", "12"))
    assert standings(challenge._replace(stars=made), solved_challenge("patent-medicine")).earned == 2


def test_saves_and_copies_go_on_with_the_challenge(tmp_path):
    match = solved_challenge("slow-boat", 3)
    save_match(match, tmp_path / "a.ptxsave")
    for other in (load_match(tmp_path / "a.ptxsave"), branch(match, 1), same_deal(same_deal(match))):
        assert challenge_of(other) == challenge_of(match) in campaign()
        assert other.id.startswith(game_id_prefix("slow-boat"))
    assert challenge_of(replace(match, notes={CHALLENGE_NOTE: "a note of somebody's own"})) is None


def test_a_result_earns_stars_aided_or_not_and_stays_out_of_the_record():
    saver = Saver(lambda _result: None)
    saver.autosave(replace(solved_challenge("slow-boat"), hints=1))
    saver.autosave(solved_challenge("passenger"))
    saver.autosave(solved_challenge("commons", 4))
    saver.close()
    note_stars("slow-boat", 1, aided=False)
    note_stars("own-0123", 3, aided=False)
    assert load_stars() == {"slow-boat": (3, 1), "passenger": (3, 3), "own-0123": (3, 3)}
    assert campaign_stars() == (6, 4, 72)
    assert (load_record(), count_unfinished()) == ([], 0)


@pytest.mark.parametrize(
    ("options", "seats", "own_cards"),
    [
        (Options(1, "hard", "pink"), (), False),
        (Options(3), (Seat("Ada"), Seat(bot="novice"), Seat(bot="master")), True),
        (Options(2, "easy", team=True), (Seat(), Seat(bot="adept")), False),
    ],
)
def test_any_position_comes_back_whole_from_a_challenges_file(tmp_path, options, seats, own_cards):
    pack = replace(bundled_pack(), name="Mine") if own_cards else bundled_pack()
    match, chance = Match.new(pack, options, 5, seats), Random(2)
    while match.cursor < 50 or match.state.to_move != 0 or not between_actions(match.state):
        step(match, chance)
    stars = (Condition("at-most", "rounds", 3), Condition("commercialize", "55"))
    challenge = Challenge("", Words('<b>"Ñ" & co', "One \\ two"), (Condition("win", "tycoon"),), stars, None, {})
    content = challenge_file(challenge, match).decode()
    again = opened(tmp_path, content)
    assert (again.state, again.seats, again.entries) == (match.state, match.seats, [])
    assert challenge_of(again)._replace(id="") == challenge
    assert ("pack" in tomllib.loads(content)["position"]) == own_cards


def test_a_file_is_known_by_its_position_and_conditions_and_not_by_its_words(tmp_path):
    texts = (EXAMPLE, EXAMPLE.replace("Last Orders", "Other"), EXAMPLE.replace("no hires", "no imports"))
    first, retitled, changed = (challenge_of(opened(tmp_path, text)).id for text in texts)
    assert first == retitled != changed


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("no hires", "never hire", "“never hire” is not a condition"),
        ("no hires", "no hirez", "hires"),
        ("no hires", "solve Slumz", "slums"),
        ("no hires", "at most 0 rounds", "missed before the first move"),
        ("no hires", "win by tipping point", "used twice"),
        ('"no hires", ', "", "exactly two"),
        ('"win by tipping point"', '"win", "win by tycoon"', "one way to win"),
        ("win by tipping point", "win by luck", "singularity"),
        ("Last Orders", " ", "title"),
        ("Last Orders", "long " * 20, "40"),
        ("story =", "storey =", "story"),
        ('bot = "novice"', "", "one person"),
        ("capital = 4", "capital = 15", "15"),
        ("title =", "format = 2\ntitle =", "newer version"),
        (EXAMPLE[EXAMPLE.index("[position]") :], "", "position"),
    ],
    ids=lambda text: text[:20],
)
def test_a_faulty_file_is_refused_with_its_cause(tmp_path, old, new, told):
    with pytest.raises(StorageError) as refusal:
        opened(tmp_path, EXAMPLE.replace(old, new))
    assert told in error_summary(refusal.value).replace(str(tmp_path), "")
