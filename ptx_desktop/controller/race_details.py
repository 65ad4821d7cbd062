"""What "How this could end" means, and how each of its figures was reached."""

from collections.abc import Iterator

from ptx_desktop.analysis import race, scores
from ptx_desktop.controller.display import Display, Outlook, Paragraph, Popup
from ptx_desktop.rules.components import Ending
from ptx_desktop.rules.endings import longest_run
from ptx_desktop.rules.scoring import score_items
from ptx_desktop.rules.state import TEAM, State
from ptx_desktop.wording.language import _, ngettext
from ptx_desktop.wording.names import Names, card_name, colour_name, listed
from ptx_desktop.wording.results import item_text, scoring_sentence, team_points_text


def race_popup() -> Popup:
    texts = (
        _("Each row is one way for the game to end. Its meter fills as that ending comes nearer."),
        _("The numbers are each player's points if it ended that way now, and the last column says who would win."),
        _("A question mark means that unseen Hidden Spheres decide who wins."),
        _("A plus means that an unseen Hidden Sphere could add more. Point at a row for its sums."),
    )
    return Popup(_("How this could end"), tuple(map(Paragraph, texts)))


def alarm_popup(display: Display) -> Popup | None:
    alarm = display.alarm
    return Popup(alarm.mark, (Paragraph(alarm.text, tone="text"), *map(Paragraph, alarm.details))) if alarm else None


def outlook_popup(display: Display, ending: Ending) -> Popup | None:
    outlook = next((outlook for outlook in display.figures.outlooks if outlook.ending == ending), None)
    if outlook is None:
        return None
    state, names = display.state, display.names
    title, why = _for_viewer(display, outlook)
    paragraphs = (
        *([Paragraph(why, "scale-balance", "text")] if why else []),
        Paragraph(_verdict(outlook), "trophy", "text"),
        Paragraph(_trigger(ending)),
        *(Paragraph(text, "timer-sand", "text") for text in _nearness(state, names, ending)),
        Paragraph(scoring_sentence(state, ending)),
        *_sums(state, names, ending),
        *map(Paragraph, _caveats(ending)),
    )
    return Popup(title.format(ending=outlook.label), paragraphs)


def _for_viewer(display: Display, outlook: Outlook) -> tuple[str, str]:
    """The form of a title that gives the viewer's fate, and its reason if the points do not show that."""
    state, you = display.state, display.you
    if you is None or state.result or outlook.ending == "tycoon" or state.players[you].resigned:
        return "{ending}", ""
    if outlook.leaders == set(state.options.side_of(you)):
        return _("{ending}: you would win"), ""
    if you in outlook.sure:
        return _("{ending}: you would at least share the win"), ""
    if you in outlook.leaders:
        return _("{ending}: you might win"), ""
    points = [scores.side_score(state, seat, outlook.ending).known for seat in range(len(state.players))]
    if points[you] < max(points):
        why = ""
    elif state.options.solo:
        why = _("A tie goes to the Exoglobals.")
    else:
        why = _("You would lose the tie-break, which capital decides first.")
    return _("{ending}: you would lose"), why


def _trigger(ending: Ending) -> str:
    return {
        "tipping-point": _("The usual ending: someone commercializes a tipping point, one of the black-titled cards."),
        "singularity": _("It happens when five Splay cards in a row show one colour."),
        "plurality": _(
            "The card named Plurality is the deck's last. Once it is in the market, researching it ends the game."
        ),
        "tycoon": _("It happens when someone with all four disks placed starts a fifth company, which needs no disk."),
    }[ending]


def _verdict(outlook: Outlook) -> str:
    if outlook.ending == "tycoon":
        return f"{outlook.verdict}."
    return _("If it ended this way now: {verdict}.").format(verdict=outlook.verdict)


def _nearness(state: State, names: Names, ending: Ending) -> Iterator[str]:
    if state.result:
        return
    if ending == "singularity":
        yield from _run(state)
    elif ending == "tipping-point":
        yield from _tipping_points(state, names)
    elif ending == "plurality":
        yield _plurality(state)


def _run(state: State) -> Iterator[str]:
    colour, length = race.newest_run(state)
    if colour:
        form = ngettext(
            "The Splay ends in {count} card that shows {colour}.",
            "The Splay ends in {count} cards that show {colour}.",
            length,
        )
        yield form.format(count=length, colour=colour_name(colour))
    if (longest := longest_run(entry.colour for entry in state.splay)) > length:
        text = _("An older run of {count} could grow if a card beside it is disrupted, turned or swapped.")
        yield text.format(count=longest)


def _tipping_points(state: State, names: Names) -> Iterator[str]:
    tipping = race.tipping_points(state)
    for idea in tipping.in_market:
        form = (
            _("{card} is in the market, syndicated by {names}.") if idea.syndications else _("{card} is in the market.")
        )
        backers = listed(names[seat] for seat in idea.syndications)
        yield form.format(card=card_name(state.pack, idea.card.number), names=backers)
    if not tipping.in_deck:
        yield _("The deck holds no tipping point.")
        return
    held = ngettext("The deck holds {count} tipping point.", "The deck holds {count} tipping points.", tipping.in_deck)
    if tipping.safe_draws > 1:
        when = _("None is among its next {count} cards.")
    elif tipping.safe_draws:
        when = _("The next card drawn cannot be one.")
    else:
        when = _("The next card drawn may be one.")
    yield f"{held.format(count=tipping.in_deck)} {when.format(count=tipping.safe_draws)}"


def _plurality(state: State) -> str:
    draws, beneath = race.plurality(state)
    if draws:
        form = ngettext(
            "It comes out once research has drawn {count} more card.",
            "It comes out once research has drawn {count} more cards.",
            draws,
        )
        return form.format(count=draws)
    if beneath is None:
        return _("That card is not in this game.")
    if not beneath:
        return _("It is the lowest card of its column, so the next research there ends the game.")
    form = ngettext(
        "It is in the market, with {count} card below it.", "It is in the market, with {count} cards below it.", beneath
    )
    return form.format(count=beneath)


def _sums(state: State, names: Names, ending: Ending) -> Iterator[Paragraph]:
    blank = []
    for seat, player in enumerate(state.players):
        score = scores.score(state, seat, ending)
        items = score_items(state, seat, ending, player.hidden_sphere)
        parts = [f"{item_text(state, item)} +{item.points}" for item in items]
        if score.most > score.known:
            parts.append(_("an unseen Hidden Sphere could add up to {count}").format(count=score.most - score.known))
        if parts:
            has = ngettext("{name} has {count} point", "{name} has {count} points", score.known)
            yield Paragraph(f"{has.format(name=names[seat], count=score.known)}: {'; '.join(parts)}.", tone="text")
        else:
            blank.append(names[seat])
    if state.options.team:
        yield Paragraph(team_points_text(scores.side_score(state, TEAM[0], ending).known), tone="text")
    if blank:
        yield Paragraph(_("0 points: {names}.").format(names=listed(blank)), tone="text")


def _caveats(ending: Ending) -> Iterator[str]:
    if ending != "tycoon":
        yield _("The card that ends the game can still change this, as by a nuclear exchange.")
