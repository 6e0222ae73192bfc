import pytest

from tests.support.admin import refusal, staff_client
from tests.support.pdfs import page_texts
from web_admin.http.access import Access, policy_of

PUPILS_ADDRESS = {"REMOTE_ADDR": "203.0.113.7"}


def done(table):
    return [step.name for step in table.app.checklist.steps() if step.done]


def test_all_of_admin_but_the_date_is_the_technicians_alone(client):
    app = client.application
    rules = [rule for rule in app.url_map.iter_rules() if rule.rule.startswith("/admin")]
    access = {rule.rule: policy_of(app.view_functions[rule.endpoint]).access for rule in rules}
    assert [path for path, who in access.items() if who is not Access.TECHNICIAN] == ["/admin/date"]


@pytest.mark.parametrize("path", ["/print", "/decks", "/reports"])
def test_a_teacher_is_led_from_the_games_to(table, path):
    teacher = staff_client(table, "teacher")
    assert f'href="{path}"' in teacher.get("/host").text
    assert teacher.get(path).status_code == 200


def test_a_device_that_goes_down_shows_its_cure_without_a_reload(table, client):
    version = client.get("/admin?version=").json["version"]
    table.app.station.rig.simulated.unplug("reader")
    [cure] = (device.detail for device in table.app.station.devices() if not device.ok)
    html = client.get(f"/admin?version={version}").json["html"]
    assert "Not working" in html
    assert cure in html


def test_a_failed_check_keeps_the_selftest_undone(table, client):
    for part in ("lights", "speaker", "buttons", "reader"):
        table.app.checklist.mark(part)
    client.post("/admin/self-test")
    assert done(table) == ["selftest"]
    table.app.station.rig.simulated.unplug("reader")
    client.post("/admin/self-test")
    assert done(table) == []
    assert "1 check failed" in client.get("/admin/self-test").text


def test_only_another_device_that_is_not_staff_proves_the_way_to_the_table(table, client):
    pupil = client.application.test_client()
    client.get("/hello", environ_base=PUPILS_ADDRESS)
    pupil.get("/hello")
    assert done(table) == []
    pupil.get("/hello", environ_base=PUPILS_ADDRESS)
    assert done(table) == ["reach"]


def test_the_sheet_for_it_names_the_address_and_the_port(client):
    [page] = page_texts(client.get("/admin/it-sheet").data)
    assert "TCP port 8080 on table.test" in page
    assert "erased after 30 days" in page


def test_a_browser_whose_own_date_is_wild_is_not_believed(client):
    assert "time" in refusal(client.post("/admin/date", json={"time": 0}))
