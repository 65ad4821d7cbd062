"""Who would win an ending, when rivals' Hidden Spheres can only be guessed."""

from collections.abc import Sequence
from math import exp

from ptx_desktop.rules.components import SPHERES, Sphere
from ptx_desktop.rules.scoring import score_items
from ptx_desktop.rules.state import Result, State

Belief = dict[Sphere, float]  # the chance of each sphere being a seat's hidden one
Scores = list[tuple[float, float]]  # the scores that a seat may have, each with its chance


def holdings(state: State) -> list[dict[Sphere, int]]:
    """Each seat's companies and problems, counted by sphere."""
    counts = [dict.fromkeys(SPHERES, 0) for _ in state.players]
    for space, owner in state.companies.items():
        counts[owner][state.pack.space[space].sphere] += 1
    for seat, player in enumerate(state.players):
        for problem in player.problems:
            counts[seat][state.pack.problem[problem].sphere] += 1
    return counts


def beliefs(state: State, tell: float) -> list[Belief]:
    """What the table can guess: players collect in their Hidden Sphere, while Exoglobals take what comes."""
    guesses = []
    for player, held in zip(state.players, holdings(state), strict=True):
        odds = {sphere: 1.0 if player.exoglobal else exp(tell * count) for sphere, count in held.items()}
        total = sum(odds.values())
        guesses.append({sphere: share / total for sphere, share in odds.items()})
    return guesses


def chance_of_best(scores: Sequence[Scores], seat: int) -> float:
    """The chance that `seat` outscores every other, with a tie as half."""
    total = 0.0
    for mine, chance in scores[seat]:
        for rival, possible in enumerate(scores):
            if rival != seat:
                below = 0.0
                for theirs, share in possible:
                    below += share if theirs < mine else share / 2 if theirs == mine else 0.0
                chance *= below
        total += chance
    return total


def shares(result: Result, seats: int) -> list[float]:
    """Each seat's share of the win."""
    return [(seat in result.winners) / len(result.winners) for seat in range(seats)]


def final_chances(state: State, guesses: Sequence[Belief]) -> list[float]:
    """Each seat's chance of having won a finished game, by these guesses and not by the spheres it was scored with."""
    assert state.result
    if state.result.ending == "tycoon":
        return shares(state.result, len(state.players))
    scores: list[Scores] = []
    for seat, player in enumerate(state.players):
        tie_break = 0.9 if player.exoglobal else player.capital / 20
        if state.options.edition == "june":
            tie_break += player.wealth / 400
        points = {
            sphere: sum(item.points for item in score_items(state, seat, state.result.ending, sphere))
            for sphere in guesses[seat]
        }
        scores.append([(-1 if player.resigned else points[s] + tie_break, share) for s, share in guesses[seat].items()])
    chances = [chance_of_best(scores, seat) for seat in range(len(scores))]
    total = sum(chances)
    return [chance / total for chance in chances]
