import pickle
from typing import get_args

import pytest

from ptx_desktop.analysis.rehearsal import inner_question
from ptx_desktop.analysis.route_search import find_route
from ptx_desktop.analysis.routes import replayed
from ptx_desktop.analysis.tactics.forecast import face_up_draw, problems_forestalled
from ptx_desktop.analysis.tactics.positions import after_line
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.fundraise import Fundraise
from ptx_desktop.rules.actions.hire import Hire
from ptx_desktop.rules.actions.research import Research
from ptx_desktop.rules.hidden_sphere import HideSphere
from ptx_desktop.rules.impacts.game_end import GameEnd
from ptx_desktop.rules.impacts.growth import Growth
from ptx_desktop.rules.moves import Done
from ptx_desktop.rules.notation import parse_move
from ptx_desktop.rules.setup import new_game
from ptx_desktop.rules.splay import Orient
from ptx_desktop.rules.state import Options
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.rules.view import view
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.teaching.first_game import first_game, first_solo
from ptx_desktop.teaching.goals import Survey, advanced, by_way_of, gains_of, is_too_late
from ptx_desktop.teaching.hint_words import hint_text
from ptx_desktop.teaching.hints import Advice, advise
from ptx_desktop.teaching.partners import spoiling_moves
from ptx_desktop.teaching.plan_words import partners_text, plan_text
from ptx_desktop.teaching.plans import Change, Lead, Objection, cause_of, follow, pin
from ptx_desktop.teaching.steps import Step, steps_of
from tests.rules.box import CLOUD, DEVELOPING, FIRST, GROWTH, company, problem
from tests.rules.game import RESEARCH, WORK, Game

NAMES = ("Ada", "Bo")


def table(colours="YG"):
    game = Game(splay="YYG", board="12/0/0")
    game.me.hidden_sphere = FIRST
    lowest = game.idea("BO")
    card = game.idea(colours, row=1, impacts=(problem("aging"),))
    return game, lowest, card, pin(view(game.state, 0), 0, card)


def words(game, plan, viewer=0):
    return plan_text(view(game.state, viewer), NAMES, plan)


def ticked(game, plan):
    plan = follow(view(game.state, 0), plan)
    return plan, [step.text for step in words(game, plan).steps if step.done]


def test_a_goal_has_its_worth_and_its_steps_and_a_shared_screen_hides_the_secret_point():
    game, _lowest, card, plan = table()
    own, shared = words(game, plan), words(game, plan, viewer=None)
    assert (own.goal, own.secret) == (f"Solve aging with Card {card}: 3 points at a tipping point.", True)
    assert (shared.goal, shared.secret) == (f"Solve aging with Card {card}: 2 known points at a tipping point.", False)
    assert {step.text for step in own.steps[:2]} == {f"Syndicate Card {card}.", "Hire a maker in the First World."}
    assert own.steps[2].text == f"Commercialize Card {card}."


def test_steps_tick_off_in_any_order_until_the_goal_is_reached():
    game, _lowest, card, plan = table()
    game.play("hire regulation")
    plan, done = ticked(game, plan)
    assert done == ["Hire a maker in the First World."]
    game.play("syndicate", card)
    plan, done = ticked(game, plan)
    assert done[1:] == [f"Syndicate Card {card}."]
    game.state.actions = 1
    game.play("commercialize", card, WORK).play("orient gold")
    plan, done = ticked(game, plan)
    assert (len(done), words(game, plan).change) == (3, "Goal reached.")
    shifted = view(game.state, 0)
    shifted.regime = "paradigm-shift"
    assert plan_text(shifted, NAMES, plan).goal == words(game, plan).goal
    game.play("end")
    assert words(game, plan)[:3] == ("No goal just now.", (), "")


def test_a_hire_that_is_no_longer_needed_is_dropped_and_not_ticked():
    game, _lowest, card, _plan = table("OB")
    game.employ("regulation")
    plan = pin(view(game.state, 0), 0, card)
    assert [step.kind for step in plan.steps if step.kind in ("research", "maker")] == ["research", "maker"]
    game.give_patents("OB")
    plan, done = ticked(game, plan)
    assert (done, [step.kind for step in plan.steps]) == ([], ["syndicate", "commercialize"])


