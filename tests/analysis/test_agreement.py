"""Whatever analysis says from a seat's view, the engine then does, in seeded games of every mode and edition."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.endings import certain_ending, ending_by, finishes, next_card_alike_ends, next_company_wins
from ptx_desktop.analysis.harms import harms
from ptx_desktop.analysis.needs import lacks
from ptx_desktop.analysis.rehearsal import after, between_actions, inner_question, rehearse
from ptx_desktop.analysis.scores import score, shares, win_chances
from ptx_desktop.bots.chance import random_move
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.components import SPHERES
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.setup import new_game
from ptx_desktop.rules.state import Options
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.rules.view import view
from ptx_desktop.storage.packs.folder import bundled_pack

MODES = [Options(2), Options(3), Options(4), Options(2, beginner=True), Options(1, "easy"), Options(1, "hard")]
EVERY_GAME = [replace(mode, edition=edition) for mode in MODES for edition in ("june", "february")]
pytestmark = pytest.mark.parametrize(
    "options", EVERY_GAME, ids=lambda o: f"{o.solo or o.players}{'-beginner' if o.beginner else ''}-{o.edition}"
)


@cache
def game(options):
    """Each position of a random game that reaches an ending, with the move made in it. The last has none."""
    for seed in range(50):
        state, generator, history = new_game(bundled_pack(), options, seed), Random(seed), []
        while not state.result and len(history) < 2500:
            history.append((state, random_move(engine.legal_moves(state), generator)))
            state = after(*history[-1])
        if state.result and any(isinstance(move, Commercialize) for _state, move in history):
            return [*history, (state, None)]
    raise AssertionError("no game ended")


def actions(options, kind=Move):
    """Each move of a kind, with the position before it and the one in which its action finished."""
    history = game(options)
    for index, (state, move) in enumerate(history[:-1]):
        if isinstance(move, kind):
            yield state, move, next(later for later, _move in history[index + 1 :] if not inner_question(later))


def seen(state):
    return view(state, state.to_move)


def every_completion(state):
    if not inner_question(state):
        return [state]
    return [end for move in engine.legal_moves(state) for end in every_completion(after(state, move))]


def test_a_rehearsal_from_the_view_gives_the_engines_events_and_changes_nothing(options):
    for state, move in game(options)[:-1:7]:
        shown, events = seen(state), engine.play(state.copy(), move)
        rehearsal = rehearse(shown, [move], answer=lambda _state: None)
        known = next((index for index, event in enumerate(events) if event.reveals), len(events))
        assert list(rehearsal.events[:known]) == events[:known]
        assert [played.move for played in rehearsal.played] == [move]
        assert shown == seen(state)


def test_an_ending_called_certain_comes_about(options):
    for state, move, end in list(actions(options))[-60:]:
        if ending := certain_ending(seen(state), [move]):
            assert end.result.ending == ending
    state, move = game(options)[-2]
    if state.turn == state.to_move and not isinstance(move, EndTurn):
        assert certain_ending(seen(state), [move]) == game(options)[-1][0].result.ending


def test_the_endings_foreseen_for_an_idea_are_those_that_some_answers_reach(options):
    for state, move, _end in list(actions(options, Commercialize))[-4:]:
        card = state.pack.card[move.card]
        foreseen = {finish.ending for finish in finishes(seen(state), state.turn, card, Budget(10_000))}
        assert ending_by(seen(state), state.turn, card) in (foreseen or {None})
        paid = rehearse(state, [move]).after
        assert foreseen == {end.result.ending for end in every_completion(paid) if end.result}


def test_a_warned_ending_is_the_one_that_follows(options):
    for state, _move, end in actions(options, Commercialize):
        ending, seat = end.result and end.result.ending, state.turn
        if ending == "tycoon" and len(state.companies_of(seat)) == 4:
            assert next_company_wins(seen(state), seat)
        if len(end.splay) == len(state.splay) + 1 and end.splay[:-1] == state.splay and ending != "tycoon":
            alike = end.splay[-1].colour == state.splay[-1].colour
            assert (ending == "singularity") == (alike and next_card_alike_ends(seen(state)))


def test_scores_and_winners_are_the_engines(options):
    end = game(options)[-1][0]
    ending = end.result.ending
    assert win_chances(end, ending) == shares(end.result)
    secret = end.copy()
    secret.players[1].hidden_sphere = None
    guessed = [0.0] * len(end.players)
    for sphere in SPHERES:
        other = end.copy()
        other.players[1].hidden_sphere = sphere
        guessed = [sum_ + share / 4 for sum_, share in zip(guessed, win_chances(other, ending), strict=True)]
    assert win_chances(secret, ending) == pytest.approx(guessed)
    known, most = score(secret, 1, ending)
    assert known <= end.result.points[1] <= most


def test_the_employees_that_a_card_is_said_to_cost_are_lost(options):
    def employees(state, seat):
        return sum(seat in cubes for cubes in state.employees.values()) + sum(state.players[seat].unemployed.values())

    for state, move, end in actions(options, Commercialize):
        card = state.pack.card[move.card]
        if all(len(line) == 1 for line in card.impacts):
            foreseen = list(harms(seen(state), state.turn, card))
            for seat in range(len(state.players)):
                lost = sum(harm.losses[seat].employees for harm in foreseen if seat in harm.losses)
                assert employees(state, seat) - employees(end, seat) == lost


def test_an_idea_lacks_nothing_exactly_when_it_can_be_commercialized(options):
    choosing = [state for state, _move in game(options) if between_actions(state) and state.actions]
    ready = [state for state, _move, _end in actions(options, Commercialize)]
    for state in choosing[::40] + ready[::3]:
        legal = {move.card for move in engine.legal_moves(state) if isinstance(move, Commercialize)}
        shown = seen(state)
        assert {idea.card.number for _slot, idea in shown.ideas() if not lacks(shown, state.turn, idea.card)} == legal
