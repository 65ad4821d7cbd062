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
from ptx_desktop.teaching.plans import follow, goal_of, pin
from ptx_desktop.teaching.review.grades import action_at, grade_of
from tests.teaching import learners_games as games

TEAM = ("Ada", "Bo", "Pink", "Red")


def moves_of(text):
    return tuple(map(parse_move, text.split(", ")))


def played(text, match=None):
    match = match or first_game()
    for move in moves_of(text):
        match.play(move)
    return match


def test_a_free_hire_with_no_work_to_do_is_not_hinted():
    seen = view(played(games.FIFTH_ROUND).state, 0)
    assert best_action(seen).moves == (Hire("protectionism"),)  # both of its arrows are blocked
    assert advise(seen).moves[0] == best_action(seen).later[0]


def test_in_an_action_begun_as_hinted_the_review_faults_only_a_later_choice():
    def better_start(is_hinted):
        match = played(games.EIGHTH_ROUND)
        cursor, seen = match.cursor, view(match.state, 0)
        if is_hinted:
            note_hint(match, moves_of(f"{games.RESEARCH}, think-tank"))
        return grade_of(action_at(played(f"{games.RESEARCH}, patent gold", match), cursor, seen)).best.moves[0]

    assert better_start(is_hinted=True) == moves_of(games.RESEARCH)[0] != better_start(is_hinted=False)


def test_a_win_on_the_tie_break_says_so_and_has_no_spare_action():
    match, texts = played(games.NINTH_ROUND), []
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
    state = played(games.TEAMS_THIRD_ROUND, Match.new(bundled_pack(), Options(2, "hard", team=True), 838937520)).state
    seen, partners = view(state, 1), pin(view(state, 0), 0, 47)
    assert card_of(seen, best_action(seen).moves[0]) == partners.card
    advice = advise(seen, None, partners)
    assert card_of(seen, advice.moves[0]) != partners.card
    assert partners.card not in advice.plan.cards


def team_after(text, solo="hard", seed=544703153):
    return played(text, Match.new(bundled_pack(), Options(2, solo, team=True), seed))


def test_an_idea_that_costs_points_is_the_goal_from_the_first_action_of_the_turn_that_plays_it():
    match, hints = team_after(games.BEFORE_A_COSTLY_IDEA), []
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
    seen = view(team_after(games.BEFORE_A_SURGE).state, 0)
    advice = advise(seen, pin(seen, 0, 25))
    assert advice.moves == moves_of("syndicate 25, surge 31")
    assert "out of debt, for a fundraiser to bring home" in hint_text(seen, TEAM, advice).why


def test_the_plan_warns_of_a_singularity_that_a_rival_would_win_though_no_card_is_known_to_bring_it():
    calm, tense = (view(team_after(text).state, 0) for text in (games.BEFORE_A_SURGE, games.BEFORE_A_RIVALS_FIFTH))
    assert not plan_text(calm, TEAM, pin(calm, 0, 25)).warning
    warning = "Beware: one more green card makes a singularity, which Pink would now win."
    assert plan_text(tense, TEAM, pin(tense, 0, 96)).warning == warning
    assert hint_text(tense, TEAM, advise(tense)).warning == warning


def test_of_two_colours_that_score_alike_the_one_that_spares_a_partners_patents_is_disrupted():
    seen = view(team_after(games.AT_A_DISRUPTION, seed=851807427).state, 0)
    advice = advise(seen)
    assert advice.moves[:1] == moves_of("orient blue")
    assert "Disrupting gold would cost your team patents." in hint_text(seen, TEAM, advice).why
    gold = advice._replace(moves=(*moves_of("orient gold"), *advice.moves[1:]))
    assert "also costs Bo patents" in hint_text(seen, TEAM, gold).why


def test_a_free_problem_is_taken_though_it_scores_nothing_yet():
    seen = view(team_after(games.AT_A_FREE_PROBLEM, "easy", 911536371).state, 0)
    assert advise(seen).moves[:1] == moves_of("choose 2")


