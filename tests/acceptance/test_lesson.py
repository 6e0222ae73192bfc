"""Thirty pupils go through a lesson, with the daemon killed on the way.

The teacher, one pupil on a phone and two on a shared tablet use browsers. The rest use the API.
"""

import csv
from collections import Counter
from io import StringIO
from itertools import count

from playwright.sync_api import expect

from controller.catalogue import find_games
from tests.support.browser import LAPTOP, LEAST_PHONE, access_faults, origin, press, ready
from tests.support.daemon import Daemon
from tests.support.pdfs import page_texts
from tests.support.phases import view_faults
from tests.support.report_pages import figures, grid, links
from tests.support.waiting import eventually


class Client:
    def __init__(self, daemon):
        self.daemon, self._ids = daemon, count()
        opened = daemon.post("/api/lessons", {"game": "no-entry", "name": "8B"})
        assert opened.status_code == 201
        self.code = opened.json()["code"]
        self.path = f"/api/lessons/{self.code}"

    def view(self, token="host"):
        return self.daemon.get(self.path, token).json()

    def results(self):
        return self.daemon.get(f"{self.path}/results").json()

    def move(self, type, token="host", id=None, stamp=None, **fields):
        body = {"id": id or str(next(self._ids)), "move": {"type": type, **fields}, "stamp": stamp}
        return self.daemon.post(f"{self.path}/moves", body, token).status_code

    def answer(self, token, right, rights):
        """Answers as many questions as `rights` has, and gives their ids."""
        ids = []
        for is_right in rights:
            question = self.view(token)["question"]
            assert question.keys() == {"id", "text", "options"}
            assert all(option.keys() == {"id", "text"} for option in question["options"])
            ids.append(id := question["id"])
            option = next(
                o["id"] for o in question["options"] if (o["id"] == right[id]) == is_right
            )
            assert self.move("answer", token, f"for-{id}", question=id, option=option) == 200
        return ids


def key(button):
    """A key press, since the pages take quick clicks in one place for a double tap."""
    button.wait_for()
    ready(button.page)
    button.press("Enter")


def answer_on(page, right, rights, *, with_reasons=False):
    ids = []
    for is_right in rights:
        ids.append(id := page.locator("#question").get_attribute("data-key"))
        options = page.locator("button.quiz-option")
        assert "Best answer" not in page.locator("#question").text_content()
        key(options.nth(("abc".index(right[id]) + (not is_right)) % 3))
        expect(page.locator(f"#question[data-key='{id}']")).to_have_count(0)
        if with_reasons:
            expect(page.locator("#feedback h2")).to_have_text(
                "That is right!" if is_right else "Not quite"
            )
            key(page.get_by_role("button", name="Got it"))
    return ids


def in_turn(tablet, name, right, rights, **how):
    ready(tablet).locator(".sharer.wanted", has_text=name).click()
    tablet.keyboard.type("1234")
    expect(tablet.locator(".frame-bar .chip")).to_contain_text(name)
    ids = answer_on(tablet, right, rights, **how)
    key(tablet.get_by_role("link", name="Pass it on"))
    expect(tablet.locator(".sharer")).to_have_count(2)
    return ids


def join_in_browsers(devices, site, code):
    phone, tablet = devices.open(LEAST_PHONE), devices.open(LAPTOP)
    phone.goto(f"{site}/join/{code}")
    phone.get_by_label("Your nickname").fill("Ada")
    press(phone, "Join")
    phone.locator("#waiting").wait_for()
    tablet.goto(f"{site}/tablet?code={code}")
    for name in ("Ben", "Cy"):
        ready(tablet).get_by_label("Your nickname").fill(name)
        tablet.get_by_label("Choose a PIN").fill("1234")
        press(tablet, "Add me")
        tablet.locator(".sharer", has_text=name).wait_for()
    return phone, tablet


def check_the_reports(daemon, objectives, scripts):
    """`objectives` are those of the five questions. `scripts` has each pupil's marks, by step."""
    (link,) = links(daemon)
    shown = grid(daemon.get(link).text)
    printed = " ".join(page_texts(daemon.get(f"{link}/pdf").content))
    markbook = daemon.get(f"{link}/markbook.csv").content.decode("utf-8-sig")
    rows = {next(iter(row.values())): row for row in csv.DictReader(StringIO(markbook))}
    titles = {o.id: str(o.title) for o in find_games()["no-entry"].teaching.objectives}
    assert shown.keys() == rows.keys() == scripts.keys()
    for name, steps in scripts.items():
        cells = []
        for objective, title in {**titles, None: "All"}.items():
            for step, marks in steps.items():
                asked = (
                    zip(objectives, [*marks, *[None] * 5], strict=False) if marks != "away" else ()
                )
                mine = [mark for of, mark in asked if objective in (None, of)]
                counts = [mine.count(mark) for mark in (True, False, None)]
                written = [
                    rows[name][f"{title}, {step}: {m}"] for m in ("right", "wrong", "unanswered")
                ]
                assert written == [str(count) if mine else "" for count in counts]
                cells.append(figures(*counts))
        assert shown[name][: len(cells)] == cells
        assert " ".join([name, *cells]) in printed


