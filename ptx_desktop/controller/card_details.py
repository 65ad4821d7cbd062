"""A card's enlarged view: each icon as a sentence, and who is on it."""

from collections.abc import Iterator
from itertools import groupby

from ptx_desktop.controller.display import Display, Paragraph, Popup
from ptx_desktop.rules.components import Card, Pack
from ptx_desktop.wording import cards
from ptx_desktop.wording.abilities import ability_sentence
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import card_name


def card_popup(pack: Pack, card: Card, edition: str = "june", beginner: bool = False) -> Popup:
    """The card by itself, outside any game."""
    return Popup(card_name(pack, card.number), tuple(_sentences(pack, card, edition, beginner)), card.number)


def card_details(display: Display, number: int) -> Popup:
    state = display.state
    card = state.pack.card[number]
    if number == state.exoglobal_card or number in state.exoglobal_deck:
        impacts = dict.fromkeys(impact for options in card.impacts for impact in options)
        lines = [
            Paragraph(_("An Exoglobal that draws this syndicates an idea with the same two colours. (K5c)"), "robot")
        ]
        lines += [Paragraph(cards.exoglobal_sentence(state.pack, i), f"impact:{i.kind}", "text") for i in impacts]
        return Popup(card_name(state.pack, number), tuple(lines), number)
    return card_popup(state.pack, card, state.options.edition, state.options.beginner)


def _sentences(pack: Pack, card: Card, edition: str, beginner: bool) -> Iterator[Paragraph]:
    yield Paragraph(cards.viability_sentence(card), "link-variant")
    if card.ability:
        text = ability_sentence(card.ability, pack)
        if beginner:
            text = _("{ability} Abilities are off in the beginner game.").format(ability=text)
        yield Paragraph(text, "star-four-points", "muted" if beginner else "ability")
    if card.surge:
        yield Paragraph(cards.surge_sentence(card), "chevron-triple-up")
    for shade, sentence in cards.heat_sentences(pack, card):
        yield Paragraph(sentence, "square-rounded" if shade == "white" else "alert-box-outline")
    for _lines, (line, *_rest) in groupby(cards.face_lines(pack, card, edition), key=lambda line: line.lines):
        yield Paragraph(line.sentence, f"impact:{line.impact.kind}", "text")
