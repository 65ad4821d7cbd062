import pytest

from ptx_desktop.analysis.needs import funds
from ptx_desktop.analysis.routes import replayed
from ptx_desktop.rules import engine
from ptx_desktop.rules.abilities.protection import BlockTycoon
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.imports import Import
from ptx_desktop.rules.impacts.disruption import Disrupt, Disruption
from ptx_desktop.rules.impacts.game_end import GameEnd
from ptx_desktop.rules.impacts.nuclear import NuclearExchange
from ptx_desktop.rules.impacts.problems import AnyProblem
from ptx_desktop.rules.impacts.recession import Recession
from ptx_desktop.rules.notation import parse_move
from ptx_desktop.rules.splay import Orient
from ptx_desktop.rules.view import view
from ptx_desktop.teaching.goals import by_way_of
from ptx_desktop.teaching.hint_words import hint_text
from ptx_desktop.teaching.hints import Advice, advise, remainder
from ptx_desktop.teaching.plain_actions import with_best_prizes
from ptx_desktop.teaching.plan_words import plan_text
from ptx_desktop.teaching.plans import led_by, pin, revised
from tests.benchmarks.advice_proof import MODES
from tests.rules.box import CLOUD, DISRUPTION, FIRST, GROWTH, company, problem
from tests.rules.game import RESEARCH, WORK, Game
from tests.teaching.claim_checks import Follower

NAMES = ("Ada", "Bo")


def hint_for(game, *moves):
    return hint_text(view(game.state, 0), NAMES, Advice(tuple(map(parse_move, moves)), 0.5))


def hinted(game, plan=None):
    seen = view(game.state, 0)
    advice = advise(seen, plan)
    return advice, hint_text(seen, NAMES, advice)


@pytest.mark.parametrize(("mode", "seed"), [("2-players", 3), ("solo-easy", 2), ("team-hard", 1)])
def test_every_claim_of_every_hint_comes_true(mode, seed):
    follower = Follower(MODES[mode], seed, strays=True).play(rounds=2)
    assert follower.faults == []
    assert follower.counts["claims"] > 10


def test_a_winning_move_is_found_and_called_so():
    game = Game()
    game.found("privacy", "bandwidth", "censorship", "cybercrime")
    card = game.idea(held=[0], impacts=(company(FIRST),))
    game.employ("regulation")
    game.state.actions = 1
    advice, hint = hinted(game)
    assert hint.move.startswith(f"Commercialize Card {card}")
    assert hint.why == "It earns your fifth company, which wins the game."
    assert advice.plan.card == card


def test_a_win_in_two_actions_is_said_first_even_past_a_drawn_card():
    game = Game(board="9/0/0")
    game.found("privacy", "bandwidth", "censorship", "cybercrime")
    game.idea("BO")
    game.idea("OB", row=1, held=[0], impacts=(company(FIRST),))
    game.employ("regulation", "labor-costs")
    assert hinted(game)[1].goal == "You can win this turn, with a fifth company."


def test_a_promised_win_is_kept_when_the_exact_search_cannot_find_it_again(monkeypatch):
    game = Game(board="9/0/0")
    game.found("privacy", "bandwidth", "censorship", "cybercrime")
    card = game.idea(impacts=(company(FIRST),))
    game.employ("regulation")
    advice = hinted(game)[0]
    game.play("syndicate", card)
    monkeypatch.setattr("ptx_desktop.teaching.hints.WORK", 0)
    assert advice.wins and hinted(game, advice.plan)[0].wins


@pytest.mark.parametrize("blocked", [False, True])
def test_a_tycoons_win_is_promised_only_if_no_ability_blocks_it(blocked):
    game = Game()
    game.found("privacy", "bandwidth", "censorship", "cybercrime")
    game.idea(impacts=(company(FIRST),))
    game.idea(sphere=CLOUD, held=[1], ability=BlockTycoon() if blocked else None)
    assert ("fifth company" in hinted(game)[1].goal) != blocked


