import pytest

from controller.contract import Refused
from controller.games.protection_and_deception.pages import study


@pytest.mark.parametrize("lan", ["", "cross,C1-C3"])
def test_an_illegal_lan_shows_its_faults_in_place_of_figures(lan):
    page = study({"lan": lan})
    assert page["faults"]
    assert page["losses"] is None


@pytest.mark.parametrize("query", [{"k": "9"}, {"k": "x"}, {"lan": "star"}])
def test_a_bad_address_is_refused(query):
    with pytest.raises(Refused):
        study(query)


def test_the_lesson_plans_challenge_can_be_met():
    chain = "M1-C1 M2-C1 M3-C2 M4-C2 C1-C3 C2-C3 C3-C4 C4-C5 C4-C6 C5-C7 C6-C8 C7-C8"
    assert study({"lan": chain})["losses"].worm[4] < 1.5
