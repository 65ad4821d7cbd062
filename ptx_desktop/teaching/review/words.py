"""What a review says of its moments, on the screen, at the table and in `ptx review`."""

from collections.abc import Iterable
from typing import Final, NamedTuple, assert_never

from ptx_desktop.analysis.rehearsal import rehearse
from ptx_desktop.bots.answers import rivals_answers
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.teaching.claims import percent
from ptx_desktop.teaching.hint_words import describe, hint_text
from ptx_desktop.teaching.review.drift import idle_turns, slide
from ptx_desktop.teaching.review.grades import Grade
from ptx_desktop.teaching.review.lines import Action, Kind, Outcome, openings
from ptx_desktop.teaching.review.moments import Find, Mistake, costliest, points_across
from ptx_desktop.teaching.warnings import warning_text
from ptx_desktop.wording.language import _
from ptx_desktop.wording.moves import move_description, move_title
from ptx_desktop.wording.names import Names, card_name, ending_name, listed, regime_name, sphere_name

_MOST_GAINS: Final = 2
_MANY_IDLE: Final = 3  # turns


class Passage(NamedTuple):
    heading: str
    text: str


def figure(chance: float) -> int:
    """In percent. Only a certain win has a chance of 1."""
    return 100 if chance == 1 else percent(chance)


def headline(moment: Mistake | Find) -> str:
    grade = moment.grade
    if isinstance(moment, Find):
        form = _("Round {round}: your best move, as advised") if moment.hinted else _("Round {round}: your best move")
    elif grade.threw_a_win:
        form = _("Round {round}: a sure win missed")
    else:
        form = _("Round {round}: from {old}% to {new}%")
    return form.format(round=grade.round, old=figure(grade.best.chance), new=figure(grade.chance))


def no_turning_point(grades: Iterable[Grade], seat: int, has_won: bool) -> str:
    """A game can be lost by small steps, none of which is a mistake."""
    own = [grade for grade in grades if grade.seat == seat]
    if not own:
        return _("This game has no moves to review.")
    if (idle := len(idle_turns(own))) >= _MANY_IDLE:
        form = _("No one turning point, but you ended {count} turns with a useful action left. That adds up.")
        return form.format(count=idle)
    if costliest(own, seat):
        return _("No turning point: no dip in the computer's estimate has a plain cause.")
    if any(grade.is_mistake for grade in own):
        return _("No mistake while the game was still open.")
    if has_won:
        return _("No mistakes: no move cost a clear chance. Well played!")
    if fall := slide(own):
        form = _("No one move cost much, but your chance fell from {old}% in round {first} to {new}% in round {last}.")
        high, low = fall
        return form.format(old=figure(high.chance), first=high.round, new=figure(low.chance), last=low.round)
    return _("No one move cost a clear chance.")


def passages(moment: Mistake | Find, names: Names) -> tuple[Passage, Passage, Passage]:
    """The worse action, the better one, and what that leads to."""
    seen, grade = moment.seen, moment.grade
    advice, other = moment.advice, moment.tempting if isinstance(moment, Find) else grade.moves
    worse = told_apart(seen, names, other, advice.moves)
    better = f"{told_apart(seen, names, advice.moves, other)} {hint_text(seen, names, advice).why}"
    if isinstance(moment, Find):
        return (
            _alternative(moment, names, worse),
            _passage(_("You played: {chance}%"), grade.chance, better),
            Passage(_("Why it mattered"), _merit(moment, names)),
        )
    return (
        _passage(_("You played: {chance}%"), grade.chance, f"{worse} {flaw(moment, names)}"),
        _passage(_("Better: {chance}%"), advice.chance, better),
        Passage(_("Where that leads"), _sequel(seen, names, moment.better) + _gains(moment, names)),
    )


def _passage(heading: str, chance: float, text: str) -> Passage:
    return Passage(heading.format(chance=figure(chance)), text)


def told_apart(seen: State, names: Names, action: Action, other: Action) -> str:
    """An action in a sentence. If the `other` would read the same, the choice at which they part is added."""
    text = describe(seen, names, action)
    if text != describe(seen, names, other):
        return text
    if action[0] != other[0]:
        return _("{action}.").format(action=move_description(seen, action[0], names))
    played = rehearse(seen, action, rivals_answers(seen.turn)).played
    for (state, move), others in zip(played, other, strict=False):
        if move != others:
            return f"{text} " + _("Then: {actions}.").format(actions=move_title(state, move, names))
    return text


