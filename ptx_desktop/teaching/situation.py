"""A position as a tip reads it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ptx_desktop.analysis.needs import has_claim, workers
from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.rules import engine, viability
from ptx_desktop.rules.components import Card, Sphere
from ptx_desktop.rules.impacts import Impact
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import Idea, State, sphere_at
from ptx_desktop.teaching.plan_words import place_of
from ptx_desktop.teaching.plans import Plan, detour
from ptx_desktop.teaching.steps import Step, StepKind
from ptx_desktop.wording.names import card_name


class TipText(NamedTuple):
    """A tip's words, and the names of what it points to, as in a lesson."""

    text: str
    point: tuple[str, ...] = ()


@dataclass(frozen=True)
class Situation:
    state: State  # as `seat` sees it
    seat: int
    names: tuple[str, ...]
    plan: Plan | None = None
    has_used_hints: bool = False

    @cached_property
    def moves(self) -> list[Move]:
        return engine.legal_moves(self.state)

    @property
    def acting(self) -> bool:
        """Whether the player is about to choose an action."""
        return between_actions(self.state) and self.state.actions > 0

    @property
    def ideas(self) -> list[Idea]:
        return [idea for _slot, idea in self.state.ideas()]

    @cached_property
    def viable(self) -> list[Idea]:
        """Ordinary ideas only."""
        ordinary = (idea for idea in self.ideas if idea.card.kind == "idea")
        return [idea for idea in ordinary if viability.means(self.state, self.seat, idea.card)]

    def holds(self, idea: Idea) -> bool:
        return has_claim(self.state, self.seat, idea)

    def name(self, card: Card) -> str:
        return card_name(self.state.pack, card.number)

    def has_maker(self, idea: Idea) -> bool:
        return self.has_maker_in(sphere_at(self.state.find(idea.card.number)[0]))

    def has_maker_in(self, sphere: Sphere) -> bool:
        return bool(workers(self.state, self.seat, sphere, "maker"))

    def may(self, kind: type[Move]) -> bool:
        return any(isinstance(move, kind) for move in self.moves)

    @property
    def next_step(self) -> Step | None:
        plan = self.plan
        return plan.steps[plan.next_step] if plan and plan.status in ("open", "blocked") else None

    @property
    def detour(self) -> Move | None:
        """What the plan puts before that step."""
        lead = self.plan and detour(self.state, self.plan)
        return lead.moves[0] if lead else None

    def comes_to(self, *kinds: StepKind, otherwise: bool) -> bool:
        """Whether the plan's next step is of these kinds. `otherwise` decides if there is none."""
        if self.detour:
            return False
        return self.next_step.kind in kinds if self.next_step else otherwise

    @property
    def step(self) -> tuple[str, ...]:
        """Where the next step is on the table."""
        return place_of(self.next_step) if self.next_step else ()

    @property
    def goal(self) -> tuple[str, ...]:
        return (f"card {self.plan.card}",) if self.plan and self.next_step else ()


def has(card: Card, kind: type[Impact]) -> bool:
    return any(isinstance(impact, kind) for line in card.impacts for impact in line)


def at(*cards: Card) -> tuple[str, ...]:
    """The names by which a tip points to cards."""
    return tuple(f"card {card.number}" for card in cards)
