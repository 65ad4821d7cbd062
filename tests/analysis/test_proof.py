"""The script behind the published figures still runs, and notices a wrong answer."""

import json

from tests.analysis.test_tactics import end_of_a_game
from tests.benchmarks import tactics_proof


def test_it_goes_on_from_a_checkpoint_and_fails_on_a_disagreement(tmp_path, capsys):
    record, path = tactics_proof.brute_force(end_of_a_game()[-1], cap=2000), tmp_path / "proof.jsonl"
    assert record["answer"]
    for answer, status in ((record["answer"], 0), ([], 1)):
        path.write_text(json.dumps({**record, "answer": answer}) + "\n")
        assert tactics_proof.main(["--checkpoint", str(path), "--positions", "1"]) == status
        assert f"1 positions compared, {status} wrong" in capsys.readouterr().out
