"""Checks a mined puzzle against the exact search."""

from collections.abc import Iterator
from typing import Any

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.rehearsal import after
from ptx_desktop.analysis.tactics.positions import after_line
from ptx_desktop.analysis.tactics.turns import sure_loss, sure_win
from ptx_desktop.rules import engine
from ptx_desktop.rules.notation import parse_move
from ptx_desktop.rules.view import view
from ptx_desktop.storage.saves.short_form import match_from_short_form
from ptx_desktop.teaching.puzzles.solutions import WORK, is_certain_win, is_safe


def faults(entry: dict[str, Any]) -> Iterator[str]:
    start, line = match_from_short_form(entry["position"]).state, list(map(parse_move, entry["line"]))
    seat, end = start.turn, start
    for move in line:
        if engine.refusal(end, move):
            yield "the solution is not legal"
            return
        end = after(end, move)
    seen = view(start, seat)
    can_win = sure_win(seen, Budget(WORK)).sure
    if entry["kind"] == "win":
        if not can_win:
            yield "the search finds no win against every answer"
        if not is_certain_win(end, seat):
            yield "the solution does not win under every Hidden Sphere"
        return
    if can_win is not False:
        yield "there may be a win instead"
    if not sure_loss(seen, seat, Budget(WORK)):
        yield "there is nothing to stop"
    if not is_safe(end, seat):
        yield "a rival can still win after the solution"
    if sure_loss(after_line(seen, line), seat, Budget(WORK)) is not False:
        yield "the solution counts on a card that it draws"
