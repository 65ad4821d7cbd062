"""The rule behind each kind of step, when the plan first comes to it. With no plan, when it could first be taken."""

from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.imports import Import
from ptx_desktop.rules.actions.research import Research
from ptx_desktop.rules.actions.syndicate import Syndicate
from ptx_desktop.rules.state import sphere_at
from ptx_desktop.teaching.situation import Situation, TipText, at
from ptx_desktop.wording.language import _


def viability(now: Situation) -> TipText | None:
    text = _(
        "An idea is viable when you have its two colours: side by side in the Splay, "
        "as two patents, or on your think tank. Research earns patents or a think tank."
    )
    due = now.comes_to("thinker", "research", "viability", otherwise=not now.viable)
    return TipText(text, (*now.goal, "pairs")) if due else None


def research(now: Situation) -> TipText | None:
    text = _(
        "To research, a thinker moves down a dashed arrow, and you take the lowest idea in its sphere. "
        "You need not syndicate that idea first."
    )
    places = tuple(dict.fromkeys(f"space {move.source}" for move in now.moves if isinstance(move, Research)))
    return TipText(text, now.step or places) if places and now.comes_to("research", otherwise=True) else None


def syndication(now: Situation) -> TipText | None:
    text = _("To syndicate an idea, you pay its row's price and put a cube on it. Only then can you commercialize it.")
    unclaimed = [idea.card for idea in now.viable if Syndicate(idea.card.number) in now.moves and not now.holds(idea)]
    return TipText(text, now.step or at(*unclaimed)) if now.comes_to("syndicate", otherwise=bool(unclaimed)) else None


def maker(now: Situation) -> TipText | None:
    text = _("Commercializing takes a maker in the idea's sphere. That is an employee on a space with a solid arrow.")
    unstaffed = [idea.card for idea in now.viable if now.holds(idea) and not now.has_maker(idea)]
    return TipText(text, now.step or at(*unstaffed)) if now.comes_to("maker", otherwise=bool(unstaffed)) else None


def importing(now: Situation) -> TipText | None:
    text = _(
        "Importing moves an idea to any gap in the market, for an action and no money. Another player's cube pins it."
    )
    stranded = [idea.card for idea in now.viable if not now.has_maker(idea)]
    has_maker = any(now.has_maker_in(sphere_at(gap)) for gap in now.state.gaps())
    due = now.comes_to("import", otherwise=has_maker and bool(stranded)) and now.may(Import)
    return TipText(text, now.step or at(*stranded)) if due else None


def commercializing(now: Situation) -> TipText | None:
    text = _(
        "You commercialize an idea by dragging it to the Splay. You pay for the work, and get what its icons show."
    )
    due = now.comes_to("commercialize", otherwise=True) and now.may(Commercialize)
    return TipText(text, (*now.step, "splay")) if due else None