def test_a_fall_in_the_score_is_told_from_what_a_reached_goal_had_made_it():
    game, _lowest, card, plan = table()
    game.employ("regulation")
    game.play("syndicate", card)
    plan = follow(view(game.state, 0), plan)
    game.play("commercialize", card, WORK).play("orient gold")
    plan = follow(view(game.state, 0), plan)
    high = plan.standing.score
    game.me.problems = ()
    assert (plan.status, high > 0) == ("reached", True)
    assert f"from {high} to 0." in words(game, follow(view(game.state, 0), plan)).change


def test_an_idea_that_a_rival_is_ready_to_take_is_a_goal_only_if_this_turn_reaches_it():
    game = Game(splay="YYG", board="12/0/0")
    game.me.hidden_sphere = FIRST
    card = game.idea("YG", held=[1], impacts=(problem("aging"),))
    game.employ("regulation")
    game.employ("labor-costs", seat=1)
    plan = advise(view(game.state, 0)).plan
    assert (plan.card, plan.status) == (card, "open")
    game.state.actions = 1
    later = advise(view(game.state, 0), plan._replace(lead=None)).plan
    assert words(game, later).change == f"A rival can commercialize Card {card} before you."


def test_a_way_that_grows_longer_is_told_until_it_shrinks_again():
    game, _lowest, card, _plan = table("OB")
    game.give_patents("OB")
    plan, patents = pin(view(game.state, 0), 0, card), game.me.patents
    game.me.patents = dict.fromkeys(patents, 0)
    plan = follow(view(game.state, 0), plan)
    assert words(game, plan).change == f"Card {card} now takes more steps than before."
    game.me.patents = patents
    assert words(game, follow(view(game.state, 0), plan)).change == ""


def test_an_idea_that_is_not_viable_gets_the_research_that_makes_it_so():
    game, lowest, _card, plan = table("OB")
    assert [step.text for step in words(game, plan).steps[:2]] == [
        "Hire a thinker in the First World.",
        f"Research Card {lowest}, moving to regulation.",
    ]


def test_a_card_that_another_seat_researches_is_no_step_of_mine():
    game, lowest, _card, plan = table("OB")
    game.employ("regulation", seat=1)
    game.turn(1)
    game.play(RESEARCH).play("done").play("end")
    assert f"Research Card {lowest}." not in ticked(game, plan)[1]


def test_a_goal_that_gives_up_points_to_undercut_a_rival_says_so():
    game = Game(splay="YGYG", board="12/0/0")
    game.found("education", "protectionism", seat=1)
    card = game.idea("GO", held=[0], impacts=(problem("slums"),))
    game.think_tank("GO")
    assert words(game, pin(view(game.state, 0), 0, card)).goal.endswith("lowers your best rival's score.")


def test_a_goal_says_which_of_its_points_come_from_the_regime():
    game = Game(splay="YOBG", board="12/0/0")
    game.me.hidden_sphere = CLOUD
    game.found("education", "protectionism")
    card = game.idea("GB", held=[0], impacts=(problem("slums"),))
    game.think_tank("GB")
    goal = words(game, pin(view(game.state, 0), 0, card)).goal
    assert goal == f"Solve slums with Card {card}: 6 points, 4 of them for making the Developing World dominant."


def test_a_change_of_prize_is_named_until_it_is_undone_or_acted_on():
    game, _lowest, card, plan = table()
    chits, game.state.problems = game.state.problems, {**game.state.problems, "aging": 0}
    plan = follow(view(game.state, 0), plan)
    assert words(game, plan).change == f"Card {card} would no longer solve aging."
    advice = advise(view(game.state, 0), plan)
    assert not words(game, follow(view(after_line(game.state, (Fundraise(), Done())), 0), advice.plan)).change
    game.state.problems = chits
    assert not words(game, follow(view(game.state, 0), plan)).change


def test_a_hire_that_makes_the_way_far_longer_is_no_step():
    game = Game(board="2/3/2")
    card = game.idea(sphere=CLOUD, row=5, impacts=(company(CLOUD),))
    game.employ("regulation")
    seen, hire = view(game.state, 0), (Hire("bandwidth"),)
    route = find_route(seen, 0, seen.pack.card[card])
    assert len(steps_of(by_way_of(seen, card, route, hire))) == len(steps_of(route))
    assert advanced(seen, card, route, route.moves[0]) and not advanced(seen, card, route, hire)


def test_a_way_is_found_to_an_ending_that_patents_make_viable():
    game = Game(board="9/0/0")
    card = game.idea("BB", kind="tipping-point", held=[0], impacts=(GameEnd(),))
    game.give_patents("BB")
    game.employ("regulation")
    assert pin(view(game.state, 0), 0, card).status == "open"


