"""Whether an action just taken was a serious mistake, and why."""

from typing import Final, Literal, NamedTuple

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.analysis.routes import replayed
from ptx_desktop.analysis.scores import side_score
from ptx_desktop.analysis.tactics.positions import after_line
from ptx_desktop.analysis.tactics.turns import Threat, sure_threat
from ptx_desktop.bots.judgement import WORK, compare, known_chance
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import AgreeStalemate, EndTurn, Resign
from ptx_desktop.teaching.claims import Said, fitted, percent, said
from ptx_desktop.teaching.course import NOISE
from ptx_desktop.teaching.effects import effect_of
from ptx_desktop.teaching.goal_words import your_score
from ptx_desktop.teaching.goals import advanced, by_way_of
from ptx_desktop.teaching.hint_words import describe
from ptx_desktop.teaching.hints import Advice, advise, winning_advice
from ptx_desktop.teaching.plain_actions import is_costly
from ptx_desktop.teaching.plans import Plan, open_position
from ptx_desktop.teaching.warnings import warning_text
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import Names, card_name

SERIOUS: Final = 3 * NOISE  # of winning chance given up
_SERIOUS_ODDS: Final = 1.9  # times worse, which tells of a blunder in a lopsided game too
_SLIGHT: Final = NOISE / 2  # a smaller loss is never spoken of


class Mistake(NamedTuple):
    """A certain win thrown away, a certain loss walked into, much of the chance given up, or a plan ruined."""

    kind: Literal["win", "loss", "chance", "plan"]
    moves: tuple[Move, ...]
    chance: float  # left after them
    better: Advice
    threat: Threat | None = None  # the rival's win that they allow
    goal: int | None = None  # the idea that they put out of reach


def mistake(
    seen: State, moves: tuple[Move, ...], line: tuple[Move, ...] | None = None, plan: Plan | None = None
) -> Mistake | None:
    """Slow and wordless. `seen` is the view before the seat's `moves`, and `line` has the rivals' answers too."""
    line = line or moves
    if not between_actions(seen) or isinstance(moves[0], Resign | AgreeStalemate):
        return None
    if plan and plan.lead and plan.lead.moves == moves and plan.lead.position == open_position(seen):
        return None
    if winning_advice(seen):
        if known_chance(seen, line) == 1:
            return None
        better = advise(seen, plan)
        return None if better.moves == moves else Mistake("win", moves, 0.0, better)
    played, best = compare(seen, moves, line)
    is_lost = best.chance > 0 and known_chance(seen, line) == 0
    loss = best.chance - played.chance
    if not is_lost and (loss < _SLIGHT or (plan and _is_step(seen, plan, moves))):
        return None
    if not is_lost and loss < SERIOUS and plan and _ruins(seen, plan, moves):
        return Mistake("plan", moves, played.chance, advise(seen, plan), goal=plan.card)
    if not (is_lost or _is_serious(best.chance, played.chance)):
        return None
    if plan and plan.pinned and advise(seen, plan).moves == moves:
        return None
    threats = sure_threat(after_line(seen, line), seen.turn, Budget(WORK)).found if is_lost else ()
    better = advise(seen, plan and plan._replace(pinned=False))
    if not (is_lost or _is_serious(better.chance, played.chance)):  # the coach's own move may be no better
        return None
    return Mistake("loss" if is_lost else "chance", moves, played.chance, better, next(iter(threats), None))


def _is_serious(had: float, left: float) -> bool:
    worsens_the_odds = had * (1 - left) >= _SERIOUS_ODDS * left * (1 - had)
    return had - left >= (_SLIGHT if worsens_the_odds else SERIOUS)


def _is_step(seen: State, plan: Plan, moves: tuple[Move, ...]) -> bool:
    """Whether the plan lists this action, in whatever place, and it does bring the goal nearer."""
    route = replayed(seen, plan.seat, plan.route) if plan.status == "open" else None
    return route is not None and advanced(seen, plan.card, route, moves) is not None and not is_costly(seen, moves)


def _ruins(seen: State, plan: Plan, moves: tuple[Move, ...]) -> bool:
    """Whether the goal stays in the market, with no way left to it. A lopsided game hides that from the chances."""
    route = replayed(seen, plan.seat, plan.route) if plan.status == "open" else None
    if not route or isinstance(moves[0], EndTurn) or not replayed(seen, plan.seat, (moves,)):
        return False
    return after_line(seen, moves).slot_of(plan.card) is not None and not by_way_of(seen, plan.card, route, moves)


def mistake_text(seen: State, names: Names, found: Mistake) -> str:
    """In at most 30 words. It leaves a win or a block for the player to find."""
    if found.kind == "win":
        return _("You had a sure win this turn, and that move gives it up.")
    if found.goal is not None:
        text = _("After that, no way is in sight to finish your plan for {card}.")
        return text.format(card=card_name(seen.pack, found.goal))
    if found.threat:
        warning = Said(warning_text(seen, names, found.threat))
        return fitted([warning, said(_("Another move would have prevented that."))]).text
    if found.kind == "loss":
        return _("That move loses the game for certain, and another would not.")
    form = _("Your chance falls from about {old}% to {new}%.")
    fall = said(form, old=percent(found.better.chance), new=percent(found.chance))
    return fitted([_cause(seen, names, found), fall]).text


def _cause(seen: State, names: Names, found: Mistake) -> Said:
    """The harm that the action did, or else what it passed up."""
    seat, last = seen.turn, effect_of(seen, found.moves).after
    if last.result:
        return said(_("That ends the game with the odds against you."))
    if isinstance(found.moves[0], EndTurn) and seen.actions:
        return said(_("That wastes an action that you still had."))
    for other, name in enumerate(names):
        old, new = (side_score(state, other, "tipping-point").known for state in (seen, last))
        if other == seat and new < old:
            return said(_("That lowers {score} at a tipping point."), score=your_score(seen))
        if other not in seen.options.side_of(seat) and new > old:
            return said(_("That raises {name}'s score at a tipping point."), name=name)
    if found.better.moves[0] == found.moves[0]:
        return said(_("The action was right, but a choice inside it was not."))
    return said(_("You passed up a stronger move: {move}"), move=describe(seen, names, found.better.moves))
