"""The events that a summary of a turn mentions, each in a few words."""

from enum import IntEnum
from typing import Final, NamedTuple

from ptx_desktop.rules.abilities.rearranging import SplaySwapped, SplayTurned
from ptx_desktop.rules.actions.commercialize import Commercialized
from ptx_desktop.rules.actions.fundraise import EmployeeWithdrawn, Fundraised, PatentWithdrawn, SyndicationWithdrawn
from ptx_desktop.rules.actions.hire import Hired
from ptx_desktop.rules.actions.imports import Imported
from ptx_desktop.rules.actions.placate import Placated
from ptx_desktop.rules.actions.research import PatentTaken, Researched, ThinkTankClaimed
from ptx_desktop.rules.actions.syndicate import Surged, Syndicated
from ptx_desktop.rules.events import Event
from ptx_desktop.rules.exoglobals import ExoglobalDrew, IdeaAdded, IdeaRemoved
from ptx_desktop.rules.impacts.company import CompanyLost, CompanyStarted, TycoonEarned
from ptx_desktop.rules.impacts.disruption import Disrupted
from ptx_desktop.rules.impacts.growth import Defused
from ptx_desktop.rules.impacts.nuclear import NuclearStrike, ProblemLost
from ptx_desktop.rules.impacts.problems import Solved
from ptx_desktop.rules.impacts.recession import EmployeeLost, RecessionBegan
from ptx_desktop.rules.market import CubeReturned
from ptx_desktop.rules.money import PatentLost
from ptx_desktop.rules.regimes import RegimeChanged
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import Resigned, TurnBegan, TurnEnded
from ptx_desktop.wording.events import event_text
from ptx_desktop.wording.forms import Say
from ptx_desktop.wording.language import N_, _
from ptx_desktop.wording.names import Names, regime_name

OwnLoss = EmployeeLost | CubeReturned | PatentLost  # a summary tells only of its reader's side's


class Weight(IntEnum):
    """How much a line matters."""

    FILLER = 0  # said only of a turn that has no other line
    ROUTINE = 1
    MARKET = 2
    EVENT = 3
    SCORE = 4
    GREAT = 5


class Brief(NamedTuple):
    text: str
    weight: Weight


_BRIEFS: Final[dict[type[Event], Brief]] = {
    TurnEnded: Brief(N_("{name} passes."), Weight.FILLER),
    ExoglobalDrew: Brief(N_("{name} draws {card}."), Weight.FILLER),
    Fundraised: Brief(N_("{name} fundraises."), Weight.ROUTINE),
    Placated: Brief(N_("{name} placates {card}."), Weight.ROUTINE),
    Hired: Brief(N_("{name} hires at {space}."), Weight.ROUTINE),
    PatentTaken: Brief(N_("{name} takes one {colour} patent."), Weight.ROUTINE),
    ThinkTankClaimed: Brief(N_("{name} keeps {card} as a think tank."), Weight.ROUTINE),
    IdeaAdded: Brief(N_("{name} adds {card}."), Weight.ROUTINE),
    Surged: Brief(N_("{name} surges to {card}."), Weight.MARKET),
    Syndicated: Brief(N_("{name} syndicates {card}."), Weight.MARKET),
    SyndicationWithdrawn: Brief(N_("{name} withdraws from {card}."), Weight.MARKET),
    EmployeeWithdrawn: Brief(N_("{name} takes back an employee."), Weight.MARKET),
    PatentWithdrawn: Brief(N_("{name} takes back a patent."), Weight.ROUTINE),
    Imported: Brief(N_("{name} imports {card}."), Weight.MARKET),
    Researched: Brief(N_("{name} researches {the_sphere}."), Weight.MARKET),
    IdeaRemoved: Brief(N_("{name} removes {card}."), Weight.MARKET),
    SplayTurned: Brief(N_("{name} turns {card} to {colour}."), Weight.EVENT),
    SplaySwapped: Brief(N_("{name} swaps two Splay cards."), Weight.EVENT),
    Defused: Brief(N_("{name} covers a square on {card}."), Weight.MARKET),
    Disrupted: Brief(N_("{name} disrupts {colour}."), Weight.EVENT),
    RecessionBegan: Brief(N_("{name} sets off a recession."), Weight.EVENT),
    EmployeeLost: Brief(N_("{name} loses an employee."), Weight.EVENT),
    PatentLost: Brief(N_("{name} loses a patent."), Weight.EVENT),
    NuclearStrike: Brief(N_("A nuclear exchange strikes."), Weight.EVENT),
    CompanyStarted: Brief(N_("{name} starts a company at {space}."), Weight.SCORE),
    Solved: Brief(N_("{name} solves {problem}."), Weight.SCORE),
    CompanyLost: Brief(N_("{name} loses the company at {place}."), Weight.SCORE),
    ProblemLost: Brief(N_("{name} loses {problem}."), Weight.SCORE),
    Commercialized: Brief(N_("{name} commercializes {card}."), Weight.GREAT),
    TycoonEarned: Brief(N_("{name} earns a fifth company."), Weight.GREAT),
    Resigned: Brief(N_("{name} resigns."), Weight.GREAT),
}


def is_notable(event: Event) -> bool:
    """Whether a summary mentions this kind of event, whatever else happened in the turn."""
    return any(_BRIEFS[kind].weight > Weight.FILLER for kind in type(event).__mro__ if kind in _BRIEFS)


def brief(event: Event, state: State, names: Names) -> Brief | None:
    """None for a detail. Any other action, such as a new ability's, keeps the words of the log."""
    if isinstance(event, TurnBegan) or (isinstance(event, NuclearStrike) and not event.count):
        return None
    if isinstance(event, RegimeChanged):
        return Brief(_("New regime: {regime}").format(regime=regime_name(event.regime)) + ".", Weight.SCORE)
    if isinstance(event, Researched) and event.card is not None:
        return Brief(Say(event, state, names, event.seat)(_("{name} researches {card}.")), Weight.MARKET)
    if isinstance(event, CubeReturned):
        return Brief(Say(event, state, names, event.seat)(_("{name}'s cube leaves {card}.")), Weight.EVENT)
    if known := next((_BRIEFS[kind] for kind in type(event).__mro__ if kind in _BRIEFS), None):
        return known._replace(text=Say(event, state, names, event.seat)(_(known.text)))
    text = event_text(event, state, names) if event.headline else None
    return Brief(text, Weight.EVENT) if text else None
