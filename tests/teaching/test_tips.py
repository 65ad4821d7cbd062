import re
from random import Random

import pytest

from ptx_desktop.bots.chance import random_move
from ptx_desktop.rules import engine
from ptx_desktop.rules.view import view
from ptx_desktop.storage.saves.short_form import match_from_short_form
from ptx_desktop.teaching.lessons import lesson_pack, lessons
from ptx_desktop.teaching.path import STAGES
from ptx_desktop.teaching.plans import pin
from ptx_desktop.teaching.situation import Situation
from ptx_desktop.teaching.tips import TIPS, due_tips

PAIRS = ["green", "orange", "gold", "blue"]
HELD = {"card": "Cargo Airships", "syndications": "blue"}
MAKER = {"bad-roads": "blue"}


def position(*column, blue=None, **more):
    market = {"first-world": [], "developing-world": list(column), "cloud": [], "space": []}
    players = {"blue": {"patents": [], **(blue or {})}}
    return {"pack": lesson_pack(), "splay": PAIRS, "market": market, "players": players, **more}


def held(name):
    return {"card": name, "syndications": "blue"}


def make(number):
    return [f"commercialize {number} bad-roads unemployment"]


def companies(*spaces):
    return dict.fromkeys(spaces, "red")


def research(card, source="education", target="aid-agency"):
    return position(card, employees={source: "blue"}, moves=[f"research developing-world {source} {target}"])


# For each tip, a position in which it applies and a near one in which it does not.
CASES = {
    "black-heat": (
        position("Carbon Ration Ledger", moves=["syndicate 78"]),
        position("Carbon Ration Ledger", moves=["syndicate 78", "cover 78"]),
    ),
    "black-square": (position("Carbon Ration Ledger", moves=["syndicate 78"]), position("Carbon Ration Ledger")),
    "spoiled": (research({"card": "Cargo Airships", "syndications": "red"}), research("Cargo Airships")),
    "paradigm-shift": (position(splay=["gold"] * 3), position(splay=["gold"] * 2)),
    "future-shock": (
        position(splay=[{"card": "Exocortex", "white_heat": ["red", "blue"]}]),
        position(splay=[{"card": "Exocortex", "white_heat": ["red", "red"]}]),
    ),
    "ability": (position(held("Asteroid Biomining")), position("Asteroid Biomining")),
    "hint": (position(round=2), position()),
    "surge": (
        position("Perennial Rice", "Limb Regrowth", moves=["syndicate 5"]),
        position("Perennial Rice", "Cargo Airships", moves=["syndicate 5"]),
    ),
    "reward": (
        position(
            "Cargo Airships", employees={"education": "blue"}, moves=["research developing-world education aid-agency"]
        ),
        position("Cargo Airships", employees={"education": "blue"}),
    ),
    "brash": (
        position(held("Self-Healing Roads"), employees=MAKER, companies=companies("bad-roads"), moves=make(20)),
        position(held("Self-Healing Roads"), employees=MAKER, moves=make(20)),
    ),
    "layoff": (
        position(held("Smart Dust"), splay=["blue", "orange"], employees=MAKER | {"debris": "blue"}, moves=make(75)),
        position(held("Smart Dust"), splay=["blue", "orange"], employees=MAKER | {"debris": "blue"}),
    ),
    "colour": (
        position(held("Mycelium Housing"), employees=MAKER, moves=make(3)),
        position(held("Mycelium Housing"), employees=MAKER),
    ),
    "four-companies": (
        position(companies=companies("debris", "radiation", "education", "bioethics")),
        position(companies=companies("debris", "radiation", "education")),
    ),
    "singularity": (position(splay=["gold"] + ["blue"] * 4), position(splay=["blue", "gold"] + ["blue"] * 3)),
    "tipping-point": (position("The Network Wakes"), position("Cargo Airships")),
    "leading": (
        position(splay=["green", "green"], blue={"problems": ["slums", "poverty"]}),
        position(splay=["green", "green"], blue={"problems": "slums"}),
    ),
    "plurality": (position("Plurality", deck=[]), position()),
    "ready": (position(HELD, employees=MAKER), position(HELD)),
    "subsidy": (position(HELD, splay=[*PAIRS, "blue"], employees=MAKER), position(HELD, employees=MAKER)),
    "debt": (position(blue={"capital": 0, "wealth": 2, "debt": 5}), position(blue={"capital": 0, "debt": 3})),
    "low-funds": (position(blue={"capital": 0, "wealth": 2}), position(blue={"capital": 0, "wealth": 3})),
    "exoglobals": (position(solo="easy"), position()),
    "no-maker": (position(HELD, employees={"education": "blue"}), position(HELD, employees=MAKER)),
    "unsyndicated": (position("Cargo Airships"), position(HELD)),
    "research": (
        position("Limb Regrowth", employees={"education": "blue"}),
        position("Limb Regrowth"),
    ),
    "nothing-viable": (position("Limb Regrowth", "Senescent Cell Purge"), position("Cargo Airships")),
    "heat": (position("Exocortex", moves=["syndicate 4"]), position("Exocortex")),
    "regime": (position(splay=["gold", "gold"]), position()),
    "nuclear": (
        position("Stratospheric Veil", splay=["Smart Dust"], blue={"problems": "slums"}),
        position("Stratospheric Veil", splay=[{"card": 75, "black_heat": "blue"}], blue={"problems": "slums"}),
    ),
    "locked": (
        position(splay=[{"card": "Exocortex", "white_heat": ["red", "red"]}]),
        position(splay=[{"card": "Exocortex", "white_heat": ["red", "blue"]}]),
    ),
    "unemployed": (position(blue={"unemployed": ["cloud"]}), position(employees=MAKER)),
    "sale": (position(splay=["blue", "blue"], blue={"patents": "blue"}), position(blue={"patents": "blue"})),
    "import": (position(HELD, employees={"debris": "blue"}), position(HELD, employees=MAKER)),
}


