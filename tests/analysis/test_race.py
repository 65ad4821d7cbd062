"""Each figure of "How this could end", against what the engine then does in seeded games."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from ptx_desktop.analysis import race
from ptx_desktop.analysis.dangers import possible_danger, sure_danger
from ptx_desktop.analysis.endings import certain_ending, certain_winners
from ptx_desktop.analysis.rehearsal import after, between_actions
from ptx_desktop.analysis.tactics.forecast import face_up_draw
from ptx_desktop.analysis.tactics.positions import next_turn
from ptx_desktop.controller.alarms import alarm_for
from ptx_desktop.controller.confirmations import confirmation
from ptx_desktop.controller.outlooks import outlooks
from ptx_desktop.rules import engine
from ptx_desktop.rules.components import SPHERES
from ptx_desktop.rules.endings import EndgameCheck, end_game
from ptx_desktop.rules.exoglobals import ExoglobalDrew, ExoglobalSyndicated
from ptx_desktop.rules.notation import parse_move
from ptx_desktop.rules.scoring import result_of
from ptx_desktop.rules.setup import new_game
from ptx_desktop.rules.state import Options
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.rules.view import deal_unseen, view
from ptx_desktop.storage.packs.folder import bundled_pack
from tests.rules.box import CLOUD, PLURALITY, tipping_point
from tests.rules.game import WORK, Game
from tests.session.games import matches, positions

NAMES = ("Ana", "Ben", "Cy", "Di")
SCORED = ("singularity", "tipping-point", "plurality")


def rows(seen):
    return {outlook.ending: outlook for outlook in outlooks(seen, NAMES)}


def in_february(state):
    changed = state.copy()
    changed.options = replace(state.options, edition="february")
    return changed


def every_winner(seen, ending):
    """The winners under each deal of the unknown Hidden Spheres."""
    supposed = seen.copy()
    for deal in product(*((player.hidden_sphere,) if player.hidden_sphere else SPHERES for player in seen.players)):
        for player, sphere in zip(supposed.players, deal, strict=True):
            player.hidden_sphere = sphere
        yield set(result_of(supposed, ending).winners)


def test_the_contenders_are_those_of_every_deal_of_the_hidden_spheres():
    unsettled = 0
    for index, state in enumerate(positions()[::13]):
        seen = view(in_february(state) if index % 3 == 0 else state, state.to_move if index % 2 else None)
        for ending in SCORED:
            winners, found = list(every_winner(seen, ending)), race.contenders(seen, ending)
            assert found == (set.intersection(*winners), set.union(*winners))
            unsettled += not found.settled
    assert unsettled > 10


def test_the_points_and_leaders_shown_are_what_ending_the_game_gives():
    for state, ending in product(positions()[::7], SCORED):
        row, ended = rows(view(state, state.to_move))[ending], state.copy()
        ended.tycoon = None
        end_game(ended, 0, ending)
        winners = set(ended.result.winners)
        assert winners == row.leaders if row.settled else winners <= row.leaders
        assert all(NAMES[seat] in row.verdict for seat in winners)
        assert "tie-break" not in row.verdict or ended.result.tie_break
        assert ("Hidden Spheres decide" in row.verdict) == (not row.settled)
        for shown, points in zip(row.values, ended.result.points, strict=True):
            assert points >= int(shown[:-1]) if shown.endswith("+") else points == int(shown)


def test_the_counts_of_cards_are_true_of_the_real_deck():
    pack = bundled_pack()
    tipping, (plurality,) = set(pack.numbers("tipping-point")), pack.numbers("plurality")
    for state in positions():
        seen = view(state, state.to_move)
        found = race.tipping_points(seen)
        assert found.in_deck == len(tipping.intersection(state.deck))
        assert tipping.isdisjoint(state.deck[: found.safe_draws])
        assert {idea.card.number for idea in found.in_market} == {n for n in tipping if state.locate(n)}
        draws = race.plurality(seen).draws
        assert state.deck[draws - 1] == plurality if draws else plurality not in state.deck


def test_the_first_card_that_is_not_called_safe_is_sometimes_a_tipping_point():
    pack = bundled_pack()
    deals = [new_game(pack, Options(), seed) for seed in range(30)]
    first_unsafe = [deal.deck[race.tipping_points(view(deal, 0)).safe_draws] for deal in deals]
    assert set(first_unsafe) & set(pack.numbers("tipping-point"))
    assert [row.lit for row in outlooks(view(deals[0], 0), NAMES)] == [0, 1, 0, 0]


def test_the_run_is_as_many_cards_short_of_a_singularity_as_it_says():
    for state in positions()[::11]:
        row, grown = rows(view(state, None))["singularity"], state.copy()
        grown.tycoon, added = None, 0
        while grown.splay and not grown.result:
            grown.splay.append(grown.splay[-1])
            added += 1
            EndgameCheck(0).run(grown)
        assert not state.splay or added == max(1, row.pips - row.lit)


def test_an_older_run_is_named_if_it_is_long():
    shown = [rows(Game(splay).state)["singularity"].nearness for splay in ("OOOOB", "OOB", "BBBOOO", "OOOOOB")]
    assert shown == ["1 of 5 (older run: 4)", "1 of 5", "3 of 5", "5 of 5"]


def test_the_tycoon_row_counts_disks_on_the_table():
    for state in positions()[::11]:
        row = rows(view(state, None))["tycoon"]
        counts = [
            list(state.companies.values()).count(seat) + (state.tycoon == seat) for seat in range(len(row.values))
        ]
        assert (row.values, row.lit) == (tuple(map(str, counts)), max(counts))
        nearest = {seat for seat, count in enumerate(counts) if count == row.lit > 0}
        assert row.leaders == (nearest if len(set(map(state.options.side_of, nearest))) == 1 else set())


def test_the_meters_follow_the_cards_that_end_the_game_into_the_market():
    game = Game()
    assert [rows(game.state)[ending].nearness for ending in ("tipping-point", "plurality")] == ["none left"] * 2
    game.idea(**tipping_point())
    game.idea(**PLURALITY)
    assert race.plurality(game.state).beneath == 1
    assert [rows(game.state)[ending].lit for ending in ("tipping-point", "plurality")] == [3, 4]
    game.idea(sphere=CLOUD, held=[1], **tipping_point("B", CLOUD))
    assert rows(game.state)["tipping-point"][2:6] == (4, 5, None, "2 in market")


def test_easys_card_takes_the_idea_that_it_points_to():
    easy = [state for state in positions() if state.options.solo == "easy" and between_actions(state)]
    taken = []
    for state in easy:
        draw = face_up_draw(view(state, 0))
        events = engine.play(state.copy(), EndTurn())
        drew = next(event for event in events if isinstance(event, ExoglobalDrew))
        taken.append(next((event.card for event in events if isinstance(event, ExoglobalSyndicated)), None))
        assert (draw.seat, draw.card, draw.takes) == (drew.seat, drew.card, taken[-1])
    assert len(set(taken)) > 2
    assert not any(face_up_draw(view(state, 0)) for state in positions() if state.options.solo != "easy")


def test_easys_card_touches_every_idea_that_is_forecast_and_no_other():
    deeds, chance = set(), Random(0)
    for state in positions():
        if state.options.solo != "easy" or not between_actions(state):
            continue
        effects, played = face_up_draw(view(state, 0)).effects, state.copy()
        engine.play(played, EndTurn())
        while not (played.result or between_actions(played)):
            engine.play(played, chance.choice(engine.legal_moves(played)))
        now = {idea.card.number: set(idea.syndications) for _slot, idea in played.ideas()}
        before = {idea.card.number: set(idea.syndications) for _slot, idea in state.ideas()}
        touched = {card for card in before if card not in now or now[card] - before[card]}
        assert touched <= {effect.card for effect in effects}
        assert played.result or {effect.card for effect in effects if effect.sure} <= touched
        deeds |= {effect.deed for effect in effects}
    assert deeds >= {"syndicates", "commercializes", "removes"}


def test_a_win_that_is_called_sure_happens_under_every_guess_at_what_is_hidden():
    checked = 0
    for state in positions():
        if state.options.solo or not between_actions(state):
            continue
        seen = view(state, state.turn)
        if (danger := sure_danger(seen, 500).danger) and danger.threat.certain:
            for seed in range(3):
                played = next_turn(deal_unseen(seen, Random(seed)), danger.threat.seat)
                for move in danger.threat.moves:
                    played = after(played, move)
                assert played.result.winners == (danger.threat.seat,)
            assert alarm_for(seen, NAMES, danger).details[0].startswith("One way: ")
            checked += 1
    assert checked


def test_hards_chance_is_how_often_random_deals_of_what_is_hidden_are_lost():
    def lost(state):
        """With the player's best answers."""
        if state.result or between_actions(state):
            return bool(state.result) and 0 not in state.result.winners
        return all(lost(after(state, move)) for move in engine.legal_moves(state))

    hard = [view(state, 0) for state in positions() if state.options.solo == "hard" and between_actions(state)]
    seen = hard[-1]
    deals = [deal_unseen(seen, Random(seed)) for seed in range(400)]
    share = sum(lost(after(deal, EndTurn())) for deal in deals) / len(deals)
    assert share > 0
    assert possible_danger(seen, 4000).danger.chance == pytest.approx(share, abs=0.04)
    assert possible_danger(hard[0], 4000) == (None, True)