def test_no_reason_counts_on_researching_an_idea_that_easys_card_takes_first():
    seen = view(team_after(games.BEFORE_A_LAST_HIRE, "easy", 911536371).state, 1)
    advice = advise(seen, pin(seen, 1, 61))
    assert isinstance(advice.moves[0], Hire) and 93 in advice.plan.cards & ideas_forestalled(seen)
    assert seen.pack.card[93].name not in hint_text(seen, TEAM, advice).why


def test_the_plan_warns_of_a_regime_on_easys_card_that_costs_points():
    match = team_after(games.BEFORE_A_FALL, "easy", 911536371)
    seen = view(match.state, 1)
    assert "brings a regime that costs you points" in plan_text(seen, TEAM, pin(seen, 1, 86)).warning
    assert standing(played("fundraise, done, end, company data-privacy", match).state, 1) < standing(seen, 1)


def test_a_reviews_chance_is_no_more_than_that_of_outliving_the_next_card():
    match = team_after(games.BEFORE_A_RISKY_CARD, seed=255660982)
    cursor, seen = match.cursor, view(match.state, 0)
    grade = grade_of(action_at(played("fundraise, done", match), cursor, seen))
    risk = sum(threat.chance for threat in threats(view(match.state, 0), 0, Budget(WORK)).found)
    assert round(risk, 2) == 0.29 and grade.chance <= 1 - risk


def test_a_hint_that_raises_the_risk_of_the_next_card_says_so_and_counts_it():
    seen = view(team_after(games.BEFORE_A_RISKY_CARD.rpartition(", commercialize")[0], seed=255660982).state, 0)
    advice = advise(seen, pin(seen, 0, 57))
    warning = "A gamble: after this move, about 29% that you lose to the next Exoglobal card."
    assert hint_text(seen, TEAM, advice).warning == plan_text(seen, TEAM, advice.plan).warning == warning
    assert advice.chance <= 1 - advice.risk
    assert not advise(
        view(team_after(games.BEFORE_A_RISKY_CARD, seed=255660982).state, 0)
    ).risk  # it is raised no further


def test_a_pinned_goal_that_easys_card_takes_first_is_warned_of_and_gets_no_step():
    seen = view(team_after(games.BEFORE_A_DOOMED_GOAL, "easy", 7948930).state, 0)
    advice = advise(seen, pin(seen, 0, 14))
    warning = "The Exoglobals' next card takes Sewer Sentinels before you can. Choose another goal."
    assert plan_text(seen, TEAM, advice.plan).warning == hint_text(seen, TEAM, advice).warning == warning
    assert advice.role == "other" and "Sewer Sentinels" not in hint_text(seen, TEAM, advice).why


def test_a_turn_that_placates_to_pay_for_an_idea_has_that_idea_as_its_goal():
    seen = view(team_after(games.WITH_ONLY_HEAT_TO_SPARE, seed=101).state, 1)
    words = plan_text(seen, TEAM, advise(seen).plan)
    lines = ["First: Placate white heat on Robot Scientists.", "Commercialize Robot Scientists."]
    assert [step.text for step in words.steps] == lines


def test_no_reason_names_an_ability_that_the_next_hint_gives_up():
    match = team_after(games.BEFORE_A_SPARE_SURGE, seed=119)
    seen = view(match.state, 1)
    advice = advise(seen, pin(seen, 1, 84))
    assert advice.moves == moves_of("syndicate 84, pay, surge 48")
    later = view(played("syndicate 84, pay, surge 48", match).state, 1)
    assert parse_move("divest-syndication 48") in advise(later, advice.plan).moves
    assert "ability" not in hint_text(seen, TEAM, advice).why


