"""Starting companies (G3), and the fifth that wins the game (I1d)."""

from dataclasses import dataclass
from typing import Literal

from ptx_desktop.rules.abilities import Privilege
from ptx_desktop.rules.components import Card, Pack, Sphere, Work
from ptx_desktop.rules.endings import EndgameCheck
from ptx_desktop.rules.events import CardEvent, Event, NoEffect
from ptx_desktop.rules.impacts import Impact
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.refusals import Refusal
from ptx_desktop.rules.stakes import Stakes
from ptx_desktop.rules.state import State
from ptx_desktop.rules.steps import Decision

LossCause = Literal["brash", "nuclear-exchange", "recession", "relocation"]


@dataclass(frozen=True, slots=True)
class StartCompany(Move):
    """Pick the barrier for a new company."""

    verb = "company"
    space: str


@dataclass(frozen=True, slots=True)
class LoseCompany(Move):
    """Pick a company to give up."""

    verb = "lose-company"
    space: str


@dataclass(frozen=True)
class CompanyStarted(Event):
    kind = "company-started"
    rule = "G3"
    space: str
    sphere: Sphere


@dataclass(frozen=True)
class CompanyLost(Event):
    kind = "company-lost"
    rule: str
    place: str
    cause: LossCause


@dataclass(frozen=True)
class NoSite(NoEffect):
    detail = "no-site"
    rule = "G3c"
    sphere: Sphere


class TycoonEarned(Event):
    kind = "tycoon-earned"
    rule = "I1d"


@dataclass(frozen=True)
class TycoonBlocked(CardEvent):
    """By the ability that `rival` has from `card`."""

    kind = "tycoon-blocked"
    rule = "I1d"
    rival: int


@dataclass(frozen=True)
class Company(Impact):
    """`brash` is the id of a barrier on which it may replace a rival's company (G3d)."""

    kind = "company"
    stakes = Stakes(companies=1)
    sphere: Sphere
    work: Work
    brash: str | None = None

    def site(self, state: State, seat: int) -> "CompanySite":
        return CompanySite(state.chooser_for(seat), seat, self.sphere, self.work, self.brash)

    def play(self, state: State, seat: int, card: Card) -> None:
        """With a site but no disk left, `seat` is a tycoon, unless a rival's ability makes it move a disk."""
        site = self.site(state, seat)
        if not site.moves(state):
            state.emit(NoSite, seat, self.sphere)
            return
        if state.disks_left(seat) > 0:
            state.then(site)
            return
        for rival, player in enumerate(state.players):
            blocks = player.abilities.using(Privilege.NO_RIVAL_TYCOON)
            if blocks and rival not in state.options.side_of(seat):
                state.emit(TycoonBlocked, seat, blocks[0].card, rival)
                state.then(Closure(site.seat, seat), site)
                return
        state.tycoon = seat
        state.emit(TycoonEarned, seat)

    def play_for_exoglobal(self, state: State, seat: int, card: Card) -> None:
        state.then(EndgameCheck(seat))
        self.play(state, seat, card)

    def sphere_in(self, pack: Pack) -> Sphere:
        return self.sphere


def remove_company(state: State, space: str, rule: str, cause: LossCause) -> None:
    """The disk goes back to its owner; an employee there stays."""
    owner = state.companies.pop(space)
    state.emit(CompanyLost, owner, rule, space, cause)


@dataclass(frozen=True)
class CompanySite(Decision):
    """Choose a barrier for `owner`'s new company."""

    name = "company"
    rule = "G3"
    answers = (StartCompany,)
    owner: int
    sphere: Sphere
    work: Work
    brash: str | None = None

    def moves(self, state: State) -> list[Move]:
        moves = [StartCompany(barrier) for barrier in state.pack.barriers[self.sphere]]
        return [move for move in moves if self.check(state, move) is None]

    def check(self, state: State, move: Move) -> Refusal | None:
        """A barrier on the icon's side with no disk (G3b), or the brash one under a rival's (G3d)."""
        assert isinstance(move, StartCompany)
        space = state.pack.space.get(move.space)
        if space is None:
            return Refusal("no-such-space", "G3")
        if space.sphere != self.sphere:
            return Refusal("company-wrong-sphere", "G3", sphere=self.sphere)
        if space.kind == "utility":
            return Refusal("company-on-utility", "G3")
        if self.brash and state.players[self.owner].exoglobal and space.id != self.brash:
            return Refusal("company-not-brash-site", "K6a")
        if space.side not in (self.work, "dual"):
            return Refusal("company-wrong-side", "G3b", space=space.id)
        holder = state.companies.get(space.id)
        if holder is not None and (holder == self.owner or space.id != self.brash):
            return Refusal("company-site-taken", "G3c", space=space.id, seat=holder)
        return None

    def apply(self, state: State, move: Move) -> None:
        assert isinstance(move, StartCompany)
        if move.space in state.companies:
            remove_company(state, move.space, "G3d", "brash")
        state.companies[move.space] = self.owner
        state.emit(CompanyStarted, self.owner, move.space, self.sphere)


@dataclass(frozen=True)
class Closure(Decision):
    """Choose a company of `owner`'s to give up: for its disk, or in an Exoglobal's recession (K5)."""

    name = "close-company"
    rule = "G3"
    answers = (LoseCompany,)
    misfit = "not-at-risk"
    owner: int
    recession: bool = False

    def moves(self, state: State) -> list[Move]:
        return [LoseCompany(space) for space in state.companies_of(self.owner)]

    def apply(self, state: State, move: Move) -> None:
        assert isinstance(move, LoseCompany)
        if self.recession:
            remove_company(state, move.space, "K5", "recession")
        else:
            remove_company(state, move.space, "I1d", "relocation")
