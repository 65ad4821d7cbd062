"""A position as a tip reads it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ptx_desktop.analysis.needs import has_claim, workers
from ptx_desktop.analysis.prizes import scores
from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.rules import engine, viability
from ptx_desktop.rules.components import SPHERES, Card, Sphere, Work
from ptx_desktop.rules.impacts import Impact
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import Idea, State, sphere_at
from ptx_desktop.wording.names import card_name


class TipText(NamedTuple):
    """A tip's words, and the names of what it points to, as in a lesson."""

    text: str
    point: tuple[str, ...] = ()


class Lead(NamedTuple):
    """A column's lowest idea, and one above it that researching the lowest would make viable."""

    lowest: Idea
    idea: Idea


@dataclass(frozen=True)
class Situation:
    state: State  # as `seat` sees it
    seat: int
    names: tuple[str, ...]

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
        """Ordinary ideas only: no tip should urge a player to end the game."""
        ordinary = (idea for idea in self.ideas if idea.card.kind == "idea")
        return [idea for idea in ordinary if viability.means(self.state, self.seat, idea.card)]

    def holds(self, idea: Idea) -> bool:
        return has_claim(self.state, self.seat, idea)

    def name(self, card: Card) -> str:
        return card_name(self.state.pack, card.number)

    def sphere(self, idea: Idea) -> Sphere:
        return sphere_at(self.state.find(idea.card.number)[0])

    def can_work(self, sphere: Sphere, kind: Work) -> bool:
        return bool(workers(self.state, self.seat, sphere, kind))

    def scores(self, idea: Idea) -> bool:
        return scores(self.state, self.seat, idea.card)

    @cached_property
    def leads(self) -> list[Lead]:
        """Those that score come first, and then those with the least heat."""
        found = [
            Lead(lowest, idea)
            for sphere in SPHERES
            if (lowest := self.state.lowest(sphere)) and lowest.card.kind == "idea"
            for idea in self.ideas
            if idea != lowest and self.sphere(idea) == sphere and idea.card.pair == lowest.card.pair
        ]
        return sorted(found, key=lambda lead: (self.scores(lead.idea), -len(lead.idea.heat)), reverse=True)


def has(card: Card, kind: type[Impact]) -> bool:
    return any(isinstance(impact, kind) for line in card.impacts for impact in line)


def at(*cards: Card) -> tuple[str, ...]:
    """The names by which a tip points to cards."""
    return tuple(f"card {card.number}" for card in cards)
