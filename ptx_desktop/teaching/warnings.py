"""Warnings of what a rival is about to do, for the table and for hints."""

from collections import Counter

from ptx_desktop.analysis.endings import next_card_alike_ends, next_company_wins
from ptx_desktop.analysis.race import contenders, newest_run
from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.analysis.routes import replayed
from ptx_desktop.analysis.tactics.forecast import face_up_draw, ideas_forestalled, seats_struck
from ptx_desktop.analysis.tactics.turns import Threat, rivals
from ptx_desktop.analysis.worth import standing, standing_under
from ptx_desktop.rules.abilities.rearranging import SwapSplayCards, TurnSplayCard
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.state import ACTIONS_PER_TURN, State
from ptx_desktop.teaching.claims import Claim, Said, percent, said
from ptx_desktop.teaching.goals import is_taken_first
from ptx_desktop.teaching.plans import Plan, goal_of
from ptx_desktop.wording.language import _, ngettext
from ptx_desktop.wording.names import Names, card_name, colour_name, ending_name, listed


def warning_text(seen: State, names: Names, threat: Threat) -> str:
    if seen.players[threat.seat].exoglobal and not threat.sure:
        form = _("{name}'s next card ends the game, and Hidden Spheres will decide it ({ending}).")
    elif seen.players[threat.seat].exoglobal:
        form = _("{name}'s next card ends the game, and you lose ({ending}).")
    elif how := splay_changes(seen, threat):
        form = _("{name} can win next turn by {how} ({ending}).")
        return form.format(name=names[threat.seat], how=how, ending=ending_name(threat.ending))
    elif threat.card is None:
        form = _("{name} can win next turn ({ending}).")
    else:
        form = _("{name} can win next turn with {card} ({ending}).")
    card = "" if threat.card is None else card_name(seen.pack, threat.card)
    return form.format(name=names[threat.seat], card=card, ending=ending_name(threat.ending))


def caution(seen: State, names: Names, seat: int, risk: float, plan: Plan | None) -> Said:
    """A gamble that the advice takes, or else a danger. `risk` is that of the advised move."""
    if risk:
        form = _("A gamble: after this move, about {percent}% that you lose to the next Exoglobal card.")
        return said(form, Claim("risk", percent(risk)), percent=percent(risk))
    finale = plan.finale if plan and plan.status == "open" and len(plan.route) <= ACTIONS_PER_TURN else None
    if not finale or not 0 < finale.chance < 1:
        return Said(_danger(seen, names, seat, plan))
    if not seen.options.solo:
        return said(_("A gamble: Hidden Spheres decide whether this ending wins."))
    form = _("A gamble: about {percent}% that this ending wins. Hidden Spheres decide, and a tie loses.")
    return said(form, Claim("goal-chance", percent(finale.chance), plan), percent=percent(finale.chance))


def _danger(seen: State, names: Names, seat: int, plan: Plan | None) -> str:
    """What the next card may do to a pinned goal, the game or the score."""
    if plan and _is_doomed(seen, plan):
        form = _("The Exoglobals' next card takes {card} before you can. Choose another goal.")
        return form.format(card=card_name(seen.pack, plan.card))
    colour = newest_run(seen).colour
    if colour and next_card_alike_ends(seen) and seat not in (leaders := contenders(seen, "singularity").possible):
        form = _("Beware: one more {colour} card makes a singularity, which {name} would now win.")
        return form.format(colour=colour_name(colour), name=names[min(leaders)])
    tycoon = next((rival for rival in rivals(seen, seat) if next_company_wins(seen, rival)), None)
    if tycoon is not None:
        return _("Beware: one more company wins the game for {name}.").format(name=names[tycoon])
    return _face_up_harm(seen, names, seat) if between_actions(seen) else ""


def _is_doomed(seen: State, plan: Plan) -> bool:
    if not plan.pinned or goal_of(plan) is None or seen.turn != plan.seat:
        return False
    route = replayed(seen, plan.seat, plan.route) if plan.route else None
    return is_taken_first(seen, plan.card, route) if route else plan.card in ideas_forestalled(seen)


def _face_up_harm(seen: State, names: Names, seat: int) -> str:
    draw = face_up_draw(seen)
    falls = draw and draw.regime and standing_under(seen, seat, draw.regime) < standing(seen, seat)
    struck = seats_struck(seen).intersection(seen.options.side_of(seat))
    if not struck:
        return _("Beware: the Exoglobals' next card brings a regime that costs you points.") if falls else ""
    form = _("Beware: the Exoglobals' next card may cost {names} companies or problems.")
    if falls:
        form = _("Beware: the Exoglobals' next card may cost {names} companies or problems, and brings a worse regime.")
    return form.format(names=listed(names[one] for one in sorted(struck)))


def splay_changes(seen: State, threat: Threat) -> str:
    """Everything that its line does to the Splay, if it rearranges it. One card alone would not add up."""
    moves = [move for move in threat.moves if isinstance(move, Commercialize | TurnSplayCard | SwapSplayCards)]
    if all(isinstance(move, Commercialize) for move in moves):
        return ""
    changes = []
    for move, count in Counter(moves).items():
        if isinstance(move, SwapSplayCards):
            form = ngettext("moving {card} {count} place later", "moving {card} {count} places later", count)
        else:
            form = _("turning {card}") if isinstance(move, TurnSplayCard) else _("commercializing {card}")
        changes.append(form.format(card=card_name(seen.pack, move.card), count=count))
    return listed(changes)
