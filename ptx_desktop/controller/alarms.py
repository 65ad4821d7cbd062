"""The words for a rival's win in its next turn: the alarm on the table, and the question before a turn ends."""

from collections.abc import Iterator
from typing import Final, assert_never

from ptx_desktop.analysis.dangers import Danger, Escape, actions_of
from ptx_desktop.controller.commands import Button, TableCommand
from ptx_desktop.controller.display import Alarm, Sheet
from ptx_desktop.rules.actions.hire import Hire, Rehire
from ptx_desktop.rules.state import State
from ptx_desktop.teaching.warnings import splay_changes, warning_text
from ptx_desktop.wording.concepts.by_hand import caveat
from ptx_desktop.wording.language import _, ngettext
from ptx_desktop.wording.moves import move_title
from ptx_desktop.wording.names import Names, card_name, ending_name

_NEARLY_CERTAIN: Final = 99  # a chance is never rounded up to a certainty


def alarm_for(seen: State, names: Names, danger: Danger) -> Alarm:
    threat = danger.threat
    if danger.doubt is None:
        text = warning_text(seen, names, threat)
        mark = _("{name} can win")
    else:
        text = _doubtful_text(seen, names, danger)
        mark = _("{name} can tie") if danger.doubt == "tie" else _("{name} may win")
    details = (*_way(seen, names, danger), _reason(danger), _proviso(seen), *filter(None, [caveat(seen)]))
    return Alarm(threat.seat, threat.card, text, mark.format(name=names[threat.seat]), danger.doubt is None, details)


def unchecked(alarm: Alarm) -> Alarm:
    """It is no longer sure, and its mark says so."""
    note = _("That was so before the latest move. It is checked again after each action.")
    return alarm._replace(mark=_("{warning}?").format(warning=alarm.mark), sure=False, details=(note,))


def _doubtful_text(seen: State, names: Names, danger: Danger) -> str:
    threat = danger.threat
    ending = ending_name(threat.ending)
    if danger.doubt == "draw":
        form = _("{name}'s next card may end the game: about {percent}% that you lose.")
    elif seen.options.solo:
        form = _("{name}'s next card can end the game, and Hidden Spheres decide ({ending}).")
    elif danger.doubt == "tie":
        form = _("{name} can tie for the win next turn: {how}.")
    else:
        form = _("{name} may win next turn, depending on Hidden Spheres: {how}.")
    how = ending
    if threat.card is not None:
        how = f"{splay_changes(seen, threat) or card_name(seen.pack, threat.card)} ({ending})"
    percent = min(_NEARLY_CERTAIN, max(1, round(100 * danger.chance)))
    return form.format(name=names[threat.seat], how=how, ending=ending, percent=percent)


def _way(seen: State, names: Names, danger: Danger) -> Iterator[str]:
    """An Exoglobal has no actions. The title of a rehire would speak of the reader's cube."""
    actions = [Hire(move.space) if isinstance(move, Rehire) else move for move in actions_of(seen, danger.threat)]
    if actions:
        yield _("One way: {actions}.").format(actions=". ".join(move_title(seen, move, names) for move in actions))


def _reason(danger: Danger) -> str:
    match danger.doubt:
        case None:
            return _("No Hidden Sphere and no unseen card changes that.")
        case "spheres":
            return _("It would win under some of the Hidden Spheres that are not on show, and not under others.")
        case "tie":
            return _("The points and every tie-break would be level.")
        case "draw":
            return ngettext(
                "{count} of the cards that it may draw could beat you. Every card and Hidden Sphere counts alike.",
                "{count} of the cards that it may draw could beat you. Every card and Hidden Sphere counts alike.",
                danger.cards,
            ).format(count=danger.cards)
        case _:
            assert_never(danger.doubt)


def _proviso(seen: State) -> str:
    if seen.options.players > 2:
        return _("This is as the table stands. Your moves, or those of a player in between, may change it.")
    return _("This is as the table stands. Your moves may change it.")


def loss_question(seen: State, names: Names, danger: Danger, escape: Escape | None) -> Sheet:
    """With no `escape`, none has been found or ruled out. Enter gives the safe answer."""
    match escape:
        case "now":
            advice = _("You can still stop that in this turn.")
        case "undo":
            advice = _("You can still stop that, if you undo and play this turn another way.")
        case None:
            advice = _("No sure way to stop it has been found, though one may exist.")
        case _:
            assert_never(escape)
    buttons = (
        Button(TableCommand.CONFIRM, _("End turn anyway")),
        Button(TableCommand.CANCEL, _("Think again"), primary=True),
    )
    text, card = f"{warning_text(seen, names, danger.threat)} {advice} {caveat(seen)}".strip(), danger.threat.card
    # An Exoglobal's card plays itself, but anyone else may miss the win.
    is_scripted = seen.players[danger.threat.seat].exoglobal
    title = _("End your turn and lose?") if is_scripted else _("End your turn and risk losing?")
    return Sheet(title, text, buttons, cards=() if card is None else (card,))


def waiting_question() -> Sheet:
    """Stands until the search has an answer."""
    buttons = (Button(TableCommand.CONFIRM, _("End turn now")), Button(TableCommand.CANCEL, _("Cancel"), primary=True))
    return Sheet(_("One moment"), _("Checking whether a rival could win next turn…"), buttons)
