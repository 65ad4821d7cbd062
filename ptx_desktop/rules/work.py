"""Employees, and the work that they produce by following arrows (E5)."""

from collections.abc import Iterator
from dataclasses import dataclass

from ptx_desktop.rules.abilities import Ability, Privilege
from ptx_desktop.rules.components import SPHERES, UNEMPLOYMENT, Space, Sphere, Work
from ptx_desktop.rules.events import Event
from ptx_desktop.rules.refusals import Reason, Refusal
from ptx_desktop.rules.state import State
from ptx_desktop.rules.steps import Task


@dataclass(frozen=True)
class Worked(Event):
    """`owner`'s employee did the work for `seat`."""

    kind = "worked"
    rule = "E5"
    owner: int
    work: Work
    source: str
    target: str
    sphere: Sphere


def worker(state: State, seat: int, space: str) -> int | None:
    """Whose cube `seat` may expend here: its own, or anyone's in its company (E5d)."""
    cubes = state.employees.get(space, ())
    if seat in cubes:
        return seat
    return cubes[0] if cubes and state.companies.get(space) == seat else None


def staffed(state: State, seat: int) -> list[Space]:
    """The spaces with a cube that `seat` may expend, in the pack's order."""
    names = []
    for name, cubes in state.employees.items():
        if seat in cubes or (name in state.companies and worker(state, seat, name) is not None):
            names.append(name)
    if len(names) > 1:
        names.sort(key=state.pack.space_ids.index)
    return [state.pack.space[name] for name in names] if names else []


def reach(state: State, seat: int, source: Space) -> tuple[Sphere, ...]:
    """The spheres that work from `source` can serve: its own (E5b), or with an ability all."""
    for held in state.players[seat].abilities.using(Ability.works_anywhere):
        if held.ability.works_anywhere(source.sphere):
            return SPHERES
    return (source.sphere,)


def targets(state: State, seat: int, source: Space, work: Work) -> tuple[str, ...]:
    """Where the arrows of this type lead (E5a); an ability lets any arrow serve."""
    for held in state.players[seat].abilities.using(Ability.works_either_way):
        if held.ability.works_either_way(source.sphere):
            return source.exits
    return source.targets[work]


def routes(state: State, seat: int) -> Iterator[tuple[Space, str]]:
    """Each space with a cube that `seat` may expend, with each place that its arrows lead to."""
    for space in staffed(state, seat):
        for target in space.exits:
            yield space, target


def routes_by_sphere(state: State, seat: int, work: Work) -> dict[Sphere, list[tuple[Space, str]]]:
    """The `routes` that give this type of work, for each sphere that any can serve."""
    found: dict[Sphere, list[tuple[Space, str]]] = {}
    for source in staffed(state, seat):
        for target in targets(state, seat, source, work):
            for sphere in reach(state, seat, source):
                found.setdefault(sphere, []).append((source, target))
    return found


def obstacle(state: State, owner: int, space: str) -> Reason | None:
    """One cube to a barrier, one of each colour to a utility (E5c), none into an Exoglobal's company (K4b)."""
    if space in state.employees:
        if state.pack.space[space].kind == "barrier":
            return "space-taken"
        return "utility-taken" if owner in state.employees[space] else None
    if space in state.companies and state.players[state.companies[space]].exoglobal:
        return "exoglobal-company"
    return None


def why_not_enter(state: State, owner: int, space: Space) -> Refusal | None:
    """The `obstacle`, with its rule and whose cube is in the way."""
    reason = obstacle(state, owner, space.id)
    if reason is None:
        return None
    if reason == "exoglobal-company":
        return Refusal(reason, "K4b", space=space.id)
    seat = owner if space.kind == "utility" else state.employees[space.id][0]
    return Refusal(reason, "E5c", space=space.id, seat=seat)


def is_clear(state: State, seat: int, source: Space, target: str) -> bool:
    """Whether the cube that `seat` may expend at `source` has room at `target`."""
    owner = worker(state, seat, source.id)
    return owner is not None and (target == UNEMPLOYMENT or obstacle(state, owner, target) is None)


def why_not_work(state: State, seat: int, sphere: Sphere, work: Work, source: str, target: str) -> Refusal | None:
    """Work takes a usable cube in the action's sphere (E5b) and a clear arrow of the right type (E5a)."""
    space = state.pack.space.get(source)
    if space is None:
        return Refusal("no-such-space", "E5")
    owner = worker(state, seat, source)
    if owner is None:
        return Refusal("no-worker", "E5", space=source)
    if sphere not in reach(state, seat, space):
        return Refusal("wrong-sphere", "E5b", sphere=sphere)
    if target not in space.exits:
        return Refusal("no-arrow", "E5", space=source)
    if target not in targets(state, seat, space, work):
        return Refusal("needs-thinker", "F5c") if work == "thinker" else Refusal("needs-maker", "F3d")
    return None if target == UNEMPLOYMENT else why_not_enter(state, owner, state.pack.space[target])


def earns_patents(state: State, seat: int, source: str) -> bool:
    """Work from a utility earns no patents (F3h, F5h)."""
    excused = state.players[seat].abilities.using(Privilege.PATENTS_FROM_UTILITIES)
    return state.pack.space[source].kind != "utility" or bool(excused)


def employee_places(state: State, seat: int) -> list[str]:
    """Where a seat has employees: spaces by id, then the spheres in which it has unemployed ones."""
    unemployed = state.players[seat].unemployed
    places = [space for space, cubes in state.employees.items() if seat in cubes]
    places.sort()
    for sphere in SPHERES:
        if unemployed[sphere]:
            places.append(sphere)
    return places


def add_employee(state: State, owner: int, space: str) -> None:
    state.employees[space] = tuple(sorted((*state.employees.get(space, ()), owner)))


def remove_employee(state: State, owner: int, place: str) -> None:
    """Lift a cube off a space, or out of a sphere's unemployment."""
    if place in SPHERES:
        state.players[owner].unemployed[place] -= 1
    elif others := tuple(cube for cube in state.employees[place] if cube != owner):
        state.employees[place] = others
    else:
        del state.employees[place]


@dataclass(frozen=True)
class Expend(Task):
    """Move the working employee along its arrow (E5)."""

    name = "work"
    work: Work
    source: str
    target: str

    def run(self, state: State) -> None:
        owner = worker(state, self.seat, self.source)
        assert owner is not None
        sphere = state.pack.space[self.source].sphere
        remove_employee(state, owner, self.source)
        if self.target == UNEMPLOYMENT:
            state.players[owner].unemployed[sphere] += 1
        else:
            add_employee(state, owner, self.target)
        state.emit(Worked, self.seat, owner, self.work, self.source, self.target, sphere)
