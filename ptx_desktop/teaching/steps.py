"""The steps of a plan, as read off a route or off what an idea lacks."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ptx_desktop.analysis.needs import lacks, workers
from ptx_desktop.analysis.routes import Leg, Route
from ptx_desktop.analysis.tactics.positions import card_of
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.fundraise import Fundraise
from ptx_desktop.rules.actions.hire import Hire, Rehire
from ptx_desktop.rules.actions.imports import Import
from ptx_desktop.rules.actions.research import Research
from ptx_desktop.rules.actions.syndicate import Surge, Syndicate
from ptx_desktop.rules.components import Card, Sphere
from ptx_desktop.rules.state import State, sphere_at

StepKind = Literal["thinker", "research", "viability", "syndicate", "maker", "import", "commercialize"]


class Step(NamedTuple):
    """Fundraisers come and go, so they are none. "viability" stands for steps not yet found."""

    kind: StepKind
    card: int | None = None
    sphere: Sphere | None = None
    via: int | None = None  # the idea that a syndication surges from
    done: bool = False


def steps_of(route: Route) -> tuple[Step, ...]:
    return tuple(step for index in range(len(route.legs)) if (step := step_at(route, index)))


def step_at(route: Route, index: int) -> Step | None:
    """The step that one action of a route takes, if it takes any."""
    before, moves = route.legs[index][:2]
    match moves[0]:
        case Syndicate(card):
            goal = card_of(route.legs[-1].before, route.legs[-1].moves[0])
            return Step("syndicate", goal, via=card) if goal and Surge(goal) in moves else Step("syndicate", card)
        case Hire(space) | Rehire(space):
            work = _first_work(route.legs[index + 1 :], space)
            sphere = before.pack.space[space].sphere
            return Step("thinker" if work is Research else "maker", sphere=sphere) if work else None
        case Research(sphere, _source, target):
            idea = card_of(before, moves[0])
            serves = idea is not None or _first_work(route.legs[index + 1 :], target)
            return Step("research", idea or None, sphere) if serves else None
        case Import(card, sphere):
            return Step("import", card, sphere)
        case Commercialize(card):
            return Step("commercialize", card)
    return None


def _first_work(legs: tuple[Leg, ...], space: str) -> type | None:
    firsts = (leg.moves[0] for leg in legs)
    return next((type(move) for move in firsts if getattr(move, "source", None) == space), None)


def steps_lacking(seen: State, seat: int, card: Card) -> tuple[Step, ...]:
    sphere = sphere_at(seen.find(card.number)[0])
    if card.kind == "plurality":
        return (Step("research", card.number, sphere),)
    steps = {
        "viability": Step("viability", card.number),
        "syndication": Step("syndicate", card.number),
        "maker": Step("maker", sphere=sphere),
    }
    missing = lacks(seen, seat, card)
    return (*(step for need, step in steps.items() if need in missing), Step("commercialize", card.number))


def has_worker(seen: State, seat: int, step: Step) -> bool:
    if step.sphere is None or (step.kind != "thinker" and step.kind != "maker"):
        return False
    return bool(workers(seen, seat, step.sphere, step.kind))


def funded_steps(route: Route) -> tuple[tuple[Step, int], ...]:
    """For each fundraiser, the step that comes next, as `numbered` gives it."""
    steps, taken, funded = numbered(steps_of(route)), 0, []
    for index, moves in enumerate(route.moves):
        taken += step_at(route, index) is not None
        funded += steps[taken : taken + 1] if moves[0] == Fundraise() else []
    return tuple(funded)


def numbered(steps: Sequence[Step]) -> list[tuple[Step, int]]:
    """Each with how many like it come before."""
    return [(step, steps[:index].count(step)) for index, step in enumerate(steps)]
