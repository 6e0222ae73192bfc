import re

from controller.lessons.scam_cards import SCAM_CARDS


def test_no_card_names_an_address_that_could_be_real():
    words = [
        str(part)
        for card in SCAM_CARDS
        for part in (card.situation, card.address, card.link, *card.lines, *card.clues)
    ]
    hosts = re.findall(r"[\w-]+(?:\.[\w-]+)+", " ".join(words))
    assert hosts
    assert [host for host in hosts if not host.endswith(".example")] == []


def test_the_kind_of_card_does_not_give_the_answer_away():
    for kind in {card.kind for card in SCAM_CARDS}:
        assert {card.scam for card in SCAM_CARDS if card.kind == kind} == {True, False}


def test_every_card_has_its_own_id_and_some_clues():
    assert len({card.id for card in SCAM_CARDS if card.clues}) == len(SCAM_CARDS)
