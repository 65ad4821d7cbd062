"""Builds what the table draws."""

from dataclasses import replace

from ptx_desktop.controller import spots
from ptx_desktop.controller.briefing import Briefing
from ptx_desktop.controller.commands import END_TURN, Button, Command, TableCommand
from ptx_desktop.controller.controller import Controller
from ptx_desktop.controller.display import Coach, Display, Prompt, Recent, Tray
from ptx_desktop.controller.figures import figures_of
from ptx_desktop.controller.final_score import final_score
from ptx_desktop.controller.gestures import openers
from ptx_desktop.controller.offer import Offer
from ptx_desktop.controller.previews import price_label
from ptx_desktop.controller.spots import Spot
from ptx_desktop.controller.tray import researched_card, tray_for
from ptx_desktop.controller.window_commands import MenuCommand, PlayCommand, WindowCommand
from ptx_desktop.rules import engine
from ptx_desktop.rules.abilities import Privilege
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.hire import Hire, Rehire
from ptx_desktop.rules.hidden_sphere import HiddenSphereChoice
from ptx_desktop.rules.impacts import ImpactLine
from ptx_desktop.rules.splay import EnterSplay, Orientation
from ptx_desktop.rules.state import State
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import colour_name
from ptx_desktop.wording.prompts import prompt_text
from ptx_desktop.wording.results import result_headline


def present_still(seen: State, names: tuple[str, ...], viewer: int, prompt: Prompt, recent: Recent) -> Display:
    """A position with nothing to press or move, as in a picture or a replay."""
    tray = Tray(card=researched_card(seen))
    figures = figures_of(seen, names, viewer)
    return Display(seen, names, viewer, figures, prompt, tray, recent.log, changed=recent.changed, recap=recent.recap)


def present(controller: Controller, recent: Recent, coach: Coach | None = None) -> Display:
    """The position at rest, with everything that can be done in it."""
    briefing, seen, offer, sheet = controller.briefing, controller.shown, controller.offer, controller.sheet
    names, free = briefing.names, controller.free_to_act
    step = engine.question(seen)
    if _is_exoglobal_turn(seen):
        active_card, active_line = seen.exoglobal_card, recent.exoglobal_line
    else:
        active_card = _entering_card(seen) or getattr(step, "card", None)
        active_line = step.line if isinstance(step, ImpactLine) else None
    summary = None
    if seen.result and controller.summary_open and not coach:
        summary = final_score(seen, names, briefing.practice)
    # Neither a question nor a curtain is a secret, but what lies behind a curtain is, and a hint may be.
    private = controller.curtain_lifted and not controller.question if sheet else bool(coach and not coach.public)
    if sheet and coach:
        coach = coach.aside if coach.public or private or not controller.shared else None
    return replace(
        present_still(seen, names, briefing.seat, _prompt(controller), recent),
        tray=tray_for(seen, names, offer, sees_deck=_sees_deck(controller)),
        levels=briefing.levels,
        tools=_tools(briefing),
        main_button=_main_button(seen),
        enabled=controller.enabled(),
        offer=offer,
        taps={spot: _tap_label(seen, offer, spot) for spot in offer.taps},
        waiting=frozenset(() if free or offer.narrowed else offer.drags),
        active_card=active_card,
        active_line=active_line,
        changed=recent.changed if free else frozenset(),
        free_hires=_hires(offer) if free and not seen.actions else frozenset(),
        losses=recent.losses,
        checklist_for=controller.checklist_for,
        sheet=sheet,
        coach=coach,
        summary=summary,
        shared=controller.shared,
        private=controller.shared and private,
    )


def present_event(controller: Controller, caption: str, seen: State, viewer: int, recent: Recent) -> Display:
    """A position on the way to the controller's, just after an event."""
    briefing = controller.briefing
    enabled = controller.enabled()
    if (seen.round, seen.turn) != (briefing.seen.round, briefing.seen.turn):
        # A press while an earlier turn is still being shown must not land in the next one.
        enabled = frozenset[Command](command for command in enabled if isinstance(command, MenuCommand))
    exoglobal = seen.players[seen.turn].exoglobal
    return replace(
        present_still(seen, briefing.names, viewer, Prompt(seen.turn, caption, "narrate"), recent),
        levels=briefing.levels,
        tools=_tools(briefing),
        main_button=_main_button(seen),
        enabled=enabled,
        active_card=seen.exoglobal_card if exoglobal else _entering_card(seen),
        active_line=recent.exoglobal_line if exoglobal else None,
        shared=controller.shared,
    )


