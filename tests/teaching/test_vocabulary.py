import shutil
from pathlib import Path

from ptx_desktop.storage.profile.progress import load_progress, mark_done
from ptx_desktop.teaching.vocabulary import EVERYDAY, TAUGHT, explanation, first_unmet, met_terms
from ptx_desktop.wording.reference import reference

ADVICE = "Hire a maker, syndicate Heat Pump and placate."


def unmet():
    found = first_unmet(ADVICE, met_terms(), ["Heat Pump"])
    return found and found.id


def test_terms_are_met_one_at_a_time_by_explanation_or_by_a_lesson():
    assert explanation(first_unmet(ADVICE, met_terms())).startswith("Maker work: A maker is")
    mark_done("terms", "maker-work")
    assert unmet() == "syndication"
    mark_done("lessons", "first-idea")
    assert unmet() == "placate"
    mark_done("lessons", "heat")
    assert unmet() is None


def test_someone_who_finished_a_game_in_an_older_version_knows_the_basic_terms(home):
    shutil.copytree(Path(__file__).parents[1] / "fixtures" / "profile-1", home)
    assert unmet() == "placate"
    before = load_progress()
    mark_done("terms", "placate")
    assert load_progress() == before._replace(terms={"placate"})


def test_only_terms_of_the_glossary_are_taught():
    assert EVERYDAY.union(*map(str.split, TAUGHT.values())) <= {topic.id for topic in reference().glossary}