def test_a_threat_comes_before_a_pinned_goal_and_the_hint_says_how_it_is_stopped():
    game = Game()
    game.found("privacy", "bandwidth", "censorship", "cybercrime", seat=1)
    card = game.idea(held=[1], impacts=(company(FIRST),))
    mine = game.idea(sphere=CLOUD, impacts=(problem("aging"),))
    game.employ("labor-costs", seat=1)
    game.employ("regulation")
    game.state.actions = 1
    advice, hint = hinted(game, pin(view(game.state, 0), 0, mine))
    assert hint.goal == f"Bo can win next turn with Card {card} (Tycoon). You can stop it."
    assert hint.why.startswith(f"It takes Card {card} away from Bo. Bo then has no sure win.")
    assert (advice.plan.card, advice.plan.pinned) == (mine, True)
    panel = plan_text(view(game.state, 0), NAMES, advice.plan)
    assert (panel.goal, [step.text[:8] for step in panel.steps]) == (hint.goal, ["Stop Bo:"])


def test_the_move_that_a_block_foretells_is_the_next_hint():
    game = Game(board="9/0/0")
    game.found("privacy", "bandwidth", "censorship", "cybercrime", seat=1)
    card = game.idea(held=[1], impacts=(company(FIRST),))
    game.employ("labor-costs", seat=1)
    advice, hint = hinted(game)
    assert hint.why.startswith(f"It lets you stop Bo with your next move: Research Card {card}.")
    for move in advice.moves:
        engine.play(game.state, move)
    following = hinted(game, advice.plan)[0]
    assert (following.moves[0], following.stops) == (advice.then, True)


def test_an_ending_by_easys_card_that_may_be_lost_is_named_and_nothing_is_readied_for_later():
    game = Game(solo="easy", board="1/0/0")
    game.me.hidden_sphere = FIRST
    game.idea(held=[1], kind="tipping-point", colours="YY", impacts=(GameEnd(),))
    game.players[1].pool = 15  # so that it is the one to act
    game.exoglobal_card(GROWTH)
    game.solved("famine", seat=1)
    game.solved("aging")
    game.state.actions = 1
    seen = view(game.state, 0)
    advice = advise(seen)
    hint = hint_text(seen, (*NAMES, "Cy", "Di"), advice)
    assert hint.goal.startswith("Bo's next card ends the game, and Hidden Spheres will decide it")
    assert (hint.goal.endswith("let it come."), hint.move) == (True, "End the turn.")


def ending_at_hand(leader):
    game = Game(splay="YYG", board="9/0/0")
    game.me.hidden_sphere = FIRST
    game.found("bioethics", "regulation", seat=leader)
    game.state.actions = 1
    return game, game.idea(kind="tipping-point", row=1, impacts=(GameEnd(),))


def test_a_leader_is_told_how_to_end_the_game_and_one_who_trails_is_not():
    game, card = ending_at_hand(leader=0)
    advice, hint = hinted(game)
    assert hint.goal.startswith(f"End the game while you lead, with Card {card}: you would score 6, and your best")
    assert {step.kind for step in advice.plan.steps} == {"syndicate", "maker", "commercialize"}
    assert "End the game" not in hinted(ending_at_hand(leader=1)[0])[1].goal


def test_at_the_finish_the_problem_that_scores_most_is_taken():
    game = Game(splay="YYG", board="9/0/0")
    game.me.hidden_sphere = FIRST
    game.found("bioethics", "power-grid")
    game.idea(kind="tipping-point", held=[0], impacts=(AnyProblem(), GameEnd()))
    game.employ("regulation")
    advice, hint = hinted(game)
    assert "you score 9" in hint.why
    for move in advice.moves:
        engine.play(game.state, move)
    assert game.result.points[0] == 9


def test_the_colour_that_keeps_the_lead_replaces_one_that_gives_points_away():
    game = Game(splay="OYG", board="9/0/0")
    game.found("education", "protectionism")
    card = game.idea(held=[0])
    game.employ("regulation")
    seen, work = view(game.state, 0), Commercialize(card, "regulation", "unemployment")
    assert with_best_prizes(seen, (work, Orient("gold"))) == (work, Orient("green"))


def test_a_hint_goes_on_through_its_action_one_choice_at_a_time():
    game = Game()
    game.give_patents("O")
    advice = Advice(tuple(map(parse_move, ("hire regulation", "sell orange"))), 0.5)
    assert hint_text(view(game.state, 0), NAMES, advice).move.endswith("it raises nothing, but its cube comes home.")
    game.play("hire regulation")
    hint = hint_text(view(game.state, 0), NAMES, remainder(advice, advice.moves[:1]))
    assert (hint.move, "its cube comes home" in hint.why) == ("Sell one orange patent.", True)
    assert remainder(advice, advice.moves) is None
    assert remainder(advice, (parse_move("fundraise"),)) is None


