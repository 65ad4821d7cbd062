import re
from pathlib import Path

MANUAL = Path(__file__).parents[2] / "docs" / "bots.md"


def test_the_twenty_line_bot_plays_a_whole_game(capsys):
    (code,) = re.findall(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    assert len(code.splitlines()) <= 20
    exec(code, {})
    assert re.fullmatch(r"(Won|Lost) in round \d+\n", capsys.readouterr().out)
