import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    BOARD,
    SMALL_PHONE,
    access_faults,
    faults_at_both_sizes,
    press,
)
from tests.support.following import following


def groups(table):
    return [summary.room for summary in table.app.overview.of_class().groups]


def test_a_lesson_from_one_code_to_its_report(table, web, devices):
    host, board = web.staff_page(devices, "/host"), web.staff_page(devices, "/board", BOARD)
    press(host.locator("#new-cybersafety"), "Whole class", exact=True)
    code = host.locator("#class .invitation .code").inner_text()
    expect(board.locator(".invitation .code")).to_have_text(code)
    phone = web.phone(devices, code, "Ada", SMALL_PHONE)
    expect(phone.locator("#waiting")).to_contain_text("Hello, Ada!")
    for name in ("Ben", "Cy", "Di", "Rude"):
        table.join(code, name)
    press(host, "Rude offline", exact=True)
    press(host, "Remove from the class", exact=True)
    press(host, "Yes, do it", exact=True)
    expect(board.locator(".pupil bdi")).to_have_text(["Ada", "Ben", "Cy", "Di"])
    assert access_faults(phone) + faults_at_both_sizes(host) + faults_at_both_sizes(board) == []

    host.get_by_label("Size of the groups").select_option("2")
    press(host, "Make the groups", exact=True)
    expect(phone.locator("#roster")).to_be_visible()
    expect(host.locator(".group")).to_have_count(2)
    expect(host.locator("article.room")).to_have_count(0)
    press(host, "Ada", exact=True)
    name = host.locator(".destinations strong").inner_text()
    (other,) = (room.code for room in groups(table) if "Ada" not in room.roster.names)
    assert faults_at_both_sizes(host) == []
    host.locator(".destinations button").click()
    expect(phone.locator("#welcome")).to_contain_text(name)
    assert other not in phone.locator("body").text_content()

    press(host, "Twice as long", exact=True)
    press(host, "Set", exact=True)
    press(host, "Start all", exact=True)
    press(host, "Pause all", exact=True)
    expect(phone.locator("#paused")).to_be_visible()
    assert [room.roster.time_scale for room in groups(table)] == [2, 2]
    table.join(code, "Late")
    expect(board.get_by_role("timer")).to_contain_text("Last round in 2")
    expect(host.locator(".class-late")).to_contain_text("Late")
    assert faults_at_both_sizes(host) + faults_at_both_sizes(board) == []
    press(host, "Seat the latecomers", exact=True)
    expect(board.locator(".groups")).to_contain_text("Late")

    host.get_by_role("link", name=f"Controls of the {name}").click()
    press(host, "Resume", exact=True)
    expect(phone.locator("#paused")).to_have_count(0)
    assert faults_at_both_sizes(host) == []
    host.get_by_role("link", name="Back to the class").click()
    press(host, "End all games", exact=True)
    press(host, "Yes, do it", exact=True)
    expect(phone.locator("#result")).to_be_visible()
    host.get_by_label("Another game for the same players").select_option("no-entry")
    press(host, "Switch game", exact=True)
    expect(phone.locator("#waiting")).to_be_visible()
    expect(phone.locator("h1")).to_have_text("No-Entry")
    host.get_by_role("link", name="The lesson’s report").click()
    expect(host.locator("main")).to_contain_text(other)


@pytest.fixture
def code(table):
    code = table.app.lessons.open("no-entry", {})
    for name in ("Ada", "Ben"):
        table.join(code, name)
    return code


def test_the_teachers_page_is_drawn_again_when_a_group_gets_stuck(table, web, code):
    table.choose("Make the groups")
    table.order("timers", scale=0)
    table.choose("Start all")
    first, second = groups(table)[0].roster.people
    with table.app.presence.online(first.key), table.app.presence.online(second.key):
        calm = web.call("GET", "/host/live", web.teacher).json()
        again = f"/host/live?version={calm['version']}"
        assert "needs you" not in calm["html"]
        assert "html" not in web.call("GET", again, web.teacher).json()
        with following(web, "/host/live", web.teacher) as lines:
            assert "needs you" not in next(lines)
            table.advance(46)
            assert "1 group needs you" in next(lines)
        assert "1 group needs you" in web.call("GET", again, web.teacher).json()["html"]


def test_the_board_and_the_virtual_table_follow_the_main_table(table, web, code):
    assert code in web.call("GET", "/board/class/live", web.teacher).json()["html"]
    assert "Whole class" in web.call("GET", "/table", web.teacher).text
    table.choose("Make the groups")
    web.call("POST", "/host/stations/main", web.teacher, {"room": groups(table)[0].code})
    assert web.call("GET", "/board/class/live", web.teacher).json() == {"go": "/board"}
    assert code in web.call("GET", f"/board/class/{code}/live").json()["html"]


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("class/groups", {"size": 9}, "A group has 2 to 2 players"),
        ("class/all", {"action": "start"}, "Make the groups first"),
        ("class/all", {"action": "dance"}, "malformed"),
        ("class/timers", {"scale": -1}, "scale"),
        ("class/finish", {"lesson_minutes": 5, "debrief_minutes": 10}, "for play"),
        ("class/pupils/9/remove", {}, "no longer in the class"),
        ("stations/attic", {"room": ""}, "No extra table is called"),
    ],
)
def test_a_wrong_order_names_its_cause_and_changes_nothing(table, web, code, path, body, cause):
    before = table.app.lessons.get(code)
    reply = web.call("POST", f"/host/{path}", web.teacher, body)
    assert reply.is_client_error
    assert cause in reply.json()["error"]["message"]
    assert table.app.lessons.get(code) is before


def test_a_saved_show_of_hands_is_acknowledged(table, web, devices):
    code = table.open("surf-vival", first_trial_round=1, class_poll=True)
    ada, *_ = (table.join(code, name) for name in ("Ada", "Ben", "Cy"))
    table.move(code, "start")
    accuse = next(c for c in table.view(code, ada).choices if "Accuse" in str(c.label))
    table.rooms.move(code, ada, accuse.move)
    host = web.staff_page(devices, "/host")
    host.get_by_label("Guilty", exact=True).fill("3")
    host.get_by_label("Not guilty").fill("4")
    press(host, "Save this count", exact=True)
    expect(host.get_by_text("The count is saved.").first).to_be_attached()