def test_a_kept_route_shows_the_colour_that_scores_now():
    game = Game(splay="OGY", board="9/0/0")
    game.found("education", "protectionism")
    card = game.idea("GO", held=[0], impacts=(problem("slums"),))
    game.employ("regulation")
    game.think_tank("GO")
    seen = view(game.state, 0)
    plan = pin(seen, 0, card)
    stale = tuple(Orient("orange") if move == Orient("green") else move for move in plan.route[-1])
    assert stale != plan.route[-1] and follow(seen, plan._replace(route=(stale,))).route == plan.route


def test_partners_get_different_goals():
    game = Game(solo="hard", team=True, board="12/0/0")
    for sphere in (FIRST, CLOUD):
        game.idea(sphere=sphere, impacts=(company(sphere),))
    seen = view(game.state, 0)
    alone = advise(seen).plan
    beside = advise(seen, alone._replace(lead=None), pin(view(game.state, 1), 1, alone.card)).plan
    assert alone.card not in beside.cards and "spoil your partner's" in words(game, beside).change


def test_a_pinned_idea_with_no_way_to_it_still_lists_what_it_lacks():
    game, _lowest, _card, plan = table("GG")
    assert "Get the pair green–green, to make it viable." in [step.text for step in words(game, plan).steps]
    assert words(game, plan).change.startswith("No way through these steps was found")
    led = plan._replace(lead=Lead((Hire("privacy"),), "other"))
    assert words(game, led).steps[0].text.startswith("Not for this goal")
    dropped = words(game, plan._replace(pinned=False))
    assert (dropped.goal, dropped.steps) == ("No goal just now.", ())


def test_a_goal_that_a_rival_takes_is_replaced_and_the_plan_says_why():
    game = Game(board="12/0/0")
    lost, other = (game.idea(sphere=sphere, impacts=(problem("aging"),)) for sphere in (FIRST, CLOUD))
    plan = pin(view(game.state, 0), 0, lost)
    game.employ("regulation", seat=1)
    game.turn(1)
    game.play(RESEARCH).play("done").play("end")
    new = advise(view(game.state, 0), plan).plan
    assert (new.card, new.pinned) == (other, False)
    assert words(game, new).change == f"The goal has changed, since Card {lost} has left the market."


def test_hints_lead_to_a_pinned_idea_though_another_is_worth_more():
    game, _lowest, _better, _plan = table()
    card = game.idea(sphere=CLOUD, row=2)
    plan = pin(view(game.state, 0), 0, card)
    for _action in range(5):
        if plan.status == "open":
            game.state.actions = 2
            advice = advise(view(game.state, 0), plan)
            for move in advice.moves:
                engine.play(game.state, move)
            plan = follow(view(game.state, 0), advice.plan)
    assert (plan.card, plan.status) == (card, "reached")


def test_the_first_open_line_is_the_fundraiser_that_is_due_or_the_end_of_the_turn():
    game, _lowest, card, plan = table()
    game.play("syndicate", card).fund("0/1/7")
    _done, first, second, *_rest = words(game, ticked(game, plan)[0]).steps
    assert first.text == "Fundraise, to pay for your plan."
    assert second.text == "Fundraise 2 times, then: Hire a maker in the First World."
    game.state.actions = 0
    _done, first, second, *_rest = words(game, advise(view(game.state, 0), plan).plan).steps
    assert first.text == "End your turn."
    assert second.text == "Fundraise 3 times, then: Hire a maker in the First World."


def test_a_plan_shows_a_later_fundraiser_and_an_open_choice_comes_first():
    game = Game(board="0/6/0")
    game.found("privacy", "bandwidth", "censorship", "cybercrime")
    card = game.idea(held=[0], impacts=(company(FIRST),))
    plan = pin(view(game.state, 0), 0, card)
    assert [step.text.startswith("Fundraise, then:") for step in words(game, plan).steps] == [False, True]
    game.play("fundraise")
    assert [step.text[:15] for step in words(game, plan).steps] == ["Make the choice"]


def test_at_a_shared_screen_the_private_hint_is_the_action_that_the_open_plan_shows():
    game, *_rest = table()
    shown = pickle.loads(pickle.dumps(advise(view(game.state, None)).plan))
    other = shown._replace(lead=shown.lead._replace(moves=(Hire("privacy"),), role="other"))
    assert advise(view(game.state, 0), shown).moves == shown.lead.moves
    assert advise(view(game.state, 0), other).moves == other.lead.moves


