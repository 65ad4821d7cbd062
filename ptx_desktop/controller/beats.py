"""Each event's motion, pause and sound."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from ptx_desktop.controller.scenes import Motion
from ptx_desktop.rules import (
    by_hand,
    endings,
    exoglobals,
    hidden_sphere,
    market,
    money,
    regimes,
    splay,
    turn,
    viability,
    work,
)
from ptx_desktop.rules.abilities import rearranging
from ptx_desktop.rules.actions import commercialize, fundraise, hire, imports, placate, research, syndicate
from ptx_desktop.rules.events import Event, NoEffect
from ptx_desktop.rules.impacts import company, disruption, growth, nuclear, problems, recession
from ptx_desktop.sound.orders import Sound

STEP_MS: Final = 170  # the player knows what they did, so their pieces follow each other closely


class Beat(NamedTuple):
    motion: Motion | None = None
    pause: int = STEP_MS  # the least, at normal speed
    sound: Sound | None = None


_QUIET: Final = Beat()
_PIECE: Final = Beat(sound=Sound.PLACE)
_CARD: Final = Beat(sound=Sound.CARD)
_COIN: Final = Beat(sound=Sound.PAY)
_LOSS: Final = Beat(Motion.CRUMBLE, 550, Sound.LOSS)

# An event without an entry takes that of its nearest base, and failing that is quiet and quick.
BEATS: Final[dict[type[Event], Beat]] = {
    commercialize.Commercialized: Beat(Motion.RISE, 1100, Sound.COMMERCIALIZE),
    growth.Grew: Beat(Motion.IMPACT, 750, Sound.IMPACT),
    growth.Defused: Beat(Motion.IMPACT, 750, Sound.IMPACT),
    company.CompanyStarted: Beat(Motion.FOUND, 1300, Sound.COMPANY),
    company.TycoonEarned: Beat(Motion.FOUND, 1300, Sound.COMPANY),
    problems.Solved: Beat(Motion.SOLVE, 1300, Sound.SOLVED),
    disruption.Disrupted: Beat(Motion.QUAKE, 1300, Sound.DISRUPTION),
    recession.RecessionBegan: Beat(Motion.SLUMP, 1500, Sound.RECESSION),
    nuclear.NuclearStrike: Beat(Motion.BLAST, 1900, Sound.NUCLEAR),
    splay.EnteredSplay: Beat(Motion.SLIDE, 850, Sound.SPLAY),
    regimes.RegimeChanged: Beat(Motion.DAWN, 1900, Sound.REGIME),
    endings.GameEnded: Beat(None, 900, Sound.ENDING),
    company.CompanyLost: _LOSS,
    nuclear.ProblemLost: _LOSS,
    recession.EmployeeLost: _LOSS,
    disruption.SplayCardKilled: _LOSS,
    money.PatentLost: Beat(sound=Sound.LOSS),
    money.Paid: _COIN,
    money.PatentSold: _COIN,
    fundraise.Fundraised: _COIN,
    fundraise.Withdrawn: _PIECE,
    by_hand.CubeMoved: _PIECE,
    hire.Hired: _PIECE,
    market.CubeReturned: _PIECE,
    money.PatentGained: _PIECE,
    placate.Placated: _PIECE,
    splay.SyndicationUnpatented: _PIECE,
    syndicate.HeatPlaced: _PIECE,
    syndicate.Surged: _PIECE,
    syndicate.Syndicated: _PIECE,
    work.Worked: _PIECE,
    exoglobals.ExoglobalDrew: _CARD,
    exoglobals.ExoglobalDrewEarly: _CARD,
    exoglobals.ExoglobalRepeated: _CARD,
    exoglobals.ExoglobalReshuffled: _CARD,
    exoglobals.IdeaAdded: _CARD,
    exoglobals.IdeaRemoved: _CARD,
    imports.Imported: _CARD,
    rearranging.SplaySwapped: _CARD,
    rearranging.SplayTurned: _CARD,
    research.CardDiscarded: _CARD,
    research.CardsDrawn: _CARD,
    research.ColumnSlid: _CARD,
    research.ThinkTankClaimed: _CARD,
    splay.ThinkTankReturned: _CARD,
    NoEffect: _QUIET,
    by_hand.ActionFreed: _QUIET,
    by_hand.CountedViable: _QUIET,
    by_hand.PriceChanged: _QUIET,
    company.TycoonBlocked: _QUIET,
    exoglobals.IconReached: _QUIET,
    hidden_sphere.SphereHidden: _QUIET,
    research.Researched: _QUIET,
    turn.Resigned: _QUIET,
    turn.TurnBegan: _QUIET,  # a person's turn is announced when the table rests, so that a skip does not lose it
    turn.TurnEnded: _QUIET,
    viability.MadeViable: _QUIET,
}


def beat_of(event: Event) -> Beat:
    return next((BEATS[kind] for kind in type(event).__mro__ if kind in BEATS), _QUIET)


def greatest_sound(events: Iterable[Event]) -> Sound | None:
    """One sound for all of these, where none has a scene of its own: the last of those with the longest pause."""
    beats = [beat for beat in map(beat_of, events) if beat.sound]
    return max(reversed(beats), key=lambda beat: beat.pause).sound if beats else None
