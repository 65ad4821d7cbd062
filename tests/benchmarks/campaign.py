"""Plays the campaign's challenges against their real rivals. docs/challenges.md shows each command."""

import argparse
import json
import random
from itertools import pairwise
from pathlib import Path

import tomlkit

from ptx_desktop.analysis.rehearsal import between_actions, usual_answer
from ptx_desktop.bots.levels import choose
from ptx_desktop.match.branch import branch
from ptx_desktop.match.challenge import forfeits, standings
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.notation import move_text
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.rules.view import view
from ptx_desktop.session.drivers import bot_seed
from ptx_desktop.storage.challenges.campaign import (
    begin_challenge,
    campaign,
    solutions_path,
    solved_challenge,
    stored_solutions,
)
from ptx_desktop.storage.challenges.phrases import phrase_of
from ptx_desktop.storage.saves.history import play_text
from ptx_desktop.wording.report import report_text

MEASURED, SOLVERS = ("novice", "adept"), ("adept", "master")
LED_TRIES = 3  # from each point of the stored solution
LAST_ROUND = 30  # of a try whose goal sets no limit


def keep(challenge, match):
    kept = stored_solutions() | {challenge.id: [move_text(entry.move) for entry in match.played]}
    solutions_path().write_text(
        tomlkit.dumps({one.id: ", ".join(kept[one.id]) for one in campaign() if one.id in kept})
    )


def let_rivals_move(match):
    while (seat := match.state.to_move) is not None and seat not in match.people:
        match.play(choose(match.seats[seat].bot, view(match.state, seat), bot_seed(match)), automatic=True)


def play_words(match, words):
    """A move's first words will do. Before it, other questions get their plainest answers and a spent turn is ended."""
    while not match.state.result:
        moves = {move_text(move): move for move in engine.legal_moves(match.state)}
        named = next((move for text, move in moves.items() if f"{text} ".startswith(f"{words} ")), None)
        if not named and between_actions(match.state) and match.state.actions:
            print(f"“{words}” is not among: {', '.join(moves)}")
            return False
        plainest = usual_answer(match.state) or moves.get("done") or moves.get("end") or next(iter(moves.values()))
        match.play(named or plainest)
        let_rivals_move(match)
        if named:
            return True
    return False


def play_out(challenge, match, level, chance, heeded):
    """A bot plays only to win, so where its move would forfeit a `heeded` condition, another is tried by chance."""

    def is_barred(move):
        tried = match.snapshot()
        tried.play(move)
        return move != EndTurn() and not set(heeded).isdisjoint(forfeits(challenge, match, tried))

    while not (match.state.result or standings(challenge, match).lost or match.state.round > LAST_ROUND):
        move = choose(level, view(match.state, match.people[0]), chance.getrandbits(32))
        if is_barred(move):
            others = engine.legal_moves(match.state)
            chance.shuffle(others)
            move = next((other for other in others if not is_barred(other)), move)
        match.play(move)
        let_rivals_move(match)
    return match


def every(challenge, match):
    now = standings(challenge, match)
    return (*now.goal, *now.stars)


def merit(challenge, match):
    won = bool(match.state.result) and match.people[0] in match.state.result.winners
    short = sum(
        1 if one.value is None else 1 + abs(one.value - one.condition.amount) / 4
        for one in every(challenge, match)
        if one.status != "met"
    )
    return won, -short, -match.state.round


def outcome(challenge, match):
    terms = (
        f"{phrase_of(one.condition)}: {one.value if one.value is not None else one.status}"
        for one in every(challenge, match)
    )
    points = match.state.result.points if match.state.result else "unfinished"
    return f"{challenge.id}: {standings(challenge, match).earned} stars, {points}; {'; '.join(terms)}"


def play(challenge, arguments):
    """Play the moves given, against the real rivals, and show where they lead."""
    match = begin_challenge(challenge.id)
    let_rivals_move(match)
    all(play_words(match, words.strip()) for words in arguments.moves.split(",") if words.strip())
    while match.state.to_move is not None and not between_actions(match.state):
        play_words(match, move_text(usual_answer(match.state) or engine.legal_moves(match.state)[0]))
    print(report_text(match, match.people[0]))
    return match


