"""What goes in the tray for each step."""

from ptx_desktop.controller import spots
from ptx_desktop.controller.defaults import Revision, rehearse
from ptx_desktop.controller.display import Button, Tray
from ptx_desktop.controller.gestures import Line, drags_of, routes_of
from ptx_desktop.controller.previews import board_change, line_title
from ptx_desktop.rules import engine
from ptx_desktop.rules import moves as m
from ptx_desktop.rules.actions.fundraise import Fundraiser
from ptx_desktop.rules.actions.research import ResearchReward
from ptx_desktop.rules.money import Payment
from ptx_desktop.rules.notation import move_text
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import Turn
from ptx_desktop.wording.language import _
from ptx_desktop.wording.moves import move_title

PLAY = "play:"  # a command that starts so plays the move whose text follows


def researched_card(state: State) -> int | None:
    return next((step.card for step in state.pending if isinstance(step, ResearchReward)), None)


def play_command(move: m.Move) -> str:
    return PLAY + move_text(move)


def tray_for(
    state: State, names: tuple[str, ...], lines: list[Line], drafting: bool, revisions: list[Revision]
) -> Tray:
    step = engine.question(state)
    moves = [line[0] for line in lines if len(line) == 1]
    offered = () if isinstance(step, Turn) else (piece for move in moves for piece, _to in drags_of(state, move))
    pieces = [piece for piece in offered if _lies_in_tray(piece)]
    if drafting:
        buttons = _draft_buttons(state, names, lines)
    elif isinstance(step, Turn):
        buttons = _ability_buttons(state, moves)
    else:
        buttons = [button for move in moves if (button := _step_button(state, names, move))]
    for revision in revisions:
        if not isinstance(revision.move, m.Sell):
            title = move_title(revision.position, revision.move, names)
            buttons.append(Button(play_command(revision.move), _("{action} instead").format(action=title)))
    return Tray(_price(state, revisions), tuple(dict.fromkeys(pieces)), researched_card(state), tuple(buttons))


def _lies_in_tray(piece: spots.Spot) -> bool:
    unsolved = isinstance(piece, spots.Chit) and piece.seat is None
    return unsolved or isinstance(piece, spots.NewDisk | spots.PoolCube)


def _price(state: State, revisions: list[Revision]) -> str:
    step = engine.question(state)
    if isinstance(step, Fundraiser):
        return board_change(state.players[step.seat], rehearse(state, (m.Done(),))[0].players[step.seat]) or ""
    if isinstance(step, Payment):
        return _("To pay: {price}. Drop a patent here to sell it").format(price=max(0, step.price - step.raised))
    for revision in revisions:
        if isinstance(paid := engine.question(revision.position), Payment):
            if paid.raised >= paid.price:
                return _("Paid by patent. Selling more only brings their cubes home")
            return _("Paid {price}. Drop a patent here to sell it instead").format(price=paid.price)
    return ""


def _draft_buttons(state: State, names: tuple[str, ...], lines: list[Line]) -> list[Button]:
    """Research of an empty column has no card to drag, so once its arrow is settled it gets a button."""
    routes = routes_of(lines)
    research = [line for line in lines if isinstance(move := line[0], m.Research) and move.card is None]
    buttons = [Button(play_command(line[0]), line_title(state, names, line)) for line in research if len(routes) == 1]
    return [*buttons, Button("cancel", _("Cancel"))]


def _ability_buttons(state: State, moves: list[m.Move]) -> list[Button]:
    """There are no `moves` in a bot's turn."""
    kinds = set(map(type, moves))
    sighted = "see-deck" in state.players[state.turn].abilities
    controls = [
        (m.TurnSplayCard in kinds, Button("turn-splay", _("Turn a Splay card"))),
        (m.SwapSplayCards in kinds, Button("swap-splay", _("Swap Splay cards"))),
        (m.HideSphere in kinds, Button("change-sphere", _("Change Hidden Sphere"))),
        (moves and sighted and state.deck, Button("see-deck", _("See the top card"))),
    ]
    return [button for live, button in controls if live]


def _step_button(state: State, names: tuple[str, ...], move: m.Move) -> Button | None:
    step = engine.question(state)
    if isinstance(move, m.Done):
        if isinstance(step, Fundraiser):
            return Button(play_command(move), _("Confirm"), primary=True)
        if isinstance(step, ResearchReward):
            return Button(play_command(move), _("Done") if step.taken else _("Skip: take nothing"), primary=True)
        return Button(play_command(move), _("Skip"), primary=True)
    dragged = next(drags_of(state, move), None)
    if isinstance(move, m.Pay | m.UseSplay | m.UsePatents | m.UseThinkTank) or (
        isinstance(move, m.Choose) and not dragged
    ):
        return Button(play_command(move), move_title(state, move, names), primary=isinstance(move, m.Pay | m.UseSplay))
    return None
