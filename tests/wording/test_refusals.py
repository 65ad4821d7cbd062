import random
from dataclasses import fields
from functools import cache
from typing import get_args

import pytest

from ptx_desktop.rules import engine
from ptx_desktop.rules.abilities import FreeText
from ptx_desktop.rules.abilities.rearranging import TurnSplay
from ptx_desktop.rules.actions.research import Research
from ptx_desktop.rules.catalogue import MOVE_TYPES
from ptx_desktop.rules.components import SPHERES, UNEMPLOYMENT
from ptx_desktop.rules.money import Pay
from ptx_desktop.rules.notation import parse_move
from ptx_desktop.rules.refusals import Reason
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.wording.moves import move_title
from ptx_desktop.wording.refusals import refusal_text
from tests.rules import box
from tests.rules.game import RESEARCH, WORK, Game
from tests.wording.games import AWKWARD_NAMES, NAMES, assert_plain, names_of, positions, rare_positions


def any_move(state, kind, generator):
    """A well-formed move about things on the table."""
    spaces = list(state.pack.space)
    source = generator.choice(list(state.employees) or spaces)
    choices = {
        "card": [idea.card.number for _, idea in state.ideas()] + [entry.card.number for entry in state.splay] + [999],
        "space": [*spaces, "Nowhere"],
        "source": [source],
        "target": [UNEMPLOYMENT, *(arrow.to for arrow in state.pack.space[source].arrows)],
        "place": [*spaces, *SPHERES],
        "problem": list(state.problems),
        "row": range(6),
        "option": range(4),
        "amount": range(4),
        "start": ["pool", "white-999"],
        "end": ["wealth", "at-bioethics"],
    }
    values = [generator.choice(choices.get(field.name) or get_args(field.type)) for field in fields(kind)]
    return kind(*(values[:3] if kind is Research and generator.random() < 0.8 else values))


def rare_attempts():
    yield Game().play("resign"), "fundraise"
    yield Game(board="0/0/0"), "hire bioethics"
    game = Game(board="0/0/2")
    yield game, f"syndicate {game.idea(white=2)}"
    game = Game()
    game.employ("regulation")
    game.idea(**box.tipping_point())
    yield game, RESEARCH
    yield game, f"commercialize {game.idea(**box.PLURALITY)} {WORK}"
    game.splay("BB", white=1, shock=(1,))
    yield game, f"commercialize {game.idea('GB', held=[0])} {WORK}"
    game.think_tank(ability=TurnSplay())
    yield game, f"turn {game.seeds[0]}"
    game = Game(board="0/2/4")
    game.give_patents("YG")
    yield game.play("hire bioethics"), "pay"

    game = Game()
    game.employ("bioethics", "labor-costs", "public-labs")
    held, unviable = game.idea(held=[0]), game.idea("OO", held=[0])
    yield game, f"commercialize {held} public-labs unemployment"
    yield game, f"commercialize {unviable} labor-costs regulation"
    yield game, "research first-world labor-costs regulation"
    yield game, "research first-world bioethics public-labs"
    yield game, f"syndicate {held}"
    game = Game()
    game.employ("regulation")
    game.idea()
    yield game.play(RESEARCH).play("patent gold"), "think-tank"
    yield game, "patent gold"
    game = Game()
    game.employ("public-labs")
    game.idea()
    yield game.play("research first-world public-labs unemployment"), "patent gold"
    game = Game()
    source, _, blue = game.idea(surge="G"), game.idea(), game.idea("BB")
    yield game.play("syndicate", source), f"surge {blue}"
    game = Game()
    game.solved("famine")
    yield game.launch(box.WILD), "solve famine"
    game = Game()
    game.found("privacy", seat=1)
    yield game.launch(box.company(box.CLOUD)), "company privacy"
    yield game, "company cybercrime"
    yield game, "company open-source"
    game = Game(solo="hard")
    game.found("privacy", seat=1)
    yield game, "hire privacy"
    game = Game(solo="hard").draw(box.company(box.CLOUD, brash="privacy"))
    game.state.then(box.company(box.CLOUD, brash="bandwidth").site(game.state, 1))
    yield game, "company censorship"
    game = Game()
    game.think_tank(ability=FreeText("Anything."))
    yield from ((game, text) for text in ("hand-price up 0", "hand-cube debt pool", "hand-cube pool black-999"))


@cache
def refused():
    generator = random.Random(1)
    attempts = [(game.state, parse_move(text)) for game, text in rare_attempts()]
    for state in (*positions(), *rare_positions() * 10):
        kinds = [*state.pending[-1].answers * 3, generator.choice(list(MOVE_TYPES.values()))]
        attempts += [(state, any_move(state, kind, generator)) for kind in kinds]
    return [(refusal, state, move) for state, move in attempts if (refusal := engine.refusal(state, move))]


def why(game, *words, names=NAMES):
    move = parse_move(" ".join(map(str, words)))
    return refusal_text(engine.refusal(game.state, move), game.state, move, names)


def test_every_reason_is_explained_briefly_with_its_rule():
    samples = {(refusal, type(move)): (state, move) for refusal, state, move in refused()}
    for (refusal, _), (state, move) in samples.items():
        for known in (move, None):
            text = refusal_text(refusal, state, known, names_of(state))
            assert_plain(text)
            assert text.endswith(f". ({refusal.rule})")
            assert len(text) <= 160 and text.count(". ") <= 2, text
        assert_plain(move_title(state, move, names_of(state)))
    assert {refusal.reason for refusal, _ in samples} == set(get_args(Reason))


def test_a_move_at_the_wrong_time_is_told_what_comes_first():
    texts = {}
    for state in (*positions(), *rare_positions()):
        move = Pay() if state.pending[-1].name == "turn" else EndTurn()
        texts[state.pending[-1].name] = refusal_text(engine.refusal(state, move), state, move, names_of(state))
    assert len({text.rpartition(" (")[0] for text in texts.values()}) == len(texts)
    assert not any("cannot be done" in text for text in texts.values())


@pytest.mark.parametrize("rival", ["Doctor", *AWKWARD_NAMES])
def test_a_doubled_price_names_the_rival(rival):
    game = Game(board="1/3/4")
    assert (
        why(game, "syndicate", game.idea(row=3, held=[1]), names=("Ann", rival))
        == f"This idea costs 6 because {rival} has syndicated it. You can raise 5. (F2a)"
    )


def test_dear_work_counts_the_barriers():
    game = Game(board="0/1/4")
    game.employ("regulation")
    assert why(game, RESEARCH) == (
        "This work costs 4 because 2 barriers are uncovered and there is no subsidy. You can raise 1. (F5b)"
    )


def test_patents_spent_on_viability_are_not_counted_as_money():
    game = Game(splay="YOG", board="0/1/4")
    game.give_patents("YG")
    game.employ("regulation")
    assert why(game, "commercialize", game.idea(held=[0]), WORK).endswith(
        "You can raise 3 once two patents have made it viable. (F3c)"
    )


def test_a_taken_barrier_says_whose_employee_is_there():
    game = Game()
    game.employ("bioethics")
    game.employ("regulation", seat=1)
    assert why(game, "hire bioethics").startswith("You already have an employee at bioethics")
    assert why(game, "hire regulation").startswith("Bo already has an employee at regulation")
