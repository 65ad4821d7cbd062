"""How each event shows on the table: its beat, and the marks and words that go with it."""

from dataclasses import replace
from typing import Final

from ptx_desktop.analysis.scores import holdings
from ptx_desktop.controller import spots
from ptx_desktop.controller.beats import Beat, beat_of
from ptx_desktop.controller.display import Display
from ptx_desktop.controller.scenes import Banner, Cue, Scene, Tag
from ptx_desktop.controller.spots import Area, Region, Spot
from ptx_desktop.rules.abilities.rearranging import SplayTurned
from ptx_desktop.rules.actions.commercialize import Commercialized
from ptx_desktop.rules.actions.hire import Hired
from ptx_desktop.rules.actions.imports import Imported
from ptx_desktop.rules.actions.syndicate import Surged, Syndicated
from ptx_desktop.rules.components import COLOUR_OF, SPHERES, UNEMPLOYMENT
from ptx_desktop.rules.events import Event
from ptx_desktop.rules.exoglobals import ExoglobalDrew, ExoglobalRepeated, IdeaAdded
from ptx_desktop.rules.impacts import ImpactLine
from ptx_desktop.rules.impacts.company import CompanyLost, CompanyStarted, TycoonEarned
from ptx_desktop.rules.impacts.disruption import Disrupted, SplayCardKilled
from ptx_desktop.rules.impacts.growth import Defused, Grew
from ptx_desktop.rules.impacts.nuclear import NuclearExchange, NuclearStrike, ProblemLost, black_squares
from ptx_desktop.rules.impacts.problems import Solved
from ptx_desktop.rules.impacts.recession import EmployeeLost, RecessionBegan
from ptx_desktop.rules.money import Paid
from ptx_desktop.rules.regimes import RegimeChanged
from ptx_desktop.rules.splay import EnteredSplay, EnterSplay
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import TurnBegan
from ptx_desktop.rules.work import Expend, Worked
from ptx_desktop.wording.events import event_text
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import colour_name, in_sphere, problem_name, regime_effect, regime_name

_BOT_HEADLINE_MS: Final = 800
_EXOGLOBAL_STEP_MS: Final = 700
_MS_A_LETTER: Final = 14  # the time to read what an Exoglobal did
_BANNER_MS: Final = 1100


def scene_of(display: Display, event: Event, by_person: bool) -> Scene:
    """`display` is the table just after the event, and `by_person` whether it is a person's turn."""
    beat, cue = beat_of(event), _marks(display, event)
    if isinstance(event, NuclearStrike) and not _can_harm(display.state, event):
        beat, cue = Beat(), cue._replace(banner=None)
    elif isinstance(event, NuclearStrike) and _follows_a_strike(display.state):
        beat = Beat(sound=beat.sound)
    pause = max(beat.pause, _time_to_follow(display, event, by_person), _BANNER_MS if cue.banner else 0)
    if isinstance(event, Commercialized):
        display = replace(display, active_card=event.card, active_line=None)
    elif not isinstance(event, Worked) and (line := _line_being_played(display.state)) is not None:
        display = replace(display, active_line=line)
    return Scene(display, cue._replace(motion=beat.motion, sound=beat.sound), pause)


def _can_harm(state: State, strike: NuclearStrike) -> bool:
    squares = black_squares(state)
    return any(held[strike.sphere] and squares.count(seat) < len(squares) for seat, held in enumerate(holdings(state)))


def _follows_a_strike(state: State) -> bool:
    """Whether an earlier line of the idea being commercialized was a nuclear exchange too."""
    card = next((step.card for step in state.pending if isinstance(step, EnterSplay)), None)
    earlier = state.pack.card[card].impacts[: _line_being_played(state) or 0] if card else ()
    return any(isinstance(icon, NuclearExchange) for line in earlier for icon in line)


