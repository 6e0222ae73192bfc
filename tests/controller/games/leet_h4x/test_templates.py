"""The phone's forms, on the smallest phone, and what its pages keep to themselves."""

import pytest
from playwright.sync_api import expect

from controller.catalogue import Catalogue
from controller.contract import codec
from controller.games.leet_h4x.rules import GAME, moves
from tests.support.browser import LEAST_PHONE, access_faults, chromium, tap
from tests.support.covers import Uncovered
from tests.support.leet_h4x import A, B, C, Heist
from tests.support.phases import view_faults
from tests.support.preview import AROUND, Preview, view_of
from web_admin.rendering.renderer import Renderer


@pytest.fixture(scope="module")
def phone():
    with chromium() as devices:
        yield Preview(devices.open(LEAST_PHONE), Catalogue([GAME]))
        assert devices.errors == []


def unfold(phone, heist, seat, *controls):
    page = phone.show(view_of(GAME, heist.state, seat=seat, seats=3))
    for words in controls:
        page.locator("button:visible, summary:visible").filter(has_text=words).first.click()
    assert access_faults(page) + view_faults(page) == []
    return page


def sent(phone, page, button, kind):
    tap(page.get_by_role("button", name=button))
    return codec.load(codec.dump(phone.posted[-1]["move"]), kind)


def test_the_trade_form_sends_what_was_picked(phone):
    heist = Heist().seat(A, "exploit", "virus", "alibi").seat(C, vp=2)
    page = unfold(phone, heist, A, "Trade")
    expect(page.get_by_text("They may not hold it.")).to_be_visible()
    page.locator("[name=seat][value='3']").check()
    page.locator("[name=take_vp][value='1']").check()
    page.get_by_label("A promise to ask for").select_option(label="a promise of an Alibi")
    page.get_by_role("tab", name="You give").click()
    page.locator("#trade-cards .cover-lid").click()
    page.locator("[name^=give_cards][value=virus]").check()
    wanted = moves.OfferTrade(C, give_cards=("virus",), take_vp=1, take_promise="alibi")
    assert sent(phone, page, "Send the offer", moves.OfferTrade) == wanted


def test_the_share_form_starts_at_a_third(phone):
    heist = Heist()
    heist.do(A, moves.StartHack("f1"))
    page = unfold(phone, heist, A, "Ask for help", "Offer your own share")
    page.locator("[name=of_6][value='4']").check()
    assert sent(phone, page, "Send the invitation", moves.Invite) == moves.Invite(B, 4, 1, 1, 0)


def test_an_alibi_can_be_priced_in_software(phone):
    heist = Heist().seat(A, "trojan", vp=1, backtraces=1)
    heist.draws("party-van")
    page = unfold(phone, heist, B, "Answer the Police", "Name another price")
    page.get_by_label("Trojan").check()
    assert sent(phone, page, "Offer my Alibi", moves.OfferAlibi) == moves.OfferAlibi(0, ("trojan",))


def test_a_card_is_played_by_tapping_it_and_one_that_does_not_fit_says_why(phone):
    heist = Heist().seat(A, "exploit", "trojan")
    heist.do(A, moves.StartHack("f1"))
    page = unfold(phone, heist, A, "Your 2 cards", "Trojan")
    expect(page.locator("#hand .cover-refusal")).to_contain_text("Trojan does not help")
    assert sent(phone, page, "Exploit", moves.PlaySoftware) == moves.PlaySoftware("exploit")


def test_an_action_card_offers_its_targets(phone):
    page = unfold(phone, Heist().seat(A, "ddos"), A, "Your 1 card", "DDOS")
    assert sent(phone, page, "Shut down Chat Vault", moves.Ddos) == moves.Ddos("f2")


def test_giving_up_asks_first(phone):
    heist = Heist()
    heist.do(A, moves.StartHack("f1"))
    before = len(phone.posted)
    page = unfold(phone, heist, A, "Your 0 cards", "Give up")
    expect(page.locator("#confirm")).to_contain_text("Give up the hack")
    assert len(phone.posted) == before


@pytest.mark.parametrize(("answer", "words"), [(moves.Accept, "gives"), (moves.Decline, "says no")])
def test_the_reply_to_a_trade_takes_the_stage(phone, answer, words):
    heist = Heist().seat(A, "virus").seat(B, "trojan")
    events = heist.do(A, moves.OfferTrade(B, give_cards=("virus",), take_cards=("trojan",)))
    page = phone.show(view_of(GAME, heist.state, A, 3, events))
    events += heist.do(B, answer(A))
    phone.update(view_of(GAME, heist.state, A, 3, events))
    expect(page.locator("#moment")).to_contain_text(words)


def uncovered(heist, seat):
    view = view_of(GAME, heist.state, seat=seat, seats=3)
    page = str(Renderer(Catalogue([GAME])).fragment(view, "phone", AROUND))
    return Uncovered(page).parts


def test_outside_its_cover_a_holders_page_is_anybody_elses():
    def page(card):
        heist = Heist().seat(A, vp=2, backtraces=1).seat(B, card)
        heist.draws("party-van")
        return uncovered(heist, B)

    assert "Answer the Police" in page("alibi")
    assert page("alibi") == page("ddos")


@pytest.mark.parametrize("step", ["draw", "hack", "discard"])
def test_no_button_outside_the_cover_names_a_card_in_the_hand(step):
    def page(*hand):
        heist = Heist().seat(A, *hand).seat(B, backtraces=1)
        if step == "hack":
            heist.do(A, moves.StartHack("f1"))
        return uncovered(heist.set(step=step), A)

    armed = ("exploit", "port-scan", "social-engineering", "dumpster-dive", "ddos", "id-theft")
    assert page(*armed) == page(*["alibi"] * len(armed))


def test_only_the_cover_says_whether_the_leader_can_finish():
    able, unable = (
        Heist().seat(A, "exploit", card).server("f1", "antivirus") for card in ("rootkit", "virus")
    )
    for heist in (able, unable):
        heist.do(A, moves.StartHack("f1"))
    assert "finish it yourself" in str(view_of(GAME, able.state, A, 3).secret_prompt)
    assert uncovered(able, A) == uncovered(unable, A)


def test_only_the_cover_shows_a_trade_and_whether_it_can_be_paid():
    def page(wanted):
        heist = Heist().seat(A, "virus").seat(B, "trojan")
        heist.do(A, moves.OfferTrade(B, give_cards=("virus",), take_cards=(wanted,)))
        return uncovered(heist, B)

    assert page("trojan") == page("rootkit")
