"""A position as a tip reads it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Final, NamedTuple

from ptx_desktop.rules import engine, viability, work
from ptx_desktop.rules import moves as m
from ptx_desktop.rules.components import SPHERES, Card, ImpactKind, Sphere, Work
from ptx_desktop.rules.state import Idea, State, sphere_at
from ptx_desktop.rules.turn import Turn
from ptx_desktop.wording.names import card_name

POINTS: Final[tuple[ImpactKind, ...]] = ("problem", "wild-problem", "company")


class Advice(NamedTuple):
    """A tip's words, and the names of what it points to, as in a lesson."""

    text: str
    point: tuple[str, ...] = ()


@dataclass(frozen=True)
class Situation:
    state: State  # as `seat` sees it
    seat: int
    names: tuple[str, ...]

    @cached_property
    def moves(self) -> list[m.Move]:
        return engine.legal_moves(self.state)

    @property
    def acting(self) -> bool:
        """Whether the player is about to choose an action."""
        return isinstance(engine.question(self.state), Turn) and self.state.actions > 0

    @property
    def ideas(self) -> list[Idea]:
        return [idea for _slot, idea in self.state.ideas()]

    @cached_property
    def viable(self) -> list[Idea]:
        """Ordinary ideas only: no tip should urge a player to end the game."""
        ordinary = (idea for idea in self.ideas if idea.card.kind == "idea")
        return [idea for idea in ordinary if viability.means(self.state, self.seat, idea.card)]

    def holds(self, idea: Idea) -> bool:
        return self.seat in idea.syndications or self.state.options.beginner

    def name(self, card: Card) -> str:
        return card_name(self.state.pack, card.number)

    def sphere(self, idea: Idea) -> Sphere:
        return sphere_at(self.state.find(idea.card.number)[0])

    def can_work(self, sphere: Sphere, kind: Work) -> bool:
        return any(
            work.why_not_work(self.state, self.seat, sphere, kind, space.id, target) is None
            for space, target in work.routes(self.state, self.seat)
        )

    def leads(self) -> list[tuple[Idea, Idea]]:
        """Each column's lowest idea with one above it that researching it would make viable, best first."""
        found = [
            (lowest, idea)
            for sphere in SPHERES
            if (lowest := self.state.lowest(sphere)) and lowest.card.kind == "idea"
            for idea in self.ideas
            if idea != lowest and self.sphere(idea) == sphere and idea.card.pair == lowest.card.pair
        ]
        return sorted(found, key=lambda lead: (not has(lead[1].card, *POINTS), len(lead[1].heat)))


def has(card: Card, *kinds: ImpactKind) -> bool:
    return any(impact.kind in kinds for line in card.impacts for impact in line)
