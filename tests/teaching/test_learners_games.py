"""Moments of learners' games, at which advice is easily pointless or at odds with itself."""

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.tactics.forecast import ideas_forestalled
from ptx_desktop.analysis.tactics.positions import card_of
from ptx_desktop.analysis.tactics.turns import threats
from ptx_desktop.analysis.worth import standing
from ptx_desktop.bots.judgement import WORK, best_action
from ptx_desktop.match.hinted import note_hint
from ptx_desktop.match.match import Match
from ptx_desktop.rules.actions.hire import Hire
from ptx_desktop.rules.notation import parse_move
from ptx_desktop.rules.state import Options
from ptx_desktop.rules.view import view
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.teaching.first_game import first_game
from ptx_desktop.teaching.hint_words import hint_text
from ptx_desktop.teaching.hints import Advice, advise
from ptx_desktop.teaching.plan_words import plan_text
from ptx_desktop.teaching.plans import follow, pin
from ptx_desktop.teaching.review.grades import action_at, grade_of

FIFTH_ROUND = (
    "hide developing-world, hide space, hire education, pay, research developing-world education womens-health, pay, "
    "think-tank, end, syndicate 48, sell gold, fundraise, done, end, fundraise, done, syndicate 53, pay, end, "
    "hire labor-costs, commercialize 48 labor-costs regulation, cover 36, orient gold, end, "
    "commercialize 53 womens-health unemployment, pay, company protectionism, orient green, hire protectionism, "
    "syndicate 47, cover 47, surge 18, end, syndicate 14, done, commercialize 14 regulation unemployment, sell gold, "
    "cover 42, company womens-health, orient gold, end, commercialize 47 protectionism bad-roads, sell green, pay, "
    "choose 1, orient green, rehire protectionism, research developing-world protectionism aid-agency, pay, "
    "think-tank, end, fundraise, divest-employee first-world, done, fundraise, divest-patent gold, "
    "hire womens-health, end, hire regulation"
)
EIGHTH_ROUND = (
    f"{FIFTH_ROUND}, hire protectionism, import 24 first-world 0, end, syndicate 36, "
    "commercialize 36 womens-health unemployment, orient gold, rehire womens-health, pay, end, "
    "commercialize 18 bad-roads unemployment, sell green, pay, orient green, fundraise, "
    "divest-employee developing-world, divest-employee aid-agency, done, end, hire power-grid, fundraise, done, end, "
    "syndicate 24, commercialize 24 regulation unemployment, sell green, pay, choose 1, company regulation, "
    "orient green, rehire regulation, end, research developing-world womens-health unemployment, sell gold, "
    "patent orange, patent green, syndicate 39, pay, rehire womens-health, end, "
    "research first-world regulation unemployment, pay, patent blue, patent gold"
)
RESEARCH = "research developing-world protectionism aid-agency, sell green, pay"
NINTH_ROUND = (
    f"{EIGHTH_ROUND}, {RESEARCH}, patent gold, end, syndicate 56, commercialize 56 womens-health unemployment, "
    "calm 24 white blue, orient green, end"
)
TEAMS_THIRD_ROUND = (
    "hide developing-world, hide developing-world, hire protectionism, pay, fundraise, done, end, fundraise, done, "
    "hire bioethics, pay, end, hire open-source, pay, research cloud open-source unemployment, pay, think-tank, end, "
    "fundraise, done, hire education, pay, end, syndicate 47, done, done, fundraise, divest-employee cloud, divest-"
    "patent blue, done, end"
)