def test_a_syndication_tells_of_the_cubes_that_its_heat_takes():
    game = Game()
    card = game.idea(white=2)
    assert hint_for(game, f"syndicate {card}").move.endswith("Heat takes 2 more cubes.")


def test_a_black_square_is_covered_in_the_face_of_an_exchange_that_a_truce_holds_back():
    game = Game(solo="easy", team=True, board="9/0/0")
    game.found("bioethics")
    game.exoglobal_card(NuclearExchange(FIRST))
    card = game.idea(black=1, impacts=(problem("aging"),))
    game.play("syndicate", card)
    hint = hinted(game)[1]
    assert hint.move.startswith("Cover") and "nuclear exchange" in hint.why


def test_an_import_that_keeps_an_idea_from_a_rival_says_so():
    game = Game()
    card = game.idea(impacts=(company(FIRST),))
    game.employ("regulation", seat=1)
    why = hint_text(view(game.state, 0), NAMES, Advice((Import(card, CLOUD, 0),), 0.5)).why
    assert why.startswith(f"Bo threatens to syndicate and commercialize Card {card}. This leaves Bo no maker")


def test_a_disruption_that_takes_a_partners_patent_says_so():
    game = Game(splay="YYG", board="9/0/0", solo="hard", team=True, players=2)
    game.give_patents("Y", seat=1)
    card = game.idea("YG", held=[0], impacts=(problem("aging"), DISRUPTION))
    game.employ("regulation")
    moves = Advice(tuple(map(parse_move, (f"commercialize {card} {WORK}", "orient gold"))), 0.5)
    assert "Its disruption also costs Bo patents." in hint_text(view(game.state, 0), (*NAMES, "C", "D"), moves).why
    game.play(f"commercialize {card} {WORK}")
    why = hint_text(view(game.state, 0), (*NAMES, "C", "D"), Advice((Orient("gold"),), 0.5)).why
    assert ". Its disruption also costs Bo patents." in why


def test_each_thinker_is_hired_for_the_research_in_its_own_column():
    game = Game(splay="YYG", board="20/0/0")
    first, cloud = game.idea("OO"), game.idea("BB", sphere=CLOUD)
    card = game.idea("OB", row=1, impacts=(problem("aging"),))
    seen = view(game.state, 0)
    plan = pin(seen, 0, card)
    hires = [moves for moves in plan.route if moves[0].verb == "hire"][:2]
    named = {}
    for hire in hires:
        way = by_way_of(seen, card, replayed(seen, 0, plan.route), hire)
        advice = Advice(hire, 0.5, plan=led_by(revised(seen, plan, way), way), role="step")
        named[seen.pack.space[hire[0].space].sphere] = hint_text(seen, NAMES, advice).why
    assert f"research Card {first} " in named[FIRST] and f"research Card {cloud} " in named[CLOUD]


def test_a_fundraiser_says_what_it_raises():
    assert hint_for(Game(board="1/2/1"), "fundraise").why == "You can then raise 8 instead of 4."


def test_only_a_patent_of_the_goals_colours_is_said_to_make_it_viable():
    game = Game(splay="YY")
    game.idea("OG")
    goal = game.idea("BG", row=1, impacts=(company(FIRST),))
    game.give_patents("B")
    game.employ("regulation")
    plan = pin(view(game.state, 0), 0, goal)
    game.play(RESEARCH).play("pay")
    moves = tuple(map(parse_move, ("patent orange", "patent green")))
    whys = [hint_text(view(game.state, 0), NAMES, Advice(order, 0.5, plan=plan)).why for order in (moves, moves[::-1])]
    assert whys[0].startswith(f"This one is extra; the green patent for Card {goal} comes next")
    assert whys[1].startswith(f"It gets you the colours of Card {goal}")


def test_a_disruption_is_explained_by_what_it_will_really_take():
    game = Game(splay="YY", solo="easy")
    game.give_patents("B")
    game.exoglobal_card(DISRUPTION, colours="BY")
    game.play("end")
    seen = view(game.state, 0)
    blue, gold = (hint_text(seen, ("Ada",) * 4, Advice((Orient(one),), 0.5)).why for one in ("blue", "gold"))
    assert blue.startswith("No Splay card shows blue") and "comes home to your wealth" in blue
    assert gold.startswith("A disruption discards") and "You lose no patent" in gold


