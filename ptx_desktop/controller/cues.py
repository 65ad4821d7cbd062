"""How each event shows on the table. One with no case here has no mark."""

from typing import Final

from ptx_desktop.controller import spots
from ptx_desktop.controller.display import Display
from ptx_desktop.controller.scenes import Banner, Cue, Scene, Tag
from ptx_desktop.controller.spots import Area, Region, Spot
from ptx_desktop.rules.abilities.rearranging import SplayTurned
from ptx_desktop.rules.actions.commercialize import Commercialized
from ptx_desktop.rules.actions.hire import Hired
from ptx_desktop.rules.actions.imports import Imported
from ptx_desktop.rules.actions.syndicate import Surged, Syndicated
from ptx_desktop.rules.components import UNEMPLOYMENT
from ptx_desktop.rules.events import Event
from ptx_desktop.rules.exoglobals import ExoglobalDrew, IdeaAdded
from ptx_desktop.rules.impacts.company import CompanyLost, CompanyStarted
from ptx_desktop.rules.impacts.disruption import Disrupted
from ptx_desktop.rules.impacts.growth import Defused
from ptx_desktop.rules.impacts.nuclear import NuclearStrike, ProblemLost
from ptx_desktop.rules.impacts.recession import EmployeeLost, RecessionBegan
from ptx_desktop.rules.money import Paid
from ptx_desktop.rules.regimes import RegimeChanged
from ptx_desktop.rules.splay import EnteredSplay
from ptx_desktop.rules.turn import TurnBegan
from ptx_desktop.rules.work import Worked
from ptx_desktop.wording.events import event_text
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import colour_name, in_sphere, regime_name

STEP_MS: Final = 170  # the player knows what they did, so their pieces follow each other closely
_BOT_HEADLINE_MS: Final = 800
_EXOGLOBAL_STEP_MS: Final = 700
_MS_A_LETTER: Final = 14  # the time to read what an Exoglobal did
_BANNER_MS: Final = 1100


def scene_of(display: Display, event: Event, by_person: bool) -> Scene:
    """`display` is the table just after the event, and `by_person` whether it is a person's turn."""
    cue, pause = _cue(display, event), _pause(display, event, by_person)
    return Scene(display, cue, max(pause, _BANNER_MS) if cue.banner else pause)


def _cue(display: Display, event: Event) -> Cue:
    match event:
        case Syndicated() | Surged() | Commercialized() | Defused() | ExoglobalDrew() | IdeaAdded():
            return Cue((spots.Card(event.card),))
        case CompanyStarted():
            return Cue((spots.Space(event.space),))
        case CompanyLost():
            return Cue((spots.Space(event.place),), "danger")
        case Paid():
            return Cue(tag=Tag(event.seat, _("pays {amount}").format(amount=event.money)))
        case RegimeChanged():
            text = _("New regime: {regime}").format(regime=regime_name(event.regime))
            return Cue((Region.REGIME,), banner=Banner(text, "earth", "accent"))
        case RecessionBegan():
            return Cue(banner=Banner(_("Recession"), "trending-down", "danger"))
        case Disrupted():
            text = _("Disruption: {colour}").format(colour=colour_name(event.colour))
            return Cue((spots.PatentSlot(event.colour), Area.SPLAY), "danger", Banner(text, "flash", "warning"))
        case NuclearStrike():
            text = _("Nuclear exchange {in_sphere}").format(in_sphere=in_sphere(event.sphere))
            return Cue((spots.Placard(event.sphere),), "danger", Banner(text, "radioactive", "danger"))
        case TurnBegan() if display.shared:
            text = _("{name}'s turn").format(name=display.names[event.seat])
            return Cue(banner=Banner(text, "account", "text"))
    return Cue()


def _pause(display: Display, event: Event, by_person: bool) -> int:
    state = display.state
    if state.players[state.turn].exoglobal and (text := event_text(event, state, display.names)):
        return _EXOGLOBAL_STEP_MS + _MS_A_LETTER * len(text)
    return _BOT_HEADLINE_MS if event.headline and not by_person else STEP_MS


def changed_by(event: Event) -> Spot | None:
    """What stays ringed, for whoever was not looking, until their next action."""
    match event:
        case Syndicated() | Surged() | Imported() | EnteredSplay() | IdeaAdded() | SplayTurned() | Defused():
            return spots.Card(event.card)
        case Hired() | CompanyStarted():
            return spots.Space(event.space)
        case Worked() if event.target != UNEMPLOYMENT:
            return spots.Space(event.target)
    return None


def is_loss(event: Event) -> bool:
    """Whether it is listed over the log once the table has come to rest."""
    return isinstance(event, CompanyLost | ProblemLost | EmployeeLost)
