"""1337 H4X is played to its end through the real daemon: on phones, and by a blind program."""

from random import Random

from playwright.sync_api import expect

from tests.support.browser import BOARD, SMALL_PHONE, chromium, origin, ready, tap
from tests.support.daemon import Daemon

NAMES = ("Ada", "Bilal", "Chen")


def press_move(page, move):
    """Opens whatever sheet holds the first button for this kind of move, and presses it."""
    button = page.locator(f"button[data-move*='\"{move}\"']").first
    button.wait_for(state="attached")
    if not button.is_visible():
        page.get_by_role("button", name="Ask for help").click()
    tap(button)


def join(devices, address, name):
    page = devices.open(SMALL_PHONE)
    page.goto(address)
    page.get_by_label("Your nickname").fill(name)
    page.get_by_role("button", name="Join", exact=True).click()
    page.locator("#welcome").wait_for()
    return ready(page)


def finish_hack(daemon, code, leader):
    """Plays the leader's cards, whatever was dealt, and then gives up."""
    while (phase := daemon.view(code)["phase"]) != "discard":
        if phase == "alibi":
            daemon.wait_for(code, lambda view: view["phase"] != "alibi")
            continue
        kind = "play_software" if phase == "hack" else "discard"
        if (lid := leader.locator("#hand .cover-lid[aria-expanded=false]")).count():
            lid.click()
        cards = leader.locator(f".tool[data-move*='\"{kind}\"']")
        if cards.count():
            tap(cards.first)
        else:
            leader.get_by_role("button", name="Give up").click()
            tap(leader.locator("#confirm [value=yes]"))


def test_three_phones_agree_a_share_hack_and_play_to_the_end(tmp_path):
    with Daemon(tmp_path) as daemon, chromium() as devices:
        code = daemon.open_room("1337-h4x", rounds=1, first_seat=1)
        site = origin(daemon.port)
        ada, bilal, chen = (join(devices, f"{site}/join/{code}", name) for name in NAMES)
        board = devices.open(BOARD)
        board.goto(f"{site}/board/{code}")
        daemon.move(code, "start")

        press_move(ada, "hack")
        expect(board.locator("#prompt")).to_contain_text("Ada is hacking Shop Vault")
        expect(board.get_by_text("If it fails:")).to_be_visible()
        press_move(ada, "invite")
        bilal.locator("#hand .cover-lid").click()
        expect(bilal.get_by_text("On offer to you")).to_be_visible()
        press_move(bilal, "accept")
        ada.locator("#hand .cover-lid").click()
        expect(ada.get_by_text("Agreed with Bilal")).to_be_visible()
        finish_hack(daemon, code, ada)
        for phone in (ada, bilal, chen):
            press_move(phone, "end_turn")

        for page in (ada, bilal, chen, board):
            expect(page.get_by_text("Trail Goes Cold").first).to_be_visible()
        assert devices.errors == []


def test_a_program_that_posts_random_choices_finishes_a_match(tmp_path):
    rng = Random(7)
    with Daemon(tmp_path, "--clock-rate", "100") as daemon:
        code = daemon.open_room("1337-h4x", rounds=3)
        tokens = [daemon.join(code, name) for name in NAMES]
        daemon.move(code, "start")
        accepted = 0
        while not (view := daemon.view(code, token := rng.choice(tokens)))["over"]:
            if view["choices"]:
                move = rng.choice(view["choices"])["move"]
                status = daemon.try_move(code, move, token, stamp=view["stamp"]).status_code
                # The quickened clock may close a window first, and it outruns the rate limit.
                assert status in (200, 409, 429)
                accepted += status == 200
        assert accepted >= 3
        assert view["game"]["ending"] is not None
