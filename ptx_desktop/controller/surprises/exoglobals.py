"""Why an Exoglobal did what no player may, or why another one acts next."""

from collections.abc import Iterator

from ptx_desktop.analysis.stages import Stage
from ptx_desktop.controller.why import Why
from ptx_desktop.rules.components import CUBES
from ptx_desktop.rules.events import Event
from ptx_desktop.rules.exoglobals import (
    ExoglobalCommercialized,
    ExoglobalIcon,
    ExoglobalSurged,
    ExoglobalSyndicated,
    phasing_exoglobal,
)
from ptx_desktop.rules.state import State
from ptx_desktop.wording.forms import Say
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import Names, card_name


def of_event(stage: Stage, event: Event, names: Names) -> Iterator[Why]:
    state, step, seat = stage.before, stage.step, event.seat
    say = Say(event, state, names, seat)
    if isinstance(event, ExoglobalSyndicated | ExoglobalSurged):
        yield Why(seat, _("Nothing to pay"), _("An Exoglobal has no money, and syndicates from its pool."), "K5c")
    elif isinstance(event, ExoglobalCommercialized):
        cause = _("An Exoglobal needs no work, money or viable pair to commercialize {card}.")
        yield Why(seat, _("No work needed"), say(cause), event.rule)
    if isinstance(step, ExoglobalIcon) and step.option and stage.events[1:2] == (event,):
        cause = _("You would have to choose, but an Exoglobal plays every icon on {card}.")
        yield Why(seat, _("Both sides of an “or”"), cause.format(card=card_name(state.pack, step.card)), "K5e")


def of_change(before: State, after: State, names: Names) -> Iterator[Why]:
    """A player's step that sends an Exoglobal's cubes home can change which of them is next."""
    if not before.options.solo or before.players[after.turn].exoglobal or before.turn != after.turn or after.in_truce:
        return
    if (due := phasing_exoglobal(after)) != phasing_exoglobal(before):
        cause = _(
            "The Exoglobal with the fewest cubes in play acts next. Cubes went home, which leaves {name} with {count}."
        )
        cause = cause.format(name=names[due], count=CUBES - after.players[due].pool)
        yield Why(after.turn, _("Another Exoglobal acts next"), cause, "K5a")