def _line_being_played(state: State) -> int | None:
    """Of the idea that is being commercialized: the one before those that still wait, once the work is done."""
    card = next((step.card for step in state.pending if isinstance(step, EnterSplay)), None)
    if card is None or any(isinstance(step, Expend) for step in state.pending):
        return None
    begun = len(state.pack.card[card].impacts) - sum(isinstance(step, ImpactLine) for step in state.pending)
    return begun - 1 if begun else None


def _marks(display: Display, event: Event) -> Cue:
    """An event with no case here has none."""
    state, name = display.state, display.names[event.seat]
    match event:
        case Commercialized() | EnteredSplay() | Defused():
            return Cue((spots.Card(event.card),))
        case Syndicated() | Surged() | ExoglobalDrew() | ExoglobalRepeated() | IdeaAdded():
            return Cue((spots.Card(event.card),))
        case Grew():
            return Cue((spots.Board(event.seat),), "good")
        case CompanyStarted():
            banner = Banner(_("A new company"), "domain", "gold-light", _told(display, event))
            return Cue((spots.Space(event.space),), banner=banner)
        case TycoonEarned():
            banner = Banner(_("The fifth company"), "domain", "gold-light", _told(display, event))
            return Cue((spots.Board(event.seat),), banner=banner)
        case Solved():
            text = _("Solved {problem}").format(problem=problem_name(state.pack, event.problem))
            role = f"{COLOUR_OF[state.pack.problem[event.problem].sphere]}-light"
            return Cue((spots.Board(event.seat),), "good", Banner(text, "puzzle-check", role, name))
        case CompanyLost() | EmployeeLost():
            sphere = next((sphere for sphere in SPHERES if sphere == event.place), None)
            return Cue((spots.Placard(sphere) if sphere else spots.Space(event.place),), "danger")
        case ProblemLost():
            return Cue((spots.Board(event.seat),), "danger")
        case SplayCardKilled():
            return Cue((Area.SPLAY,), "danger")
        case Paid():
            return Cue(tag=Tag(event.seat, _("pays {amount}").format(amount=event.money)))
        case RegimeChanged():
            text = _("New regime: {regime}").format(regime=regime_name(event.regime))
            effect = regime_effect(event.regime, state.options.edition)
            return Cue((Region.REGIME,), banner=Banner(text, "earth", "cream", effect))
        case RecessionBegan():
            return Cue(banner=Banner(_("Recession"), "trending-down", "barrier-light"))
        case Disrupted():
            text = _("Disruption: {colour}").format(colour=colour_name(event.colour))
            banner = Banner(text, "flash", f"{event.colour}-light")
            return Cue((Area.SPLAY, spots.PatentSlot(event.colour)), "danger", banner)
        case NuclearStrike():
            text = _("Nuclear exchange {in_sphere}").format(in_sphere=in_sphere(event.sphere))
            return Cue((spots.Placard(event.sphere),), "danger", Banner(text, "radioactive", "orange-light"))
        case TurnBegan() if display.shared or state.options.team:
            return Cue(banner=Banner(_("{name}'s turn").format(name=name), "account", "cream"))
    return Cue()


def _told(display: Display, event: Event) -> str:
    return event_text(event, display.state, display.names) or ""


def _time_to_follow(display: Display, event: Event, by_person: bool) -> int:
    """What others do must stay long enough to be understood."""
    state = display.state
    if state.players[state.turn].exoglobal and (text := _told(display, event)):
        return _EXOGLOBAL_STEP_MS + _MS_A_LETTER * len(text)
    return _BOT_HEADLINE_MS if event.headline and not by_person else 0


def changed_by(event: Event) -> Spot | None:
    """What stays ringed, for whoever was not looking, until their next action."""
    match event:
        case Syndicated() | Surged() | Imported() | EnteredSplay() | IdeaAdded() | SplayTurned() | Defused():
            return spots.Card(event.card)
        case Hired() | CompanyStarted():
            return spots.Space(event.space)
        case Worked() if event.target != UNEMPLOYMENT:
            return spots.Space(event.target)
    return None


def is_loss(event: Event) -> bool:
    """Whether it is listed over the log once the table has come to rest."""
    return isinstance(event, CompanyLost | ProblemLost | EmployeeLost)