def test_the_losses_of_an_ending_are_counted_in_its_hint_and_owned_up_to_in_its_goal():
    game = Game(splay="YG", board="12/0/0")
    game.splay("YY", (None, None), black=2)
    game.me.hidden_sphere = FIRST
    game.found("bioethics", "regulation")
    game.give_patents("YY")
    game.employ("regulation")
    card = game.idea("YY", held=[0], kind="tipping-point", impacts=(NuclearExchange(FIRST), GameEnd()))
    seen = view(game.state, 0)
    plan = pin(seen, 0, card)
    assert "costs you 2 companies or problems" in hint_text(seen, NAMES, Advice(plan.route[0], 0.5)).why
    assert plan_text(seen, NAMES, plan).goal.endswith("That counts the losses that it brings.")


def test_a_sum_that_needs_more_cubes_taken_back_says_so():
    game = Game(board="0/2/0")
    game.employ("regulation", "privacy")
    game.play("fundraise")
    first, second = "divest-employee regulation", "divest-employee privacy"
    assert "With the cubes that come next" in hint_for(game, first, second).why
    assert "You can then raise 6." in hint_for(game, first, "done").why


@pytest.mark.parametrize("verb", ["syndicate", "hire"])
def test_a_cube_that_the_turns_fundraiser_takes_back_is_not_said_to_be_for_later(verb):
    game = Game(splay="GYG", board="0/0/8")
    card = game.idea(impacts=(company(FIRST),))
    out, home = f"syndicate {card}", f"divest-syndication {card}"
    if verb == "hire":
        out, home = "hire regulation", "divest-employee regulation"
    advice = Advice((parse_move(out),), 0.5, later=tuple(map(parse_move, ("fundraise", home, "done"))))
    trip, stay = (hint_text(view(game.state, 0), NAMES, one) for one in (advice, advice._replace(later=())))
    assert trip.goal == "Get a cube out of debt." and "later" not in trip.why
    assert trip.why.startswith("It takes a cube out of debt") and stay.why.startswith("It takes a cube out of debt")
    assert "later" in stay.goal


def test_an_idea_for_later_is_said_to_offer_what_it_has():
    game = Game(board="12/0/0")
    firm, cure = game.idea(impacts=(company(FIRST),)), game.idea(row=1, impacts=(problem("aging"),))
    assert hint_for(game, f"syndicate {firm}").why == f"Card {firm} offers a company, for later."
    assert hint_for(game, f"syndicate {cure}").why == f"Card {cure} can solve a problem, later on."


def test_a_cube_that_the_plans_own_fundraiser_takes_back_is_said_to_be_spare():
    game = Game(splay="YYG", board="0/2/0")
    spare = game.idea("BO", held=[0])
    goal = game.idea("YG", row=1, held=[0], impacts=(company(FIRST),))
    moves = tuple(map(parse_move, ("fundraise", f"divest-syndication {spare}", "done")))
    plan = pin(view(game.state, 0), 0, goal)._replace(route=(moves,))
    game.play("fundraise")
    planned, other = (hint_text(view(game.state, 0), NAMES, Advice(moves[1:], 0.5, plan=one)) for one in (plan, None))
    assert planned.why.startswith("Your plan can now do without") and other.why.startswith("That cube does more")


def test_a_colour_is_said_to_keep_a_sphere_dominant_only_if_the_other_would_not():
    whys = []
    for splay in ("GBB", "BBG"):
        game = Game(splay=splay, board="12/0/0")
        game.found("privacy")
        game.think_tank("YB")
        card = game.idea("YB", held=[0], impacts=(GROWTH,))
        game.employ("regulation")
        game.play(f"commercialize {card} {WORK}")
        whys.append(hint_for(game, "orient blue").why)
    assert ["Cloud dominant" in why or "no sphere would be" in why for why in whys] == [False, True]


def test_a_research_that_sends_a_partners_cube_home_says_so():
    game = Game(board="9/0/0", solo="hard", team=True, players=2)
    game.idea(held=[1])
    game.employ("regulation")
    why = hint_text(view(game.state, 0), (*NAMES, "C", "D"), Advice((parse_move(RESEARCH),), 0.5)).why
    assert "It sends Bo's cube on that idea home." in why


