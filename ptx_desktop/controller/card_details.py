"""A card's enlarged view: each icon as a sentence, who is on it, and what the viewer needs to commercialize it."""

from collections.abc import Iterator
from itertools import groupby

from ptx_desktop.controller.display import Display, Paragraph, Popup
from ptx_desktop.rules.components import Card, Pack
from ptx_desktop.rules.splay import EnterSplay
from ptx_desktop.teaching.checklist import checklist, cubes_on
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
        lines += [
            Paragraph(cards.exoglobal_sentence(state.pack, i), cards.impact_icon(i.kind), "text") for i in impacts
        ]
        return Popup(card_name(state.pack, number), tuple(lines), number)
    popup = card_popup(state.pack, card, state.options.edition, state.options.beginner)
    if state.slot_of(number) is None:
        return popup
    needs = list(_needs(display, number))
    printed = popup.paragraphs[1:] if needs else popup.paragraphs  # the checklist says what would make it viable
    cubes = cubes_on(state, number, display.names)
    return popup._replace(paragraphs=(*printed, *([Paragraph(cubes, "cube")] if cubes else []), *needs))


def _needs(display: Display, number: int) -> Iterator[Paragraph]:
    """Nothing for an idea that is already being commercialized, or once the game is over."""
    state = display.state
    if state.result or any(isinstance(step, EnterSplay) and step.card == number for step in state.pending):
        return
    needs = checklist(state, display.viewer, number, display.names)
    if not needs:
        return
    ready = all(need.met for need in needs)
    heading = _("{name} can commercialize it now:") if ready else _("What {name} needs to commercialize it:")
    yield Paragraph(heading.format(name=display.names[display.viewer]), tone="good" if ready else "text")
    for need in needs:
        yield Paragraph(need.text, *(("check-circle", "good") if need.met else ("circle-outline", "warning")))


def _sentences(pack: Pack, card: Card, edition: str, beginner: bool) -> Iterator[Paragraph]:
    yield Paragraph(cards.viability_sentence(card), "link-variant")
    if card.ability:
        text = ability_sentence(card.ability, pack)
        if beginner:
            text = _("{ability} Abilities are off in the beginner game.").format(ability=text)
        yield Paragraph(text, "star-four-points", "muted" if beginner else "ability")
    if card.surge:
        yield Paragraph(cards.surge_sentence(card), "arrow-up-bold")
    for shade, sentence in cards.heat_sentences(pack, card):
        yield Paragraph(sentence, "square-rounded-outline" if shade == "white" else "texture-box")
    for _lines, (line, *_rest) in groupby(cards.face_lines(pack, card, edition), key=lambda line: line.lines):
        yield Paragraph(line.sentence, line.icon, "text")
