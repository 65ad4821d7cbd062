"""The table in words, for a screen reader."""

from dataclasses import replace

from ptx_desktop.controller import spots
from ptx_desktop.controller.commands import Command, Play, ReadFor, ShowMoment, TableCommand
from ptx_desktop.controller.display import Coach, Display, Outlook, Popup, Step
from ptx_desktop.controller.outlooks import named_values, tie_break_note
from ptx_desktop.controller.previews import price_label
from ptx_desktop.controller.spots import Spot
from ptx_desktop.controller.window_commands import WindowCommand
from ptx_desktop.rules.hidden_sphere import HideSphere
from ptx_desktop.rules.state import row_of, sphere_at
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.wording import names as nouns
from ptx_desktop.wording.language import _
from ptx_desktop.wording.moves import move_description
from ptx_desktop.wording.report import position_text


def sentences(*parts: str | None) -> str:
    return " ".join(part if part[-1] in ".?!…)" else f"{part}." for part in parts if part)


def popup_text(popup: Popup | None) -> str:
    return sentences(popup.title, *(paragraph.text for paragraph in popup.paragraphs)) if popup else ""


def spoken_prompt(display: Display) -> str:
    """What is asked or told now."""
    told = _coach_lines(display.coach) if display.coach else ()
    if sheet := display.sheet:
        if any(button.command is TableCommand.LIFT_CURTAIN for button in sheet.buttons):
            return sentences(sheet.title, sheet.text, _("It will be read aloud, so use headphones."))
        cards = (nouns.card_name(display.state.pack, card) for card in sheet.cards)
        return sentences(sheet.title, sheet.text, *cards, *(told if sheet.aside else ()))
    if display.summary:
        return sentences(*_ending_lines(display))
    if display.prompt.tone == "past":
        return sentences(display.prompt.text, _("Esc goes back to now."))
    alarm = display.alarm.text if display.alarm else None
    return sentences(display.names[display.prompt.seat], alarm, display.prompt.text, display.tray.price, *told)


def prompt_lines(display: Display) -> list[str]:
    """The same, with the ending's long page in lines that can be read one by one."""
    if display.summary and not display.sheet:
        return [sentences(line) for line in _ending_lines(display)]
    return [spoken_prompt(display)]


def _ending_lines(display: Display) -> list[str]:
    assert display.summary
    stars = display.challenge.aloud() if display.challenge else ()
    return [line for line in (*stars, *display.summary.aloud(display.names)) if line]


def _coach_lines(coach: Coach) -> tuple[str, ...]:
    return coach.title, coach.words, *map(_step_name, coach.steps)


def _step_name(step: Step) -> str:
    return (_("Done: {step}") if step.done else _("To do: {step}")).format(step=step.text)


def announcement(display: Display) -> str:
    """The prompt as the whole room may hear it. At a shared screen, a private look or a hint is only mentioned."""
    if not display.private:
        return spoken_prompt(display)
    coach = None if display.sheet else display.coach
    public = (spoken_prompt(replace(display, coach=None)), coach.title) if coach else ()
    return sentences(*public, _("To hear this, move the focus to one of its buttons. Use headphones if it is secret."))


def position_sections(display: Display) -> list[list[str]]:
    """The position as sections of lines, with a lone player's secrets and nobody else's."""
    own_sphere = not display.shared and display.state.players[display.viewer].hidden_sphere
    text = position_text(display.state, display.names, display.viewer if own_sphere else None)
    return [[line.strip() for line in section.splitlines()] for section in text.split("\n\n")]


def race_lines(display: Display) -> list[str]:
    """All that "How this could end" shows, after a challenge's goal and stars."""
    alarm, forecast = display.alarm, display.figures.forecast
    return [
        *(display.challenge.aloud() if display.challenge else ()),
        *([sentences(alarm.text, *alarm.details)] if alarm else []),
        *(_outlook_line(display, outlook) for outlook in display.figures.outlooks),
        *filter(None, [tie_break_note(display.state, display.figures.outlooks)]),
        *([forecast.text] if forecast else []),
    ]


def _outlook_line(display: Display, outlook: Outlook) -> str:
    values = (_("{points} or more").format(points=one[:-1]) if one.endswith("+") else one for one in outlook.values)
    each = ", ".join(named_values(display.state, display.names, list(values)))
    points = _("Points: {points}").format(points=each)
    return sentences(f"{outlook.label}: {outlook.nearness}", outlook.verdict, points)