def test_a_sale_that_the_rules_make_unasked_is_not_asked_of_the_player():
    game = Game(splay="BBB", board="0/0/6")
    game.give_patents("B")
    assert hint_for(game, "hire regulation").move.endswith("Paying uses up one blue patent.")
    game.me.capital = 2
    assert "Sell one blue patent as you pay" in hint_for(game, "hire regulation", "sell blue").move


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_win_is_put_down_to_the_exoglobals_card_only_if_that_lies_face_up(level):
    game = Game(solo=level, board="6/0/0")
    game.me.hidden_sphere = FIRST
    game.idea(held=[1], kind="tipping-point", colours="YY", impacts=(GameEnd(),))
    game.players[1].pool = 15  # so that it is the one to act
    for _ in range(3):
        game.exoglobal_card(GROWTH)
    game.solved("aging")
    advice = Advice((parse_move("hire regulation"),), 1.0, ending="tipping-point", wins=True)
    why = hint_text(view(game.state, 0), (*NAMES, "Cy", "Di"), advice).why
    assert why.startswith("When you end your turn") == (level == "easy")


def test_the_company_that_an_exoglobal_closes_in_a_recession_is_not_called_the_seats_loss():
    game = Game(solo="easy")
    game.found("privacy", "bandwidth", seat=1)
    game.launch(Recession())
    while not game.legal("lose-company"):
        game.play(game.legal()[0])
    hint = hint_text(view(game.state, 0), NAMES * 2, advise(view(game.state, 0)))
    assert hint.why.startswith("The Exoglobal must give one up, and you choose which.")


def test_a_choice_for_an_exoglobal_gives_no_points_away():
    game = Game(splay="GYYB", solo="easy")
    game.found("regulation")
    game.draw(Disruption(), colours="YG")
    seen = view(game.state, 0)
    moves = with_best_prizes(seen, (Orient("gold"), Disrupt(seen.splay[1].card.number)))
    assert moves[0] == Orient("green")
    assert "best placed at a tipping point" in hint_text(seen, NAMES * 2, Advice(moves, 0.5)).why


@pytest.mark.parametrize(("board", "is_from_debt"), [("0/1/9", False), ("0/0/9", True)])
def test_a_patent_is_said_to_lessen_debt_only_if_its_own_cube_does(board, is_from_debt):
    game = Game(board="4/4/0")
    game.idea("BO")
    game.employ("regulation")
    game.play(RESEARCH)
    game.fund(board)
    why = hint_for(game, "patent blue", "patent orange").why
    game.play("patent blue")
    assert ("out of debt" in why) == (game.me.debt < 9) == is_from_debt


def test_a_fundraiser_whose_figures_look_like_enough_names_the_patents_that_the_plan_keeps():
    game = Game(splay="BOB", board="0/1/2")
    game.give_patents("BB")
    card = game.idea("BB", held=[0], impacts=(problem("aging"),))
    game.employ("regulation")
    seen = view(game.state, 0)
    plan = pin(seen, 0, card)
    assert plan.route[0][0].verb == "fundraise" and sum(plan.prices) <= funds(seen, 0)
    why = hint_text(seen, NAMES, Advice(plan.route[0], 0.5, plan=plan, role="money")).why
    assert why.startswith(f"Part of what you can raise is patents, which the plan keeps for Card {card}.")


@pytest.mark.parametrize("count", [2, 3])
def test_a_fourth_company_is_said_to_leave_one_to_win(count):
    game = Game(splay="YYG", board="12/0/0")
    game.found(*("privacy", "bandwidth", "censorship")[:count])
    card = game.idea(held=[0], impacts=(company(FIRST),))
    game.employ("regulation")
    why = hinted(game, pin(view(game.state, 0), 0, card))[1].why
    assert "You start a company" in why and ("One more company then wins" in why) == (count == 3)


def test_an_import_says_whose_maker_it_goes_to():
    game = Game(splay="YYG", board="12/0/0")
    card = game.idea(sphere="cloud", held=[0], impacts=(problem("aging"),))
    game.found("regulation")
    game.employ("regulation", seat=1)
    seen = view(game.state, 0)
    advice = Advice((parse_move(f"import {card} first-world 0"),), 0.5, plan=pin(seen, 0, card), role="step")
    assert "who is in your company, and so works for you too" in hint_text(seen, NAMES, advice).why


def test_a_fundraiser_whose_figures_look_like_enough_names_the_cubes_that_the_steps_take():
    game = Game(splay="YYG", board="0/7/1")
    card = game.idea(white=2, impacts=(problem("aging"),))
    advice, hint = hinted(game, pin(view(game.state, 0), 0, card))
    assert advice.role == "money" and sum(advice.plan.prices) <= funds(game.state, 0)
    assert hint.why.startswith("Besides their prices, the steps take cubes off your board")
