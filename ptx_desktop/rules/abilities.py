"""Who holds which ability. Each one is consulted where its rule lives, through `Player.abilities`."""

from ptx_desktop.rules.components import AbilityKind
from ptx_desktop.rules.state import Held, Player, State


def live(state: State, seat: int) -> dict[AbilityKind, tuple[Held, ...]]:
    """Abilities come from syndications (F2d) and the top think tank (F5i), but not in C8 or to Exoglobals."""
    player = state.players[seat]
    if state.options.beginner or player.exoglobal or player.resigned:
        return {}
    cards = [idea.card for idea in state.market if idea and seat in idea.syndications]
    if player.think_tank:
        cards.append(state.pack.card[player.think_tank[-1]])
    held: dict[AbilityKind, tuple[Held, ...]] = {}
    for card in cards:
        if card.ability:
            kind, entry = card.ability.kind, Held(card.number, card.ability)
            held[kind] = tuple(sorted((*held[kind], entry))) if kind in held else (entry,)
    return held


def refresh(state: State, seat: int) -> None:
    """Call after any change to a seat's syndications or think tank."""
    player = state.players[seat]
    could_see = "see-deck" in player.abilities
    player.abilities = live(state, seat)
    if not could_see and state.deck and (sight := first(player, "see-deck")):
        state.emit("deck-seen", "B3c", seat, sight.card)


def each(player: Player, kind: AbilityKind) -> tuple[Held, ...]:
    return player.abilities.get(kind, ())


def first(player: Player, kind: AbilityKind) -> Held | None:
    held = player.abilities.get(kind)
    return held[0] if held else None


def unspent(state: State, seat: int, kind: AbilityKind) -> bool:
    """Whether a once-a-turn ability is held and still unused."""
    return kind in state.players[seat].abilities and kind not in state.used
