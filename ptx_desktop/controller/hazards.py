"""The harm that an action would do, for its preview."""

from collections.abc import Iterator

from ptx_desktop.analysis.harms import harms
from ptx_desktop.controller.display import Paragraph
from ptx_desktop.rules import work
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.research import Research
from ptx_desktop.rules.impacts.nuclear import NuclearExchange
from ptx_desktop.rules.impacts.recession import Recession
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import in_sphere


def hazards(seen: State, names: tuple[str, ...], move: Move) -> Iterator[Paragraph]:
    if isinstance(move, Commercialize | Research) and not work.earns_patents(seen, seen.turn, move.source):
        yield Paragraph(_("Work from a utility earns no patent."), "alert-outline")
    if isinstance(move, Commercialize):
        yield from dict.fromkeys(_losses(seen, names, move.card))


def _losses(seen: State, names: tuple[str, ...], card: int) -> Iterator[Paragraph]:
    for impact, losses in harms(seen, seen.turn, seen.pack.card[card]):
        if isinstance(impact, Recession):
            yield Paragraph(_("It causes a recession."), "trending-down", "warning")
        elif isinstance(impact, NuclearExchange):
            text = _("Companies and problems lost to its nuclear exchange {in_sphere}: {losses}.")
            counts = ", ".join(f"{names[seat]} {loss.holdings}" for seat, loss in losses.items())
            yield Paragraph(text.format(in_sphere=in_sphere(impact.sphere), losses=counts), "radioactive", "warning")