BEFORE_A_SURGE = (
    "hide first-world, hide developing-world, hire education, pay, research developing-world education womens-health, "
    "pay, think-tank, end, hire protectionism, pay, research developing-world protectionism aid-agency, pay, "
    "think-tank, end, syndicate 17, pay, commercialize 17 womens-health unemployment, pay, company launch-costs, "
    "orient gold, end, syndicate 97, done, surge 96, hire port-authority, pay, end, fundraise, divest-employee "
    "developing-world, done, hire launch-costs, pay, hire universities, sell blue, end, fundraise, done, "
    "commercialize 97 port-authority womens-health, pay, choose 1, end, fundraise, done, fundraise, done, end, "
    "syndicate 20, surge 23, fundraise, divest-syndication 20, divest-employee aid-agency, divest-syndication 96, "
    "done, hire labor-costs, pay, end, research first-world universities regulation, think-tank, import 25 space 0, "
    "end, commercialize 23 labor-costs power-grid, pay, choose 2, syndicate 57, surge 56, surge 13, end, "
    "lose-employee womens-health"
)
BEFORE_A_COSTLY_IDEA = (
    f"{BEFORE_A_SURGE}, "
    "syndicate 25, surge 31, fundraise, divest-syndication 31, divest-employee regulation, done, end, company "
    "labor-costs, commercialize 13 power-grid unemployment, company radiation, orient gold, placate 56 white, end"
)
BEFORE_A_RIVALS_FIFTH = (
    f"{BEFORE_A_COSTLY_IDEA}, "
    "fundraise, done, hire launch-costs, commercialize 25 launch-costs debris, orient gold, disrupt 43, company "
    "space-law, end, hire propellant, research space propellant space-law, patent gold, patent orange, end, syndicate "
    "31, surge 29, cover 29, surge 39, surge 76, done, end, end, company bandwidth, end, end, end, end, end, end"
)
AT_A_DISRUPTION = (
    "hide cloud, hide developing-world, hire education, pay, research developing-world education womens-health, pay, "
    "patent gold, patent orange, end, hire education, pay, research developing-world education aid-agency, pay, "
    "patent gold, patent gold, end, syndicate 33, pay, done, commercialize 33 womens-health unemployment, pay"
)
BEFORE_A_FALL = (
    "hide space, hide first-world, hire universities, pay, research first-world universities regulation, pay, "
    "think-tank, end, hire bioethics, pay, hire protectionism, pay, end, syndicate 17, pay, commercialize 17 "
    "regulation unemployment, pay, company launch-costs, orient orange, end, research first-world bioethics "
    "public-labs, pay, patent blue, patent green, fundraise, divest-employee public-labs, done, end, fundraise, "
    "divest-employee first-world, done, hire launch-costs, pay, hire regulation, sell orange, pay, end, syndicate "
    "100, pay, done, commercialize 100 protectionism bad-roads, company propellant, orient blue, end, fundraise, "
    "done, fundraise, done, end, fundraise, divest-employee bad-roads, done"
)
BEFORE_A_LAST_HIRE = (
    f"{BEFORE_A_FALL}, "
    "fundraise, done, end, company data-privacy, research first-world regulation unemployment, patent orange, patent "
    "gold, syndicate 51, sell blue, pay, done, end, hire propellant, pay, syndicate 93"
)
AT_A_FREE_PROBLEM = (
    f"{BEFORE_A_LAST_HIRE}, "
    "hire bioethics, end, commercialize 51 launch-costs debris, choose 2, orient orange, import 74 space 0, end, "
    "syndicate 1, done, fundraise, divest-syndication 1, divest-employee propellant, done, end, syndicate 74, "
    "commercialize 74 debris unemployment, company labor-costs, calm 51 white blue, orient orange, end, orient gold, "
    "research first-world bioethics regulation, pay, patent gold, patent orange, hire propellant, sell green, sell "
    "gold, pay, research space propellant radiation, end, rehire labor-costs, syndicate 61, commercialize 61 "
    "labor-costs power-grid"
)
BEFORE_A_RISKY_CARD = (
    "hide first-world, hide cloud, hire bioethics, pay, fundraise, done, end, hire education, pay, research "
    "developing-world education womens-health, pay, patent green, patent gold, end, research first-world bioethics "
    "regulation, pay, patent blue, patent orange, syndicate 86, pay, end, fundraise, done, hire bioethics, pay, end, "
    "commercialize 86 regulation unemployment, pay, choose 1, orient orange, rehire labor-costs, pay, end, research "
    "first-world bioethics regulation, pay, patent blue, patent gold, syndicate 73, sell gold, pay, end, syndicate "
    "63, pay, commercialize 63 labor-costs power-grid, sell orange, pay, company propellant, orient orange, end, "
    "company labor-costs, commercialize 73 womens-health unemployment, sell gold, pay, company bandwidth, orient "
    "green, fundraise, divest-employee regulation, divest-employee developing-world, done, end, import 95 first-world "
    "0, syndicate 95, end, fundraise, done, fundraise, done, end, company censorship, hire education, sell orange, "
    "pay, research developing-world education womens-health, sell orange, pay, patent green, patent blue, end, "
    "company launch-costs, hire radiation, pay, fundraise, done, end, fundraise, divest-employee womens-health, done, "
    "import 57 first-world 0, end, syndicate 76, pay, commercialize 76 radiation unemployment, company radiation, "
    "orient orange, end, hire power-grid, sell blue, pay, syndicate 57, end, fundraise, done, hire radiation, pay, "
    "research space radiation unemployment, pay, end, commercialize 57 power-grid unemployment, company data-privacy, "
    "orient blue"
)
BEFORE_A_DOOMED_GOAL = (
    "hide developing-world, hide first-world, hire bioethics, sell blue, research first-world bioethics regulation, "
    "think-tank, end, hire education, pay, research developing-world education womens-health, pay, patent gold, "
    "patent blue, end, syndicate 50, done, commercialize 50 regulation unemployment, company womens-health, orient "
    "blue, end, syndicate 9, pay, done, commercialize 9 womens-health unemployment, pay, company labor-costs, orient "
    "orange, end, fundraise, divest-employee first-world, done, fundraise, done, end, hire labor-costs, sell blue, "
    "pay, fundraise, divest-employee developing-world, done, syndicate 84, pay, surge 106, done, end"
)
BEFORE_A_PARTNERS_GOAL = (
    f"{BEFORE_A_DOOMED_GOAL}, fundraise, done, hire regulation, pay, end, commercialize 106 labor-costs power-grid, "
    "pay, solve earthbound, orient orange, syndicate 98, done, end, company bioethics"
)
BEFORE_AN_EXCHANGE = (
    f"{BEFORE_A_PARTNERS_GOAL}, syndicate 98, done, commercialize 98 regulation unemployment, orient orange, end, "
    "hire labor-costs, pay, commercialize 84 labor-costs regulation, use-splay, pay, solve earthbound, research "
    "first-world regulation unemployment, pay, patent gold, patent blue, end, syndicate 7, done, hire womens-health, "
    "sell blue, pay, research developing-world womens-health unemployment, patent orange, patent gold"
)
BEFORE_A_DOOMED_CLAIM = (
    f"{BEFORE_AN_EXCHANGE}, end, hire protectionism, sell blue, pay, research developing-world protectionism "
    "aid-agency, pay, patent blue, patent green, end, hire womens-health, sell blue, pay, research developing-world "
    "womens-health unemployment, patent blue, patent orange, hire bioethics, sell blue, pay, end, research "
    "developing-world aid-agency unemployment, sell blue, pay, think-tank"
)
WITH_ONLY_HEAT_TO_SPARE = (
    "hide developing-world, hide developing-world, hire launch-costs, pay, research space launch-costs radiation, "
    "pay, think-tank, end, hire protectionism, pay, research developing-world protectionism aid-agency, pay, patent "
    "blue, patent green, end, fundraise, divest-employee radiation, done, hire protectionism, pay, end, syndicate 82, "
    "hire labor-costs, pay, end, syndicate 38, done, commercialize 38 protectionism bad-roads, orient gold, choose 1, "
    "lose-employee aid-agency, end"
)
BEFORE_A_SPARE_SURGE = (
    "hide developing-world, hide developing-world, hire bioethics, pay, research first-world bioethics regulation, "
    "pay, think-tank, end, hire education, pay, research developing-world education womens-health, pay, patent "
    "orange, done, end, syndicate 46, commercialize 46 regulation unemployment, pay, cover 106, orient blue, end"
)
TEAM = ("Ada", "Bo", "Pink", "Red")


