"""Points and ties (I2-I5)."""

from collections.abc import Sequence
from typing import Literal

from ptx_desktop.rules.components import Ending, Sphere
from ptx_desktop.rules.regimes import DOMINANT_SPHERE
from ptx_desktop.rules.state import SOLO_SEAT, TEAM, Result, ScoreItem, State


def score_items(state: State, seat: int, ending: Ending, hidden: Sphere | None) -> tuple[ScoreItem, ...]:
    """What `seat` scores under this ending, if `hidden` is its Hidden Sphere."""
    if ending == "tycoon":
        companies = [ScoreItem("company", space, 1) for space in state.companies_of(seat)]
        return (*companies, ScoreItem("fifth-company", "", 1)) if state.tycoon == seat else tuple(companies)
    if ending == "singularity" or (ending == "tipping-point" and state.regime == "paradigm-shift"):
        items = _future_shock(state, seat)
    elif ending == "tipping-point" or state.options.edition == "february":
        items = _by_sphere(state, seat, hidden)
    else:
        items = _problems(state, seat, hidden)
    options = state.options
    has_extras = options.team or options.changes.lobby or options.changes.goodwill
    return items + _house_points(state, seat) if has_extras else items


def _house_points(state: State, seat: int) -> tuple[ScoreItem, ...]:
    change = "lobby" if state.players[seat].exoglobal else "goodwill"
    points = getattr(state.options.house_rules, change)
    return (ScoreItem("house-rule", change, points),) if points else ()


def side_points(state: State, points: Sequence[int]) -> list[int]:
    """What each seat competes with, given its own points: partners add theirs together."""
    if not state.options.team:
        return list(points)
    return [sum(points[ally] for ally in state.options.side_of(seat)) for seat in range(len(points))]


def _by_sphere(state: State, seat: int, hidden: Sphere | None) -> tuple[ScoreItem, ...]:
    """Companies and problems are worth 2 in the Dominant Sphere and 1 more in the Hidden one (I2)."""
    dominant = DOMINANT_SPHERE.get(state.regime)
    holdings: list[tuple[Literal["company", "problem"], str, Sphere]] = []
    holdings += [("company", space, state.pack.space[space].sphere) for space in state.companies_of(seat)]
    holdings += [("problem", name, state.pack.problem[name].sphere) for name in state.players[seat].problems]
    items = []
    for kind, what, sphere in holdings:
        points = (2 if sphere == dominant else 0) + (1 if sphere == hidden else 0)
        if points:
            items.append(ScoreItem(kind, what, points, sphere == dominant, sphere == hidden))
    return tuple(items)


def _future_shock(state: State, seat: int) -> tuple[ScoreItem, ...]:
    """A point for each cube in the Splay (I3)."""
    return tuple(
        ScoreItem("future-shock", str(entry.card.number), 1)
        for entry in state.splay
        for owner in entry.future_shock
        if owner == seat
    )


def _problems(state: State, seat: int, hidden: Sphere | None) -> tuple[ScoreItem, ...]:
    """A point for each problem, and another if it is in the Hidden Sphere (I4)."""
    items = []
    for name in state.players[seat].problems:
        is_hidden = state.pack.problem[name].sphere == hidden
        items.append(ScoreItem("problem", name, 2 if is_hidden else 1, hidden=is_hidden))
    return tuple(items)


def result_of(state: State, ending: Ending) -> Result:
    """Most points wins, then most capital, then most wealth (I5). A solo player must beat every Exoglobal (K7)."""
    players = state.players
    items = tuple(score_items(state, seat, ending, player.hidden_sphere) for seat, player in enumerate(players))
    if ending == "tycoon" and state.tycoon is not None:
        # The fifth company has won (I1d), whatever a later icon did to the other four.
        return Result(ending, state.options.side_of(state.tycoon), items)
    left = [ally for seat, player in enumerate(players) if player.resigned for ally in state.options.side_of(seat)]
    result = Result(ending, tuple(seat for seat in range(len(players)) if seat not in left), items)

    def narrowed(result: Result, values: list[int]) -> Result:
        best = max(values[seat] for seat in result.winners)
        return result._replace(winners=tuple(seat for seat in result.winners if values[seat] == best))

    result = narrowed(result, side_points(state, result.points))
    if state.options.team and result.winners == TEAM:
        return result
    if len(result.winners) > 1 and state.options.solo:
        exoglobals = tuple(seat for seat in result.winners if players[seat].exoglobal)
        return result._replace(winners=exoglobals, tie_break="exoglobal" if SOLO_SEAT in result.winners else "shared")
    if len(result.winners) > 1:
        result = narrowed(result, [player.capital for player in players])._replace(tie_break="capital")
    if len(result.winners) > 1 and state.options.edition == "june":
        result = narrowed(result, [player.wealth for player in players])._replace(tie_break="wealth")
    return result._replace(tie_break="shared") if len(result.winners) > 1 else result
