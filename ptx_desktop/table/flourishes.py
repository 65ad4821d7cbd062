"""What marks an event while it is being shown: a ring round what it touched, and a banner for the big ones."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF

from ptx_desktop.controller import spots
from ptx_desktop.controller.spots import Area, Region, Spot
from ptx_desktop.look.faces.plain import Chip
from ptx_desktop.rules.events import Event
from ptx_desktop.rules.state import State
from ptx_desktop.table.arrangement import Arrangement, Layer, Placed
from ptx_desktop.table.layout.market import MARKET
from ptx_desktop.table.lights import glow
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import colour_name, in_sphere, regime_name


def flourish(event: Event, state: State, names: tuple[str, ...], table: Arrangement, shared: bool) -> list[Placed]:
    role = "danger" if event.kind in ("recession", "nuclear-exchange", "disrupted", "company-lost") else "warning"
    marks = [mark for spot in _touched(event) if (mark := glow(table, spot, strong=True, role=role))]
    if banner := _banner(event, state, names, shared):
        rect = QRectF(0, 0, banner.width + 60, 84)
        rect.moveCenter(MARKET.center())
        marks.append(Placed("banner", rect, banner, Layer.POPUP))
    if event.kind == "paid" and (panel := table.rect_of(spots.Board(event.seat))):
        tag = Chip(_("pays {amount}").format(amount=event.amount), "warning", "on-warning", "cash", 20, True)
        marks.append(Placed("paid", QRectF(panel.right() + 6, panel.y() + 44, tag.width + 8, 36), tag, Layer.POPUP))
    return marks


def _touched(event: Event) -> Iterator[Spot]:
    if event.kind in ("syndicated", "surged", "commercialized", "defused", "exoglobal-drew", "exoglobal-added"):
        yield spots.Card(event.card or 0)
    elif event.kind in ("company-started", "company-lost"):
        yield spots.Space(event.target or event.source or "")
    elif event.kind == "regime-changed":
        yield Region.REGIME
    elif event.kind == "nuclear-exchange" and event.sphere:
        yield spots.Placard(event.sphere)
    elif event.kind == "disrupted" and event.colour:
        yield spots.PatentSlot(event.colour)
        yield Area.SPLAY


def _banner(event: Event, state: State, names: tuple[str, ...], shared: bool) -> Chip | None:
    match event.kind:
        case "regime-changed":
            text, icon, role = _("New regime: {regime}").format(regime=regime_name(state.regime)), "earth", "accent"
        case "recession":
            text, icon, role = _("Recession"), "impact:recession", "danger"
        case "disrupted" if event.colour:
            text, icon, role = _("Disruption: {colour}").format(colour=colour_name(event.colour)), "flash", "warning"
        case "nuclear-exchange" if event.sphere:
            text = _("Nuclear exchange {in_sphere}").format(in_sphere=in_sphere(event.sphere))
            icon, role = "radioactive", "danger"
        case "turn-began" if shared:
            text, icon, role = _("{name}'s turn").format(name=names[event.seat]), "account", "text"
        case _:
            return None
    return Chip(text, "popup", role, icon, 36, True, role, 16)
