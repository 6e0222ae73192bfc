"""Debian's Chromium, on an origin that is as insecure as a classroom's."""

import atexit
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Browser, ConsoleMessage, Locator, Page, expect, sync_playwright

from tests.support.outside import program

HOST = "table.test"
PHONE = (360, 740)
LEAST_PHONE = (360, 640)
SMALL_PHONE = (320, 568)
LAPTOP = (1366, 768)
BOARD = (1920, 1080)
_PATIENCE_MS = 20_000
_FLAGS = (
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--mute-audio",
    # A page that may make sounds otherwise wakes two threads a hundred times a second.
    "--audio-buffer-size=4096",
    # A test's page closes before optimised code has repaid the time spent compiling it.
    "--js-flags=--no-opt,--no-maglev",
)


def origin(port: int) -> str:
    return f"http://{HOST}:{port}"


class Devices:
    """Each page has a context, and so cookies, of its own. `errors` gathers script errors."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._not_ours = set(browser.contexts)
        self.errors: list[str] = []

    def open(self, size: tuple[int, int] = PHONE, **options: Any) -> Page:
        # Drawing animations without a graphics chip would take most of the tests' time.
        options.setdefault("reduced_motion", "reduce")
        context = self._browser.new_context(
            viewport={"width": size[0], "height": size[1]}, **options
        )
        context.set_default_timeout(_PATIENCE_MS)
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        context.on("console", self._note)
        return context.new_page()

    def close_all(self) -> None:
        for context in set(self._browser.contexts) - self._not_ours:
            context.close()

    def _note(self, message: ConsoleMessage) -> None:
        # Chromium logs every refused move and dropped stream as a failure to load.
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.errors.append(message.text)


@contextmanager
def chromium() -> Iterator[Devices]:
    devices = Devices(_browser())
    try:
        yield devices
    finally:
        devices.close_all()


@cache
def _browser() -> Browser:
    """One serves the whole process. Its event loop stays on this thread, so others need theirs."""
    # The headless shell is the same engine without the browser's own windows, and far lighter.
    path = program("chromium-headless-shell", "chromium", "chromium-browser")
    expect.set_options(timeout=_PATIENCE_MS)
    playwright = sync_playwright().start()
    atexit.register(playwright.stop)
    return playwright.chromium.launch(executable_path=path, args=_FLAGS)


def ready(page: Page) -> Page:
    """Waits until the page's scripts have started."""
    page.locator("html[data-ready]").wait_for(state="attached")
    return page


def click_when_ready(button: Locator) -> None:
    """A button does nothing until the scripts of its own page have started."""
    button.wait_for()
    ready(button.page)
    button.click()


def press(place: Page | Locator, name: str, exact: bool = False) -> None:
    """Clicks the first button with this name, on a page or in a part of one."""
    click_when_ready(place.get_by_role("button", name=name, exact=exact).first)


def tap(target: Locator, confirm: bool = False) -> None:
    """Presses a move's button, and waits until the page shows what came of it."""
    page = target.page
    with page.expect_response(lambda response: "/moves" in response.url):
        target.click()
        if confirm:
            page.locator("#confirm [value=yes]").click()
    expect(page.locator("[data-busy]")).to_have_count(0)


def access_faults(page: Page) -> list[str]:
    """What axe finds against WCAG 2.2 AA and its own best practice, and any sideways scroll."""
    tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
    if page.evaluate("typeof axe") == "undefined":
        page.evaluate(Axe().axe_script)
    violations = page.evaluate(
        "async (options) => (await axe.run(options)).violations",
        {"runOnly": tags, "resultTypes": ["violations"]},
    )
    faults = [
        f"{violation['id']}: {node['html'][:160]}: {node['failureSummary']}"
        for violation in violations
        for node in violation["nodes"]
    ]
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        faults.append("reflow: the page scrolls sideways")
    return faults


def faults_at_both_sizes(page: Page) -> list[str]:
    """The `access_faults` on a small phone and on a laptop, and any typed markup that got in."""
    faults = []
    for width, height in (SMALL_PHONE, LAPTOP):
        page.set_viewport_size({"width": width, "height": height})
        faults += [f"{page.url} at {width}: {fault}" for fault in access_faults(page)]
    if page.locator("img[src=x]").count():
        faults.append(f"{page.url}: typed markup became an image")
    return faults


def screenshot(page: Page, path: str | Path) -> None:
    page.evaluate("document.fonts.ready.then(() => null)")
    page.screenshot(path=path, full_page=True, animations="disabled")
