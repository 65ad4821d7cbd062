"""`ptx show`, `ptx move` and `ptx picture`."""

from argparse import Namespace
from typing import Any, Final

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.tactics.turns import threats
from ptx_desktop.cli.output import InputError, complain, say, say_json, say_kept
from ptx_desktop.match.match import Match
from ptx_desktop.rules import engine
from ptx_desktop.rules.hidden_sphere import HiddenSphereChoice
from ptx_desktop.rules.notation import move_text
from ptx_desktop.rules.state import Result, State
from ptx_desktop.rules.view import view
from ptx_desktop.storage.profile.seen import remember_script
from ptx_desktop.storage.saves.file import load_match, save_match
from ptx_desktop.storage.saves.history import play_text
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import seat_names
from ptx_desktop.wording.report import log_lines, report_text

_THREATS_WORK: Final = 60_000  # a few seconds at worst


def show(options: Namespace) -> int:
    match = load_match(options.save)
    seats = range(match.state.options.players)
    if options.seat is not None and options.seat not in seats:
        cause = _("--seat: this game has no player in seat {seat}. Its players’ seats are: {seats}.")
        raise InputError(cause.format(seat=options.seat, seats=", ".join(map(str, seats))))
    if options.json:
        say_json(_game_data(match, options.seat))
    else:
        say(report_text(match, options.seat))
    return 0


def move(options: Namespace) -> int:
    match = load_match(options.save)
    already_logged = len(log_lines(match))
    for text in options.moves:
        play_text(match, text)
    say_kept(save_match(match, options.out))
    remember_script(match)
    if options.json:
        say_json(_game_data(match, None))
    elif news := log_lines(match)[already_logged:]:
        say("\n".join(news))
    return 0


def picture(options: Namespace) -> int:
    match = load_match(options.save)
    from ptx_desktop.app.system_libraries import missing_library_message

    if message := missing_library_message(window=False):
        raise InputError(message)
    from ptx_desktop.app.picture import draw_picture, missing_pictures_notice

    if notice := missing_pictures_notice(match.state.pack):
        complain(notice)
    width, height = options.size
    say_kept(draw_picture(match, options.out, width, height))
    if options.json:
        say_json({"file": str(options.out), "width": width, "height": height})
    return 0


def _game_data(match: Match, seat: int | None) -> dict[str, Any]:
    """What `seat`, or a spectator, knows. The moves of a Hidden Sphere choice would show the chooser's cards."""
    state, step = view(match.state, seat), engine.question(match.state)
    secret = isinstance(step, HiddenSphereChoice) and step.seat != seat
    return {
        "round": state.round,
        "regime": state.regime,
        "turn": state.turn,
        "to_move": state.to_move,
        "step": step.name if step else None,
        "secret": secret,
        "legal": [] if secret else [move_text(move) for move in engine.legal_moves(match.state)],
        "seats": [
            {
                "name": name,
                "colour": player.colour,
                "exoglobal": player.exoglobal,
                "bot": sitter.bot,
                "hidden_sphere": player.hidden_sphere,
            }
            for name, player, sitter in zip(seat_names(match), state.players, match.seats, strict=True)
        ],
        "log": [line.strip() for line in log_lines(match)],
        "result": _result_data(state.result) if state.result else None,
        **_threats_data(state),
    }


def _threats_data(seen: State) -> dict[str, Any]:
    found, complete = threats(seen, seen.turn, Budget(_THREATS_WORK))
    listed = [
        {
            "seat": threat.seat,
            "ending": threat.ending.replace("-", "_"),
            "certain": threat.certain,
            "moves": [move_text(move) for move in threat.moves],
            "card": threat.card,
            "chance": round(threat.chance, 4),
        }
        for threat in found
    ]
    return {"threats": listed, "threats_complete": complete}


def _result_data(result: Result) -> dict[str, Any]:
    return {
        "ending": result.ending.replace("-", "_"),
        "winners": result.winners,
        "points": result.points,
        "tie_break": result.tie_break,
    }
