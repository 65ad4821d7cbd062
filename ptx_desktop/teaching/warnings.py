"""The warning that a rival is sure to win in its next turn, for the table and for hints."""

from ptx_desktop.analysis.tactics.turns import Threat
from ptx_desktop.rules.state import State
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import Names, card_name, ending_name


def warning_text(seen: State, names: Names, threat: Threat) -> str:
    if seen.players[threat.seat].exoglobal:
        form = _("{name}'s next card ends the game, and you lose ({ending}).")
    elif threat.card is None:
        form = _("{name} can win next turn ({ending}).")
    elif seen.splay_index(threat.card) is not None:
        form = _("{name} can win next turn by turning or moving {card} in the Splay ({ending}).")
    else:
        form = _("{name} can win next turn with {card} ({ending}).")
    card = "" if threat.card is None else card_name(seen.pack, threat.card)
    return form.format(name=names[threat.seat], card=card, ending=ending_name(threat.ending))
