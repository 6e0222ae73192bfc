"""Extra tables: pairing them, and their health."""

from urllib.parse import urlsplit

from flask import Blueprint
from werkzeug import Response

from controller.contract import Frozen, text
from controller.network.reach import Reach
from controller.station_control.remote.stations import RemoteStations
from web_admin.admin.frame import AdminFrame
from web_admin.http.access import Access, allow
from web_admin.http.replies import body, said
from web_admin.panels.station_panel import StationPanel

routes = Blueprint("extra_tables", __name__, url_prefix="/admin/extra-tables")


class _Pairing(Frozen, frozen=True):
    check_code: str


@routes.get("")
@allow(Access.TECHNICIAN)
def listing(
    frame: AdminFrame, remote: RemoteStations, reach: Reach, stations: StationPanel
) -> Response:
    paired = remote.paired
    return frame.page(
        text("Extra tables"),
        "admin/extra_tables.html",
        has_broker=remote.access is not None,
        broker_up=remote.broker_up,
        asking=remote.asking(),
        host=urlsplit(reach.staff_url or reach.url).hostname or "ADDRESS",
        names=list(paired),
        tables=[(s, paired[s.name].devices()) for s in stations.lines() if s.name in paired],
    )


@routes.post("/<name>/pair")
@allow(Access.TECHNICIAN)
def pair(name: str, remote: RemoteStations) -> Response:
    remote.pair(name, body(_Pairing).check_code)
    return said(text("Paired. A teacher can now give it to a room on the Games page."))


@routes.post("/<name>/unpair")
@allow(Access.TECHNICIAN)
def unpair(name: str, remote: RemoteStations) -> Response:
    remote.unpair(name)
    return said(text("Unpaired. That table now sees and sends nothing."))
