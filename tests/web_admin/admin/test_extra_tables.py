from playwright.sync_api import expect

from controller.station.display import Idle
from tests.support.broker import Broker, extra_table
from tests.support.browser import SMALL_PHONE, access_faults
from tests.support.served import Served
from tests.support.table import Table
from tests.support.waiting import eventually


def test_with_no_broker_the_page_says_how_to_get_one(web, devices):
    page = web.staff_page(devices, "/admin", SMALL_PHONE)
    expect(page.get_by_role("link", name="Extra tables")).to_be_hidden()
    page.get_by_text("Add devices").click()
    page.get_by_role("link", name="Extra tables").click()
    expect(page.locator("#no-broker")).to_contain_text("systemd/install --extra-tables")
    assert access_faults(page) == []


def test_a_table_is_paired_given_to_a_room_and_unpaired(tmp_path, devices):
    with (
        Broker(tmp_path, tmp_path / "data") as broker,
        Table(tmp_path / "data") as table,
        Served(table) as web,
        extra_table(broker.address) as station,
    ):
        admin = web.staff_page(devices, "/admin/extra-tables", SMALL_PHONE)
        assert admin.locator("#asking .code").inner_text() == station.display.scene.subject
        assert access_faults(admin) == []
        admin.get_by_role("button", name="Pair window").click()
        eventually(lambda: station.display.scene == Idle())
        station.rig.simulated.unplug("lights")
        expect(admin.locator("#paired li", has_text="Lights")).to_contain_text("Not working")

        code = table.open("surf-vival")
        host = web.staff_page(devices, "/host", SMALL_PHONE)
        form = host.locator("#stations form", has_text="window")
        form.get_by_role("combobox").select_option(code)
        form.get_by_role("button", name="Attach").click()
        expect(admin.locator("#paired")).to_contain_text(f"Serving room {code}")
        assert table.rooms.views(code).room.roster.stations == ("main", "window")
        assert access_faults(host) + access_faults(admin) == []

        admin.get_by_role("button", name="Unpair window").click()
        admin.get_by_role("button", name="Yes, do it").click()
        expect(admin.locator("#paired")).to_have_count(0)
        assert table.rooms.views(code).room.roster.stations == ("main",)
        devices.close_all()
