"""What anything on the table means, and how each number was reached, for whoever points at it."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from ptx_desktop.controller import spots, sums
from ptx_desktop.controller.card_details import card_details
from ptx_desktop.controller.commands import ReadFor, ShowMoment
from ptx_desktop.controller.display import Display, Paragraph, Popup
from ptx_desktop.controller.figures import work_price
from ptx_desktop.controller.price_details import patent_popup, payment_popup, row_popup, work_popup
from ptx_desktop.controller.race_details import alarm_popup, outlook_popup, race_popup
from ptx_desktop.controller.spots import Area, Region, Spot
from ptx_desktop.controller.why import Why
from ptx_desktop.controller.window_commands import GameCommand, WindowCommand
from ptx_desktop.rules.components import CUBES, UNEMPLOYMENT, Sphere
from ptx_desktop.wording import names as nouns
from ptx_desktop.wording.changes import house_rule_lines, house_rules_title
from ptx_desktop.wording.language import _
from ptx_desktop.wording.prices import price_lines


def _popup(title: str, *texts: str) -> Popup:
    return Popup(title, tuple(Paragraph(text) for text in texts if text))


def _summed(title: str, parts: Iterable[sums.Part], *texts: str) -> Popup:
    return Popup(title, (*sums.rows(parts), *_popup(title, *texts).paragraphs))


def explain(display: Display, spot: Spot) -> Popup | None:
    """Reads only the display, so it can give away no secret."""
    state = display.state
    match spot:
        case spots.Card(card) | spots.Syndication(card) | spots.Heat(card) | spots.Ability(card=card):
            return card_details(display, card)
        case spots.Space(space) | spots.Employee(space) | spots.Company(space):
            return _space(display, space)
        case spots.Unemployment() | spots.Unemployed():
            text = _("A cube here does no work. Rehire it in this sphere, or take it back in a fundraiser. (E5e)")
            return _popup(nouns.space_name(state.pack, UNEMPLOYMENT), text)
        case spots.Patent(colour, seat):
            return patent_popup(display, colour, seat)
        case spots.PatentSlot(colour):
            return patent_popup(display, colour, display.viewer)
        case spots.Chit(problem):
            sphere = nouns.in_sphere(state.pack.problem[problem].sphere)
            text = _("A problem {in_sphere}. Solved problems score at a tipping point or a plurality. (G2)")
            return _popup(nouns.problem_name(state.pack, problem), text.format(in_sphere=sphere))
        case spots.Cube(seat) | spots.Board(seat):
            return _exoglobal(display, seat) if state.players[seat].exoglobal else _finances(display, seat)
        case spots.Pile(seat):
            solved = (nouns.problem_name(state.pack, problem) for problem in state.players[seat].problems)
            return _popup(_("{name}'s solved problems").format(name=display.names[seat]), nouns.listed(solved))
        case spots.ThinkTank(seat):
            text = _(
                "Research can put an idea here. Its colours are then viable for you, and its ability is yours. (F5i)"
            )
            return _popup(_("{name}'s think tank").format(name=display.names[seat]), text)
        case spots.Gap():
            return _popup(_("A gap"), _("Import an idea here, or research this sphere to refill its column. (F7, F5g)"))
        case Area.SPLAY:
            text = _(
                "Commercialized ideas, oldest first. Two neighbouring colours make every idea with that pair viable."
            )
            return _popup(_("The Splay"), text, _("Five of one colour in a row end the game. (F3b, I1b)"))
        case Area.PRICE:
            return payment_popup(display)
        case Area.DISCARD:
            cards = nouns.listed(nouns.card_name(state.pack, number) for number in reversed(state.discard))
            return _popup(_("Discard pile"), _("Drop a column's lowest idea here to research it. (F5)"), cards)
        case Area.POOL:
            counts = (sums.pool_line(state, seat, display.names) for seat in range(len(state.players)))
            return _popup(_("The pool"), _("Spare cubes. Growth takes from here, and recessions give back."), *counts)
    return _figure(display, spot)


def _figure(display: Display, spot: Spot) -> Popup | None:
    state = display.state
    match spot:
        case spots.WorkCost(sphere):
            return work_popup(display, sphere)
        case spots.RowCost(row):
            return row_popup(display, row)
        case Region.ROUND:
            text = _("A round is one turn for each player. No number of rounds ends the game. (D)")
            return _popup(_("Round {number}").format(number=state.round), text)
        case Region.GOAL:
            return display.coach and display.coach.points
        case Region.ACTIONS:
            text = _("A turn has two actions. Hiring into your own company takes none. (D, F4c)")
            return _summed(_("Actions left: {count}").format(count=state.actions), sums.actions(state), text)
        case Region.REGIME | Region.EDGE_LABEL:
            edge = nouns.listed(
                nouns.colour_name(entry.colour) for entry in state.splay[-len(display.figures.cutting_edge) :]
            )
            text = _("Among the newest three Splay cards, two alike set their regime, and three a paradigm shift. (H2)")
            effect = nouns.regime_effect(state.regime, state.options.edition)
            return _popup(
                nouns.regime_name(state.regime), effect, text, _("They now show {colours}.").format(colours=edge)
            )
        case Region.DECK:
            text = _(
                "Research draws from here. Tipping points lie in its lower half, and the plurality card is last. (C3)"
            )
            return _summed(_("The deck"), sums.deck(state), text)
        case Region.PAIRS:
            return Popup(_("Viable for you"), tuple(_pairs(display)))
        case spots.UnsolvedProblems(sphere):
            return Popup(
                _("Unsolved {in_sphere}").format(in_sphere=nouns.in_sphere(sphere)),
                tuple(_unsolved(display, sphere)),
            )
        case spots.HiddenSphere(seat) if seat != display.viewer:
            text = _("What {name} holds in this sphere earns extra points at a tipping point or a plurality. (C7)")
            return _popup(_("Hidden Sphere"), text.format(name=display.names[seat]))
        case spots.HiddenSphere():
            text = _("What you hold in this sphere earns extra points at a tipping point or a plurality. (C7)")
            return _popup(_("Hidden Sphere"), text)
        case spots.SpareDisks(seat):
            left = state.disks_left(seat)
            text = _("Each company takes one. Whoever starts a company with none left wins as a tycoon. (I1d)")
            if len(state.options.side_of(seat)) > 1:
                text = _("Partners share them, and each company takes one. The team's fifth company wins. (House rule)")
            return _popup(_("Disks left: {count}").format(count=left), text)
        case spots.Button(WindowCommand.HOUSE_RULES):
            lines = (Paragraph(line, tone="text") for line in house_rule_lines(state.options))
            return Popup(house_rules_title(state.options), tuple(lines))
        case Region.EXOGLOBAL_DECK:
            text = _(
                "An Exoglobal draws a card, syndicates an idea with the same two colours, and plays its icons. (K5)"
            )
            forecast = display.figures.forecast
            return _summed(_("The Exoglobal deck"), sums.exoglobal_deck(state), text, forecast.text if forecast else "")
    return _race(display, spot)


def _race(display: Display, spot: Spot) -> Popup | None:
    match spot:
        case spots.Standing(ending):
            return outlook_popup(display, ending)
        case spots.FinalPoints(seat) if display.summary:
            lines = display.summary.columns[seat].lines
            return _summed(display.names[seat], (sums.Part(worth, text) for text, worth in lines))
        case spots.Whys(whys=whys):
            return _whys(display, whys)
        case spots.Button(GameCommand.REPLAY):
            return _popup(_("Full log"), _("Every move of the game, with the lines that have no room here."))
        case Region.STANDINGS:
            return race_popup()
        case Region.CHALLENGE if sheet := display.challenge:
            terms = (Paragraph(term.aloud, tone="text") for term in sheet.terms)
            return Popup(sheet.title, (*([Paragraph(sheet.story)] if sheet.story else []), *terms))
        case Region.ALARM:
            return alarm_popup(display)
        case Region.RECAP:
            text = _("Click a line, or press the comma key, to see the table as it was then. L opens the full log.")
            return _popup(display.recap.title, text)
        case spots.Button(ShowMoment() as moment):
            return _whole_turn(display, moment)
        case spots.Button(ReadFor(seat)):
            text = _("Click, then point at any idea to see what {name} needs for it. The C key goes round the table.")
            return _popup(
                _("{name}'s checklists").format(name=display.names[seat]), text.format(name=display.names[seat])
            )
    return None


def _whys(display: Display, whys: tuple[Why, ...]) -> Popup:
    """A cause that befell several seats is given once."""
    paragraphs = []
    for answer, alike in groupby(whys, key=lambda why: why.answer):
        paragraphs += [Paragraph(why.heading(display.names, display.viewer), tone="accent") for why in alike]
        paragraphs.append(Paragraph(answer, tone="text"))
    return Popup(_("Why?"), tuple(paragraphs))


def _whole_turn(display: Display, moment: ShowMoment) -> Popup | None:
    for turn in display.recap.turns:
        if any(line.moment == moment for line in turn):
            lines = (Paragraph(line.text, "circle-small", "text") for line in turn)
            title = _("{name}'s whole turn").format(name=display.names[turn[0].turn])
            click = _("Click to see the table as it was then.")
            count = _("Lines: {count}. A plus in the list counts those that have no room.").format(count=len(turn))
            return Popup(title, (*lines, Paragraph(click), Paragraph(count)))
    return None


def _pairs(display: Display) -> Iterator[Paragraph]:
    yield Paragraph(_("You may commercialize an idea whose two colours are one of these pairs. (F3b)"))
    for spends, icon, text in (
        (None, "check-circle", _("At no cost: {pairs}.")),
        ("patents", "certificate", _("By giving up two patents: {pairs}.")),
        ("think-tank", "flask", _("By giving up your think tank: {pairs}.")),
    ):
        if pairs := [nouns.pair_name(pair.colours) for pair in display.figures.pairs if pair.spends == spends]:
            yield Paragraph(text.format(pairs=nouns.listed(pairs)), icon, "text")
    if display.figures.locked:
        yield Paragraph(_("A Splay card with only other players' future shock is closed to you. (F3b)"), "lock")


def _exoglobal(display: Display, seat: int) -> Popup:
    text = _("It has {count} cubes in play. After each of your turns, the Exoglobal with the fewest acts. (K5a)")
    in_play = text.format(count=CUBES - display.state.players[seat].pool)
    return _summed(display.names[seat], sums.exoglobal_cubes(display.state, seat), in_play)


def _finances(display: Display, seat: int) -> Popup:
    title = _("{name} can raise {money}").format(name=display.names[seat], money=sum(display.figures.funds[seat]))
    return _summed(
        title,
        sums.funds(display.state, seat),
        _("Each step that a cube takes down the board raises 1. (E1)"),
        _("A fundraiser lifts all wealth to capital, and one debt with each cube that was capital already. (F1)"),
    )


def _space(display: Display, key: str) -> Popup:
    state, space = display.state, display.state.pack.space[key]
    if space.kind == "utility":
        kind = _(
            "A utility, with room for one employee of each colour. Its work is subsidized, but earns no patents. (E5c)"
        )
    elif key in state.companies:
        text = _("{name}'s company. Its work is subsidized, and its owner hires here without an action. (F4c)")
        if state.players[state.companies[key]].exoglobal:
            text = _("{name}'s company. Nobody may hire here or move in. (K4b)")
        kind = text.format(name=display.names[state.companies[key]])
    else:
        kind = _("A barrier. While uncovered it makes work here dearer, and work from it costs double. (F3c)")
    arrows, reckonings = [], dict[str, None]()
    for arrow in space.arrows:
        text = (
            _("Research for {cost}, moving to {place}.")
            if arrow.work == "thinker"
            else _("Commercialize for {cost}, moving to {place}.")
        )
        offer = work_price(state, display.viewer, space, arrow.work)
        line = text.format(cost=offer.price, place=nouns.space_name(state.pack, arrow.to))
        reckonings[" ".join(price_lines(offer.notes, state, display.names))] = None
        arrows.append(Paragraph(line, "lightbulb-on" if arrow.work == "thinker" else "hand-back-right", "text"))
    return Popup(
        nouns.space_name(state.pack, key), (Paragraph(kind), *arrows, *(Paragraph(text, "cash") for text in reckonings))
    )


def _unsolved(display: Display, sphere: Sphere) -> Iterator[Paragraph]:
    return sums.rows(sums.Part(one.copies, one.name) for one in display.figures.unsolved[sphere])
