"""The rule behind each kind of step, when the plan first comes to it. With no plan, when it could first be taken."""

from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.imports import Import
from ptx_desktop.rules.actions.research import Research
from ptx_desktop.rules.actions.syndicate import Syndicate
from ptx_desktop.teaching.situation import Situation, TipText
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
    return TipText(text, now.step) if now.comes_to("research", otherwise=True) and now.may(Research) else None


def syndication(now: Situation) -> TipText | None:
    text = _("To syndicate an idea, you pay its row's price and put a cube on it. Only then can you commercialize it.")
    unclaimed = any(Syndicate(idea.card.number) in now.moves and not now.holds(idea) for idea in now.viable)
    return TipText(text, now.step) if now.comes_to("syndicate", otherwise=unclaimed) else None


def maker(now: Situation) -> TipText | None:
    text = _("Commercializing takes a maker in the idea's sphere. That is an employee on a space with a solid arrow.")
    unstaffed = any(now.holds(idea) and not now.has_maker(idea) for idea in now.viable)
    return TipText(text, now.step) if now.comes_to("maker", otherwise=unstaffed) else None


def importing(now: Situation) -> TipText | None:
    text = _("Importing moves an idea to any gap in the market, for an action and no money. A rival's cube pins it.")
    return TipText(text, now.step) if now.comes_to("import", otherwise=True) and now.may(Import) else None


def commercializing(now: Situation) -> TipText | None:
    text = _(
        "You commercialize an idea by dragging it to the Splay. You pay for the work, and get what its icons show."
    )
    due = now.comes_to("commercialize", otherwise=True) and now.may(Commercialize)
    return TipText(text, (*now.step, "splay")) if due else None