def test_a_goal_does_not_count_on_a_problem_that_easys_card_takes_first():
    match = first_solo(13748)
    for move in ("hide developing-world", "hire protectionism", "pay", "fundraise", "done", "end"):
        match.play(parse_move(move))
    seen = view(match.state, 0)
    card = next(idea.card.number for _slot, idea in seen.ideas() if idea.card.name == "Sahara Supergrid")
    assert problems_forestalled(seen) == {"global-warming"}
    assert pin(seen, 0, card).worth.problems == ("poverty",)


def test_no_goal_is_an_idea_that_easys_card_will_take_from_the_market():
    game = Game(solo="easy", board="12/0/0")
    doomed = game.idea(held=[1, 2, 3], impacts=(problem("aging"),))
    safe = game.idea(sphere=CLOUD, impacts=(company(CLOUD),))
    game.exoglobal_card(Growth())
    seen = view(game.state, 0)
    assert ("commercializes", doomed, True) in face_up_draw(seen).effects
    assert [goal.card for goal in Survey(seen).goals] == [safe]


def test_the_first_games_plan_is_its_short_and_rich_opening():
    match = first_game()
    match.play(HideSphere(DEVELOPING))
    match.play(engine.legal_moves(match.state)[0])
    seen = view(match.state, 0)
    plan = advise(seen).plan
    assert [step.kind for step in plan.steps] == ["thinker", "research", "syndicate", "commercialize"]
    assert plan_text(seen, NAMES, plan).steps[1].text.endswith(", moving to Women's Health.")
    assert plan_text(seen, NAMES, plan).goal.endswith(": 6 points, as it also makes the Developing World dominant.")


def test_nearly_any_idea_of_a_first_market_can_be_pinned_and_its_way_played_out():
    plans = []
    for seed in range(3):
        state = new_game(bundled_pack(), Options(2), seed)
        while inner_question(state) or state.to_move != state.turn or EndTurn() not in engine.legal_moves(state):
            engine.apply(state, engine.legal_moves(state)[0])
        seen = view(state, state.turn)
        plans += [(seen, pin(seen, seen.turn, idea.card.number)) for _slot, idea in seen.ideas()]
    found = [(seen, plan) for seen, plan in plans if plan.status == "open"]
    assert len(found) >= 0.95 * len(plans)
    assert any(find_route(seen, seen.turn, seen.pack.card[plan.card]) is None for seen, plan in found)
    for seen, plan in found:
        assert replayed(seen, seen.turn, plan.route).reaches(plan.card)
        assert follow(seen, plan).status == "open"


def test_a_prize_that_was_not_on_show_is_not_said_to_have_changed():
    game, _lowest, _card, plan = table()
    richer = plan._replace(pinned=False, worth=plan.worth._replace(problems=("famine",)))
    assert follow(view(game.state, 0), richer).change.cause == "shifted"
    assert follow(view(game.state, 0), richer._replace(status="aside")).change is None


def test_a_research_is_said_to_give_colours_only_if_it_has_one_that_is_lacking():
    for lowest, is_said in (("BG", False), ("BO", True)):
        game = Game(splay="YY", board="12/0/0")
        game.give_patents("G")
        game.idea(lowest)
        game.idea("YO", row=1)
        card = game.idea("GO", row=2, impacts=(problem("aging"),))
        seen = view(game.state, 0)
        plan = pin(seen, 0, card)
        assert plan.steps[0].kind == "thinker"
        why = hint_text(seen, NAMES, Advice(plan.route[0], 0.5, plan=plan, role="step")).why
        assert ("for a colour" in why) == is_said


def test_an_ending_on_level_points_says_who_wins_the_tie():
    for board, wins in (("12/0/0", True), ("0/12/0", False)):
        game = Game(splay="YYG", board=board)
        card = game.idea(held=[0], colours="YY", kind="tipping-point", impacts=(GameEnd(),))
        game.employ("regulation")
        goal = words(game, pin(view(game.state, 0), 0, card)).goal
        assert ("score 0, and your best rival 0" in goal, "win the tie" in goal) == (True, wins)