def moves_of(text):
    return tuple(map(parse_move, text.split(", ")))


def played(text, match=None):
    match = match or first_game()
    for move in moves_of(text):
        match.play(move)
    return match


def test_a_free_hire_with_no_work_to_do_is_not_hinted():
    seen = view(played(FIFTH_ROUND).state, 0)
    assert best_action(seen).moves == (Hire("protectionism"),)  # both of its arrows are blocked
    assert advise(seen).moves[0] == best_action(seen).later[0]


def test_in_an_action_begun_as_hinted_the_review_faults_only_a_later_choice():
    def better_start(is_hinted):
        match = played(EIGHTH_ROUND)
        cursor, seen = match.cursor, view(match.state, 0)
        if is_hinted:
            note_hint(match, moves_of(f"{RESEARCH}, think-tank"))
        return grade_of(action_at(played(f"{RESEARCH}, patent gold", match), cursor, seen)).best.moves[0]

    assert better_start(is_hinted=True) == moves_of(RESEARCH)[0] != better_start(is_hinted=False)


def test_a_win_on_the_tie_break_says_so_and_has_no_spare_action():
    match, texts = played(NINTH_ROUND), []
    while not match.state.result:
        seen = view(match.state, 0)
        advice = advise(seen)
        texts.append(hint_text(seen, ("Ada", "Bo"), advice))
        for move in advice.moves:
            match.play(move)
    assert (match.state.result.winners, match.state.result.tie_break) == ((0,), "wealth")
    assert all("wins the tie" in text.goal for text in texts)
    _syndication, hire, turn = texts
    assert "for the tie-break" in hire.why
    assert "You win a tie" in turn.why


