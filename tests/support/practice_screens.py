"""Plays a game's practice in a browser, by tapping only what is highlighted.

`python -m tests.support.practice_screens GAME FOLDER [OPTION=VALUE ...]` writes each screen as a
PNG file, for a phone and a laptop, and each step of the demo on the host screen and the board.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from playwright.sync_api import expect

from controller.screen.painter import Painter
from controller.screen.showing import Showing
from tests.support.browser import BOARD, LAPTOP, chromium, ready
from tests.support.served import Served
from tests.support.table import Table
from web_admin.http.visitors import BOARD_COOKIE

SIZES = {"phone": (360, 640), "laptop": LAPTOP}
_MOST_TAPS_A_STEP = 8
_SETTLED = "() => new Promise((done) => setTimeout(() => requestAnimationFrame(done)))"


def begin(page):
    page.get_by_role("link", name="Practise").click()
    page.wait_for_url("**/practice")
    return ready(page)


def follow_the_ring(page, on_screen=lambda name: None):
    """From wherever the practice is, to its last step. Gives the sentences that were shown."""
    sentences, taps = [], 0
    while True:
        expect(page.locator("[data-busy]")).to_have_count(0)
        page.evaluate(_SETTLED)
        words = page.locator("#prompt > p").inner_text()
        taps = taps + 1 if sentences[-1:] == [words] else 1
        sentences += [words] * (taps == 1)
        while page.locator("#moment").is_visible():
            on_screen(f"{len(sentences):02}-{taps}-a")
            page.keyboard.press("Escape")
        on_screen(f"{len(sentences):02}-{taps}-b")
        ringed = page.locator("[data-coached]")
        assert ringed.count() == 1, f"Nothing is highlighted at “{words}”"
        assert taps <= _MOST_TAPS_A_STEP, f"The highlighted control leads nowhere at “{words}”"
        expect(ringed, f"The control is out of view at “{words}”").to_be_in_viewport(timeout=2000)
        if "I am ready" in ringed.text_content():
            return sentences
        ringed.click(timeout=5000)


def _write_practice(web, devices, code, folder):
    for name, size in SIZES.items():
        page = begin(web.phone(devices, code, {"phone": "Ada", "laptop": "Ben"}[name], size))

        def write(screen, page=page, name=name):
            page.screenshot(path=folder / f"{name}-{screen}.png", animations="disabled")

        follow_the_ring(page, write)
        page.close()


def _write_demo(web, devices, code, folder):
    table, surface = web.table, pygame.Surface(BOARD)
    painter = Painter(surface, table.app.catalogue, settled=True, strict=True)
    table.move(code, "demo", step=0)
    board = devices.open(BOARD)
    pairing = table.app.staff.browser_token("board")
    board.context.add_cookies([{"name": BOARD_COOKIE, "value": pairing, "url": web.origin}])
    board.goto(f"{web.origin}/board")
    for step in range(table.view(code).coach.steps):
        table.move(code, "demo", step=step)
        painter.paint(Showing(table.display), 60)
        pygame.image.save(surface, folder / f"host-{step + 1:02}.png")
        expect(board.locator(".practice-place")).to_contain_text(f"step {step + 1} of")
        board.screenshot(path=folder / f"board-{step + 1:02}.png", animations="disabled")


def main(game, folder, *options):
    Path(folder).mkdir(parents=True, exist_ok=True)
    pygame.font.init()
    with TemporaryDirectory() as data, Table(Path(data)) as table, Served(table) as web:
        on_phones = table.app.catalogue[game].card_options(real=False)
        code = table.open(game, **{**on_phones, **dict(each.split("=") for each in options)})
        with chromium() as devices:
            _write_practice(web, devices, code, Path(folder))
            _write_demo(web, devices, code, Path(folder))


if __name__ == "__main__":
    main(*sys.argv[1:])
