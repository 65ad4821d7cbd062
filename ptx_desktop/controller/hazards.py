"""The harm that an action would do, for its preview."""

from collections.abc import Iterator

from ptx_desktop.controller.display import Paragraph
from ptx_desktop.rules import losses, work
from ptx_desktop.rules import moves as m
from ptx_desktop.rules.components import Sphere
from ptx_desktop.rules.impacts import averts_recession
from ptx_desktop.rules.state import State
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import in_sphere


def hazards(state: State, names: tuple[str, ...], move: m.Move) -> Iterator[Paragraph]:
    if not isinstance(move, m.Commercialize | m.Research):
        return
    if not work.earns_patents(state, state.turn, move.source):
        yield Paragraph(_("Work from a utility earns no patent."), "alert-outline")
    if isinstance(move, m.Research):
        return
    idea = state.find(move.card)[1]
    for impact in dict.fromkeys(options[0] for options in idea.card.impacts if len(options) == 1):
        if impact.kind == "recession" and not averts_recession(idea):
            yield Paragraph(_("It causes a recession."), "trending-down", "warning")
        elif impact.kind == "nuclear-exchange" and impact.sphere and (toll := _toll(state, impact.sphere)):
            text = _("Companies and problems lost to its nuclear exchange {in_sphere}: {losses}.")
            counts = ", ".join(f"{names[seat]} {count}" for seat, count in toll.items())
            yield Paragraph(text.format(in_sphere=in_sphere(impact.sphere), losses=counts), "radioactive", "warning")


def _toll(state: State, sphere: Sphere) -> dict[int, int]:
    """How many pieces each seat would lose to an exchange now, found by playing one out."""
    after, toll = state.copy(), dict[int, int]()
    after.pending.clear()
    losses.nuclear_exchange(after, state.turn, sphere)
    while after.pending:
        step = after.pending.pop()
        assert isinstance(step, losses.NuclearLoss)
        if choices := step.moves(after):
            step.apply(after, choices[0])
            toll[step.owner] = toll.get(step.owner, 0) + 1
    return toll
