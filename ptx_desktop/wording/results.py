"""How the game ended, who won and why, and the future that it built."""

from typing import assert_never

from ptx_desktop.rules.components import Card, Ending
from ptx_desktop.rules.regimes import DOMINANT_SPHERE
from ptx_desktop.rules.state import Result, ScoreItem, State
from ptx_desktop.wording.language import _, ngettext, pack_text
from ptx_desktop.wording.names import Names, card_name, in_sphere, listed, problem_name, space_name

_MOST_LISTED = 4  # how many ideas or problems one sentence of the story lists


def _result(state: State) -> Result:
    assert state.result, "the game is not over"
    return state.result


def result_headline(state: State, names: Names) -> str:
    winners = _result(state).winners
    form = _("{names} wins") if len(winners) == 1 else _("{names} share the win")
    return form.format(names=listed(names[seat] for seat in winners))


def ending_sentence(state: State) -> str:
    """What ended the game, and what scores under that ending."""
    ending = _result(state).ending
    cause = {
        "tipping-point": _("A tipping point was commercialized."),
        "singularity": _("Five Splay cards in a row show one colour: the singularity has come."),
        "plurality": _("The plurality card left the market."),
        "tycoon": _("A fifth company made a tycoon."),
        "stalemate": _("Play came to a standstill."),
        "resignation": _("The game ended by resignation, and whoever resigned cannot win."),
    }[ending]
    return f"{cause} {scoring_sentence(state, ending)}"


def scoring_sentence(state: State, ending: Ending) -> str:
    """What would score if the game ended this way in the present regime (I2-I4)."""
    if ending == "tycoon":
        return _("Only companies count, and the fifth wins outright.")
    if ending == "singularity":
        return _("Each future shock cube in the Splay scores 1, and nothing else counts.")
    if ending == "tipping-point" and state.regime == "paradigm-shift":
        return _("In a paradigm shift each future shock cube in the Splay scores 1, and nothing else counts.")
    if ending != "tipping-point" and state.options.edition == "june":
        return _("Each solved problem scores 1, or 2 in its owner's Hidden Sphere.")
    if dominant := DOMINANT_SPHERE.get(state.regime):
        return _(
            "Each company and solved problem scores 2 {in_sphere}, the Dominant Sphere, and 1 in its owner's "
            "Hidden Sphere; 3 if that is both."
        ).format(in_sphere=in_sphere(dominant))
    return _(
        "No sphere is dominant, so only companies and solved problems in their owner's Hidden Sphere score, 1 each."
    )


def item_text(state: State, item: ScoreItem) -> str:
    """What scored and why, without its points."""
    match item.kind:
        case "company":
            what = _("Company at {space}").format(space=space_name(state.pack, item.what))
        case "problem":
            what = _("Solved {problem}").format(problem=problem_name(state.pack, item.what))
        case "future-shock":
            what = _("Future shock on {card}").format(card=card_name(state.pack, int(item.what)))
        case "fifth-company":
            what = _("The fifth company")
        case _:
            assert_never(item.kind)
    if item.dominant and item.hidden:
        return _("{item} (Dominant and Hidden Sphere)").format(item=what)
    if item.dominant:
        return _("{item} (Dominant Sphere)").format(item=what)
    return _("{item} (Hidden Sphere)").format(item=what) if item.hidden else what


def tie_break_text(state: State, names: Names) -> str | None:
    """How a tie on points was settled (I5), if there was one."""
    result = _result(state)
    if result.tie_break is None:
        return None
    winner = state.players[result.winners[0]]
    if result.tie_break == "shared" and state.options.solo:
        form = _("{names} are level on points, and Exoglobals share a tie.")
    elif result.tie_break == "shared" and state.options.edition == "february":
        form = _("{names} are level on points and capital, so they share the win.")
    else:
        form = {
            "capital": _("The points are level. {names} wins with the most capital: {capital}."),
            "wealth": _("Points and capital are level. {names} wins with the most wealth: {wealth}."),
            "shared": _("{names} are level on points, capital and wealth, so they share the win."),
            "exoglobal": _("{player} is level with {names}, and a tie goes to the Exoglobals."),
        }[result.tie_break]
    winners = listed(names[seat] for seat in result.winners)
    return form.format(names=winners, player=names[0], capital=winner.capital, wealth=winner.wealth)


