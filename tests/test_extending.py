"""The manual's new ability and impact, added to a copy of the program exactly as they are printed."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
POSITION = """
pack = "extended"
splay = [{ card = 2, colour = "gold" }, { card = 3, colour = "gold" }]

[market]
first-world = [{ card = 1, syndications = ["blue"] }]

[employees]
regulation = ["blue"]

[players.blue]
capital = 2
wealth = 0
debt = 5
"""


def test_an_ability_and_an_impact_each_take_two_files(tmp_path, home):
    for folder in ("ptx_desktop", "resources", "cards"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    manual = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    files = re.findall(r"```python\n# (ptx_desktop/\S+)\n(.*?)```", manual, re.DOTALL)
    assert len(files) == 4
    for name, source in files:
        (tmp_path / name).write_text(source, "utf-8")

    def ptx(*arguments):
        environment = {**os.environ, "PYTHONPATH": str(tmp_path)}
        command = [sys.executable, "-m", "ptx_desktop", *arguments]
        run = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8")
        assert run.returncode == 0, run.stderr
        return run.stdout

    pack = shutil.copytree(ROOT / "cards" / "standard", home / "packs" / "extended")
    cards = pack / "cards.toml"
    heading, _first, *others = cards.read_text("utf-8").split("[[card]]\n")
    first = 'number = 1\nname = "Amnesty"\ncolours = ["gold", "gold"]\nimpacts = ["jubilee"]\n'
    first += 'ability = "price cap 1 in first world"\n\n'
    cards.write_text("[[card]]\n".join([heading, first, *others]), "utf-8")
    (tmp_path / "start.toml").write_text(POSITION, "utf-8")

    assert json.loads(ptx("pack", "check", str(pack), "--json"))["abilities"]["price-cap"] == 1
    assert "First World: at most 1" in ptx("show", "start.toml")
    ptx("picture", "start.toml", "table.png", "--size", "640x360")
    ptx("move", "start.toml", "commercialize 1 regulation unemployment", "pay", "--out", "played.ptxsave")
    log = [line.strip() for line in json.loads(ptx("show", "played.ptxsave", "--json"))["log"]]
    assert "Blogger commercializes Amnesty for 1." in log
    assert "Blogger is out of debt." in log
    assert "Blogger" in ptx("review", "played.ptxsave")