def _tap_label(seen: State, offer: Offer, spot: Spot) -> str:
    step = engine.question(seen)
    if isinstance(spot, spots.SplayEnd) and isinstance(step, Orientation):
        label = _("Disrupt {colour}") if step.disruption else _("Show {colour}")
        return label.format(colour=colour_name(spot.colour))
    return price_label(seen, offer.taps[spot]) if offer.narrowed else ""


def _tools(briefing: Briefing) -> tuple[Button, ...]:
    return (
        Button(PlayCommand.UNDO, _("Undo"), icon="undo"),
        Button(PlayCommand.REDO, _("Redo"), icon="redo"),
        *([] if briefing.practice else [Button(PlayCommand.HINT, _("Hint"), icon="lightbulb-outline")]),
        Button(WindowCommand.RULES, _("Rules"), icon="book-open-variant"),
        Button(WindowCommand.MUTE, _("Unmute"), icon="volume-off")
        if briefing.muted
        else Button(WindowCommand.MUTE, _("Mute"), icon="volume-high"),
    )


def _main_button(seen: State) -> Button:
    if seen.result:
        return Button(TableCommand.SUMMARY, _("Final score"), primary=True)
    return Button(END_TURN, _("End turn"), primary=not seen.actions)


def _is_exoglobal_turn(seen: State) -> bool:
    return seen.players[seen.turn].exoglobal and not seen.result


def _entering_card(seen: State) -> int | None:
    return next((step.card for step in seen.pending if isinstance(step, EnterSplay)), None)


def _sees_deck(controller: Controller) -> bool:
    """Whether the person deciding has an ability to see the top card. Its holder is no secret."""
    seen = controller.briefing.seen
    abilities = seen.players[controller.briefing.seat].abilities
    return controller.deciding and bool(seen.deck and abilities.using(Privilege.SIGHT_OF_THE_DECK))


def _hires(offer: Offer) -> frozenset[Spot]:
    return frozenset(spots.Space(move.space) for move in offer.moves if isinstance(move, Hire | Rehire))


def spectators_prompt(seen: State, names: tuple[str, ...], people: tuple[int, ...]) -> Prompt:
    seat = seen.to_move
    if seat is None:
        assert seen.result
        return Prompt(seen.result.winners[0], result_headline(seen, names), "result")
    if seat not in people:
        return Prompt(seat, _("Thinking…"), "narrate")
    # The solo player's choices for an Exoglobal are no surprise, and nor is the choice that opens the game.
    expected = seen.players[seen.turn].exoglobal
    opening = isinstance(engine.question(seen), HiddenSphereChoice)
    return Prompt(seat, prompt_text(seen, names), "ask" if seat == seen.turn or expected or opening else "out-of-turn")


def _prompt(controller: Controller) -> Prompt:
    briefing = controller.briefing
    if controller.offer.narrowed:
        return Prompt(briefing.seat, _follow_up_prompt(controller.offer))
    return spectators_prompt(controller.shown, briefing.names, briefing.people)


def _follow_up_prompt(offer: Offer) -> str:
    if opener := openers().get(type(offer.moves[0])):
        return opener.prompt
    if any(isinstance(spot, spots.Arrow) for spot in offer.taps):
        return _("Who does the work? Click a lit arrow, or drag its employee along it. Esc cancels.")
    if all(isinstance(move, Commercialize) for move in offer.moves):
        return _("Which idea? Click a lit one, or drag it to the Splay. Esc cancels.")
    if not any(isinstance(piece, spots.Card) for piece in offer.drags):
        return _("Which empty column? Press its button to research it. Esc cancels.")
    if any(isinstance(move, Commercialize) for move in offer.moves):
        return _("Drag a lit idea to the Splay to commercialize it, or to Discard to research it. Esc cancels.")
    return _("Research which idea? Click a lit one, or drag it to Discard. Esc cancels.")
