import pytest
from playwright.sync_api import expect

from tests.support.admin import MARKUP, refusal, staff_client
from tests.support.browser import access_faults
from tests.support.daemon import Daemon
from tests.support.network_manager import NetworkManager
from tests.support.served import Served
from tests.support.table import Table

NO_NETWORK = "Phones cannot join, because this table is not on a network."


@pytest.fixture
def manager(tmp_path_factory):
    with NetworkManager(tmp_path_factory.mktemp("network")) as manager:
        manager.in_range(
            {"ssid": f"Café: {MARKUP}", "password": "right password"},
            {"ssid": "eduroam", "security": "enterprise", "signal": 50},
            {"ssid": "Guests", "security": "open", "signal": 20},
        )
        yield manager


def test_with_no_network_every_screen_and_page_says_so_and_offers_no_link(table, client):
    table.machine.address = ""
    table.app.look_around()
    assert (table.display.join_url, table.display.no_join) == ("", NO_NETWORK)
    assert NO_NETWORK in client.get("/board").text
    code = table.open("surf-vival")
    assert table.display.join_url == ""
    for path in ("/admin", "/admin/network", "/admin/settings", "/host", f"/board/{code}"):
        page = client.get(path).text
        assert NO_NETWORK in page, path
        assert "Scan to join" not in page
    health = {"state": "none", "address": None, "detail": NO_NETWORK}
    assert client.get("/healthz").json == {"ok": True, "network": health}
    client.post("/admin/self-test", json={})
    assert [c.name for c in table.app.checklist.findings.checks if not c.ok] == ["network"]
    assert refusal(client.get("/admin/it-sheet", headers={"Accept": "application/json"}))


def test_a_daemon_on_loopback_alone_says_so(tmp_path):
    with Daemon(tmp_path) as daemon:
        network = daemon.get("/healthz").json()["network"]
        assert (network["state"], network["address"]) == ("local", None)
        board = daemon.get("/board").text
        assert "for this computer alone" in board
        assert "127.0.0.1" not in board


def test_a_laptop_reports_its_address_and_its_network_is_left_alone(client):
    assert client.get("/healthz").json["network"]["address"] == "http://table.test:8080"
    assert "own settings" in refusal(client.post("/admin/network/join", json={"name": "School"}))


def test_a_wrong_password_is_named_on_the_page_and_the_screen(manager, tmp_path, devices):
    with Table(tmp_path, wifi=manager.new_wifi()) as table, Served(table) as web:
        table.app.settings.change({"address": "games.school.test"})
        manager.wait(45)
        page = web.staff_page(devices, "/admin/network")
        page.get_by_text(f"Café: {MARKUP}").click()
        form = page.locator("details[open] form")
        expect(form).to_contain_text("it loses this page")
        form.get_by_label("Password").fill("wrong password")
        assert access_faults(page) == []
        form.get_by_role("button", name="Join").click()
        page.locator("#joining").wait_for()
        manager.wait(2)
        table.app.look_around()
        sentence = f"Could not join “Café: {MARKUP}”. The network did not accept the password."
        expect(page.locator("#failure")).to_have_text(sentence)
        shown = table.display
        assert (shown.join_url, shown.warnings) == ("http://10.42.0.1", (sentence,))
        assert shown.hotspot.password == manager.active["password"]

        form.get_by_label("Password").fill("right password")
        form.get_by_role("button", name="Join").click()
        page.locator("#joining").wait_for()
        manager.wait(2)
        table.app.look_around()
        assert (table.display.join_url, table.display.hotspot) == ("http://games.school.test", None)
        assert table.display.warnings == ()


def test_pupils_in_a_match_are_not_cut_off(manager, tmp_path):
    with Table(tmp_path, wifi=manager.new_wifi()) as table:
        manager.wait(45)
        code = table.open("no-entry", cards="phones")
        for name in ("Ada", "Bo"):
            table.join(code, name)
        table.move(code, "start")
        table.app.look_around()
        staff = staff_client(table)
        pupil = staff.application.test_client()
        pupil.get("/join", environ_base={"REMOTE_ADDR": "10.42.0.57"})
        assert "cut off pupils" in refusal(staff.post("/admin/network/scan", json={}))
        manager.cable = "192.0.2.9"
        manager.wait(600)
        assert manager.active["mode"] == "ap"
