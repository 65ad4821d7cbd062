"""Reading an idea's checklist for a rival."""

from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.analysis.tactics.positions import next_turn
from ptx_desktop.controller import spots
from ptx_desktop.controller.commands import ReadFor
from ptx_desktop.controller.explain import explain
from ptx_desktop.controller.figures import figures_of
from ptx_desktop.controller.speech import popup_text
from ptx_desktop.controller.window_commands import PlayCommand
from ptx_desktop.match.match import Match, Seat
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.view import view
from ptx_desktop.teaching.rival_checklist import rival_checklist, rival_summary
from tests.rules.game import Game
from tests.session.games import positions
from tests.session.headless import Headless

NAMES = ("Ana", "Ben", "Cy", "Di")


def ready_for_next_seat(state):
    moves = engine.legal_moves(next_turn(state, (state.turn + 1) % len(state.players)))
    return {move.card for move in moves if isinstance(move, Commercialize)}


def test_it_is_complete_exactly_when_the_rival_could_commercialize_and_needs_no_secret():
    states = [state for state in positions() if between_actions(state) and not state.options.solo]
    ready = list(filter(ready_for_next_seat, states))
    assert ready
    for state in states[::9] + ready[:4]:
        rival, seen, can = (state.turn + 1) % len(state.players), view(state, None), ready_for_next_seat(state)
        for _slot, idea in state.ideas():
            number = idea.card.number
            if items := rival_checklist(seen, rival, number, NAMES):
                assert items == rival_checklist(state, rival, number, NAMES)
                assert (
                    all(item.met for item in items) == rival_summary(seen, rival, number, NAMES).met == (number in can)
                )


def test_a_key_goes_round_the_table_and_a_press_picks_a_seat():
    game = Game(players=3)
    card = game.idea(held=[1])
    host = Headless(Match.begin(game.state, tuple(map(Seat, NAMES[:3]))))

    def read():
        return popup_text(explain(host.display, spots.Card(card)))

    assert "What Ana needs" in read()
    assert "Ben still lacks a maker." in read()
    for name in ("Ben", "Cy", "Ana"):
        host.give(PlayCommand.NEXT_CHECKLIST)
        assert f"What {name} needs" in read()
    assert host.give(ReadFor(1)).checklist_for == 1
    assert "Has syndicated it." in read()
    assert host.give(ReadFor(1)).checklist_for is None


def test_an_exoglobal_has_none():
    host = Headless(Match.begin(Game(solo="easy").state))
    assert PlayCommand.NEXT_CHECKLIST not in host.game.enabled()
    assert host.give(ReadFor(1)).checklist_for is None


def test_the_money_says_why_it_is_less_than_the_boards_and_what_else_is_to_pay():
    game = Game(splay="BB")
    card = game.idea("BO", row=3)
    game.give_patents("BO", seat=1)
    assert sum(figures_of(game.state, NAMES[:2], 0).funds[1]) == 14 + 4
    syndication, _viability, maker, money = (item.text for item in rival_checklist(game.state, 1, card, NAMES))
    assert syndication.endswith("for 3.")
    assert maker.endswith("for 3.")
    assert money == (
        "Can raise 14, and the work would cost 3. The patents spent on viability, worth 4, are not counted. "
        "The steps above cost 6 more: 9 in all."
    )
