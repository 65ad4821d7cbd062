import pytest

from ptx_desktop.rules.abilities import FreeText
from ptx_desktop.rules.abilities.money import PatentPremium, Subsidy, SyndicateDiscount
from ptx_desktop.rules.abilities.viability import ViablePair
from ptx_desktop.rules.abilities.work import EitherWork
from ptx_desktop.rules.catalogue import ABILITY_TYPES
from ptx_desktop.rules.impacts.company import Company
from ptx_desktop.rules.impacts.growth import DefusalGrowth, Growth
from ptx_desktop.rules.impacts.nuclear import NuclearExchange
from ptx_desktop.rules.impacts.problems import AnyProblem, NamedProblem
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.packs.phrases import (
    PackNames,
    ability_example,
    ability_phrase,
    impact_phrase,
    impact_phrases,
    parse_ability,
    parse_impact,
)
from tests.storage.packs.samples import SMALL

NAMES = PackNames.of(SMALL)
FAMINE, SLUMS = NamedProblem("famine"), NamedProblem("slums")
BRASH = Company("developing-world", "thinker", "womens-health")


@pytest.mark.parametrize(
    ("text", "icons"),
    [
        ("Defusal Growth", [DefusalGrowth()]),
        ("wild problem", [AnyProblem()]),
        ("famine OR slums", [FAMINE, SLUMS]),
        ("Famine/Slums", [FAMINE, SLUMS]),
        ("solve Famine or growth", [FAMINE, Growth()]),
        ("First World thinker company", [Company("first-world", "thinker")]),
        ("maker company in the Cloud", [Company("cloud", "maker")]),
        ("thinker company in developing world (brash on Women’s Health)", [BRASH]),
        ("Space nuclear exchange", [NuclearExchange("space")]),
    ],
)
def test_impacts_as_people_write_them(text, icons):
    assert parse_impact(text, NAMES) == tuple(icons)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Famine or", "unknown-impact"),
        ("Famine or Famine", "repeated"),
        ("Famine or Slums or Aging or growth", "too-many-options"),
        ("cloud company", "incomplete-company"),
        ("maker company in cloud space", "incomplete-company"),
        ("two maker company in space", "incomplete-company"),
        ("nuclear exchange", "incomplete-exchange"),
        ("maker company in developing world, brash on Education", "unknown-barrier"),
        ("thinker company in developing world, brash on Aid Agency", "unknown-barrier"),
        ("thinker company in space, brash on Education", "unknown-barrier"),
    ],
)
def test_bad_impacts(text, reason):
    with pytest.raises(StorageError) as caught:
        parse_impact(text, NAMES)
    assert caught.value.fault.reason == reason


def test_every_offered_impact_prints_as_it_reads():
    phrases = impact_phrases(NAMES)
    assert "thinker company in developing world, brash on Education" in phrases
    assert [impact_phrase(parse_impact(phrase, NAMES), NAMES) for phrase in phrases] == phrases


@pytest.mark.parametrize(
    ("text", "ability"),
    [
        ("subsidy in cloud", Subsidy(sphere="cloud")),
        ("subsidy maker in space", Subsidy(sphere="space", work="maker")),
        ("syndicate discount 2 in first world", SyndicateDiscount(2, sphere="first-world")),
        ("patent premium gold 2", PatentPremium("gold", 2)),
        ("viable pair gold gold", ViablePair(colours=("gold", "gold"))),
        ("either work in space", EitherWork(sphere="space")),
        ("text: Growth, or 2 + 2", FreeText(text="Growth, or 2 + 2")),
    ],
)
def test_abilities_read_and_print(text, ability):
    assert parse_ability(text) == ability
    assert ability_phrase(ability) == text


def test_ability_parameters_come_in_any_order_and_spelling():
    assert parse_ability("Patent-Premium: 2 Yellow") == PatentPremium("gold", 2)


@pytest.mark.parametrize("kind", ABILITY_TYPES)
def test_every_kind_of_ability_has_a_working_example(kind):
    assert parse_ability(ability_example(ABILITY_TYPES[kind])).kind == kind


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("flight", "unknown-ability"),
        ("hire discount", "ability-parameters"),
        ("hire discount -1", "ability-parameters"),
        ("hire discount 1.5", "ability-parameters"),
        ("hire discount 0", "too-low"),
        ("hire discount 10", "too-high"),
        ("viable pair gold", "ability-parameters"),
        ("no doubling in space", "ability-parameters"),
        ("text:", "ability-parameters"),
    ],
)
def test_bad_abilities(text, reason):
    with pytest.raises(StorageError) as caught:
        parse_ability(text)
    assert caught.value.fault.reason == reason


@pytest.mark.parametrize(
    ("typed", "phrase"),
    [
        ("See deck + hire discount 2", "see deck; hire discount 2"),
        (
            "viable pair gold+green; see-deck + text: One; two + see deck",
            "viable pair gold green; see deck; text: One; two + see deck",
        ),
        ("text: see deck; hire discount 2", "text: see deck; hire discount 2"),
        ("viable pair gold; green", "viable pair gold green"),
    ],
)
def test_a_card_may_have_several_abilities_with_its_own_words_last(typed, phrase):
    assert (ability_phrase(parse_ability(typed)), parse_ability(phrase)) == (phrase, parse_ability(typed))


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("see deck; hire discuont 1", "unknown-ability"),
        ("see deck; see deck", "repeated"),
        ("; ".join(f"hire discount {amount}" for amount in range(1, 6)), "too-many-abilities"),
    ],
)
def test_a_fault_among_several_abilities_is_named(typed, reason):
    with pytest.raises(StorageError) as caught:
        parse_ability(typed)
    assert caught.value.fault.reason == reason
