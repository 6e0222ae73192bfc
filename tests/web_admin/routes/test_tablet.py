import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, SMALL_PHONE, access_faults, ready, tap

PINS = {"Ada": "1111", "Ben": "2222", "Cy": "3333"}


def unlock(page, name):
    ready(page).locator(".sharer", has_text=name).click()
    for digit in PINS[name]:
        page.get_by_role("button", name=digit, exact=True).click()
    expect(page.locator(".frame-bar .chip")).to_contain_text(name)
    ready(page)


def test_three_pupils_vote_on_one_tablet(table, web, devices):
    code = table.rooms.open("surf-vival", {"first_trial_round": 1}, None).code
    page = devices.open(SMALL_PHONE)
    page.clock.install()
    page.goto(f"{web.origin}/join/{code}")
    page.get_by_role("link", name="Several of us share this tablet").click()
    for name, pin in PINS.items():
        ready(page).get_by_label("Your nickname").fill(name)
        page.get_by_label("Choose a PIN").fill(pin)
        page.get_by_role("button", name="Add me").click()
        page.locator(".sharer", has_text=name).wait_for()
    table.move(code, "start")
    expect(page.locator(".whose-go")).to_have_text("Pass the tablet to Ada")
    assert access_faults(page) == []

    page.locator(".sharer", has_text="Ada").click()
    page.keyboard.type("2222")
    expect(page.locator(".pin-refusal")).to_have_text("That is not Ada’s PIN.")
    assert access_faults(page) == []
    page.keyboard.press("Escape")
    unlock(page, "Ada")
    assert access_faults(page) == []
    page.get_by_role("button", name="Call a trial").click()
    tap(page.get_by_role("button", name="Accuse Ben"), confirm=True)
    page.clock.fast_forward(31_000)
    page.wait_for_url("**/tablet")
    page.goto(f"{web.origin}/play")
    expect(page.locator(".sharer")).to_have_count(3)

    for _ in range(2):
        table.move(code, "end_speech")
    for left, name in zip((3, 2, 1), PINS, strict=True):
        expect(page.locator(".sharer.wanted")).to_have_count(left)
        unlock(page, name)
        tap(page.get_by_role("button", name="Not guilty", exact=True), confirm=True)
        page.get_by_role("link", name="Pass it on").click()
    expect(page.locator(".whose-go")).to_have_text("Nothing to do just now")
    table.advance(table.view(code).timer.seconds_left)
    expect(page.locator(".log")).to_contain_text("not guilty", ignore_case=True)
    page.set_viewport_size({"width": LAPTOP[0], "height": LAPTOP[1]})
    assert access_faults(page) == []
    table.rooms.close_all()
    expect(page.get_by_text("That game has closed")).to_be_visible()


@pytest.fixture
def code(table):
    return table.app.lessons.open("cybersafety", {})


@pytest.fixture
def tablet(web, code):
    with web.client(headers={"Origin": f"http://127.0.0.1:{web.port}"}) as tablet:
        for name, pin in PINS.items():
            added = tablet.post("/tablet/pupils", json={"code": code, "name": name, "pin": pin})
            assert added.is_success
        yield tablet


def try_pin(tablet, code, number, pin):
    return tablet.post("/tablet/open", json={"code": code, "number": number, "pin": pin})


def test_wrong_pins_are_slowed_for_that_pupil_alone(tablet, code):
    guesses = [try_pin(tablet, code, 1, pin).status_code for pin in ("0", "1", "2", "3", "1111")]
    assert guesses == [403, 403, 403, 429, 429]
    assert [try_pin(tablet, code, 2, "2222").status_code for _ in range(5)] == [200] * 5


def test_another_browser_cannot_try_a_pin(web, tablet, code):
    assert try_pin(web.http, code, 1, "1111").status_code == 404


def test_the_cover_ends_the_open_seat_and_every_way_in_leads_to_it(table, tablet, code):
    token = try_pin(tablet, code, 1, "1111").cookies["cybertable_person"]
    table.order("group")
    assert "Pass it on" in tablet.get("/play").text
    assert "Ada" in tablet.get("/tablet").text
    assert table.rooms.whereabouts(token) is None
    for path in ("/", "/play", f"/join/{code}"):
        assert tablet.get(path).headers["Location"] == "/tablet"


def test_a_tablet_from_an_earlier_lesson_can_be_shared_again(table, tablet):
    table.rooms.close_all()
    assert tablet.get("/tablet/live").json() == {"go": "/play"}
    tablet.get("/tablet", params={"code": table.open("surf-vival")})
    assert "Share this tablet" in tablet.get("/tablet/live").json()["html"]


@pytest.mark.parametrize("grouped", [False, True])
def test_the_teacher_resets_a_forgotten_pin(table, web, tablet, code, grouped):
    if grouped:
        table.order("group")
    assert "Reset their PIN" in web.call("POST", "/host/class/pupils/2", web.teacher, {}).text
    assert web.call("POST", "/host/class/pupils/2/reset-pin", web.teacher, {}).is_success
    assert "Choose a new PIN" in tablet.get("/tablet").text
    tries = [try_pin(tablet, code, 2, pin).status_code for pin in ("9", "9876", "2222", "9876")]
    assert tries == [400, 200, 403, 200]


@pytest.mark.parametrize("grouped", [False, True])
def test_false_pupils_on_a_tablet_go_in_one_press(table, web, tablet, code, grouped):
    for number in range(20):
        tablet.post("/tablet/pupils", json={"code": code, "pin": "0000"})
        if number == 10:
            table.join(code, "Late")
    if grouped:
        table.order("group")
    sheet = web.call("POST", "/host/class/pupils/4", web.teacher, {}).text
    assert "Remove with all who joined this tablet later (19)" in sheet
    assert web.call("POST", "/host/class/pupils/4/remove-sharers", web.teacher, {}).is_success
    assert [pupil.name for pupil in table.app.lessons.current().record.pupils] == [*PINS, "Late"]


def test_false_pupils_with_a_tablet_each_go_in_one_press(table, web, tablet, code):
    for _ in range(5):
        web.call("POST", "/tablet/pupils", body={"code": code, "pin": "0000"})
    assert "any tablet later (4)" in web.call("POST", "/host/class/pupils/4", web.teacher, {}).text
    web.call("POST", "/host/class/pupils/4/remove-sharers", web.teacher, {"any_tablet": True})
    assert [pupil.name for pupil in table.app.lessons.current().pupils] == [*PINS]


@pytest.mark.parametrize("started", [False, True])
def test_false_players_on_a_tablet_leave_a_single_room_in_one_press(table, web, started):
    code = table.open("cybersafety")
    for name in ("Ada", "False", "Fake"):
        table.app.tablets.add("tablet", code, name, "1111")
    table.join(code, "Ben")
    if started:
        table.move(code, "start")
    table.app.tablets.add("tablet", code, "Sham", "1111")
    assert "joined this tablet later (2)" in web.call("GET", "/host", web.teacher).text
    table.move(code, "remove_sharers", seat=2)
    assert [person.name for person in table.rooms.views(code).room.roster.people] == ["Ada", "Ben"]
    assert [seat.name for seat in table.view(code).seats if not seat.left] == ["Ada", "Ben"]