def due(data, seen=()):
    state = match_from_short_form(data).state
    now = Situation(view(state, 0), 0, ("Blogger", "Doctor"))
    return {tip.id: advice for tip, advice in due_tips(now, seen)}


@pytest.mark.parametrize("tip", TIPS, ids=lambda tip: tip.id)
def test_a_tip_comes_when_it_applies_and_only_if_unseen(tip):
    applies, does_not = CASES[tip.id]
    assert len(re.findall(r"[.!?](?:\s|$)", due(applies)[tip.id].text)) <= 2
    assert tip.id not in due(does_not)
    assert tip.id not in due(applies, seen={tip.id})


@pytest.mark.parametrize("name", ["low-funds", "no-maker", "unsyndicated", "research"])
def test_a_basic_action_is_not_explained_late_in_a_game(name):
    assert name not in due({**CASES[name][0], "round": 7})


def test_tips_offer_every_later_lesson_and_no_unknown_one():
    offered = {tip.lesson for tip in TIPS} - {None}
    assert set(STAGES["The whole game"][:-1]) <= offered <= {lesson.id for lesson in lessons()}


def test_an_uncovered_recession_is_also_pointed_out_later():
    assert "Carbon Ration Ledger" in due(position(held("Carbon Ration Ledger")))["black-heat"].text


def test_the_reward_tip_offers_patents_only_where_they_can_be_had():
    assert "Patents" in due(research("Cargo Airships"))["reward"].text
    assert "atents" not in due(research("Cargo Airships", "aid-agency", "unemployment"))["reward"].text


def test_heat_is_explained_even_after_a_turns_last_action():
    assert next(iter(due(position("Exocortex", actions=1, moves=["syndicate 4"])))) == "heat"


def test_a_sale_that_must_be_made_is_explained():
    broke = {"capital": 0, "wealth": 0, "debt": 2, "patents": ["blue", "gold"]}
    assert "sale" in due(position("gap", "Cargo Airships", blue=broke, moves=["syndicate 68"]))


def test_with_a_plan_only_the_rule_of_its_next_step_is_explained():
    state = match_from_short_form(position(HELD, "Exocortex", "Mycelium Housing", employees=MAKER)).state
    seen = view(state, 0)
    tips = {tip.id: words for tip, words in due_tips(Situation(seen, 0, (), pin(seen, 0, 3)), ())}
    assert tips["unsyndicated"].point == ("card 3",)
    assert not {"ready", "import", "no-maker"} & set(tips)


def test_heat_is_explained_before_the_step_that_takes_it():
    seen = view(match_from_short_form(position("Exocortex", splay=["gold", "blue"], employees=MAKER)).state, 0)
    assert next(due_tips(Situation(seen, 0, (), pin(seen, 0, 4)), ()))[0].id == "heat"


@pytest.mark.parametrize("options", [{"players": 4}, {"solo": "hard"}, {"beginner": True}])
def test_tips_have_whole_words_for_any_position_of_a_game(options):
    state, generator, said = match_from_short_form(options).state, Random(1), set()
    while not state.result and state.round < 25:
        now = Situation(view(state, state.to_move), state.to_move, ("a", "b", "c", "d"))
        said |= {advice.text for _tip, advice in due_tips(now, ())}
        engine.apply(state, random_move(engine.legal_moves(state), generator))
    assert len(said) > 3 and not any("{" in text for text in said)


def test_a_partner_is_no_rival_to_be_warned_of_or_to_be_led():
    spaces = ("debris", "radiation", "education", "bioethics")
    team = {"solo": "hard", "team": True, "colours": ["blue", "red"]}
    assert "four-companies" not in due(position(**team, companies=companies(*spaces)))
    state = match_from_short_form(position(**team, companies=dict.fromkeys(spaces, "pink"))).state
    tips = {tip.id: words.text for tip, words in due_tips(Situation(view(state, 0), 0, tuple("ABCD")), ())}
    assert tips["four-companies"].startswith("D has four")
    led = position(**team, splay=["green", "green"])
    led["players"]["red"] = {"problems": ["slums", "poverty"]}
    assert "leading" in due(led)


def test_a_leader_is_not_sent_to_look_for_a_tipping_point_while_another_ending_is_near():
    spaces = dict.fromkeys(("debris", "radiation", "education", "bioethics"), "blue")
    assert "leading" not in due({**CASES["leading"][0], "companies": spaces})
