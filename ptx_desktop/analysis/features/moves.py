"""The first moves of actions as numbers, for an evaluator to learn which are worth a look."""

from typing import Final, NamedTuple

from ptx_desktop.analysis.features.economy import Staff
from ptx_desktop.analysis.features.numbers import Deed, Vocabulary, Workforce, counts, packed
from ptx_desktop.rules import engine, work
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.hire import Hire, Rehire
from ptx_desktop.rules.actions.imports import Import
from ptx_desktop.rules.actions.research import Research, researched_idea
from ptx_desktop.rules.components import ROWS, SPHERES, UNEMPLOYMENT, Sphere
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import COLUMN, State
from ptx_desktop.rules.turn import EndTurn

NO_SLOT: Final = ROWS * len(SPHERES)
_SPHERE_INDEX: Final = {sphere: index for index, sphere in enumerate(SPHERES)}


class Opening(NamedTuple):
    """A move, the slot of the idea that it names, the index of the sphere that it acts in, and its own numbers."""

    move: Move
    slot: int
    sphere: int
    numbers: bytes


class MoveDescriber:
    """Describes the legal moves between actions, and remembers the parts that they share."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._kinds: dict[tuple[str, str], bytes] = {}

    def openings(self, state: State, guessed: frozenset[int]) -> list[Opening]:
        """Without ending the turn, moves with a `guessed` card, and imports to any gap between a column's others."""
        slots = {idea.card.number: slot for slot, idea in state.ideas()}
        cards = {slot: idea.card for slot, idea in state.ideas() if idea.card.number not in guessed}
        abilities = {slot: card.abilities[0].kind for slot, card in cards.items() if card.ability}
        destinations, workforces = _destinations(state), _workforces(state)
        found = []
        for move in engine.legal_moves(state):
            if isinstance(move, EndTurn) or (type(move) is Import and (move.sphere, move.row) not in destinations):
                continue
            card = getattr(move, "card", None)
            if card in guessed:
                continue
            slot = slots.get(card or 0, NO_SLOT)
            sphere = slot // ROWS
            if isinstance(move, Import):
                deeds = destinations[move.sphere, move.row]
                deed = deeds[1] if _SPHERE_INDEX[move.sphere] == sphere else deeds[0]
                sphere = _SPHERE_INDEX[move.sphere]
            elif isinstance(move, Hire | Rehire):
                deed = packed(_from_space(state, move, move.space, None))
                sphere = _SPHERE_INDEX[state.pack.space[move.space].sphere]
            elif isinstance(move, Research):
                idea = researched_idea(state, move)
                slot, sphere = slots[idea.card.number] if idea else NO_SLOT, _SPHERE_INDEX[move.sphere]
                deed = packed(_from_space(state, move, move.source, move.target))
            elif isinstance(move, Commercialize):
                deed = packed(_from_space(state, move, move.source, move.target))
            else:
                deed = packed(Deed(engine.takes_action(state, move)))
            found.append(
                Opening(move, slot, sphere, deed + workforces[sphere] + self._kind(move.verb, abilities.get(slot, "")))
            )
        return found

    def _kind(self, verb: str, ability: str) -> bytes:
        if (verb, ability) not in self._kinds:
            vocabulary = self._vocabulary
            self._kinds[verb, ability] = counts(vocabulary.verbs, [verb]) + counts(vocabulary.abilities, [ability])
        return self._kinds[verb, ability]


def _workforces(state: State) -> list[bytes]:
    """For each sphere, and last for none."""
    staff = Staff(state, state.turn)
    workforces = [
        Workforce(
            has_maker=sphere in staff.makers,
            maker_price=staff.makers.get(sphere, 0),
            has_thinker=sphere in staff.thinkers,
            thinker_price=staff.thinkers.get(sphere, 0),
            barriers=staff.barriers[sphere],
            hire_price=staff.hires[sphere],
            gaps=state.market[slots.start : slots.stop].count(None),
        )
        for sphere, slots in COLUMN.items()
    ]
    return [packed(numbers) for numbers in (*workforces, Workforce())]


def _destinations(state: State) -> dict[tuple[Sphere, int], list[bytes]]:
    """The `Deed` of an import to each column's lowest and highest gap: from another column, then from the same."""
    found = {}
    for sphere, slots in COLUMN.items():
        gaps = [row for row, slot in enumerate(slots) if state.market[slot] is None]
        for row in gaps[:1] + gaps[-1:]:
            takes_action = engine.takes_action(state, Import(0, sphere, row))
            found[sphere, row] = [packed(Deed(takes_action, row, row == gaps[0], within)) for within in (0, 1)]
    return found


def _from_space(state: State, move: Move, name: str, target: str | None) -> Deed:
    """A hire to a space, or work from it along the arrow to `target`."""
    seat, space = state.turn, state.pack.space[name]
    owner = state.companies.get(name)
    landing = state.pack.space.get(target or UNEMPLOYMENT)
    return Deed(
        takes_action=engine.takes_action(state, move),
        top_tier=space.tier == "top",
        utility=space.kind == "utility",
        thinks=bool(space.targets["thinker"]),
        makes=bool(space.targets["maker"]),
        own_company=owner == seat,
        rival_company=owner not in (None, seat),
        clear_exits=sum([place == UNEMPLOYMENT or not work.obstacle(state, seat, place) for place in space.exits]),
        stays_employed=landing is not None,
        lands_on_maker=landing is not None and bool(landing.targets["maker"]),
    )
