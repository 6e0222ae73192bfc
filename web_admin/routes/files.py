"""Serves styles, scripts, fonts, pictures and sounds, the only replies that a browser may cache."""

from flask import Blueprint, abort, request
from werkzeug import Response

from web_admin.http.access import Access, allow
from web_admin.http.headers import NOTHING_ALLOWED
from web_admin.rendering.assets import Assets

routes = Blueprint("files", __name__)


@routes.get("/static/<path:name>")
@allow(Access.ANYONE)
def static_file(name: str, assets: Assets) -> Response:
    asset = assets.get(name) or abort(404)
    # Styles and scripts must match the pages after an upgrade, so they are checked each time.
    lasting = name.endswith((".ttf", ".woff", ".wav"))
    headers = {"Cache-Control": "max-age=604800" if lasting else "no-cache"}
    if name.startswith("art/") and "v" in request.args:
        headers = {"Cache-Control": "max-age=31536000, immutable", **NOTHING_ALLOWED}
    response = Response(asset.body, content_type=asset.content_type, headers=headers)
    if request.accept_encodings.quality("gzip"):
        response.set_data(asset.gzipped)
        response.content_encoding = "gzip"
    response.vary.add("Accept-Encoding")
    response.set_etag(asset.etag, weak=True)
    return response.make_conditional(request)
