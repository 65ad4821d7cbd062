"""The bundled deck agrees with the rulebook's facts and keeps the mix that it was designed to."""

import json
from collections import Counter
from itertools import combinations

import pytest

from ptx_desktop.bundled import bundled
from ptx_desktop.rules.components import COLOUR_OF, COLOURS, SPHERES, Card
from ptx_desktop.rules.impacts import Impact
from ptx_desktop.rules.impacts.company import Company
from ptx_desktop.rules.impacts.game_end import GameEnd
from ptx_desktop.rules.impacts.growth import Growth
from ptx_desktop.rules.impacts.nuclear import NuclearExchange
from ptx_desktop.rules.impacts.problems import AnyProblem, NamedProblem
from ptx_desktop.storage.packs.folder import bundled_pack

ICONS = bundled("resources") / "icons" / "material-design-icons.json"

PACK = bundled_pack()
CARD = PACK.card
IDEAS = [card for card in PACK.cards if card.kind == "idea"]

KNOWN_NAMES = {
    4: "Exocortex",
    16: "Genetic Augmentation",
    24: "Neogen Pharming",
    25: "Sangrecytes",
    33: "Neurohacking",
    36: "Parental Licensing",
    49: "Open Source Sexuality",
    64: "Nano-Desalination",
    65: "Stateless Citizenship",
    77: "Avatar Teachers",
    79: "Global Policing",
    81: "Quantum Cryptography",
    101: "Separation of Business & State",
    106: "Programmable Matter",
}


def icons(card: Card) -> list[Impact]:
    """Every icon of a card, both halves of a choice included."""
    return [impact for choice in card.impacts for impact in choice]


def kinds(card: Card) -> list[str]:
    """The kind of each of a card's impacts, from the top down."""
    return [choice[0].kind for choice in card.impacts]


def ideas_with(kind: str) -> list[Card]:
    return [card for card in IDEAS if kind in kinds(card)]


def either(*problems: str) -> tuple[Impact, ...]:
    return tuple(NamedProblem(problem) for problem in problems)


def about(found: int, designed: int) -> bool:
    """Within a quarter of the designed count, or within two of a small one: room for balance tuning."""
    return abs(found - designed) <= max(2, designed / 4)


def test_the_box_is_complete():
    assert PACK.numbers("idea") == list(range(1, 112))
    assert PACK.numbers("tipping-point") == [112, 113, 114, 115]
    assert PACK.numbers("plurality") == [116]
    assert sum(problem.copies for problem in PACK.problems) == 19
    assert set(PACK.board) == {"blue", "black", "pink", "red"}


def test_known_placard_facts():
    assert len(PACK.barriers["first-world"]) == 3
    assert len(PACK.barriers["cloud"]) == 5
    for sphere in SPHERES:
        assert [PACK.space[barrier].side for barrier in PACK.barriers[sphere]].count("dual") in (1, 2)
    for barrier in ("education", "protectionism"):
        assert barrier in PACK.barriers["developing-world"]
        assert PACK.space[barrier].side in ("thinker", "dual")


def test_known_names():
    assert {number: CARD[number].name for number in KNOWN_NAMES} == KNOWN_NAMES


def test_known_colours_and_surges():
    assert CARD[16].colours == ("gold", "gold")
    assert CARD[33].pair == {"gold", "blue"}
    assert CARD[78].pair == {"green", "blue"}
    assert CARD[25].colours.count("orange") == 1
    assert CARD[106].colours.count("orange") == 1
    assert CARD[78].surge != "green"
    assert CARD[101].surge == "green"


def test_known_heat():
    assert CARD[4].squares == ("white", "white")
    assert CARD[33].squares == ("white", "white", "black")
    assert CARD[36].squares == ("white", "black")
    assert CARD[49].squares == ("white",)
    assert CARD[45].black_heat == ("Gray Goo",)
    assert CARD[78].black_heat
    assert CARD[79].black_heat


def test_known_impacts():
    assert "defusal" in kinds(CARD[14])
    assert CARD[24].impacts == (either("famine", "disease"), (Company("first-world", "thinker"),))
    assert "disruption" in kinds(CARD[25])
    assert kinds(CARD[33]) == ["disruption", "wild-problem", "company", "recession"]
    assert CARD[33].impacts[2][0].sphere == "cloud"
    assert CARD[64].impacts == (either("famine", "slums"), (Growth(),))
    assert kinds(CARD[65]).count("resilience") == 3
    assert Company("developing-world", "thinker", brash="education") in icons(CARD[77])
    assert "recession" in kinds(CARD[79])
    assert NuclearExchange("space") in icons(CARD[106])


def test_known_abilities():
    assert CARD[16].ability
    assert CARD[81].ability.kind == "see-deck"
    assert [bool(card.ability) for card in IDEAS if card.name == "Direct Democracy"] == [True]


