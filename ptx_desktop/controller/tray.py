"""What goes in the tray for each step."""

from collections.abc import Iterator

from ptx_desktop.analysis.rehearsal import USUAL_ANSWERS, between_actions, rehearse
from ptx_desktop.controller import spots
from ptx_desktop.controller.commands import DONE, Begin, Button, Play, TableCommand
from ptx_desktop.controller.display import Tray
from ptx_desktop.controller.gestures import drags_of, openers, routes_of
from ptx_desktop.controller.offer import Offer
from ptx_desktop.controller.previews import board_change, disruption_stakes, line_title
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.fundraise import Fundraiser
from ptx_desktop.rules.actions.research import Research, ResearchReward
from ptx_desktop.rules.actions.syndicate import BlackHeat, SurgeChoice
from ptx_desktop.rules.by_hand import ByHand, MoveCube, cards_in_words
from ptx_desktop.rules.hidden_sphere import HideSphere
from ptx_desktop.rules.impacts.resilience import Resilience
from ptx_desktop.rules.money import Pay, Payment, Sell
from ptx_desktop.rules.moves import Done
from ptx_desktop.rules.splay import Orient, Orientation
from ptx_desktop.rules.state import State
from ptx_desktop.wording.concepts.by_hand import place_name
from ptx_desktop.wording.language import _
from ptx_desktop.wording.moves import move_title
from ptx_desktop.wording.names import colour_name


def researched_card(seen: State) -> int | None:
    return next((step.card for step in seen.pending if isinstance(step, ResearchReward)), None)


def tray_for(seen: State, names: tuple[str, ...], offer: Offer, sees_deck: bool) -> Tray:
    if offer.narrowed:
        buttons = list(_follow_up_buttons(seen, names, offer))
    elif between_actions(seen):
        buttons = list(_ability_buttons(offer, sees_deck))
        if offer.lines and cards_in_words(seen, seen.turn):
            buttons.append(Button(Begin(ByHand), _("Apply by hand")))
    else:
        buttons = list(_step_buttons(seen, names, offer))
    for revision in offer.revisions:
        if not isinstance(revision.move, Sell):
            title = move_title(revision.position, revision.move, names)
            buttons.append(Button(Play(revision.move), _("{action} instead").format(action=title)))
    pieces = tuple(filter(_lies_in_tray, offer.drags))
    return Tray(_price(seen, offer), pieces, researched_card(seen), tuple(buttons), tuple(_stakes(seen, offer)))


def _stakes(seen: State, offer: Offer) -> Iterator[str]:
    """What each colour of a disruption would strike, or why a payment is asked about that is usually just made."""
    step = engine.question(seen)
    if isinstance(step, Payment) and Pay() in offer.moves and _pays_for_a_draw(seen):
        yield _("Research turns up new cards, so you choose how to pay first. The employee moves once it is paid.")
    if isinstance(step, Orientation) and step.disruption:
        for colour in (move.colour for move in offer.moves if isinstance(move, Orient)):
            yield f"{colour_name(colour).capitalize()}. {disruption_stakes(seen, colour)}"


def _pays_for_a_draw(seen: State) -> bool:
    rehearsal = rehearse(seen, [Pay()], answer=lambda _state: None)
    return researched_card(rehearsal.after) is not None and any(event.reveals for event in rehearsal.events)


def _lies_in_tray(piece: spots.Spot) -> bool:
    unsolved = isinstance(piece, spots.Chit) and piece.seat is None
    return unsolved or isinstance(piece, spots.NewDisk | spots.PoolCube)


def _price(seen: State, offer: Offer) -> str:
    step = engine.question(seen)
    if isinstance(step, Fundraiser):
        return _fundraisers_gain(seen, step) or ""
    if isinstance(step, Payment):
        return _("To pay: {price}. Drop a patent here to sell it").format(price=max(0, step.price - step.raised))
    for revision in offer.revisions:
        if isinstance(paid := engine.question(revision.position), Payment):
            if paid.raised >= paid.price:
                return _("Paid by patent. Selling more only brings their cubes home")
            if paid.raised:
                text = _("Your board paid the last {rest}. Drop a patent here to sell it instead")
                return text.format(rest=paid.price - paid.raised)
            return _("Paid {price}. Drop a patent here to sell it instead").format(price=paid.price)
    return ""


def _fundraisers_gain(seen: State, step: Fundraiser) -> str | None:
    return board_change(seen.players[step.seat], rehearse(seen, [Done()]).after.players[step.seat])


def _follow_up_buttons(seen: State, names: tuple[str, ...], offer: Offer) -> Iterator[Button]:
    """Research of an empty column has no card to drag, so once its arrow is settled it gets a button."""
    if len(routes_of(offer.lines)) == 1:
        for move in offer.moves:
            if isinstance(move, Research) and move.card is None:
                yield Button(Play(move), line_title(seen, names, (move,)))
    on_table = {line for lines in offer.taps.values() for line in lines}
    for move in offer.moves:
        if isinstance(move, MoveCube) and (move,) not in on_table:
            name = place_name(seen.pack, move.end)
            yield Button(Play(move), name[0].upper() + name[1:])
    yield Button(TableCommand.CANCEL, _("Cancel"))


def _ability_buttons(offer: Offer, sees_deck: bool) -> Iterator[Button]:
    kinds = set(map(type, offer.moves))
    for kind, opener in openers().items():
        if kind in kinds:
            yield Button(Begin(kind), opener.label)
    if HideSphere in kinds:
        yield Button(TableCommand.CHANGE_SPHERE, _("Change Hidden Sphere"))
    if sees_deck:
        yield Button(TableCommand.SEE_DECK, _("See the top card"))


def _step_buttons(seen: State, names: tuple[str, ...], offer: Offer) -> Iterator[Button]:
    """A button for each answer that no piece stands for. Only the usual answers are highlighted."""
    for move in offer.moves:
        if isinstance(move, Done):
            yield _done_button(seen, names)
        elif not any(drags_of(seen, move)):
            yield Button(Play(move), line_title(seen, names, (move,)), primary=move in USUAL_ANSWERS)


def _done_button(seen: State, names: tuple[str, ...]) -> Button:
    """Finishing a fundraiser may gain something. Anywhere else, stopping only gives something up."""
    match engine.question(seen):
        case Fundraiser() as step if _fundraisers_gain(seen, step):
            return Button(DONE, _("Confirm"), primary=True)
        case Fundraiser():
            return Button(DONE, _("Confirm: no change"))
        case ResearchReward(taken=None):
            return Button(DONE, _("Skip: take nothing"))
        case BlackHeat():
            return Button(DONE, _("Skip: leave it uncovered"))
        case SurgeChoice():
            return Button(DONE, _("Skip: do not surge"))
        case Resilience():
            return Button(DONE, _("Skip: send no cube home"))
    return Button(DONE, move_title(seen, Done(), names))
