"""A position built piece by piece, then played in move text with the invariants checked after every move."""

from dataclasses import replace

from ptx_desktop.rules import abilities, engine
from ptx_desktop.rules.components import COLOURS, CUBES, ROWS, SPHERES
from ptx_desktop.rules.invariants import cubes_in_play, violations
from ptx_desktop.rules.notation import move_text, parse_move
from ptx_desktop.rules.regimes import regime_of
from ptx_desktop.rules.setup import seat_colours
from ptx_desktop.rules.state import COLUMN, Idea, Options, Player, SplayCard, State
from ptx_desktop.rules.turn import Turn
from tests.rules.box import COLOUR, EMPTY_BOX, FIRST, LETTER, make_card

# An employee on the First World's middle dual barrier can do either work, for 4 unless it is subsidized.
WORK = "regulation unemployment"
RESEARCH = f"research {FIRST} {WORK}"


def _move(words):
    return parse_move(" ".join(map(str, words)))


class Game:
    """Seat 0 to move, with an empty market and deck, boards of 4/4/0 and no patents. Cards are made as needed."""

    def __init__(self, splay="YG", board="4/4/0", players=2, **options):
        chosen = Options(players=1 if options.get("solo") and not options.get("team") else players, **options)
        seats = [Player(colour, exoglobal=seat >= chosen.players) for seat, colour in enumerate(seat_colours(chosen))]
        unsolved = {problem.id: problem.copies for problem in EMPTY_BOX.problems}
        self.state = State(EMPTY_BOX, chosen, seats, [None] * (ROWS * len(SPHERES)), [], {}, {}, unsolved, [Turn(0)])
        self.players = seats
        self.me, self.rival = seats[:2]
        self.events = []
        for seat in range(chosen.players):
            self.fund(board if seat == 0 else "4/4/0", seat)
        self.set_splay(splay)

    # Building

    def _card(self, *args, **face):
        pack = self.state.pack
        card = make_card(len(pack.cards) + 1, *args, **face)
        self.state.pack = replace(pack, cards=(*pack.cards, card))
        return card

    def _balance(self):
        """Whatever is not placed is in the pool."""
        for seat, player in enumerate(self.players):
            player.pool = CUBES - player.cubes - cubes_in_play(self.state, seat)
        self.state.regime = regime_of([entry.colour for entry in self.state.splay])

    def fund(self, board, seat=0):
        player = self.players[seat]
        player.capital, player.wealth, player.debt = map(int, board.split("/"))
        self._balance()

    def set_splay(self, letters):
        """Replace the Splay with one-colour cards, oldest first."""
        self.state.box += tuple(entry.card.number for entry in self.state.splay)
        self.state.splay = []
        self.seeds = [self.splay(letter * 2) for letter in letters]

    def splay(self, colours, shock=None, **face):
        """Add a card to the Splay, left colour up. `shock` has a seat or None for each square, white ones first."""
        card = self._card(colours, **face)
        self.state.splay.append(SplayCard(card, card.colours[0], shock or Idea.bare(card).heat))
        self._balance()
        return card.number

    def idea(self, colours="YG", sphere=FIRST, row=None, held=(), heat=None, **face):
        """Put a card in the market, by default in the column's lowest gap, syndicated by the seats in `held`."""
        card = self._card(colours, **face)
        free = [slot for slot in COLUMN[sphere] if self.state.market[slot] is None]
        slot = free[0] if row is None else COLUMN[sphere][row]
        assert slot in free
        self.state.market[slot] = Idea(card, tuple(held), heat or Idea.bare(card).heat)
        for seat in held:
            abilities.refresh(self.state, seat)
        self._balance()
        return card.number

    def think_tank(self, colours="YG", seat=0, **face):
        number = self._card(colours, **face).number
        self.players[seat].think_tank += (number,)
        abilities.refresh(self.state, seat)
        return number

    def deck(self, count):
        numbers = [self._card().number for _ in range(count)]
        self.state.deck += tuple(numbers)
        return numbers

    def exoglobal_card(self, *impacts, colours="BO", **face):
        """Put a card under the Exoglobal deck."""
        number = self._card(colours, impacts=impacts, **face).number
        self.state.exoglobal_deck += (number,)
        return number

    def give_patents(self, letters, seat=0):
        self.players[seat].patents = {colour: letters.count(LETTER[colour]) for colour in COLOURS}
        self._balance()

    def employ(self, *places, seat=0):
        """A sphere's name stands for its unemployment."""
        for place in places:
            if place in SPHERES:
                self.players[seat].unemployed[place] += 1
            else:
                self.state.employees[place] = tuple(sorted((*self.state.employees.get(place, ()), seat)))
        self._balance()

    def found(self, *spaces, seat=0):
        self.state.companies.update(dict.fromkeys(spaces, seat))

    def solved(self, *problems, seat=0):
        for name in problems:
            self.state.problems[name] -= 1
        self.players[seat].problems += problems

    def turn(self, seat):
        self.state.turn, self.state.actions, self.state.pending = seat, 2, [Turn(seat)]

    # Playing

    def play(self, *words):
        self.events += engine.play(self.state, _move(words))
        assert violations(self.state) == []
        return self

    def commercialize(self, card, work=WORK):
        """Staff the work's source if need be, take viability from the Splay and pay from the board."""
        source = work.split()[0]
        if source not in self.state.employees:
            self.employ(source, seat=self.state.turn)
        self.play("commercialize", card, work)
        for step, answer in (("viability", "use-splay"), ("payment", "pay")):
            if self.asking == step:
                self.play(answer)
        return self

    def launch(self, *impacts, **face):
        """Commercialize a new First World idea with these impacts, as far as its first real question."""
        self.launched = self.idea(**{"held": [self.state.turn], "impacts": impacts, **face})
        return self.commercialize(self.launched)

    def draw(self, *impacts, **face):
        """End the solo player's turn, so that an Exoglobal draws a card with these impacts."""
        self.exoglobal_card(*impacts, **face)
        return self.play("end")

    # Looking

    @property
    def asking(self):
        step = engine.question(self.state)
        return step and step.name

    @property
    def colours(self):
        return "".join(LETTER[entry.colour] for entry in self.state.splay)

    @property
    def result(self):
        return self.state.result

    def legal(self, verb=None):
        return {move_text(move) for move in engine.legal_moves(self.state) if verb in (None, move.verb)}

    def why(self, *words):
        """The reason for refusing a move, or None if it is legal."""
        refusal = engine.refusal(self.state, _move(words))
        assert (refusal is None) == (_move(words) in engine.legal_moves(self.state))
        return refusal and refusal.reason

    def price(self, *words):
        return engine.price(self.state, _move(words))

    def board(self, seat=0):
        player = self.players[seat]
        return f"{player.capital}/{player.wealth}/{player.debt}"

    def patents(self, seat=0):
        return "".join(letter * self.players[seat].patents[colour] for letter, colour in COLOUR.items())

    def companies(self, seat=0):
        return set(self.state.companies_of(seat))

    def holders(self, card):
        return self.state.find(card)[1].syndications

    def cubes(self, card):
        """The heat or future shock on a card."""
        index = self.state.splay_index(card)
        return self.state.find(card)[1].heat if index is None else self.state.splay[index].future_shock

    def column(self, sphere=FIRST):
        return [idea.card.number if (idea := self.state.market[slot]) else None for slot in COLUMN[sphere]]

    def happened(self, kind):
        return [event for event in self.events if event.kind == kind]
