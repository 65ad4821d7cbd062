from ptx_desktop.rules.notation import parse_move
from ptx_desktop.rules.view import view
from ptx_desktop.teaching.first_game import first_solo
from ptx_desktop.teaching.guard import mistake, mistake_text
from ptx_desktop.teaching.hints import advise
from tests.rules.box import FIRST, company, problem
from tests.rules.game import Game


def verdict(game, *moves):
    seen = view(game.state, 0)
    found = mistake(seen, tuple(parse_move(move) if isinstance(move, str) else move for move in moves))
    return found and (found.kind, mistake_text(seen, ("Ada", "Bo"), found))


def fifth_company_for(seat):
    game = Game()
    game.found("privacy", "bandwidth", "censorship", "cybercrime", seat=seat)
    game.employ("regulation")
    game.employ("labor-costs", seat=1)
    game.state.actions = 1
    return game, game.idea(held=[seat], impacts=(company(FIRST),))


def test_a_sure_win_thrown_away_is_a_mistake():
    game, _card = fifth_company_for(0)
    assert verdict(game, "end") == ("win", "You had a sure win this turn, and that move gives it up.")


def test_walking_into_a_sure_loss_names_the_rivals_win():
    game, card = fifth_company_for(1)
    kind, text = verdict(game, "fundraise", "done")
    assert (kind, text.split(". ")[0]) == ("loss", f"Bo can win next turn with Card {card} (Tycoon)")


def test_a_loss_that_nothing_prevents_is_no_mistake():
    game, _card = fifth_company_for(1)
    game.state.actions = 0
    assert verdict(game, "end") is None


def test_the_hinted_action_and_a_small_slip_are_no_mistakes():
    game = Game()
    game.idea(impacts=(problem("aging"),))
    for position in (game, fifth_company_for(0)[0], fifth_company_for(1)[0]):
        assert verdict(position, *advise(view(position.state, 0)).moves) is None
    assert verdict(game, "hire privacy") is None


def test_ruining_the_plan_is_a_mistake_even_where_the_chance_hardly_moves():
    match = first_solo(13748)
    for move in ("hide developing-world", "hire protectionism", "pay"):
        match.play(parse_move(move))
    seen = view(match.state, 0)
    card = next(idea.card.number for _slot, idea in seen.ideas() if idea.card.name == "Cryonic Revival")
    found = mistake(seen, (parse_move(f"syndicate {card}"), parse_move("pay")), plan=advise(seen).plan)
    assert (found.kind, "no way is in sight" in mistake_text(seen, ("a",) * 4, found)) == ("plan", True)


def test_a_blunder_in_a_lopsided_game_is_judged_by_the_odds_against_the_coachs_own_move(monkeypatch):
    match = first_solo(13748)
    for move in ("hide developing-world", "hire protectionism", "pay", "fundraise", "done", "end"):
        match.play(parse_move(move))
    seen = view(match.state, 0)
    card = next(idea.card.number for _slot, idea in seen.ideas() if idea.card.name == "Cryonic Revival")
    found = mistake(seen, (parse_move(f"syndicate {card}"), parse_move("pay")))
    assert (found.kind, found.chance > 0.9) == ("chance", True)
    monkeypatch.setattr("ptx_desktop.teaching.guard.advise", lambda *_: found.better._replace(chance=found.chance))
    assert mistake(seen, found.moves) is None
