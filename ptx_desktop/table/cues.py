"""The cue for each event: what marks it on the table, and how long it stays. An event with no case here has no mark."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from PySide6.QtCore import QRectF

from ptx_desktop.controller import spots
from ptx_desktop.controller.display import Scene
from ptx_desktop.controller.spots import Area, Region, Spot
from ptx_desktop.look.faces.plain import Chip
from ptx_desktop.rules.actions.commercialize import Commercialized
from ptx_desktop.rules.actions.syndicate import Surged, Syndicated
from ptx_desktop.rules.exoglobals import ExoglobalDrew, IdeaAdded
from ptx_desktop.rules.impacts.company import CompanyLost, CompanyStarted
from ptx_desktop.rules.impacts.disruption import Disrupted
from ptx_desktop.rules.impacts.growth import Defused
from ptx_desktop.rules.impacts.nuclear import NuclearStrike
from ptx_desktop.rules.impacts.recession import RecessionBegan
from ptx_desktop.rules.money import Paid
from ptx_desktop.rules.regimes import RegimeChanged
from ptx_desktop.rules.turn import TurnBegan
from ptx_desktop.table.arrangement import Arrangement, Layer, Placed
from ptx_desktop.table.layout.market import MARKET
from ptx_desktop.table.lights import glow
from ptx_desktop.wording.events import event_text
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import colour_name, in_sphere, regime_name

STEP_MS: Final = 170  # the player knows what they did, so their pieces follow each other closely
_BOT_HEADLINE_MS: Final = 800
_EXOGLOBAL_STEP_MS: Final = 700
_MS_A_LETTER: Final = 14  # the time to read what an Exoglobal did
_BANNER_MS: Final = 1100


class Banner(NamedTuple):
    """Words across the market. `role` is their colour's."""

    text: str
    icon: str
    role: str


class Cue(NamedTuple):
    rings: tuple[Spot, ...] = ()
    ring_role: str = "warning"
    banner: Banner | None = None
    tag: str = ""  # beside the board of the event's seat


def cue_for(scene: Scene) -> Cue:
    event = scene.event
    match event:
        case Syndicated() | Surged() | Commercialized() | Defused() | ExoglobalDrew() | IdeaAdded():
            return Cue((spots.Card(event.card),))
        case CompanyStarted():
            return Cue((spots.Space(event.space),))
        case CompanyLost():
            return Cue((spots.Space(event.place),), "danger")
        case Paid():
            return Cue(tag=_("pays {amount}").format(amount=event.money))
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
        case TurnBegan() if scene.display.shared:
            text = _("{name}'s turn").format(name=scene.display.names[event.seat])
            return Cue(banner=Banner(text, "account", "text"))
    return Cue()


def pause_for(scene: Scene) -> int:
    """How many milliseconds a scene stays, at normal speed."""
    state = scene.display.state
    if state.players[state.turn].exoglobal and (text := event_text(scene.event, state, scene.display.names)):
        pause = _EXOGLOBAL_STEP_MS + _MS_A_LETTER * len(text)
    elif scene.event.headline and not scene.by_person:
        pause = _BOT_HEADLINE_MS
    else:
        pause = STEP_MS
    return max(pause, _BANNER_MS) if cue_for(scene).banner else pause


def marks_for(scene: Scene, table: Arrangement) -> Iterator[Placed]:
    cue = cue_for(scene)
    yield from filter(None, (glow(table, spot, strong=True, role=cue.ring_role) for spot in cue.rings))
    if banner := cue.banner:
        face = Chip(banner.text, "popup", banner.role, banner.icon, size=36, bold=True, line=banner.role, radius=16)
        rect = QRectF(0, 0, face.width + 60, 84)
        rect.moveCenter(MARKET.center())
        yield Placed("banner", rect, face, Layer.POPUP)
    if cue.tag and (board := table.rect_of(spots.Board(scene.event.seat))):
        face = Chip(cue.tag, "warning", "on-warning", "cash", size=20, bold=True)
        yield Placed("tag", QRectF(board.right() + 6, board.y() + 44, face.width + 8, 36), face, Layer.POPUP)