def test_the_way_to_a_pinned_idea_goes_round_a_partners_goal_or_says_that_it_cannot():
    for has_other_way in (True, False):
        game = Game(splay="YY", solo="hard", team=True, board="12/0/0")
        partners = game.idea("GO", impacts=(problem("aging"),))
        card = game.idea("GO", row=1, impacts=(company(FIRST),))
        if has_other_way:
            game.idea("GO", sphere=CLOUD)
        seen = view(game.state, 0)
        alone = pin(seen, 0, card)
        assert partners in alone.cards
        plan = advise(seen, alone, pin(view(game.state, 1), 1, partners)).plan
        assert plan.status == follow(seen, plan).status == "open"
        assert (partners in plan.cards) == (partners in follow(seen, plan).cards) != has_other_way
        assert ("your partner's goal" in words(game, plan).change) != has_other_way


def test_an_idea_that_the_player_has_syndicated_replaces_a_far_goal_that_scores_no_more():
    game, _lowest, _card, far = table("BO")
    near = game.idea("YG", sphere=DEVELOPING, held=[0], impacts=(problem("disease"), company(FIRST)))
    game.employ(game.state.pack.barriers[DEVELOPING][-1])
    seen = view(game.state, 0)
    far = follow(seen, far)._replace(pinned=False)
    assert len(far.steps) >= 4
    plan = advise(seen, far).plan
    assert (plan.card, plan.change.card) == (near, far.card)


def test_a_goal_that_counts_on_a_regime_comes_too_late_if_easys_card_changes_the_splay_first():
    for colours, is_late in (("BB", True), (None, False)):
        game = Game(splay="GO", solo="easy", board="12/0/0")
        game.solved("disease", "famine")
        card = game.idea("OG", impacts=(problem("aging"),))
        game.exoglobal_card(GROWTH, colours="YY")
        if colours:
            game.idea(colours, sphere=CLOUD, held=[1])
        game.players[1].pool = 15  # so that it is the one to act
        seen = view(game.state, 0)
        route = find_route(seen, 0, seen.pack.card[card])
        assert gains_of(route, 0).swing > 0
        assert is_too_late(seen, route) == is_late


@pytest.mark.parametrize(
    ("problems", "swing", "said"),
    [(("aging",), 0, "Bo's goal: "), (("famine",), 0, "the same problem"), ((), 2, "the same regime")],
)
def test_partners_who_count_on_one_chit_or_one_change_of_regime_are_told_so(problems, swing, said):
    game = Game(splay="GY", solo="hard", team=True, board="12/0/0")
    card, other = game.idea("YG", impacts=(problem("aging"),)), game.idea("YG", row=1)
    seen = view(game.state, 0)
    plan = pin(seen, 0, card)
    plan = plan._replace(worth=plan.worth._replace(problems=problems, swing=swing))
    assert said in partners_text(seen, ("Ada", "Bo"), plan, plan._replace(seat=1, card=other))


def test_advice_leaves_a_partner_the_idea_and_the_employee_that_its_plan_needs():
    game = Game(splay="YY", solo="hard", team=True, board="12/0/0")
    game.idea("GO")
    game.idea("BB", sphere=CLOUD)
    goal = game.idea("GO", sphere=DEVELOPING, impacts=(problem("disease"),))
    game.found("regulation", "privacy")
    game.employ("regulation", "privacy", seat=1)
    seen, partners = view(game.state, 0), pin(view(game.state, 1), 1, goal)
    researches = {move for move in engine.legal_moves(seen) if isinstance(move, Research)}
    assert {move.source for move in researches} == {"regulation", "privacy"}
    assert {move.source for move in spoiling_moves(seen, partners)} == {"regulation"}
    assert not spoiling_moves(seen, None)


def test_only_the_latest_change_in_the_score_is_told():
    game, _lowest, _card, plan = table()
    told = []
    for problems in (("aging", "aging"), (), (), ("aging",)):
        game.me.problems = problems
        plan = follow(view(game.state, 0), plan)
        told.append(words(game, plan).change)
    assert [" from 6 to 0." in text for text in told] == [False, True, True, False]
    assert "has cut" not in told[-1]


def test_a_hint_says_when_a_pinned_goal_lowers_the_score():
    game = Game(splay="YYG", board="12/0/0")
    game.me.hidden_sphere = CLOUD
    game.solved("aging")
    card = game.idea("GG", held=[0])
    game.give_patents("GG")
    game.employ("regulation")
    seen = view(game.state, 0)
    assert "your score falls from 2 to 0" in hint_text(seen, NAMES, advise(seen, pin(seen, 0, card))).why


