"""What a seat can do. Each rule's module defines its own moves."""

from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True, slots=True)
class Move:
    """A move's text is its verb followed by its fields (see `notation`)."""

    verb: ClassVar[str]


class Done(Move):
    """Finish a fundraiser, or decline whatever is optional."""

    verb = "done"


# TEMPORARY
import typing as _t  # noqa: E402

if _t.TYPE_CHECKING:
    from ptx_desktop.rules.abilities.rearranging import SwapSplayCards as SwapSplayCards
    from ptx_desktop.rules.abilities.rearranging import TurnSplayCard as TurnSplayCard
    from ptx_desktop.rules.actions.commercialize import Commercialize as Commercialize
    from ptx_desktop.rules.actions.fundraise import DivestEmployee as DivestEmployee
    from ptx_desktop.rules.actions.fundraise import DivestPatent as DivestPatent
    from ptx_desktop.rules.actions.fundraise import DivestSyndication as DivestSyndication
    from ptx_desktop.rules.actions.fundraise import Fundraise as Fundraise
    from ptx_desktop.rules.actions.hire import Hire as Hire
    from ptx_desktop.rules.actions.hire import Rehire as Rehire
    from ptx_desktop.rules.actions.imports import Import as Import
    from ptx_desktop.rules.actions.placate import Placate as Placate
    from ptx_desktop.rules.actions.research import ClaimThinkTank as ClaimThinkTank
    from ptx_desktop.rules.actions.research import Research as Research
    from ptx_desktop.rules.actions.research import TakePatent as TakePatent
    from ptx_desktop.rules.actions.syndicate import Surge as Surge
    from ptx_desktop.rules.actions.syndicate import Syndicate as Syndicate
    from ptx_desktop.rules.hidden_sphere import HideSphere as HideSphere
    from ptx_desktop.rules.impacts import Choose as Choose
    from ptx_desktop.rules.impacts.company import LoseCompany as LoseCompany
    from ptx_desktop.rules.impacts.company import StartCompany as StartCompany
    from ptx_desktop.rules.impacts.disruption import Disrupt as Disrupt
    from ptx_desktop.rules.impacts.nuclear import LoseProblem as LoseProblem
    from ptx_desktop.rules.impacts.problems import Solve as Solve
    from ptx_desktop.rules.impacts.recession import LoseEmployee as LoseEmployee
    from ptx_desktop.rules.impacts.resilience import Calm as Calm
    from ptx_desktop.rules.market import Cover as Cover
    from ptx_desktop.rules.money import Pay as Pay
    from ptx_desktop.rules.money import Sell as Sell
    from ptx_desktop.rules.splay import Orient as Orient
    from ptx_desktop.rules.turn import AgreeStalemate as AgreeStalemate
    from ptx_desktop.rules.turn import EndTurn as EndTurn
    from ptx_desktop.rules.turn import Resign as Resign
    from ptx_desktop.rules.viability import UsePatents as UsePatents
    from ptx_desktop.rules.viability import UseSplay as UseSplay
    from ptx_desktop.rules.viability import UseThinkTank as UseThinkTank
else:

    def __getattr__(name):
        homes = {
            "HideSphere": "ptx_desktop.rules.hidden_sphere",
            "Fundraise": "ptx_desktop.rules.actions.fundraise",
            "Syndicate": "ptx_desktop.rules.actions.syndicate",
            "Commercialize": "ptx_desktop.rules.actions.commercialize",
            "Hire": "ptx_desktop.rules.actions.hire",
            "Rehire": "ptx_desktop.rules.actions.hire",
            "Research": "ptx_desktop.rules.actions.research",
            "Placate": "ptx_desktop.rules.actions.placate",
            "Import": "ptx_desktop.rules.actions.imports",
            "TurnSplayCard": "ptx_desktop.rules.abilities.rearranging",
            "SwapSplayCards": "ptx_desktop.rules.abilities.rearranging",
            "EndTurn": "ptx_desktop.rules.turn",
            "DivestSyndication": "ptx_desktop.rules.actions.fundraise",
            "DivestEmployee": "ptx_desktop.rules.actions.fundraise",
            "DivestPatent": "ptx_desktop.rules.actions.fundraise",
            "Sell": "ptx_desktop.rules.money",
            "Pay": "ptx_desktop.rules.money",
            "UseSplay": "ptx_desktop.rules.viability",
            "UsePatents": "ptx_desktop.rules.viability",
            "UseThinkTank": "ptx_desktop.rules.viability",
            "Cover": "ptx_desktop.rules.market",
            "Surge": "ptx_desktop.rules.actions.syndicate",
            "TakePatent": "ptx_desktop.rules.actions.research",
            "ClaimThinkTank": "ptx_desktop.rules.actions.research",
            "Choose": "ptx_desktop.rules.impacts",
            "Solve": "ptx_desktop.rules.impacts.problems",
            "StartCompany": "ptx_desktop.rules.impacts.company",
            "Calm": "ptx_desktop.rules.impacts.resilience",
            "Orient": "ptx_desktop.rules.splay",
            "Disrupt": "ptx_desktop.rules.impacts.disruption",
            "LoseEmployee": "ptx_desktop.rules.impacts.recession",
            "LoseCompany": "ptx_desktop.rules.impacts.company",
            "LoseProblem": "ptx_desktop.rules.impacts.nuclear",
            "Resign": "ptx_desktop.rules.turn",
            "AgreeStalemate": "ptx_desktop.rules.turn",
        }
        if name not in homes:
            raise AttributeError(name)
        return getattr(__import__(homes[name], fromlist=["x"]), name)
