"""The fullest positions that the table must hold."""

from ptx_desktop.storage.packs.folder import bundled_pack


def crowded():
    """A Splay of 30, 15 cubes in one box, a card under seven cubes, every chit solved, and long names."""
    pack = bundled_pack()
    ideas = [card for card in pack.cards if card.kind == "idea"]
    hot = max(ideas, key=lambda card: len(card.squares))
    able = [card.number for card in ideas if card.ability and card is not hot]
    splay = [card for card in ideas if not card.ability and card is not hot][:30]
    chits = [problem.name for problem in pack.problems for _ in range(problem.copies)]
    everyone = ["blue", "black", "pink", "red"]
    name = "Wilhelmina Montmorency W"
    empty = {"wealth": 0, "debt": 0, "patents": []}
    return {
        "splay": [
            {
                "card": card.number,
                "colour": card.colours[0],
                "white_heat": ["red"] * (index > 27) * len(card.white_heat),
            }
            for index, card in enumerate(splay)
        ],
        "market": {
            "first-world": [
                {
                    "card": hot.number,
                    "syndications": everyone,
                    "white_heat": ["black"] * len(hot.white_heat),
                    "black_heat": ["pink"] * len(hot.black_heat),
                },
                *({"card": number, "syndications": everyone[1:]} for number in able[:4]),
            ]
        },
        "companies": {"bioethics": "black", "regulation": "red", "education": "pink", "debris": "black"},
        "employees": {"bioethics": "black", "regulation": "pink", "power-grid": everyone[1:]},
        "players": {
            "blue": {**empty, "name": name, "capital": 14, "think_tank": able[4:7], "problems": chits[:10]},
            "black": {**empty, "name": name, "capital": 1, "think_tank": able[7], "problems": chits[10:13]},
            "pink": {**empty, "name": name, "capital": 0, "think_tank": able[8], "unemployed": {"cloud": 7}},
            "red": {
                **empty,
                "name": name,
                "capital": 0,
                "think_tank": able[9],
                "problems": chits[13:],
                "patents": {"gold": 5},
            },
        },
    }
