from dataclasses import replace
from itertools import product

import pytest

from ptx_desktop.rules.changes import LADDER, MOST, Changes
from ptx_desktop.rules.state import Options
from ptx_desktop.storage.deal_code import CodeError, Deal, code_of, deal_from
from ptx_desktop.storage.packs.folder import bundled_pack

OPTIONS = [
    Options(4, beginner=True, edition="february"),
    Options(3, colours=("blue", "black", "red")),
    Options(2, "hard", team=True, colours=("pink", "red"), changes=Changes(**MOST, shelter=True, monopoly=True)),
    *(Options(1, rung.solo, "pink", changes=rung.changes) for rung in LADDER.values()),
]


def refusal(text, packs=None):
    with pytest.raises(CodeError) as caught:
        deal_from(text, packs or [bundled_pack()])
    return caught.value.reason


@pytest.mark.parametrize(("options", "seed"), list(product(OPTIONS, (0, 2**64))))
def test_a_code_holds_the_whole_deal_however_it_is_typed(options, seed):
    deal = Deal(bundled_pack(), options, seed)
    typed = code_of(deal).lower().replace("0", "o").replace("1", "l")
    ways = (f"Won with 9 points · {typed}\n", f'Try this - "{typed}"! Good luck', f"go - {typed}")
    for text in (*ways, *(typed.replace("-", gap) for gap in (" ", " - ", "–", ""))):
        assert deal_from(text, [bundled_pack()]) == deal


def test_a_code_that_has_been_shared_keeps_its_meaning():
    code = code_of(Deal(bundled_pack(), Options(1, "hard", changes=Changes(lobby=2)), 20270309))
    assert code.startswith("KAK75-W402-")


def test_any_one_wrong_letter_or_swap_is_noticed():
    code = code_of(Deal(bundled_pack(), OPTIONS[2], 987654321))
    wrong = {code[:at] + other + code[at + 1 :] for at in range(len(code)) for other in "05AUZ-"}
    swapped = {code[:at] + code[at + 1] + code[at] + code[at + 2 :] for at in range(len(code) - 1)}
    assert {refusal(text) for text in (wrong | swapped) - {code}} == {"mistyped", "shape"}


def test_a_code_needs_the_same_cards_but_not_their_names():
    pack = bundled_pack()
    code, first = code_of(Deal(pack, Options(2), 1)), pack.cards[0]
    renamed = replace(pack, name="Mine", cards=(replace(first, name="Other", story="Another."), *pack.cards[1:]))
    altered = replace(pack, cards=(replace(first, black_heat=("", "", "")), *pack.cards[1:]))
    assert deal_from(code, [altered, renamed]).pack is renamed
    assert refusal(code, [altered]) == "other-pack"
