import pytest

from controller.games.no_entry.content.deck import DECK
from controller.games.no_entry.content.pairings import PAIRINGS, model_answers, special_reason
from controller.games.no_entry.rules import GAME
from controller.games.no_entry.rules.moves import Reveal, Show
from tests.support.bare_match import BareMatch

WEAK_SPOTS = DECK.pile("vulnerability")
SENSIBLE = {
    "clicks-every-link": "identity-theft ransomware trojan antivirus",
    "free-cheats": "account-takeover two-step",
    "trusts-wifi-name": "check-another-way stop-and-think ask-an-adult",
    "public-profile": "password-guessing",
    "no-screen-lock": "fake-friend",
    "advert-download": "check-another-way",
    "only-copy": "keep-it-close",
}
WEAK = {
    "open-wifi": "firewall vpn",
    "trusts-wifi-name": "firewall vpn",
    "pirated-game": "regular-backups",
    "trusts-the-name": "password-manager",
}


def pairs(table):
    return [(weak_spot, id) for weak_spot, ids in table.items() for id in ids.split()]


def judged(weak_spot, id):
    match = BareMatch(GAME, 0, cards="table")
    match.tap(weak_spot)
    match.play(Show())
    match.tap(id)
    match.play(Reveal())
    side = "attacker" if DECK.card(id).kind == "attack" else "defender"
    return match.view().verdict.sides.of(side), match.report()


def test_every_pairing_is_judged_and_one_without_the_icon_has_its_own_reason():
    assert sum(len(PAIRINGS[card.id]) for card in WEAK_SPOTS) == 768
    for weak_spot in WEAK_SPOTS:
        for id, fit in PAIRINGS[weak_spot.id].items():
            carries = DECK.card(id).answers(weak_spot)
            assert not (carries and fit == "wrong")
            special = special_reason(DECK, weak_spot, DECK.card(id))
            assert (special is not None) == (fit == "right" and not carries)


def test_no_model_answer_is_a_vpn_or_a_hotspot():
    answers = {card for each in WEAK_SPOTS for card in model_answers(DECK, each, "defence")}
    words = " ".join(card.title + card.text + card.why for card in answers).lower()
    assert len(answers) > 10
    assert [word for word in ("vpn", "hotspot", "mobile data") if word in words] == []


@pytest.mark.parametrize(("weak_spot", "id"), pairs(SENSIBLE))
def test_a_sensible_card_without_the_icon_is_a_fair_point_and_no_miss(weak_spot, id):
    verdict, report = judged(weak_spot, id)
    assert (verdict.points, report.missed) == (0, ())
    assert "fair point" in str(verdict.why)


@pytest.mark.parametrize(("weak_spot", "id"), pairs(WEAK))
def test_a_weak_card_with_the_icon_scores_and_is_shown_a_better_one(weak_spot, id):
    verdict, _ = judged(weak_spot, id)
    assert (verdict.points, PAIRINGS[weak_spot][id]) == (2, "arguable")
    assert "fair point" in str(verdict.why)
    assert verdict.better.title != verdict.card.title
