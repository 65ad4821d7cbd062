import json

import ptx_desktop as ptx


def test_a_save_that_does_not_count_an_import_as_the_turns_first_can_still_be_undone(tmp_path):
    game, path = ptx.new_game(seed=1), tmp_path / "game.ptxsave"
    for verb in ("hide", "hide", "import"):
        ptx.play(game, next(move for move in ptx.legal_moves(game) if move.startswith(verb)))
    ptx.save(game, path)
    saved = json.loads(path.read_bytes())
    saved["position"]["used"] = []
    path.write_text(json.dumps(saved), "utf-8")
    opened = ptx.load(path)
    assert not opened.resumed
    assert opened.state == game.state