def flaw(mistake: Mistake, names: Names) -> str:
    """What is wrong with the action played, without giving the better one away."""
    played, kind = mistake.played, mistake.kind
    match kind:
        case "missed-win":
            return _("It lets a sure win go.")
        case "allowed-win":
            assert played.threat
            return warning_text(mistake.seen, names, played.threat)
        case "ending" if played.ending and mistake.better.ending:
            return _("There is a better way to end the game.")
        case "ending" if played.ending:
            return _("It leads to an ending, when playing on is better.")
        case "ending":
            return _("It plays on, when ending the game is better.")
        case "sphere":
            return _("Another Hidden Sphere suits you better.")
        case "points":
            return _("It passes up points.")
        case "regime":
            return _("It leaves the regime at {regime}.").format(regime=regime_name(played.regime))
        case "ideas" if mistake.better.ready - played.ready:
            return _("Another move gets an idea ready that this one does not.")
        case "ideas":
            return _("Another move syndicates an idea that this one does not.")
        case "viability":
            return _("It leaves you fewer ways to make an idea viable.")
        case "work":
            return _("It leaves you fewer employees at work.")
        case "money":
            return _("It leaves you less money.")
        case None:
            return _("The computer prefers another move.")
        case _:
            assert_never(kind)


def clue(mistake: Mistake, names: Names) -> str:
    """A hint's first stage: what the better action is for."""
    grade = mistake.grade
    if grade.moves[0] == grade.best.moves[0]:
        return _("The action was right. Make another choice inside it.")
    return hint_text(mistake.seen, names, grade.best).goal


def _sequel(seen: State, names: Names, outcome: Outcome) -> str:
    """The turn's later actions, and a space after them."""
    later = list(openings(seen, outcome.actions))[1:]
    titles = [move_title(state, move, names) for state, move in later if not isinstance(move, EndTurn)]
    return _("Then: {actions}.").format(actions="; ".join(titles)) + " " if titles else ""


def _alternative(find: Find, names: Names, tempting: str) -> Passage:
    chance = find.grade.chance - find.gain
    if find.tempting != (EndTurn(),):
        return _passage(_("Tempting: {chance}%"), chance, tempting)
    if threat := find.advice.threat:
        return Passage(_("Without it"), warning_text(find.seen, names, threat))
    return Passage(_("Without it"), _("The win was still to be earned."))


def _merit(find: Find, names: Names) -> str:
    match find.merit:
        case "block":
            assert find.advice.threat
            text = _("It took a sure win away from {name}, and kept you in the game.")
            return text.format(name=names[find.advice.threat.seat])
        case "win":
            ending = find.outcome.ending or find.grade.best.ending
            assert ending
            won = _("The game ends ({ending}), and you win.").format(ending=ending_name(ending))
            return _sequel(find.seen, names, find.outcome) + won
        case "points":
            old, new = points_across(find.seen, find.grade.moves)
            return _("It raised your score at a tipping point from {old} to {new}.").format(old=old, new=new)
        case _:
            assert_never(find.merit)


def _end(grade: Grade, outcome: Outcome) -> str:
    ending = outcome.ending or grade.best.ending
    assert ending
    form = _("The game ends ({ending}), and you win.") if grade.best.wins else _("The game ends ({ending}).")
    return form.format(ending=ending_name(ending))


def _gains(mistake: Mistake, names: Names) -> str:
    if mistake.better.ending or mistake.grade.best.wins:
        return _end(mistake.grade, mistake.better)
    gains = [_gain(kind, mistake, names) for kind in mistake.differences[:_MOST_GAINS]]
    played, better = mistake.played, mistake.better
    if (played.points, played.lead) == (better.points, better.lead) and mistake.kind != "allowed-win":
        gains.append(_("The turn can end on the same score either way: the rest is the computer's estimate."))
    return " ".join(gains) or _("What that is worth is the computer's estimate.")


def _gain(kind: Kind, mistake: Mistake, names: Names) -> str:
    """Each figure is compared with the best that could have followed the action played."""
    played, better = mistake.played, mistake.better
    match kind:
        case "missed-win" | "ending":
            return _("The game goes on.")
        case "allowed-win":
            assert played.threat
            return _("{name} has no sure win next turn.").format(name=names[played.threat.seat])
        case "sphere":
            assert better.sphere
            return _("Your Hidden Sphere is {sphere}.").format(sphere=sphere_name(better.sphere))
        case "points":
            return _("Your score is {new} instead of {old}.").format(new=better.points, old=played.points)
        case "regime":
            form = _("Under {regime}, the known scores at a tipping point are {new}, instead of {old}.")
            new, old = (f"{line.points}–{line.points - line.lead}" for line in (better, played))
            return form.format(regime=regime_name(better.regime), new=new, old=old)
        case "ideas":
            ready = better.ready - played.ready
            form = _("You are ready to commercialize {cards}.") if ready else _("You have syndicated {cards}.")
            cards = sorted(ready or better.syndicated - played.syndicated)
            return form.format(cards=listed(card_name(mistake.seen.pack, card) for card in cards))
        case "viability":
            return _("Colour pairs that you can make viable: {new} instead of {old}.").format(
                new=better.pairs, old=played.pairs
            )
        case "work":
            return _("Employees at work: {new} instead of {old}.").format(new=better.employees, old=played.employees)
        case "money":
            return _("You can spend {new} instead of {old}.").format(new=better.funds, old=played.funds)
        case _:
            assert_never(kind)
