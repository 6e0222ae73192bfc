"""Four pupils, each in their own language, finish one lesson together on the smallest phones."""

from playwright.sync_api import expect

from controller.languages import translator
from script.extraction import extracted
from tests.support.browser import LEAST_PHONE, origin, ready
from tests.support.daemon import Daemon
from tests.support.phases import view_faults

PUPILS = {"Ada": "en", "Inés": "es", "Олена": "uk", "سلمى": "ar"}
_EVERY_LINE = """() => [...document.querySelectorAll("body *:not(script, option, noscript)")]
  .flatMap((it) => [it.textContent, it.getAttribute("aria-label"), it.getAttribute("alt")])
  .map((words) => (words ?? "").replace(/\\s+/g, " ").trim())"""


def test_four_pupils_in_four_languages_finish_a_lesson(tmp_path, devices):
    sentences = [m.id for m in extracted() if isinstance(m.id, str) and m.id and not m.context]
    english = {
        language: {id for id in sentences if translator(language).translations.gettext(id) != id}
        for language in PUPILS.values()
    }
    assert all(len(english[language]) > 3000 for language in ("es", "uk", "ar"))
    with Daemon(tmp_path) as daemon:
        wanted = {"game": "no-entry", "options": {"think": True}}
        code = daemon.post("/api/lessons", wanted).json()["code"]
        lesson, site, pages, tokens = f"/api/lessons/{code}", origin(daemon.port), {}, {}
        for name, language in PUPILS.items():
            seat = daemon.post(
                f"/api/rooms/{code}/seats", {"name": name, "language": language}, None
            )
            tokens[name] = token = seat.json()["token"]
            if name == "Ada":
                assert daemon.post(
                    "/api/me/settings", {"large_text": True, "more_time": True}, token
                ).is_success
            pages[name] = page = devices.open(LEAST_PHONE)
            page.context.add_cookies([{"name": "cybertable_person", "value": token, "url": site}])
            page.goto(f"{site}/play")

        def order(type, **fields):
            body = {"id": f"{type}{fields}", "move": {"type": type, **fields}}
            assert daemon.post(f"{lesson}/moves", body).is_success

        def all_see(selector):
            for name, page in pages.items():
                page.locator(selector).first.wait_for()
                assert view_faults(ready(page)) == [], (name, selector)
                assert english[PUPILS[name]] & set(page.evaluate(_EVERY_LINE)) == set()

        def all_press(selector):
            all_see(selector)
            for page in pages.values():
                page.locator(selector).first.press("Enter")

        def all_answer():
            asked = [page.locator("#question").get_attribute("data-key") for page in pages.values()]
            all_press("button.quiz-option")
            for page, id in zip(pages.values(), asked, strict=True):
                expect(page.locator(f"#question[data-key='{id}']")).to_have_count(0)

        all_see("#waiting")
        assert [page.locator("html").get_attribute("dir") == "rtl" for page in pages.values()] == [
            False, False, False, True,
        ]  # fmt: skip
        order("go", step="before")
        for _ in range(5):
            all_answer()
        order("go", step="play")
        order("group")
        all_see("#welcome")
        order("start")
        all_see(".frame[data-phase=toss]")
        rooms = daemon.get(lesson).json()["rooms"]
        for room in rooms:
            while daemon.view(room)["phase"] != "answering":
                daemon.move(room, "skip")
        with_ada = daemon.get(lesson, tokens["Ada"]).json()["room"]
        (without,) = set(rooms) - {with_ada}
        assert daemon.view(with_ada)["timer"]["seconds"] > daemon.view(without)["timer"]["seconds"]
        all_see(".frame[data-phase=answering]")
        for room in rooms:
            daemon.move(room, "reveal")
        all_see(".frame[data-phase=verdict]")
        order("end")
        all_see(".frame[data-over]")
        order("go", step="debrief")
        all_press("button.quiz-option")
        all_see(".quiz-option.chosen")
        order("go", step="after")
        for page in pages.values():
            expect(page.locator(".quiz-option.chosen")).to_have_count(0)
        for _ in range(5):
            all_answer()
            all_see("#feedback")
            all_press("#feedback [data-read]")
        order("go", step="finale")
        all_see(".own-score")
        marks = daemon.get(f"{lesson}/results").json()["pupils"]
        assert [(p["before"]["answered"], p["after"]["answered"]) for p in marks] == [(5, 5)] * 4