@pytest.mark.parametrize(("number", "sphere"), list(enumerate(SPHERES, start=112)))
def test_a_tipping_point_strikes_its_own_sphere_and_ends_the_game(number, sphere):
    card = CARD[number]
    assert card.colours == (COLOUR_OF[sphere],) * 2
    assert card.squares == ("white",)
    assert icons(card) == [NuclearExchange(sphere), AnyProblem(), GameEnd()]


def test_plurality_strikes_every_sphere_and_ends_the_game():
    assert CARD[116].colours == ()
    assert icons(CARD[116]) == [*(NuclearExchange(s) for s in SPHERES), GameEnd()]


def test_each_sphere_has_one_epic_idea():
    struck = [i.sphere for card in IDEAS for i in icons(card) if i.kind == "nuclear-exchange"]
    assert sorted(struck) == sorted(SPHERES)


def test_colour_pairs_and_surges_are_even():
    pairs = Counter(card.pair for card in IDEAS)
    surges = Counter(card.surge for card in IDEAS)
    for mixed in combinations(COLOURS, 2):
        assert about(pairs[frozenset(mixed)], 15), mixed
    for colour in COLOURS:
        assert about(pairs[frozenset([colour])], 5), colour
        assert about(surges[colour], 8), colour


def test_heat_quotas():
    designed = {(0, 0): 49, (1, 0): 28, (2, 0): 10, (0, 1): 12, (1, 1): 10, (2, 1): 2}
    found = Counter((len(card.white_heat), len(card.black_heat)) for card in IDEAS)
    assert set(found) <= set(designed)
    for squares, count in designed.items():
        assert about(found[squares], count), squares


@pytest.mark.parametrize(
    ("kind", "designed"),
    [
        ("company", 38),
        ("problem", 48),
        ("wild-problem", 6),
        ("growth", 38),
        ("defusal", 10),
        ("resilience", 12),
        ("disruption", 12),
        ("recession", 10),
    ],
)
def test_impact_quotas(kind, designed):
    assert about(len(ideas_with(kind)), designed)


def test_companies_are_even_over_spheres_and_sides():
    companies = [i for card in IDEAS for i in icons(card) if i.kind == "company"]
    sites = Counter((company.sphere, company.work) for company in companies)
    assert len(sites) == 8
    assert all(about(count, 5) for count in sites.values()), sites
    assert about(sum(company.brash is not None for company in companies), 12)


def test_a_brash_company_fits_its_barrier():
    for card in IDEAS:
        for company in (impact for impact in icons(card) if impact.kind == "company" and impact.brash):
            assert company.brash in PACK.barriers[company.sphere], card.name
            assert PACK.space[company.brash].side in (company.work, "dual"), card.name


def test_every_problem_chit_has_several_solutions():
    solutions = Counter(impact.problem for card in IDEAS for impact in icons(card) if impact.kind == "problem")
    assert [p.name for p in PACK.problems if solutions[p.id] < 2 * p.copies] == []
    assert about(sum(len(choice) > 1 for card in IDEAS for choice in card.impacts), 18)


def test_a_recession_can_always_be_averted():
    assert [card.name for card in ideas_with("recession") if not card.black_heat] == []


def test_abilities_are_many_varied_and_enforced():
    abilities = [card.ability.kind for card in IDEAS if card.ability]
    assert len(abilities) >= 40
    assert len(set(abilities)) >= 22
    assert "text" not in abilities


def test_everything_fits_on_a_card_face():
    for card in IDEAS:
        lines = len(card.impacts) - max(0, kinds(card).count("resilience") - 1)
        assert 1 <= lines <= (3 if card.ability else 4), card.name
    for card in PACK.cards:
        assert len(card.name) <= 22 or card.number in KNOWN_NAMES, card.name
        assert 0 < len(card.story) <= 150, card.name
        assert all(0 < len(heat) <= 28 for heat in card.white_heat + card.black_heat), card.name


@pytest.mark.parametrize(
    "texts",
    [
        pytest.param([card.name for card in PACK.cards], id="names"),
        pytest.param([card.story for card in PACK.cards], id="stories"),
        pytest.param([heat for card in PACK.cards for heat in card.white_heat + card.black_heat], id="heat"),
        pytest.param([card.emblem[0] for card in PACK.cards], id="main icons"),
    ],
)
def test_nothing_repeats(texts):
    assert [text for text, count in Counter(map(str.casefold, texts)).items() if count > 1] == []


def test_every_emblem_is_a_filled_icon_and_a_badge_from_the_icon_set():
    known = json.loads(ICONS.read_text(encoding="utf-8"))
    for card in PACK.cards:
        main, badge = card.emblem
        assert main in known, card.name
        assert badge in known, card.name
        assert not main.endswith("-outline"), card.name
