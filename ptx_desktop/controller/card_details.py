"""A card's enlarged view: each icon as a sentence, who is on it, and what the viewer needs to commercialize it."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from ptx_desktop.controller.display import Display, Paragraph, Popup
from ptx_desktop.controller.price_details import unusual_price
from ptx_desktop.controller.window_commands import PlayCommand
from ptx_desktop.rules.components import Card, Pack
from ptx_desktop.rules.splay import EnterSplay
from ptx_desktop.teaching.checklist import checklist, cubes_on
from ptx_desktop.teaching.rival_checklist import rival_checklist, rival_summary
from ptx_desktop.wording import cards
from ptx_desktop.wording.abilities import ability_label, ability_sentence
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import card_name, listed


def card_popup(pack: Pack, card: Card, edition: str = "june", beginner: bool = False) -> Popup:
    """The card by itself, outside any game."""
    return Popup(card_name(pack, card.number), tuple(_sentences(pack, card, edition, beginner)), card.number)


def card_details(display: Display, number: int) -> Popup:
    state = display.state
    card = state.pack.card[number]
    if number == state.exoglobal_card or number in state.exoglobal_deck:
        impacts = Counter(impact for options in card.impacts for impact in options)
        lines = [
            Paragraph(_("An Exoglobal that draws this syndicates an idea with the same two colours. (K5c)"), "robot")
        ]
        if any(len(options) > 1 for options in card.impacts):
            lines.append(Paragraph(_("An Exoglobal plays both sides of an OR. (K5e)"), "robot", "accent"))
        for impact, count in impacts.items():
            text = cards.exoglobal_sentence(state.pack, impact)
            if count > 1:
                text = _("{sentence} This happens {count} times.").format(sentence=text, count=count)
            lines.append(Paragraph(text, cards.impact_icon(impact.kind), "text"))
        if card.ability:
            text = _("An Exoglobal ignores the ability: {label}.").format(label=ability_label(card.ability))
            lines.append(Paragraph(text, "star-four-points"))
        return Popup(card_name(state.pack, number), (*_next_turn(display, number), *lines), number)
    popup = card_popup(state.pack, card, state.options.edition, state.options.beginner)
    if state.slot_of(number) is None:
        return popup._replace(paragraphs=(*popup.paragraphs, *_covered(display, number)))
    needs = list(_needs(display, number))
    printed = popup.paragraphs[1:] if needs else popup.paragraphs  # the checklist says what would make it viable
    cubes = cubes_on(state, number, display.names)
    on_it = [Paragraph(cubes, "cube")] if cubes else []
    on_it += filter(None, [unusual_price(display, number)])
    verdicts = _verdicts(display, number) if needs else ()
    return popup._replace(paragraphs=(*_next_turn(display, number), *verdicts, *printed, *on_it, *needs))


def _covered(display: Display, number: int) -> Iterator[Paragraph]:
    """The older think tanks under this one, which its board counts after its name."""
    for *older, top in (player.think_tank for player in display.state.players if player.think_tank):
        if top == number and older:
            names = listed(card_name(display.state.pack, card) for card in reversed(older))
            yield Paragraph(_("+{count} under it: {cards}. (F5i)").format(count=len(older), cards=names), "flask")


def _verdicts(display: Display, number: int) -> Iterator[Paragraph]:
    """In a line each: the rival whose checklist is on show, and every other who has syndicated the idea."""
    state, chosen = display.state, () if display.checklist_for is None else (display.checklist_for,)
    for seat in dict.fromkeys((*chosen, *state.find(number)[1].syndications)):
        player = state.players[seat]
        if seat != display.viewer and not (player.exoglobal or player.resigned):
            summary = rival_summary(state, seat, number, display.names)
            yield Paragraph(summary.text, "account-eye", "warning" if summary.met else "text")


def _next_turn(display: Display, number: int) -> Iterator[Paragraph]:
    """What a rival is about to do with the card."""
    alarm, forecast = display.alarm, display.figures.forecast
    if alarm and alarm.card == number:
        yield Paragraph(alarm.text, "alert", "danger" if alarm.sure else "warning")
    elif (rival := display.figures.threats.get(number)) is not None:
        text = _("{name} has a claim to this idea, and commercializing it can end the game.")
        yield Paragraph(text.format(name=display.names[rival]), "alert", "warning")
    if forecast and number in (forecast.card, *forecast.marks):
        yield Paragraph(forecast.text, "robot", "accent")


def _needs(display: Display, number: int) -> Iterator[Paragraph]:
    """Nothing for an idea that is already being commercialized, or once the game is over."""
    state = display.state
    if state.result or any(isinstance(step, EnterSplay) and step.card == number for step in state.pending):
        return
    names, rival = display.names, display.checklist_for
    seat = display.viewer if rival is None else rival
    needs = (checklist if rival is None else rival_checklist)(state, seat, number, names)
    if not needs:
        return
    ready = all(need.met for need in needs)
    if ready and rival is None:
        yield Paragraph(_("{name} can commercialize it now:").format(name=names[seat]), tone="good")
    else:
        yield Paragraph(_("What {name} needs to commercialize it:").format(name=names[seat]), tone="text")
    for need in needs:
        yield Paragraph(need.text, *(("check-circle", "good") if need.met else ("circle-outline", "warning")))
    if PlayCommand.NEXT_CHECKLIST in display.enabled:
        yield Paragraph(_("For another player's checklist, press C or click their portrait."), "account-eye")


def _sentences(pack: Pack, card: Card, edition: str, beginner: bool) -> Iterator[Paragraph]:
    yield Paragraph(cards.viability_sentence(card), "link-variant")
    for ability in card.abilities:
        text = ability_sentence(ability, pack)
        if beginner:
            text = _("{ability} Abilities are off in the beginner game.").format(ability=text)
        yield Paragraph(text, "star-four-points", "muted" if beginner else "ability")
    if card.surge:
        yield Paragraph(cards.surge_sentence(card), "arrow-up-bold")
    for (shade, sentence), count in Counter(cards.heat_sentences(pack, card)).items():
        text = (
            sentence
            if count == 1
            else _("{sentence} There are {count} such squares.").format(sentence=sentence, count=count)
        )
        yield Paragraph(text, "square-rounded-outline" if shade == "white" else "texture-box")
    for _lines, (line, *_rest) in groupby(cards.face_lines(pack, card, edition), key=lambda line: line.lines):
        yield Paragraph(line.sentence, line.icon, "text")