def future_story(state: State, names: Names) -> list[str]:
    """A few paragraphs of plain text, told from the Splay, the regime, the problems and the ending."""
    paragraphs = [*_ideas(state), _age(state), _problems(state, names), _last_word(state, names)]
    return [paragraph for paragraph in paragraphs if paragraph]


def _with_story(state: State, lead: str, card: Card) -> str:
    """A sentence that names a card, then the card's own story."""
    lead = lead.format(card=card_name(state.pack, card.number))
    return f"{lead} {pack_text(state.pack, card.story)}" if card.story else lead


def _ideas(state: State) -> list[str]:
    cards = [entry.card for entry in state.splay]
    if not cards:
        return [_("Every breakthrough was undone by the next, and the century kept none of them.")]
    paragraphs = [_with_story(state, _("It began with {card}."), cards[0])]
    if len(cards) > 1:
        latest = _with_story(state, _("The newest wonder was {card}."), cards[-1])
        between = [card_name(state.pack, card.number) for card in cards[1:-1]]
        if rest := len(between[_MOST_LISTED:]):
            more = ngettext("{count} more breakthrough", "{count} more breakthroughs", rest).format(count=rest)
            between[_MOST_LISTED:] = [more]
        lead = (
            _("Then came {ideas}, until nobody could recall life without them.")
            if between[1:]
            else _("Then came {ideas}.")
        )
        paragraphs.append(f"{lead.format(ideas=listed(between))} {latest}" if between else latest)
    return paragraphs


def _age(state: State) -> str:
    return {
        "globalization": _(
            "No one discipline ruled. Cargo and rumour crossed every border, and the future arrived in the "
            "Developing World as a crate of spare parts."
        ),
        "transbiology": _(
            "It was the age of transbiology. The body became a first draft, and children asked their grandparents "
            "what it had been like to keep just the one."
        ),
        "group-dynamics": _(
            "It was the age of group dynamics. People learned to think in crowds without becoming mobs, and the "
            "map was redrawn by those who had been left off it."
        ),
        "computing": _(
            "It was the age of computing. Most of the thinking was done somewhere else, by something patient, and "
            "the answers came before the questions were finished."
        ),
        "assembly": _(
            "It was the age of assembly. Matter did as it was told, and on a clear night you could watch the "
            "factories rise in the west."
        ),
        "paradigm-shift": _(
            "Then the paradigm shifted. Each discovery made the next one easy, and those who had braved the "
            "outrage early found that they owned the morning."
        ),
    }[state.regime]


def _problems(state: State, names: Names) -> str:
    pack = state.pack
    sentences = [
        _("{name} found an answer to {problems}.").format(
            name=name, problems=listed(problem_name(pack, problem) for problem in dict.fromkeys(player.problems))
        )
        for player, name in zip(state.players, names, strict=True)
        if player.problems
    ]
    if not sentences:
        return _("For all that, not one of humanity's old problems stayed solved.")
    untouched = [problem_name(pack, p.id) for p in pack.problems if state.problems[p.id] == p.copies][:_MOST_LISTED]
    if untouched:
        sentences.append(_("To their grandchildren they left {problems}.").format(problems=listed(untouched)))
    return " ".join(sentences)


def _last_card(state: State, ending: Ending) -> Card | None:
    """The card that ended the game, where the position leaves no doubt."""
    if ending == "plurality":
        cards = [state.pack.card[number] for number in state.pack.numbers("plurality")]
    else:
        cards = [
            idea.card
            for _slot, idea in state.ideas()
            if idea.card.kind == ending and (state.turn in idea.syndications or state.options.beginner)
        ]
    return cards[0] if len(cards) == 1 else None


def _last_word(state: State, names: Names) -> str:
    if state.result is None:
        return ""
    ending = state.result.ending
    if card := _last_card(state, ending):
        close = _with_story(state, _("And at last: {card}."), card)
    else:
        close = {
            "tipping-point": _("One last idea tipped the balance, and there was no way back."),
            "singularity": _("Then progress outran its makers. What came next cannot be told in any human language."),
            "plurality": _("In the end humanity took every road at once."),
            "tycoon": _("In the end the future had a single owner, and everyone else paid rent."),
            "stalemate": _("Then the labs fell quiet. Everyone waited for someone else to take the next step."),
            "resignation": _("Not everyone stayed to see how it came out."),
        }[ending]
    credit = _("History gives the credit to {names}.").format(
        names=listed(names[seat] for seat in state.result.winners)
    )
    return f"{close} {credit}"
