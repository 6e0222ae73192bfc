"""Pages to join Wi-Fi, test that pupils can reach the table, and print the sheet for IT."""

from ipaddress import ip_address, ip_network

from flask import Blueprint, request
from werkzeug import Response

from controller.contract import Frozen, text
from controller.contract.translator import Translator
from controller.machine import Machine
from controller.network.address import lan_addresses
from controller.network.certificate import local_name
from controller.network.hotspot import HOTSPOT_ADDRESS
from controller.network.reach import Reach
from controller.network.wifi import Wifi
from controller.problems import Conflict
from controller.setup.checklist import Checklist
from controller.setup.settings import SettingsStore
from web_admin.admin.frame import AdminFrame, is_poll
from web_admin.http.access import Access, allow, visitor
from web_admin.http.arrival import arrival
from web_admin.http.downloads import chosen_paper, download
from web_admin.http.replies import body, json_reply, page

routes = Blueprint("network", __name__)
_HOTSPOT_NETWORK = ip_network(f"{HOTSPOT_ADDRESS}/24", strict=False)


class _Join(Frozen, frozen=True):
    name: str
    password: str = ""


def note_visit(wifi: Wifi, response: Response) -> Response:
    """Runs after every request. The table's own Wi-Fi stays open while somebody is using it."""
    if ip_address(request.remote_addr or "::1") in _HOTSPOT_NETWORK:
        wifi.note_visit(by_staff=visitor().is_staff)
    return response


@routes.get("/admin/network")
@allow(Access.TECHNICIAN)
def show(frame: AdminFrame, wifi: Wifi | None, reach: Reach) -> Response:
    if wifi and not is_poll():
        wifi.listen()
    return frame.page(
        text("Network"),
        "admin/network.html",
        reach=reach,
        wifi=wifi,
        local_name=f"http://{local_name()}",
    )


@routes.post("/admin/network/join")
@allow(Access.TECHNICIAN)
def join(wifi: Wifi | None) -> Response:
    wanted = body(_Join)
    _managed(wifi).join(wanted.name, wanted.password)
    return json_reply({})


@routes.post("/admin/network/scan")
@allow(Access.TECHNICIAN)
def scan(wifi: Wifi | None) -> Response:
    _managed(wifi).scan()
    return json_reply({})


@routes.get("/hello")
@allow(Access.ANYONE)
def hello(checklist: Checklist) -> Response:
    """Records that a pupil's device got through. Staff may be on another network."""
    here = not arrival().proxied and _is_this_computer(request.remote_addr or "127.0.0.1")
    counts = not (visitor().is_staff or here)
    if counts:
        checklist.mark("reach")
    return page("admin/hello.html", counts=counts)


@routes.post("/admin/checklist/reach")
@allow(Access.TECHNICIAN)
def test_again(checklist: Checklist) -> Response:
    checklist.mark("reach", False)
    return json_reply({})


@routes.get("/admin/it-sheet")
@allow(Access.TECHNICIAN)
def sheet_for_it(
    settings: SettingsStore, reach: Reach, machine: Machine, translator: Translator
) -> Response:
    from controller.setup.it_sheet import it_sheet

    if not reach.url:
        raise Conflict(reach.detail, "no_network")
    sheet = it_sheet(reach, machine.https, settings.current, chosen_paper(), translator)
    return download(sheet, "cybertable-for-it.pdf")


def _managed(wifi: Wifi | None) -> Wifi:
    if wifi:
        return wifi
    raise Conflict(text("Choose a network in this computer’s own settings."), "no_wifi")


def _is_this_computer(address: str) -> bool:
    return ip_address(address).is_loopback or address in lan_addresses()
