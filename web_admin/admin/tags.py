"""Tags: what is missing, enrolment, and tags files."""

from flask import Blueprint, request
from werkzeug import Response

from controller.content.pieces import ContentLibrary
from controller.content.tags_file import write_tags
from controller.contract import Frozen, ntext, text
from controller.contract.translator import Translator
from controller.setup.runner import SetupRunner
from controller.setup.tag_registry import TagRegistry
from controller.spreadsheets.grid import MOST_BYTES
from controller.station.station import Station
from web_admin.admin.frame import AdminFrame
from web_admin.admin.setup_tasks import Request, begin
from web_admin.http.access import Access, allow
from web_admin.http.downloads import download
from web_admin.http.replies import body, said

routes = Blueprint("tags", __name__, url_prefix="/admin/tags")


class _Enrol(Request, frozen=True):
    """One `piece`, or all that the next whole set lacks."""

    optional: bool = False
    piece: str | None = None


class _Forget(Frozen, frozen=True):
    """One tag, every tag of one `piece`, or every tag of the set."""

    piece: str | None = None
    uid: str | None = None


@routes.get("")
@allow(Access.TECHNICIAN)
def show(
    frame: AdminFrame, library: ContentLibrary, tags: TagRegistry, station: Station
) -> Response:
    return frame.page(
        text("Tags"),
        "admin/tags.html",
        sets=[(tags.coverage(name), library.game_of(name)) for name in library.set_names()],
        virtual=station.rig.mode == "virtual",
        most_bytes=MOST_BYTES,
    )


@routes.get("/sets/<name>")
@allow(Access.TECHNICIAN)
def show_set(name: str, frame: AdminFrame, tags: TagRegistry) -> Response:
    coverage = tags.coverage(name)
    return frame.page(
        text("Tags of {set}", set=coverage.title), "admin/tag_set.html", coverage=coverage
    )


@routes.post("/sets/<name>/enrol")
@allow(Access.TECHNICIAN)
def enrol(name: str, tags: TagRegistry, runner: SetupRunner, translator: Translator) -> Response:
    wanted = body(_Enrol)
    task = tags.enrolment(name, wanted.piece, translator, optional=wanted.optional)
    return begin(runner, task, wanted)


@routes.post("/sets/<name>/forget")
@allow(Access.TECHNICIAN)
def forget(name: str, tags: TagRegistry) -> Response:
    wanted = body(_Forget)
    count = tags.forget(name, wanted.piece, wanted.uid)
    return said(ntext("{n} tag is forgotten.", "{n} tags are forgotten.", count))


@routes.post("/look-up")
@allow(Access.TECHNICIAN)
def look_up(tags: TagRegistry, runner: SetupRunner, translator: Translator) -> Response:
    return begin(runner, tags.lookup(translator), body(Request))


@routes.get("/file")
@allow(Access.TECHNICIAN)
def export(library: ContentLibrary) -> Response:
    return download(write_tags(library.tags_in_use()), "cybertable-tags.csv")


@routes.post("/file")
@allow(Access.TECHNICIAN, MOST_BYTES)
def import_file(tags: TagRegistry) -> Response:
    added = tags.import_file(request.get_data(), replace="replace" in request.args)
    return said(added.summary())