def button_name(display: Display, command: Command) -> str | None:
    """Its words, whether or not it is drawn as a bare icon. None for a button whose words are the table's own."""
    match command:
        case ShowMoment():
            return next((line.text for line in display.recap.lines if line.moment == command), None)
        case ReadFor(seat):
            return _("{name}'s checklists").format(name=display.names[seat])
        case WindowCommand.MENU:
            return _("Menu")
    panel = display.sheet or display.summary or display.coach
    buttons = (*(panel.buttons if panel else ()), *display.tray.buttons, *display.tools, display.main_button)
    if display.coach:
        buttons += (display.coach.corner,)
    return next((button.label for button in buttons if button and button.command == command), None)


def move_choices(display: Display) -> dict[Command, str]:
    """Each legal move in words, by the command that plays it. Those that have a button of their own are left out."""
    state, choices = display.state, dict[Command, str]()
    for move in () if display.sheet else display.offer.moves:
        if isinstance(move, HideSphere | EndTurn):
            continue
        text, price = move_description(state, move, display.names), price_label(state, [(move,)])
        choices[Play(move)] = _("{action}. Price: {price}").format(action=text, price=price) if price else text
    return choices


def spot_name(display: Display, spot: Spot) -> str | None:
    """What a piece or a place is called, or None if its explanation's title says it best."""
    pack, owner = display.state.pack, spots.owner(spot)
    name = "" if owner is None else display.names[owner]
    match spot:
        case spots.Card(number):
            return _card_name(display, number)
        case spots.Cube():
            return _("{name}'s cube on the finance board").format(name=name)
        case spots.Board(seat):
            return _("{name}'s finance board").format(name=display.names[seat])
        case spots.Pile(seat):
            return _("{name}'s solved problems").format(name=display.names[seat])
        case spots.Syndication(number):
            return _("{name}'s syndication on {card}").format(name=name, card=nouns.card_name(pack, number))
        case spots.Heat(card=number, shade=shade):
            form = _("{name}'s white heat on {card}") if shade == "white" else _("{name}'s black heat on {card}")
            return form.format(name=name, card=nouns.card_name(pack, number))
        case spots.Employee(space):
            return _("{name}'s employee at {space}").format(name=name, space=nouns.space_name(pack, space))
        case spots.Company(space):
            return _("{name}'s company at {space}").format(name=name, space=nouns.space_name(pack, space))
        case spots.Unemployed(sphere):
            return _("{name}'s unemployed cube {in_sphere}").format(name=name, in_sphere=nouns.in_sphere(sphere))
        case spots.Unemployment(sphere, work):
            form = _("Unemployment {in_sphere}, after {work} work")
            return form.format(in_sphere=nouns.in_sphere(sphere), work=nouns.work_name(work))
        case spots.Patent(colour):
            return _("{name}'s patent: {colour}").format(name=name, colour=nouns.colour_name(colour))
        case spots.PoolCube():
            return _("{name}'s cube from the pool").format(name=name)
        case spots.NewDisk():
            return _("{name}'s disk for a new company").format(name=name)
        case spots.Arrow(source, target):
            form = _("Arrow from {source} to {target}")
            return form.format(source=nouns.space_name(pack, source), target=nouns.space_name(pack, target))
        case spots.Gap(slot):
            return _market_place(_("A gap"), slot)
        case spots.SplayEnd(colour):
            return _("The end of the Splay, showing {colour}").format(colour=nouns.colour_name(colour))
        case spots.Standing(ending):
            rows = (outlook for outlook in display.figures.outlooks if outlook.ending == ending)
            return sentences(*(_outlook_line(display, outlook) for outlook in rows))
        case spots.PlanStep(index) if display.coach:
            return _step_name(display.coach.steps[index])
        case spots.LogRow(entry):
            return sentences(*(line.text for line in reversed(display.log) if line.entry == entry))
    return None


def _market_place(what: str, slot: int) -> str:
    form = _("{what}, row {row} {in_sphere}")
    return form.format(what=what, row=row_of(slot), in_sphere=nouns.in_sphere(sphere_at(slot)))


def _card_name(display: Display, number: int) -> str:
    state = display.state
    name = nouns.card_name(state.pack, number)
    for slot, idea in state.ideas():
        if idea.card.number == number:
            backers = nouns.listed(display.names[seat] for seat in idea.syndications)
            return sentences(_market_place(name, slot), backers and _("Syndicated by {names}.").format(names=backers))
    for entry in state.splay:
        if entry.card.number == number:
            return _("{card} shows {colour}.").format(card=name, colour=nouns.colour_name(entry.colour))
    return name
