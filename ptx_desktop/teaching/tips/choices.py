"""Tips on the questions inside an action."""

from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.research import ClaimThinkTank, ResearchReward
from ptx_desktop.rules.actions.syndicate import Surge, white_heat_due
from ptx_desktop.rules.impacts.company import StartCompany
from ptx_desktop.rules.impacts.recession import LoseEmployee, Recession, averts_recession
from ptx_desktop.rules.market import Cover
from ptx_desktop.rules.moves import Done
from ptx_desktop.rules.splay import Orient
from ptx_desktop.teaching.situation import Situation, TipText, at, has
from ptx_desktop.wording.language import _


def black_heat(now: Situation) -> TipText | None:
    covering = [move.card for move in now.moves if isinstance(move, Cover) and Done() in now.moves]
    for idea in now.ideas:
        asked = idea.card.number in covering
        exposed = asked or (between_actions(now.state) and now.seat in idea.syndications)
        if exposed and not averts_recession(idea) and idea.card.black_heat and has(idea.card, Recession):
            if asked:
                text = _(
                    "{idea} brings a recession, costing everyone an employee. A cube on its black square stops that."
                )
            else:
                text = _("No cube covers a black square on {idea}. Its recession will cost everyone an employee.")
            return TipText(text.format(idea=now.name(idea.card)), at(idea.card))
    return None


def black_square(now: Situation) -> TipText | None:
    asked = [now.state.pack.card[move.card] for move in now.moves if isinstance(move, Cover)]
    text = _(
        "A black square is optional. A cube there follows the card into the Splay, "
        "where it can score as future shock and shields you in a nuclear exchange."
    )
    return TipText(text, at(*asked)) if asked and Done() in now.moves else None


def white_heat(now: Situation) -> TipText | None:
    heated = [idea.card for idea in now.ideas if now.seat in idea.heat[: len(idea.card.white_heat)]]
    step = now.next_step
    if not heated and step and step.kind == "syndicate":
        cards = (idea for idea in now.ideas if idea.card.number in (step.card, step.via))
        heated = [idea.card for idea in cards if white_heat_due(now.state.players[now.seat], idea)]
    text = _(
        "When you syndicate an idea, each white square takes one more of your cubes, called heat. "
        "Heat can score later as future shock, or come home for an action."
    )
    return TipText(text, at(*heated)) if heated else None


def surge(now: Situation) -> TipText | None:
    targets = [now.state.pack.card[move.card] for move in now.moves if isinstance(move, Surge)]
    text = _("You may surge: syndicate one of these higher ideas for no money and no action. It still takes a cube.")
    return TipText(text, at(*targets)) if targets else None


def reward(now: Situation) -> TipText | None:
    step = engine.question(now.state)
    if not isinstance(step, ResearchReward) or ClaimThinkTank() not in now.moves:
        return None
    if step.patents:
        text = _(
            "As your think tank, the card makes one idea of its colours viable. "
            "Patents take cubes instead: a pair does the same, or can be sold."
        )
        return TipText(text, ("think-tank", "tray", "patents"))
    text = _(
        "As your think tank, the card makes one idea of its colours viable. Work from a utility earns no other reward."
    )
    return TipText(text, ("think-tank", "tray"))


def spoiled(now: Situation) -> TipText | None:
    step = engine.question(now.state)
    if not isinstance(step, ResearchReward) or step.rival is None or now.moves == [Done()]:
        return None
    text = _(
        "{name} had a cube on this card, so it cannot be your think tank. "
        "A pair of patents also makes an idea of those colours viable."
    )
    return TipText(text.format(name=now.names[step.rival]), ("patents", "tray"))


def brash(now: Situation) -> TipText | None:
    sites = [move.space for move in now.moves if isinstance(move, StartCompany)]
    taken = tuple(f"space {site}" for site in sites if site in now.state.companies)
    text = _("This company is brash, so it may replace the one here. It need not: any lit barrier will do.")
    return TipText(text, taken) if taken and now.state.turn == now.seat else None


def layoff(now: Situation) -> TipText | None:
    text = _("The employee that you lose goes to your pool, not your finance board.")
    return TipText(text, ("pool",)) if any(isinstance(move, LoseEmployee) for move in now.moves) else None


def colour(now: Situation) -> TipText | None:
    text = _("The colour that you show makes a new pair, and may change which sphere scores. Point at each to compare.")
    own = now.state.turn == now.seat and any(isinstance(move, Orient) for move in now.moves)
    return TipText(text, ("splay",)) if own else None
