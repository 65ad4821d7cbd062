"""How each price on the table was reached, for the viewer."""

from ptx_desktop.controller import sums
from ptx_desktop.controller.display import Display, Paragraph, Popup
from ptx_desktop.controller.figures import row_price, work_prices
from ptx_desktop.rules import engine, prices
from ptx_desktop.rules.actions.fundraise import Fundraiser
from ptx_desktop.rules.components import SPHERES, Colour, Sphere
from ptx_desktop.rules.money import Payment
from ptx_desktop.rules.prices import Note
from ptx_desktop.rules.state import COLUMN, row_of
from ptx_desktop.wording import names as nouns
from ptx_desktop.wording.language import _
from ptx_desktop.wording.prices import price_lines


def _rows(display: Display, notes: list[Note]) -> list[Paragraph]:
    return list(sums.rows(sums.of_notes(notes, display.state, display.names)))


def work_popup(display: Display, sphere: Sphere) -> Popup:
    """The sums of the cheapest work and the dearest."""
    offers, paragraphs = work_prices(display.state, display.viewer, sphere), list[Paragraph]()
    for offer in {one.price: one for one in (min(offers), max(offers))}.values():
        form = _("Research from {space}:") if offer.work == "thinker" else _("Commercializing from {space}:")
        paragraphs += [Paragraph(form.format(space=nouns.space_name(display.state.pack, offer.space)))]
        paragraphs += _rows(display, offer.notes)
    paragraphs.append(Paragraph(_("A worker covers its own barrier. Point at a space for its prices. (F3c, F5b)")))
    return Popup(_("The price of work {in_sphere}").format(in_sphere=nouns.in_sphere(sphere)), tuple(paragraphs))


def row_popup(display: Display, row: int) -> Popup:
    """The row's sum, and then each of its ideas that costs something else."""
    notes = row_price(display.state, display.viewer, row)
    ideas = (display.state.market[COLUMN[sphere][row]] for sphere in SPHERES)
    others = filter(None, (unusual_price(display, idea.card.number) for idea in ideas if idea))
    rule = Paragraph(_("The price of syndicating an idea in this row. Another player's syndication doubles it. (F2a)"))
    return Popup(_("Market cost"), (*_rows(display, notes), *others, rule))


def unusual_price(display: Display, card: int) -> Paragraph | None:
    """An idea's price, if the viewer could syndicate it and its row does not show that price."""
    state, seat, notes = display.state, display.viewer, list[Note]()
    slot, idea = state.find(card)
    price = prices.syndication_cost(state, seat, slot, idea, notes)
    if seat in idea.syndications or price == row_price(state, seat, row_of(slot))[-1].amount:
        return None
    text = _("{card} costs {price}.").format(card=nouns.card_name(state.pack, card), price=price)
    return Paragraph(" ".join([text, *price_lines(notes, state, display.names)]), "cash", "text")


def patent_popup(display: Display, colour: Colour, seat: int) -> Popup:
    notes: list[Note] = []
    value = prices.patent_value(display.state, seat, colour, notes)
    texts = (
        _("A sold patent's cube comes home to wealth, so even one worth 0 lets you raise 1 more."),
        _("Sell one toward any price, or give up two that match an idea to make it viable. (E2, F3b)"),
    )
    title = _("{discipline} patents sell for {value}").format(discipline=nouns.discipline_name(colour), value=value)
    return Popup(title, (*_rows(display, notes), *map(Paragraph, texts)))


def payment_popup(display: Display) -> Popup:
    """The sum of what is to pay, or of what was just paid and could still be paid otherwise."""
    if isinstance(asked := engine.question(display.state), Fundraiser) and display.tray.price:
        capital = sums.rows(sums.fundraiser(display.state, asked.seat))
        return Popup(_("Capital after the fundraiser"), (*capital, Paragraph(f"{display.tray.price} (F1)")))
    text = _("Money comes from your finance board. Just after you pay, you may drop patents here instead. (E2)")
    for state in (display.state, *(revision.position for revision in display.offer.revisions)):
        if isinstance(step := engine.question(state), Payment):
            return Popup(_("The price"), (*sums.rows(sums.payment(state, step, display.names)), Paragraph(text)))
    return Popup(_("The price"), (Paragraph(text),))
