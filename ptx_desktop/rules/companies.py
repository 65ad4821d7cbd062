"""Starting companies (G3), and the fifth that wins the game (I1d)."""

from dataclasses import dataclass

from ptx_desktop.rules import abilities
from ptx_desktop.rules.components import DISKS, Impact, Sphere, Work
from ptx_desktop.rules.moves import LoseCompany, Move, StartCompany
from ptx_desktop.rules.refusals import Refusal
from ptx_desktop.rules.state import State
from ptx_desktop.rules.steps import Decision


def remove_company(state: State, space: str, rule: str, cause: str) -> None:
    """The disk goes back to its owner; an employee there stays."""
    state.emit("company-lost", rule, state.companies.pop(space), what=cause, source=space)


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
            return Refusal("not-on-card", "K6a")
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
        state.emit("company-started", "G3", self.owner, target=move.space, sphere=self.sphere)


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
        remove_company(state, move.space, *(("K5", "recession") if self.recession else ("I1d", "relocation")))


def start_company(state: State, seat: int, impact: Impact) -> None:
    """With a site but no disk left, `seat` is a tycoon, unless a rival's ability makes it move a disk."""
    assert impact.sphere and impact.work
    site = CompanySite(state.chooser_for(seat), seat, impact.sphere, impact.work, impact.brash)
    if not site.moves(state):
        state.emit("no-effect", "G3c", seat, what="no-site", sphere=impact.sphere)
        return
    if len(state.companies_of(seat)) < DISKS:
        state.then(site)
        return
    for rival, player in enumerate(state.players):
        if rival != seat and (block := abilities.first(player, "block-tycoon")):
            state.emit("tycoon-blocked", "I1d", seat, block.card, other=rival)
            state.then(Closure(site.seat, seat), site)
            return
    state.tycoon = seat
    state.emit("tycoon-earned", "I1d", seat)