def solve(challenge, arguments):
    """Let a bot play again and again from points in its best try so far."""
    chance, best = random.Random(arguments.seed), None
    for _try in range(arguments.tries):
        own = [index for index, entry in enumerate(best.played) if entry.seat in best.people] if best else []
        match = branch(best, chance.choice(own)) if own and chance.random() < 0.7 else begin_challenge(challenge.id)
        play_out(challenge, match, chance.choice(SOLVERS), chance, {*challenge.goal, *challenge.stars})
        if best is None or merit(challenge, match) >= merit(challenge, best):
            best = match
        if standings(challenge, best).earned == 3:
            break
    return best


def like(state, move):
    """The move if it is legal, or else the same idea commercialized by another employee."""
    if not engine.refusal(state, move):
        return move
    others = (one for one in engine.legal_moves(state) if isinstance(one, Commercialize))
    return next((one for one in others if isinstance(move, Commercialize) and one.card == move.card), None)


def tidy(challenge, _arguments):
    """Drop every action that the stored solution can spare, since hints follow it."""

    def with_moves(moves):
        match = begin_challenge(challenge.id)
        let_rivals_move(match)
        for move in moves:
            if match.state.result or not (legal := like(match.state, move)):
                break
            match.play(legal)
            let_rivals_move(match)
        return match

    def shortened(match):
        own = [entry for entry in match.played if entry.seat in match.people]
        starts = [at for at, entry in enumerate(own) if between_actions(entry.before)]
        for start, end in reversed(list(pairwise(starts))):
            shorter = with_moves([entry.move for entry in own[:start] + own[end:]])
            if standings(challenge, shorter).earned == 3:
                return shorter
        return None

    best = solved_challenge(challenge.id)
    while shorter := shortened(best):
        best = shorter
    return best


def check(challenge, _arguments):
    """Play the stored solution's own moves, and see that the real rivals answer as it says."""
    stored, match = stored_solutions()[challenge.id], begin_challenge(challenge.id)
    while match.cursor < len(stored):
        play_text(match, stored[match.cursor])
        let_rivals_move(match)
        played = [move_text(entry.move) for entry in match.played]
        assert played == stored[: len(played)], f"{challenge.id}: the rivals now play otherwise"
    assert standings(challenge, match).earned == 3, outcome(challenge, match)
    print(outcome(challenge, match))


def measure(challenge, arguments):
    """A row of the table in the docs. Each try is kept in the checkpoint."""
    path = arguments.checkpoint
    known = dict(map(json.loads, path.read_text().splitlines())) if path.exists() else {}

    def passes(level, seed, led=0):
        """After being `led` through so many moves of the stored solution."""
        key = f"{challenge.id} {level} {seed} {led}"
        if key not in known:
            match = play_out(challenge, solved_challenge(challenge.id, led), level, random.Random(seed), challenge.goal)
            known[key] = standings(challenge, match).earned > 0
            with path.open("a") as file:
                print(json.dumps([key, known[key]]), file=file)
        return known[key]

    counts, share = [sum(passes(level, seed) for seed in range(arguments.tries)) for level in MEASURED], ""
    if not any(counts):
        solved = solved_challenge(challenge.id)
        starts = [
            at for at, one in enumerate(solved.played) if one.seat in solved.people and between_actions(one.before)
        ]
        tries = [passes("adept", seed, at) for at in starts for seed in range(LED_TRIES)]
        share = f"{sum(tries)} of {len(tries)}"
    print(campaign().index(challenge) + 1, challenge.words.title, *counts, share, sep=" | ", flush=True)


def main():
    commands = {command.__name__: command for command in (play, solve, tidy, check, measure)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", choices=commands)
    parser.add_argument("ids", nargs="*", help="by default, every challenge")
    parser.add_argument("--moves", default="", help="for play, with commas between them")
    parser.add_argument("--tries", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--keep", action="store_true", help="store a three-star result as the solution")
    parser.add_argument("--checkpoint", type=Path, default=Path("campaign.jsonl"), help="for measure")
    arguments = parser.parse_args()
    by_id = {challenge.id: challenge for challenge in campaign()}
    for challenge in [by_id[name] for name in arguments.ids or by_id]:
        if match := commands[arguments.command](challenge, arguments):
            print(outcome(challenge, match), flush=True)
            if arguments.keep and standings(challenge, match).earned == 3:
                keep(challenge, match)


if __name__ == "__main__":
    main()
