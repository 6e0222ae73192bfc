"""Pages that belong to a game and no room: its lesson plan, and any in its `pages.py`."""

from collections.abc import Mapping

from flask import Blueprint, abort, request
from werkzeug import Response

from controller.catalogue import Catalogue
from controller.contract.parts import GamePage, GamePages, load_part
from web_admin.http.access import Access, allow
from web_admin.http.limits import Limits
from web_admin.http.replies import page
from web_admin.rendering.lesson_plans import plan_file, plan_html

routes = Blueprint("game_pages", __name__)


def pages_of(catalogue: Catalogue, game: str) -> Mapping[str, GamePage]:
    known = catalogue.get(game)
    return load_part(known.parts.pages if known else None, GamePages) or {}


@routes.get("/games/<game>/<name>")
@allow(Access.ANYONE)
def game_page(game: str, name: str, catalogue: Catalogue, limits: Limits) -> Response:
    title, context = pages_of(catalogue, game).get(name) or abort(404)
    limits.studies_by_address.spend(request.remote_addr)
    query = request.args.to_dict()
    given = {"about": catalogue[game].about, "title": title, "game_id": game, "query": query}
    return page(f"{game}/{name}.html", **{**given, **context(query)})


@routes.get("/lessons/<game>")
@allow(Access.TEACHER)
def lesson_plan(game: str, catalogue: Catalogue) -> Response:
    path = (game in catalogue and plan_file(game)) or abort(404)
    return page("host/lesson.html", about=catalogue[game].about, plan=plan_html(path))
