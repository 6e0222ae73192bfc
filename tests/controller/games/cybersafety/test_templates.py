from playwright.sync_api import expect

from controller.catalogue import Catalogue
from controller.contract import seat_actor
from controller.games.cybersafety.content.deck import DECK
from controller.games.cybersafety.rules import GAME
from controller.games.cybersafety.rules.moves import Play
from tests.support.browser import LEAST_PHONE, access_faults, chromium, tap
from tests.support.cybersafety import laid_out, scenes
from tests.support.phases import survey
from tests.support.preview import AROUND, Preview, view_of
from web_admin.rendering.renderer import Renderer

HAND = ["scams-2", "scams-6", "scams-7", "scams-8", "privacy-5", "change-1", "scams-minus-1"]
CORNER = {"x": 14, "y": 24}


def test_a_page_has_the_top_card_and_its_own_hand_and_no_other():
    state, renderer = laid_out("scams-5", HAND).state, Renderer(Catalogue([GAME]))
    for seat, surface in ((1, "phone"), (2, "phone"), (None, "board")):
        page = renderer.fragment(view_of(GAME, state, seat, 3), surface, AROUND)
        shown = {id for id, card in DECK.by_id.items() if str(card.title) in page}
        assert shown == {"scams-5", *(state.hand(seat) if seat else ())}


def test_only_those_with_real_cards_are_told_to_take_some():
    renderer = Renderer(Catalogue([GAME]))
    for cards in ("table", "phones"):
        match = laid_out("scams-5", HAND, cards=cards)
        match.play(Play(("scams-minus-1",)), seat_actor(1))
        page = renderer.fragment(view_of(GAME, match.state, 2, 3), "phone", AROUND)
        assert ("Ada: take 2 cards." in page) == (cards == "table")


def test_every_scene_fits_think_modes_too():
    views = {
        f"{name}, {seat}": view_of(GAME, state, seat, seats, events)
        for name, (state, events, seats) in scenes().items()
        for seat in (1, None)
        if "answered" not in name and "afterwards" not in name
    }
    with chromium() as devices:
        assert survey(devices, views) == []


def test_a_card_or_a_run_is_one_tap_and_a_card_that_does_not_fit_says_why():
    with chromium() as devices:
        preview = Preview(devices.open(LEAST_PHONE), Catalogue([GAME]))
        view = view_of(GAME, laid_out("scams-5", HAND).state, 1, 3)
        page = preview.show(view)
        assert page.locator(".fan .fits").count() == len(HAND) - 1
        assert access_faults(page) == []

        page.get_by_role("button", name="Doubt a big prize").click(position=CORNER)
        reason = "“Doubt a big prize”. Scams 2 is too low. Play Scams 6 or higher, or another 5."
        expect(page.locator("#refusal")).to_contain_text(reason)

        tap(preview.show(view).get_by_role("button", name="Play Scams 6, 7 and 8"))
        tap(preview.show(view).get_by_role("button", name="The missed parcel"))
        preview.show(view).get_by_role("button", name="More choices").click()
        page.get_by_label("Scams 8").check()
        page.get_by_label("Scams 6").check()
        tap(page.get_by_role("button", name="Play the ticked cards"))

        assert [post["move"]["cards"] for post in preview.posted] == [
            ["scams-6", "scams-7", "scams-8"],
            ["change-1"],
            ["scams-6", "scams-8"],
        ]
        assert devices.errors == []


def test_a_last_card_is_called_on_another_phone():
    match = laid_out("scams-1", ["scams-2", "privacy-1"])
    with chromium() as devices:
        preview = Preview(devices.open(LEAST_PHONE), Catalogue([GAME]))
        page = preview.show(view_of(GAME, match.state, 2, 3))
        page.clock.install()
        page.clock.pause_at("2100-01-01")
        match.play(Play(("scams-2",)), seat_actor(1))
        preview.update(view_of(GAME, match.state, 2, 3))
        expect(page.locator("#moment")).to_contain_text("Last card! Ada")
