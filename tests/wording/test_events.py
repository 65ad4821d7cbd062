from functools import cache

import pytest

from ptx_desktop.rules import catalogue
from ptx_desktop.rules.abilities.secrets import SeeDeck, SphereChanged
from ptx_desktop.rules.catalogue import ABILITY_TYPES, EVENT_TYPES
from ptx_desktop.rules.components import SPHERES
from ptx_desktop.rules.hidden_sphere import SphereHidden
from ptx_desktop.rules.moves import Done
from ptx_desktop.rules.steps import Decision
from ptx_desktop.storage.saves.events import SavedEvent
from ptx_desktop.storage.saves.references import References
from ptx_desktop.storage.validation import dumped, validated
from ptx_desktop.wording import forms
from ptx_desktop.wording.events import event_text
from tests.rules import box
from tests.rules.game import Game
from tests.wording.games import AWKWARD_NAMES, assert_plain, matches, names_of

LEFT_OUT = {"paid", "column-slid"}


def log(game):
    return [text for event in game.events if (text := event_text(event, game.state, names_of(game.state)))]


def holding(kind, seat=0, **parameters):
    game = Game()
    game.think_tank("BO", seat, ability=ABILITY_TYPES[kind](**parameters))
    return game


def rare_games():
    """Positions that lead to what random play seldom meets."""
    yield Game().play("resign")
    yield Game().play("stalemate")
    yield holding("change-hidden-sphere").play("hide cloud")
    yield (game := holding("swap-splay")).play("swap", game.seeds[0])
    yield (game := holding("turn-splay")).play("turn", game.splay("BO"))
    yield holding("royalty", 1, colour="gold").launch(box.GROWTH).play("orient gold")
    yield holding("recession-proof").launch(box.RECESSION)
    yield Game(board="9/4/0").launch(box.GROWTH, box.RESILIENCE)
    yield Game().launch(box.DEFUSAL, box.RECESSION, box.RECESSION)
    yield Game("YGBO").launch(box.DISRUPTION, box.DISRUPTION).play("orient gold")
    yield Game().launch(box.RECESSION, black=1, heat=(1,))
    yield Game(solo="hard").play("end")
    yield Game(solo="hard").draw(box.RESILIENCE, box.problem("famine"), box.problem("famine")).play("end")

    game = Game()
    game.give_patents("YBO")
    yield game.play("fundraise").play("divest-patent gold").play("done").launch(colours="BO")
    game = Game()
    game.solved(*(problem for problem, copies in game.state.problems.items() for _ in range(copies)))
    yield game.launch(box.WILD)
    game = holding("text", text="Anything.")
    yield game.play("hand-price up 1").play("hand-free").play("hand-viable", game.idea()).play("hand-cube pool debt")
    game = Game()
    shocked = game.splay("BO", white=1, shock=(1,))
    yield game.launch(box.RESILIENCE).play("calm", shocked, "white red")
    game = Game()
    game.deck(1)
    yield game.play("syndicate", game.idea(ability=SeeDeck()))
    game = Game()
    game.think_tank("BO")
    yield game.launch(colours="BO").play("orient blue")
    game = Game()
    game.splay("BO", black=1)
    game.solved("aging")
    yield game.launch(box.nuke(box.FIRST), box.DEFUSAL)
    game = holding("block-tycoon", 1)
    game.found("bioethics", "education", "privacy", "debris")
    yield game.launch(box.company(box.SPACE))
    game = Game()
    game.found("debris", "radiation", seat=1)
    yield game.launch(box.company(box.SPACE, "maker"))
    game = Game(solo="hard")
    for sphere in SPHERES * 6:
        game.idea(sphere=sphere)
    yield game.draw(box.WILD)


@cache
def happenings():
    played = [(event, match.state) for match in matches() for entry in match.played for event in entry.events]
    return played + [(event, game.state) for game in rare_games() for event in game.events]


def test_every_kind_of_event_is_put_into_words():
    for event, state in happenings():
        text = event_text(event, state, names_of(state))
        if event.kind in LEFT_OUT or (event.kind == "turn-ended" and not event.count):
            assert text is None
            assert not event.headline
        else:
            assert_plain(text)
            assert text.endswith(".")
    assert {type(event) for event, _ in happenings()} == set(EVENT_TYPES)


def test_names_with_braces_or_markup_stay_as_typed():
    samples = {event_text(event, state, ("@",) * 4): (event, state) for event, state in happenings()}
    for event, state in samples.values():
        expected = event_text(event, state, tuple(f"@{seat}" for seat in range(4)))
        for seat, name in enumerate(AWKWARD_NAMES):
            expected = expected and expected.replace(f"@{seat}", name)
        assert event_text(event, state, AWKWARD_NAMES) == expected


def test_a_commercialization_is_told_step_by_step():
    game = Game().launch(box.problem("famine"), box.GROWTH, white=1, heat=(0,)).play("orient green")
    assert log(game) == [
        "Ann commercializes Card 3 for 4.",
        "It is viable through the Splay's gold–green pair.",
        "Ann's employee at regulation does the work and becomes unemployed.",
        "Ann solves famine.",
        "Growth: Ann gains a new cube in wealth.",
        "Card 3 enters the Splay showing green. Its heat cube becomes future shock.",
        "Ann's syndication becomes one green patent.",
        "The regime is now Group Dynamics. Hiring costs nothing. Green patents are doubled. "
        "The Developing World is dominant.",
    ]
    assert [event.kind for event in game.events if event.headline] == ["commercialized", "regime-changed"]


def test_an_exoglobal_says_why_it_acts_and_why_nothing_happens():
    assert log(Game(solo="hard").draw(box.GROWTH))[1:5] == [
        "Bo acts, as no Exoglobal has fewer cubes in play (0). It draws Card 3, blue–orange.",
        "Bo syndicates nothing: the market has no blue–orange idea that it can take.",
        "The drawn card's growth icon tells Bo to commercialize.",
        "Bo has syndicated no idea, so it commercializes nothing.",
    ]


@pytest.mark.parametrize("kind", [SphereHidden, SphereChanged])
def test_the_log_does_not_depend_on_a_hidden_sphere(kind):
    game, texts = Game(), set()
    for game.me.hidden_sphere in SPHERES:
        texts.add(event_text(kind(0), game.state, names_of(game.state)))
    assert len(texts) == 1


def test_every_kind_of_event_is_saved_and_read_back_as_it_was():
    for event, state in {type(event): (event, state) for event, state in happenings()}.values():
        names = References(state.pack, state.options)
        assert validated(SavedEvent, dumped(SavedEvent, event, names), names) == event


@pytest.mark.parametrize(
    ("kinds", "table", "function"),
    [
        (catalogue.EVENT_TYPES, forms.LOG_LINES, forms.log_line),
        (set(catalogue.MOVE_TYPES.values()) - {Done}, forms.TITLES, forms.title),
        ([k for k in catalogue.STEP_TYPES.values() if issubclass(k, Decision)], forms.QUESTIONS, forms.question),
        (catalogue.ABILITY_TYPES.values(), forms.ABILITIES, forms.ability_forms),
        (catalogue.IMPACT_TYPES.values(), forms.IMPACTS, forms.impact_forms),
    ],
)
def test_each_class_has_its_words_in_just_one_place(kinds, table, function):
    assert [kind for kind in kinds if (kind in table) == (function.dispatch(kind) is not function.__wrapped__)] == []
