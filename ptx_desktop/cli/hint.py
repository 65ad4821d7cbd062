"""`ptx hint`."""

from argparse import Namespace

from ptx_desktop.bots.vigilance import as_action
from ptx_desktop.cli.output import InputError, say, say_json
from ptx_desktop.rules.notation import move_text
from ptx_desktop.rules.view import view
from ptx_desktop.storage.challenges.terms import challenge_of
from ptx_desktop.storage.profile.seen import remember_hint
from ptx_desktop.storage.saves.file import load_match
from ptx_desktop.teaching.hint_words import in_brief
from ptx_desktop.teaching.hints import advise
from ptx_desktop.wording.challenges import advice_caveat
from ptx_desktop.wording.concepts.by_hand import caveat
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import seat_names


def run(options: Namespace) -> int:
    match = load_match(options.save)
    if match.state.to_move is None:
        raise InputError(_("The game is over. Review shows what could have gone better."))
    seen = view(match.state, match.state.to_move)
    advice = advise(seen)
    remember_hint(match)
    own = as_action(seen, advice.moves, advice.chance).moves  # as far as any question for another seat
    moves, text = [move_text(move) for move in own], in_brief(seen, seat_names(match), advice)
    if challenge := challenge_of(match):
        text = f"{text} {advice_caveat(challenge)}"
    text = f"{text} {caveat(seen)}".strip()
    if options.json:
        say_json({"seat": seen.to_move, "moves": moves, "chance": round(advice.chance, 4), "text": text})
    else:
        say(text)
        say(_("Moves: {moves}").format(moves=" ".join(f'"{move}"' for move in moves)))
        say(_("Chance of winning: {chance}%").format(chance=round(100 * advice.chance)))
    return 0
