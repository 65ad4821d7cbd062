"""Why a piece left the table without its owner moving it, or was spared."""

from collections.abc import Iterator

from ptx_desktop.analysis.stages import Stage
from ptx_desktop.controller.surprises.allowances import by_ability
from ptx_desktop.controller.why import Why
from ptx_desktop.rules.abilities import Protected
from ptx_desktop.rules.actions.research import Refresh
from ptx_desktop.rules.events import Event
from ptx_desktop.rules.exoglobals import ExoglobalIcon, IdeaRemoved
from ptx_desktop.rules.impacts.company import CompanyLost, TycoonBlocked
from ptx_desktop.rules.impacts.disruption import PatentKill, SplayKill
from ptx_desktop.rules.impacts.nuclear import NuclearLoss, ProblemLost, black_squares
from ptx_desktop.rules.impacts.recession import EmployeeLost
from ptx_desktop.rules.market import CubeReturned
from ptx_desktop.rules.money import PatentLost
from ptx_desktop.rules.splay import EnterSplay
from ptx_desktop.rules.state import State
from ptx_desktop.wording.forms import Say
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import Names, card_name, in_sphere


def of_event(stage: Stage, event: Event, names: Names) -> Iterator[Why]:
    state, step = stage.before, stage.step
    filled = Say(event, state, names, event.seat)

    def why(title: str, cause: str) -> Why:
        cause = filled(cause, other=names[state.turn], played=_card_played(state))
        return Why(event.seat, title, cause, event.rule, pressing=True, suffered=event.seat != state.turn)

    match event:
        case PatentLost() if isinstance(step, PatentKill):
            yield why(_("Patents lost"), _("{played} disrupted {colour}, which sends every {colour} patent home."))
        case CubeReturned() if event.seat != state.turn or isinstance(step, SplayKill):
            if isinstance(step, Refresh):
                cause = _("{other} researched {card}, which sends every cube on it home.")
            elif isinstance(step, SplayKill | ExoglobalIcon):
                cause = _("{played} made {other} discard {card}, which sends every cube on it home.")
            else:
                cause = _("The social resilience of {played} let {other} send a cube home from {card}.")
            yield why(_("Cubes sent home"), cause)
        case IdeaRemoved():
            cause = _("{card} was the lowest idea {in_sphere}, and no sphere has more companies and employees.")
            yield why(_("An idea removed"), cause)
        case EmployeeLost():
            cause = (
                _("{played} set off a recession, which sends an employee to the pool, not to the finance board.")
                if stage.move
                else _("{played} set off a recession, which sends an employee to the pool. There was no choice.")
            )
            yield why(_("Employee lost"), cause)
        case CompanyLost(cause="brash"):
            yield why(
                _("Company lost"), _("{played} starts a brash company, which may push another player's out of {place}.")
            )
        case CompanyLost(cause="recession"):
            cause = _("{played} set off a recession. An Exoglobal has no employees, so it loses a company.")
            yield why(_("Company lost"), cause)
        case CompanyLost(cause="nuclear-exchange"):
            yield Why(event.seat, _("Company lost"), _nuclear(stage, names), event.rule, pressing=True)
        case ProblemLost():
            yield Why(event.seat, _("Problem lost"), _nuclear(stage, names), event.rule, pressing=True)
        case Protected():
            yield Why(event.seat, _("Spared a loss"), by_ability(state, event.card), event.rule)
        case TycoonBlocked():
            yield Why(event.seat, _("No fifth company"), by_ability(state, event.card), event.rule)


def _card_played(state: State) -> str:
    """The card whose icons are being played."""
    card = next((step.card for step in state.pending if isinstance(step, EnterSplay)), state.exoglobal_card)
    return card_name(state.pack, card) if card else ""


def _nuclear(stage: Stage, names: Names) -> str:
    assert isinstance(stage.step, NuclearLoss)
    owner = stage.step.owner
    count = sum(cube != owner for cube in black_squares(stage.before))
    cause = _("A nuclear exchange {in_sphere} takes one for each black Splay square not covered by {name}: {count}.")
    return cause.format(in_sphere=in_sphere(stage.step.sphere), name=names[owner], count=count)