def test_a_win_that_can_only_be_shared_is_not_blamed_on_hidden_spheres():
    game = Game("YYYY", board="0/0/0", edition="february")
    game.fund("1/0/0", seat=1)
    game.found("regulation", seat=1)
    game.employ("regulation", seat=1)
    game.idea("YY", held=[1])
    assert possible_danger(game.state, 2000).danger.doubt == "tie"


def test_the_winners_named_before_a_last_move_are_the_winners():
    named = 0
    for state in (entry.before for match in matches() for entry in match.played[-6:]):
        seen = view(state, state.to_move)
        for move in engine.legal_moves(state):
            if certain_ending(seen, [move]) and (winners := certain_winners(seen, [move])):
                chance, played = Random(named), after(state, move)
                while not played.result:
                    played = after(played, chance.choice(engine.legal_moves(played)))
                assert played.result.winners == winners
                named += 1
    assert named


def test_the_question_before_the_last_move_counts_the_heat_that_becomes_future_shock():
    game = Game("YYYY")
    card = game.idea("YY", held=[0], white=1, heat=(1,))
    game.employ("regulation")
    sheet = confirmation(view(game.state, 0), NAMES[:2], (parse_move(f"commercialize {card} {WORK}"),))
    assert sheet.text.endswith("will then be: Ana 0, Ben 1. After it, Ben wins.")