def test_a_whole_lesson_survives_a_kill(tmp_path, devices):
    with Daemon(tmp_path, "--clock-rate", "10") as daemon:
        lesson, site, teacher = Client(daemon), origin(daemon.port), devices.open(LAPTOP)
        assert daemon.post("/admin/settings", {"help_contact": "Ms <b>Example"}).is_success
        tokens = [daemon.join(lesson.code, f"Pupil {n}") for n in range(27)]
        phone, tablet = join_in_browsers(devices, site, lesson.code)
        teacher.context.add_cookies(
            [{"name": "cybertable_staff", "value": daemon.token, "url": site}]
        )
        teacher.goto(f"{site}/host")
        right = {question["id"]: question["right"] for question in lesson.results()["questions"]}
        refused = [daemon.get(f"{lesson.path}/results", tokens[0]), daemon.get(lesson.path, None)]
        assert [reply.status_code for reply in refused] == [403, 401]
        assert lesson.move("next", tokens[0]) == 403

        def press_next():
            panel, stamp = teacher.locator("#teaching"), lesson.view()["stamp"]
            expect(panel).to_have_attribute("data-stamp", stamp)
            key(teacher.locator("#next"))
            expect(panel).not_to_have_attribute("data-stamp", stamp)

        key(phone.get_by_role("link", name="Scam or safe?"))
        key(phone.get_by_role("button", name="Scam", exact=True))
        expect(phone.locator("#feedback .marked-line").first).to_be_visible()
        stamp = lesson.view()["stamp"]
        ready(teacher).locator("#next").dblclick()
        phone.locator("#question").wait_for()
        assert (lesson.move("next", stamp=stamp), lesson.view()["step"]) == (409, "before")
        assert view_faults(phone) + access_faults(phone) == []

        script = [[n % 6 > k for k in range(5)] for n in range(26)] + [[True]]
        seen = [lesson.answer(t, right, marks) for t, marks in zip(tokens, script, strict=True)]
        script += [[True, True, False, False, False], [True], [False]]
        seen += [
            answer_on(phone, right, script[27]),
            in_turn(tablet, "Ben", right, script[28]),
            in_turn(tablet, "Cy", right, script[29]),
        ]
        expect(teacher.locator("#finished")).to_have_text("27 of 30 finished")
        assert sorted(Counter(ids[0] for ids in seen).values()) == [15, 15]
        first = seen[0][0]
        assert lesson.move("answer", tokens[0], question=first, option=right[first]) == 409
        assert lesson.view(tokens[0])["question"] is None

        assert lesson.move("group") == 409
        assert lesson.move("go", step="play") == 200
        assert (lesson.view()["rooms"], lesson.view()["seconds_left"]) == ([], None)
        press_next()
        expect(phone.locator("#welcome .group-badge")).to_be_visible()
        assert lesson.move("finish_in", seconds=3000) == 200
        assert lesson.move("timers", scale=0) == 200
        press_next()
        late, room = daemon.join(lesson.code, "Late"), lesson.view(tokens[0])["room"]
        assert daemon.view(room, tokens[0])["me"]["seat"]
        assert daemon.post(f"/api/rooms/{room}/seats", {"name": "Eve"}, None).status_code == 409
        eventually(lambda: lesson.view()["seconds_left"] < 2975)
        before = lesson.view()
        daemon.kill()
        daemon.start()
        after = lesson.view()
        assert after["seconds_left"] < before["seconds_left"] + 15
        assert {**after, "seconds_left": 0} == {**before, "seconds_left": 0}
        assert abs(daemon.view(room)["timer"]["bell_left"] - after["seconds_left"]) < 15
        # The id is remembered, so a retry is not taken for a second answer.
        retry = {"question": seen[5][0], "option": right[seen[5][0]]}
        assert lesson.move("answer", tokens[5], f"for-{seen[5][0]}", **retry) == 200

        press_next()
        key(phone.locator("button.quiz-option").first)
        expect(phone.locator("#prompt")).to_contain_text("Your vote is in")
        assert access_faults(teacher) == []
        at_the_front = []
        for _ in range(12):
            at_the_front.append(lesson.view(late)["question"]["id"])
            assert lesson.move("next") == 200
        pairs = [id.rpartition("-")[0] for id in (*at_the_front[::4], *seen[0][:1:-1])]
        assert pairs[:3] == pairs[3:]

        assert not set(seen[0]) & set(lesson.answer(tokens[0], right, [True] * 5))
        lesson.answer(late, right, [True, False])
        expect(phone.locator("#prompt")).to_contain_text("Pick the best answer")
        answer_on(phone, right, [True, False, True, True, True], with_reasons=True)
        in_turn(tablet, "Cy", right, [True], with_reasons=True)
        pupils = lesson.results()["pupils"]
        assert [pupil["before"] for pupil in pupils] == [
            {"right": sum(marks), "answered": len(marks), "asked": 5} for marks in script
        ] + [{"right": 0, "answered": 0, "asked": 0}]
        assert [tuple(pupils[n]["after"].values()) for n in (0, 1, 27, 29, 30)] == [
            (5, 5, 5),
            (0, 0, 5),
            (4, 5, 5),
            (1, 1, 5),
            (1, 2, 5),
        ]
        press_next()
        expect(phone.locator(".own-score strong")).to_have_text(["2 of 5", "4 of 5"])
        expect(phone.locator(".get-help")).to_contain_text("At school: Ms <b>Example")
        assert view_faults(phone) + access_faults(phone) == []
        assert lesson.move("next") == 409

        names = [*(f"Pupil {n}" for n in range(27)), "Ada", "Ben", "Cy", "Late"]
        later = {"Pupil 0": [True] * 5, "Late": [True, False], "Cy": [True]}
        later["Ada"] = [True, False, True, True, True]
        scripts = {
            name: {"Before": marks, "After": later.get(name, [])}
            for name, marks in zip(names, [*script, "away"], strict=True)
        }
        objective = {q["id"]: q["objective"] for q in lesson.results()["questions"]}
        check_the_reports(daemon, [objective[id] for id in seen[0]], scripts)
