"""A pupil who taps only what is in view, taps everything twice, and has slow Wi-Fi."""

import time
from itertools import product
from pathlib import Path

from playwright.sync_api import expect

from tests.support.phases import view_faults

_LATE_REPLIES = """() => {
  const fetchNow = fetch;
  window.movesSent = [];
  window.fetch = async (url, options) => {
    const response = await fetchNow(url, options);
    if (!url.includes("/moves")) return response;
    movesSent.push({ id: JSON.parse(options.body).id, status: response.status });
    await new Promise((resolve) => setTimeout(resolve, 120));
    return response;
  };
}"""
_MOVE_CONTROL = """(move) => {
  const flat = (value) => JSON.stringify(Object.entries(value).sort());
  const all = [...document.querySelectorAll("[data-move]:not(form)")];
  const same = all.filter((it) => flat(JSON.parse(it.dataset.move)) === flat(move));
  return same.find((it) => it.checkVisibility()) ?? same[0] ?? null;
}"""
_DISMISS_MOMENTS = """() => {
  const moment = document.getElementById("moment");
  while (!moment.hidden) moment.click();
}"""
"""In one go, or a moment could run out after aiming, and the tap hit what lies under it."""
_NEXT_TAP = Path(__file__).with_name("next_tap.js").read_text(encoding="utf-8")
_MOST_TAPS = 6


class Pupil:
    """Playwright's own clicks scroll the page, which a pupil does not know to do."""

    def __init__(self, page):
        self.page = page
        self._browser = page.context.new_cdp_session(page)
        page.evaluate(_LATE_REPLIES)

    def sees(self, view):
        """Waits until the page shows this view, and checks that all of it is in sight."""
        told = [news.number for news in view.events if not news.private][-1:]
        news = "".join(f"""[data-news*='"number":{number},']""" for number in told)
        frame = f'.frame[data-stamp="{view.stamp}"][data-phase="{view.phase}"]{news}'
        self.page.locator(frame).wait_for()
        assert view_faults(self.page) == [], f"{view.phase} at {self.page.viewport_size}"

    def make(self, move):
        """Taps the control that sends this move. Gives False if the page has none."""
        control = self.page.evaluate_handle(_MOVE_CONTROL, move).as_element()
        if control:
            before = len(self.sent)
            self._tap(control)
            assert [reply["status"] for reply in self.sent[before:]] == [200], (
                move,
                self.sent[before:],
            )
        return control is not None

    def tap(self, selector):
        self._tap(self.page.locator(selector).first.element_handle())

    @property
    def sent(self):
        return self.page.evaluate("movesSent")

    def _double_tap(self, x, y):
        """Its halves carry their own times, so a busy machine cannot turn it into two taps."""
        now = time.time()
        for count, kind in product((1, 2), ("mousePressed", "mouseReleased")):
            event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": count}
            self._browser.send(
                "Input.dispatchMouseEvent", {**event, "timestamp": now + count / 100}
            )

    def _tap(self, control):
        self.page.evaluate(_DISMISS_MOMENTS)
        for _ in range(_MOST_TAPS):
            step = control.evaluate(_NEXT_TAP)
            assert step["spot"], f"Out of view at {self.page.viewport_size}: {step['words']}"
            self._double_tap(*step["spot"])
            if step["arrived"]:
                break
        else:
            raise AssertionError(f"No way to {control.evaluate('it => it.outerHTML')[:200]}")
        if self.page.locator("#confirm[open]").count():
            self.page.locator("#confirm [value=yes]").dblclick()
            # The move is sent once the question has closed, which takes a frame.
            self.page.evaluate("new Promise((go) => requestAnimationFrame(() => setTimeout(go)))")
        expect(self.page.locator("[data-busy]")).to_have_count(0)
