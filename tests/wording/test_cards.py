import re
from dataclasses import fields, replace
from itertools import product
from typing import get_args

import pytest

from ptx_desktop.match.match import Match, Seat
from ptx_desktop.rules.abilities import FreeText
from ptx_desktop.rules.catalogue import ABILITY_TYPES, IMPACT_TYPES
from ptx_desktop.rules.components import COLOURS, SPHERES, Card, Regime
from ptx_desktop.rules.impacts.company import Company
from ptx_desktop.rules.impacts.growth import Growth
from ptx_desktop.rules.impacts.nuclear import NuclearExchange
from ptx_desktop.rules.impacts.problems import NamedProblem
from ptx_desktop.rules.impacts.resilience import SocialResilience
from ptx_desktop.rules.state import Options
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.wording import cards, language, names
from ptx_desktop.wording.abilities import ability_label, ability_sentence
from ptx_desktop.wording.forms import impact_words
from tests.wording.games import assert_plain

PACK = bundled_pack()
GROWTH, RESILIENCE = Growth(), SocialResilience()


def problem(name):
    return NamedProblem(name)


def face(*impacts):
    card = Card(1, "Test", colours=("gold", "blue"), impacts=impacts)
    return [(line.label, list(line.lines)) for line in cards.face_lines(PACK, card)]


def every_ability(kind):
    values = {"amount": [1, 9], "sphere": SPHERES, "work": ["thinker", "maker"], "text": ["Sing."]}
    values |= {"colour": COLOURS, "colours": list(product(COLOURS, repeat=2))}
    choices = {
        field.name: [*values[field.name], *([None] if field.default is None else [])]
        for field in fields(ABILITY_TYPES[kind])
    }
    return [ABILITY_TYPES[kind](**dict(zip(choices, chosen, strict=True))) for chosen in product(*choices.values())]


@pytest.mark.parametrize("kind", ABILITY_TYPES)
def test_an_ability_fits_the_card_and_its_words_show_every_parameter(kind):
    abilities = every_ability(kind)
    labels, sentences = set(map(ability_label, abilities)), set(map(ability_sentence, abilities))
    assert len(labels) == len(sentences) == len(abilities)
    assert max(map(len, labels)) <= 34
    for text in labels | sentences:
        assert_plain(text)


def test_a_free_text_ability_is_marked_as_applied_by_hand_and_stays_as_typed():
    ability = FreeText(text="Win {now} & <b>sing</b>")
    assert "by hand" in ability_label(ability)
    assert ability_sentence(ability) == "Its holder applies this by hand: Win {now} & <b>sing</b>"


def test_repeats_share_a_line_only_when_they_are_neighbours():
    assert face((RESILIENCE,), (RESILIENCE,), (RESILIENCE,), (GROWTH,), (RESILIENCE,)) == [
        ("Social resilience × 3", [0, 1, 2]),
        ("Growth", [3]),
        ("Social resilience", [4]),
    ]


def test_an_or_takes_one_line_if_it_fits_and_otherwise_one_for_each_side():
    assert face((problem("famine"), problem("slums"))) == [("Famine or Slums", [0])]
    assert face((problem("aging"), problem("artificial-consciousness")), (GROWTH,)) == [
        ("Aging", [0]),
        ("or Artificial Consciousness", [0]),
        ("Growth", [1]),
    ]


def test_each_side_of_an_or_shows_its_own_sphere():
    assert face((problem("disease"), problem("aging"))) == [("Disease", [0]), ("or Aging", [0])]
    for card in PACK.cards:
        lines = cards.face_lines(PACK, card)
        for index, options in enumerate(card.impacts):
            assert {line.sphere for line in lines if index in line.lines} == {one.sphere_in(PACK) for one in options}


def test_a_brash_company_names_its_barrier():
    assert face((Company("developing-world", "thinker", "education"),)) == [("Thinker · Education!", [0])]


def test_only_the_june_edition_says_that_a_nuclear_exchange_takes_problems():
    nuke = NuclearExchange("space")
    assert "problem" in impact_words(PACK, nuke, "june").sentence
    assert "problem" not in impact_words(PACK, nuke, "february").sentence


def test_every_bundled_card_is_fully_described():
    kinds = set()
    for card in PACK.cards:
        lines = cards.face_lines(PACK, card)
        assert {index for line in lines for index in line.lines} == set(range(len(card.impacts)))
        assert len(lines) <= (5 if card.kind == "plurality" else 4)
        for line in lines:
            assert len(line.label) <= 27
            assert_plain(line.sentence)
        for impact in (impact for options in card.impacts for impact in options):
            assert_plain(cards.exoglobal_sentence(PACK, impact))
            kinds.add(impact.kind)
        heat = cards.heat_sentences(PACK, card)
        assert tuple(shade for shade, _ in heat) == card.squares
        for (_, sentence), name in zip(heat, card.white_heat + card.black_heat, strict=True):
            assert sentence.startswith(name)
        assert (card.surge in cards.surge_sentence(card)) if card.surge else not cards.surge_sentence(card)
        assert all(colour in cards.viability_sentence(card) for colour in card.colours)
    assert kinds == set(IMPACT_TYPES)


@pytest.mark.parametrize("edition", ["june", "february"])
def test_each_regime_has_its_own_effect_in_85_characters(edition):
    effects = {names.regime_effect(regime, edition) for regime in get_args(Regime)}
    assert len(effects) == len(get_args(Regime))
    assert max(map(len, effects)) <= 85
    assert ("no action" in names.regime_effect("computing", edition)) == (edition == "february")


def test_a_seat_goes_by_its_name_or_else_its_board():
    assert names.seat_names(Match.new(PACK, Options(), 1, (Seat("Ann"),))) == ("Ann", "Doctor")
    solo = Match.new(PACK, Options(players=1, solo="hard", solo_colour="black"), 1)
    assert names.seat_names(solo) == ("Colonel", "Blue Exoglobal", "Pink Exoglobal")


@pytest.mark.parametrize(("items", "text"), [("", ""), ("a", "a"), ("ab", "a and b"), ("abc", "a, b and c")])
def test_lists(items, text):
    assert names.listed(items) == text


def test_a_pack_translates_its_own_texts(monkeypatch):
    card = PACK.cards[0]
    pack = replace(PACK, translations={"xx": {card.name: "Uno", "Famine": "Hambre", "Sing.": "Canta."}})
    monkeypatch.setattr(language, "_language", "xx")
    assert names.card_name(pack, card.number) == "Uno"
    assert cards.impact_label(pack, problem("famine")) == "Hambre"
    assert ability_sentence(FreeText(text="Sing."), pack).endswith("Canta.")


def test_no_ability_label_says_you_since_a_rivals_board_shows_it_too():
    labels = [ability_label(card.ability) for card in bundled_pack().cards if card.ability]
    assert [label for label in labels if re.search(r"\byou", label, re.IGNORECASE)] == []
