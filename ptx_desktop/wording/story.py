"""The story of a finished game, told from the Splay, the regime, the problems and the ending."""

from typing import NamedTuple

from ptx_desktop.rules.components import Card
from ptx_desktop.rules.impacts.problems import NamedProblem
from ptx_desktop.rules.state import State
from ptx_desktop.wording.futures import ENDINGS, future_of
from ptx_desktop.wording.language import _, ngettext, pack_text
from ptx_desktop.wording.names import Names, card_name, listed, problem_name
from ptx_desktop.wording.results import last_card

_MOST_LISTED = 4  # how many ideas or problems one sentence of the story lists


class Chapter(NamedTuple):
    """Its cards picture it; failing those its emblem does, and failing that the regime."""

    text: str
    cards: tuple[Card, ...] = ()
    emblem: str = ""


def future_story(state: State, names: Names) -> list[Chapter]:
    ideas = _ideas(state)
    pictured = {card for chapter in ideas for card in chapter.cards}
    return [*ideas, Chapter(_age(state)), _problems(state, names, pictured), _last_word(state, names)]


def _with_story(state: State, lead: str, card: Card) -> str:
    """A sentence that names a card, then the card's own story."""
    lead = lead.format(card=card_name(state.pack, card.number))
    return _("{lead} “{story}”").format(lead=lead, story=pack_text(state.pack, card.story)) if card.story else lead


def _ideas(state: State) -> list[Chapter]:
    """Those that lasted, as they lie. After a disruption or a swap, the first was not the first to be made."""
    if not state.splay:
        return [
            Chapter(_("Every breakthrough was undone by the next, and the century kept none of them."), emblem="flash")
        ]
    first, *later = (entry.card for entry in state.splay)
    chapters = [Chapter(_with_story(state, _("It was built on {card}."), first), (first,))]
    if between := later[:-1]:
        ideas = [card_name(state.pack, card.number) for card in between[:_MOST_LISTED]]
        if rest := len(between[_MOST_LISTED:]):
            ideas.append(ngettext("{count} more breakthrough", "{count} more breakthroughs", rest).format(count=rest))
        lead = (
            _("Then came {ideas}, until nobody could recall life without them.")
            if between[1:]
            else _("Then came {ideas}.")
        )
        chapters.append(Chapter(lead.format(ideas=listed(ideas)), tuple(between[:_MOST_LISTED])))
    if later:
        chapters.append(Chapter(_with_story(state, _("Its crowning wonder was {card}."), later[-1]), (later[-1],)))
    return chapters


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


def _problems(state: State, names: Names, pictured: set[Card]) -> Chapter:
    pack = state.pack
    sentences = [
        _("{name} found an answer to {problems}.").format(
            name=name, problems=listed(problem_name(pack, problem) for problem in dict.fromkeys(player.problems))
        )
        for player, name in zip(state.players, names, strict=True)
        if player.problems
    ]
    left = [problem.id for problem in pack.problems if state.problems[problem.id] == problem.copies]
    untouched = [problem_name(pack, problem) for problem in left[:_MOST_LISTED]]
    if untouched and (rest := sum(count > 0 for count in state.problems.values()) - len(untouched)):
        untouched.append(ngettext("{count} more problem", "{count} more problems", rest).format(count=rest))
    if not sentences:
        sentences.append(_("For all that, humanity's old problems were left unsolved."))
        if untouched:
            sentences.append(_("Answers to {problems} stayed on the drawing board.").format(problems=listed(untouched)))
        return Chapter(" ".join(sentences), _answers(state, left, pictured))
    if untouched:
        sentences.append(_("To their grandchildren they left {problems}.").format(problems=listed(untouched)))
    solved = [problem for player in state.players for problem in player.problems]
    return Chapter(" ".join(sentences), _answers(state, solved, pictured))


def _answers(state: State, problems: list[str], pictured: set[Card]) -> tuple[Card, ...]:
    """An idea that bears on each of the first few problems: one not yet pictured, and from the Splay, if any is."""
    cards = sorted((*(entry.card for entry in state.splay), *state.pack.cards), key=lambda card: card in pictured)
    found = (
        next((card for card in cards if any(NamedProblem(problem) in line for line in card.impacts)), None)
        for problem in problems
    )
    return tuple(dict.fromkeys(filter(None, found)))[:_MOST_LISTED]


def _last_word(state: State, names: Names) -> Chapter:
    assert state.result, "the game is not over"
    ending = state.result.ending
    if card := last_card(state):
        close = _with_story(state, _("And at last: {card}."), card)
    else:
        close = {
            "tipping-point": _("One last idea tipped the balance, and there was no way back."),
            "singularity": _("Then progress outran its authors. What came next cannot be told in any human language."),
            "plurality": _("In the end humanity took every road at once."),
            "tycoon": _("In the end the future had a single owner, and everyone else paid rent."),
            "stalemate": _("Then the labs fell quiet. Everyone waited for someone else to take the next step."),
            "resignation": _("Not everyone stayed to see how it came out."),
        }[ending]
    credit = _("History gives the credit to {names}.").format(
        names=listed(names[seat] for seat in state.result.winners)
    )
    run = [entry.card for entry in future_of(state).cards[:_MOST_LISTED]] if ending == "singularity" else []
    return Chapter(f"{close} {credit}", (card,) if card else tuple(run), ENDINGS[ending].emblem)