def test_a_fault_found_in_anothers_turn_is_looked_for_again_in_the_seats_own():
    match = team_after(games.BEFORE_A_SPARE_SURGE.rpartition(", ")[0], seed=119)
    dropped = pin(view(match.state, 1), 1, 84)._replace(pinned=False, status="costly")
    assert follow(view(match.state, 1), dropped).status == "costly"
    seen = view(played("end", match).state, 1)
    plan = advise(seen, dropped).plan
    assert (plan.card, plan.status) == (84, "open") and plan.points > 0
    assert "cost you points" not in plan_text(seen, TEAM, plan).change


def test_a_turn_that_finishes_a_partners_goal_says_so_from_its_first_action():
    match = team_after(games.BEFORE_A_PARTNERS_GOAL, "easy", 7948930)
    plan, partners = None, pin(view(match.state, 1), 1, 98)
    for verb in ("syndicate", "commercialize"):
        advice = advise(view(match.state, 0), plan, partners)
        plan = advice.plan
        assert (advice.moves[0].verb, advice.role, plan.card, plan.change) == (verb, "step", 98, None)
        for move in advice.moves:
            match.play(move)


def test_an_exchange_on_easys_card_is_warned_of_and_its_loss_is_not_put_down_to_the_regime():
    match = team_after(games.BEFORE_AN_EXCHANGE, "easy", 7948930)
    seen = view(match.state, 0)
    plan = pin(seen, 0, seen.lowest("first-world").card.number)
    assert "may cost Ada and Bo companies or problems" in plan_text(seen, TEAM, plan).warning
    seen = view(played("end", match).state, 0)
    assert plan_text(seen, TEAM, follow(seen, plan)).change.startswith("A loss and the new regime have cut")


def test_an_idea_that_easys_card_takes_is_not_said_to_be_for_later():
    seen = view(team_after(games.BEFORE_A_DOOMED_CLAIM, "easy", 7948930).state, 1)
    seen.players[1].capital += 5  # so that the hint has no debt to speak of
    hint = hint_text(seen, TEAM, Advice(moves_of("syndicate 71, pay"), 0.5))
    assert 71 in ideas_forestalled(seen)
    assert "later" not in hint.goal + hint.why and "next card takes Stratospheric Veil" in hint.why


def test_no_reason_names_an_ability_that_easys_card_takes_before_any_use():
    seen = view(team_after(games.BEFORE_A_DOOMED_ABILITY, "easy", 260).state, 1)
    advice = Advice(moves_of("syndicate 40, done, surge 15"), 0.5)
    assert "ability of Protein Compilers" not in hint_text(seen, TEAM, advice).why
    seen.actions += 1
    assert "ability of Protein Compilers" in hint_text(seen, TEAM, advice).why


def test_an_ending_with_worse_odds_than_playing_on_is_dropped_unless_pinned_and_then_called_a_gamble():
    match = team_after(games.BEFORE_A_RASH_ENDING, seed=79873629)
    seen = view(match.state, 1)
    plan = advise(seen, pin(seen, 1, 112)._replace(pinned=False)).plan
    assert goal_of(plan) != 112 and "Playing on gives a better chance" in plan_text(seen, TEAM, plan).change
    seen = view(played("hire debris, sell green, pay", match).state, 1)
    assert advise(seen, pin(seen, 1, 112)._replace(pinned=False)).moves[0].verb != "commercialize"
    advice = advise(seen, pin(seen, 1, 112))
    hint, warning = hint_text(seen, TEAM, advice), plan_text(seen, TEAM, advice.plan).warning
    assert (
        hint.warning == warning == "A gamble: about 75% that this ending wins. Hidden Spheres decide, and a tie loses."
    )
    assert "It ends the game" in hint.why


def test_an_ending_is_left_to_the_partner_who_is_nearer_to_it():
    state = team_after(games.WITH_A_PARTNER_NEARER_THE_END, seed=79873629).state
    own, partners = (pin(view(state, seat), seat, 112)._replace(pinned=False) for seat in (0, 1))
    assert own.finale and len(partners.route) < len(own.route)
    assert goal_of(advise(view(state, 0), own).plan) == 112 != goal_of(advise(view(state, 0), own, partners).plan)