def test_no_hint_researches_a_partners_goal_though_champion_would():
    state = played(TEAMS_THIRD_ROUND, Match.new(bundled_pack(), Options(2, "hard", team=True), 838937520)).state
    seen, partners = view(state, 1), pin(view(state, 0), 0, 47)
    assert card_of(seen, best_action(seen).moves[0]) == partners.card
    advice = advise(seen, None, partners)
    assert card_of(seen, advice.moves[0]) != partners.card
    assert partners.card not in advice.plan.cards


def team_after(text, solo="hard", seed=544703153):
    return played(text, Match.new(bundled_pack(), Options(2, solo, team=True), seed))


def test_an_idea_that_costs_points_is_the_goal_from_the_first_action_of_the_turn_that_plays_it():
    match, hints = team_after(BEFORE_A_COSTLY_IDEA), []
    plan = pin(view(match.state, 0), 0, 25)._replace(pinned=False, status="costly")
    while match.state.slot_of(25) is not None:
        seen = view(match.state, 0)
        advice = advise(seen, plan)
        hints.append(hint_text(seen, TEAM, advice))
        for move in advice.moves:
            match.play(move)
        plan = follow(view(match.state, 0), advice.plan)
    assert len(hints) == 3
    assert all("Sangrecytes: it costs 2 points, but your best rival loses more." in hint.goal for hint in hints)
    assert "falls from 5 to 3, but your best rival's falls further." in hints[-1].why


def test_a_surge_that_the_turn_takes_back_says_what_it_is_for():
    seen = view(team_after(BEFORE_A_SURGE).state, 0)
    advice = advise(seen, pin(seen, 0, 25))
    assert advice.moves == moves_of("syndicate 25, surge 31")
    assert "out of debt, for a fundraiser to bring home" in hint_text(seen, TEAM, advice).why


def test_the_plan_warns_of_a_singularity_that_a_rival_would_win_though_no_card_is_known_to_bring_it():
    calm, tense = (view(team_after(text).state, 0) for text in (BEFORE_A_SURGE, BEFORE_A_RIVALS_FIFTH))
    assert not plan_text(calm, TEAM, pin(calm, 0, 25)).warning
    warning = "Beware: one more green card makes a singularity, which Pink would now win."
    assert plan_text(tense, TEAM, pin(tense, 0, 96)).warning == warning
    assert hint_text(tense, TEAM, advise(tense)).warning == warning


def test_of_two_colours_that_score_alike_the_one_that_spares_a_partners_patents_is_disrupted():
    seen = view(team_after(AT_A_DISRUPTION, seed=851807427).state, 0)
    advice = advise(seen)
    assert advice.moves[:1] == moves_of("orient blue")
    assert "Disrupting gold would cost your team patents." in hint_text(seen, TEAM, advice).why
    gold = advice._replace(moves=(*moves_of("orient gold"), *advice.moves[1:]))
    assert "also costs Bo patents" in hint_text(seen, TEAM, gold).why


def test_a_free_problem_is_taken_though_it_scores_nothing_yet():
    seen = view(team_after(AT_A_FREE_PROBLEM, "easy", 911536371).state, 0)
    assert advise(seen).moves[:1] == moves_of("choose 2")


def test_no_reason_counts_on_researching_an_idea_that_easys_card_takes_first():
    seen = view(team_after(BEFORE_A_LAST_HIRE, "easy", 911536371).state, 1)
    advice = advise(seen, pin(seen, 1, 61))
    assert isinstance(advice.moves[0], Hire) and 93 in advice.plan.cards & ideas_forestalled(seen)
    assert seen.pack.card[93].name not in hint_text(seen, TEAM, advice).why


def test_the_plan_warns_of_a_regime_on_easys_card_that_costs_points():
    match = team_after(BEFORE_A_FALL, "easy", 911536371)
    seen = view(match.state, 1)
    assert "brings a regime that costs you points" in plan_text(seen, TEAM, pin(seen, 1, 86)).warning
    assert standing(played("fundraise, done, end, company data-privacy", match).state, 1) < standing(seen, 1)


def test_a_reviews_chance_is_no_more_than_that_of_outliving_the_next_card():
    match = team_after(BEFORE_A_RISKY_CARD, seed=255660982)
    cursor, seen = match.cursor, view(match.state, 0)
    grade = grade_of(action_at(played("fundraise, done", match), cursor, seen))
    risk = sum(threat.chance for threat in threats(view(match.state, 0), 0, Budget(WORK)).found)
    assert round(risk, 2) == 0.29 and grade.chance <= 1 - risk