def test_a_plan_for_a_brash_company_evicts_no_partner():
    game = Game(splay="YG", solo="hard", team=True, board="12/0/0")
    card = game.idea("YG", impacts=(company(FIRST, "thinker", "bioethics"),))
    game.found("bioethics", seat=1)
    assert pin(view(game.state, 0), 0, card).worth.company_count == 2


@pytest.mark.parametrize("patents", ["", "OB"])
def test_a_prize_that_shifts_and_returns_in_other_seats_turns_is_no_news(patents):
    game, _lowest, card, _plan = table("OB")
    game.give_patents(patents)
    plan, held, chits = pin(view(game.state, 0), 0, card), game.me.patents, game.state.problems
    game.turn(1)
    game.me.patents = {colour: int(colour in ("orange", "blue") and not patents) for colour in held}
    plan = follow(view(game.state, 0), plan)
    game.state.problems = {**chits, "aging": 0}
    plan = follow(view(game.state, 0), plan)
    assert words(game, plan).change == f"Card {card} would no longer solve aging."
    game.me.patents = held
    plan = follow(view(game.state, 0), plan)
    game.state.problems = chits
    assert "aging" not in words(game, follow(view(game.state, 0), plan)).change


def test_a_step_that_the_others_complete_does_not_make_an_unseen_prize_the_one_to_compare_with():
    game, _lowest, card, plan = table("OB")
    plan, chits = plan._replace(steps=(Step("viability", card), *plan.steps)), game.state.problems
    game.turn(1)
    game.state.problems = {**chits, "aging": 0}
    shifted = follow(view(game.state, 0), plan)._replace(steps=plan.steps)
    game.state.problems = chits
    game.give_patents("OB")
    plan = follow(view(game.state, 0), shifted)
    assert shifted.change.was and plan.next_step and not words(game, plan).change


def test_a_plan_says_when_easys_card_will_take_an_idea_that_it_researches():
    game = Game(splay="YYG", solo="easy", board="12/0/0")
    doomed = game.idea("BO", held=[1, 2, 3])
    card = game.idea("OB", sphere=CLOUD, impacts=(company(CLOUD),))
    game.exoglobal_card(Growth())
    plan = pin(view(game.state, 0), 0, card)
    assert doomed in plan.cards and not plan_text(view(game.state, 0), NAMES * 2, plan).change
    game.state.actions = 0
    told = plan_text(view(game.state, 0), NAMES * 2, plan).change
    assert told == f"The Exoglobals' next card takes Card {doomed}, so these steps will change."


@pytest.mark.parametrize("seed", [0, 1, 3])  # deals with a goal at once
def test_a_seat_whose_goal_is_dropped_gets_the_goal_that_one_with_no_plan_would(seed):
    state = new_game(bundled_pack(), Options(players=1, solo="hard"), seed)
    engine.play(state, engine.legal_moves(state)[0])
    seen = view(state, 0)
    first = advise(seen).plan
    other = next(idea.card.number for _slot, idea in seen.ideas() if idea.card.number != first.card)
    assert advise(seen, pin(seen, 0, other)._replace(pinned=False, status="costly")).plan.card == first.card


@pytest.mark.parametrize("objection", get_args(Objection))
def test_each_objection_to_a_goal_has_words_that_name_it(objection):
    game, lowest, card, plan = table()
    assert f"Card {card}" in words(game, plan._replace(pinned=False, status=objection)).change
    assert f"Card {lowest}" in words(game, plan._replace(change=Change(lowest, objection))).change


def test_a_goal_that_costs_points_is_not_put_down_to_the_cost_of_the_last():
    game = Game(splay="YYG", board="12/0/0")
    game.give_patents("OB")
    old, new = game.idea("BO"), game.idea("OB", sphere=CLOUD)
    seen = view(game.state, 0)
    dropped = pin(seen, 0, old)._replace(pinned=False, status="costly")
    free = pin(seen, 0, new)
    costly = free._replace(worth=free.worth._replace(open_points=-1))
    assert (cause_of(dropped, free), cause_of(dropped, costly)) == ("costly", "stronger")


def test_a_plan_warns_of_a_rivals_fourth_company_and_not_of_its_own_seats():
    for seat, warning in ((0, ""), (1, "Beware: one more company wins the game for Bo.")):
        game, _lowest, card, _plan = table()
        game.found("bioethics", "education", "bandwidth", "propellant", seat=seat)
        assert words(game, pin(view(game.state, 0), 0, card)).warning == warning