def test_a_hint_that_raises_the_risk_of_the_next_card_says_so_and_counts_it():
    seen = view(team_after(BEFORE_A_RISKY_CARD.rpartition(", commercialize")[0], seed=255660982).state, 0)
    advice = advise(seen, pin(seen, 0, 57))
    warning = "A gamble: after this move, about 29% that you lose to the next Exoglobal card."
    assert hint_text(seen, TEAM, advice).warning == plan_text(seen, TEAM, advice.plan).warning == warning
    assert advice.chance <= 1 - advice.risk
    assert not advise(view(team_after(BEFORE_A_RISKY_CARD, seed=255660982).state, 0)).risk  # it is raised no further


def test_a_pinned_goal_that_easys_card_takes_first_is_warned_of_and_gets_no_step():
    seen = view(team_after(BEFORE_A_DOOMED_GOAL, "easy", 7948930).state, 0)
    advice = advise(seen, pin(seen, 0, 14))
    warning = "The Exoglobals' next card takes Sewer Sentinels before you can. Choose another goal."
    assert plan_text(seen, TEAM, advice.plan).warning == hint_text(seen, TEAM, advice).warning == warning
    assert advice.role == "other" and "Sewer Sentinels" not in hint_text(seen, TEAM, advice).why


def test_a_turn_that_placates_to_pay_for_an_idea_has_that_idea_as_its_goal():
    seen = view(team_after(WITH_ONLY_HEAT_TO_SPARE, seed=101).state, 1)
    words = plan_text(seen, TEAM, advise(seen).plan)
    lines = ["First: Placate white heat on Robot Scientists.", "Commercialize Robot Scientists."]
    assert [step.text for step in words.steps] == lines


def test_no_reason_names_an_ability_that_the_next_hint_gives_up():
    match = team_after(BEFORE_A_SPARE_SURGE, seed=119)
    seen = view(match.state, 1)
    advice = advise(seen, pin(seen, 1, 84))
    assert advice.moves == moves_of("syndicate 84, pay, surge 48")
    later = view(played("syndicate 84, pay, surge 48", match).state, 1)
    assert parse_move("divest-syndication 48") in advise(later, advice.plan).moves
    assert "ability" not in hint_text(seen, TEAM, advice).why


def test_a_fault_found_in_anothers_turn_is_looked_for_again_in_the_seats_own():
    match = team_after(BEFORE_A_SPARE_SURGE.rpartition(", ")[0], seed=119)
    dropped = pin(view(match.state, 1), 1, 84)._replace(pinned=False, status="costly")
    assert follow(view(match.state, 1), dropped).status == "costly"
    seen = view(played("end", match).state, 1)
    plan = advise(seen, dropped).plan
    assert (plan.card, plan.status) == (84, "open") and plan.points > 0
    assert "cost you points" not in plan_text(seen, TEAM, plan).change


def test_a_turn_that_finishes_a_partners_goal_says_so_from_its_first_action():
    match = team_after(BEFORE_A_PARTNERS_GOAL, "easy", 7948930)
    plan, partners = None, pin(view(match.state, 1), 1, 98)
    for verb in ("syndicate", "commercialize"):
        advice = advise(view(match.state, 0), plan, partners)
        plan = advice.plan
        assert (advice.moves[0].verb, advice.role, plan.card, plan.change) == (verb, "step", 98, None)
        for move in advice.moves:
            match.play(move)


def test_an_exchange_on_easys_card_is_warned_of_and_its_loss_is_not_put_down_to_the_regime():
    match = team_after(BEFORE_AN_EXCHANGE, "easy", 7948930)
    seen = view(match.state, 0)
    plan = pin(seen, 0, seen.lowest("first-world").card.number)
    assert "may cost Ada and Bo companies or problems" in plan_text(seen, TEAM, plan).warning
    seen = view(played("end", match).state, 0)
    assert plan_text(seen, TEAM, follow(seen, plan)).change.startswith("A loss and the new regime have cut")


def test_an_idea_that_easys_card_takes_is_not_said_to_be_for_later():
    seen = view(team_after(BEFORE_A_DOOMED_CLAIM, "easy", 7948930).state, 1)
    seen.players[1].capital += 5  # so that the hint has no debt to speak of
    hint = hint_text(seen, TEAM, Advice(moves_of("syndicate 71, pay"), 0.5))
    assert 71 in ideas_forestalled(seen)
    assert "later" not in hint.goal + hint.why and "next card takes Stratospheric Veil" in hint.why
