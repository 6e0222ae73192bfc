"""How routes read a body and make their answers."""

from typing import TypeVar

import msgspec
from flask import request
from werkzeug import Response

from controller.contract import Text, text
from controller.problems import Malformed
from web_admin.access import visitor
from web_admin.navigation import links_for
from web_admin.site import hub, site

T = TypeVar("T")
_COOKIE_SECONDS = 90 * 24 * 3600


def body(kind: type[T]) -> T:
    return decoded(request.get_data(), kind)


def decoded(data: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(data, type=kind)
    except msgspec.ValidationError as error:
        cause = str(error).replace("`$.", "`")[:200]
        raise Malformed(text("The request is malformed: {cause}.", cause=cause)) from None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        raise Malformed(text("The request's body is not valid JSON.")) from None


def json_reply(value: object, status: int = 200) -> Response:
    data = value if isinstance(value, bytes) else msgspec.json.encode(value)
    return Response(data, status, content_type="application/json")


def go(address: str) -> Response:
    """Tells the page behind a `data-post` to move on."""
    return json_reply({"go": address})


def said(words: Text) -> Response:
    """Tells the page behind a `data-post` what was done."""
    return json_reply({"said": hub().translator.say(words)})


def html(template: str, /, **context: object) -> str:
    around = site().surroundings
    shared = {"visitor": visitor(), "path": request.path, "links": links_for(visitor())}
    return site().renderer.page(
        template, around.manner, address=around.address, **shared, **context
    )


def page(template: str, status: int = 200, /, **context: object) -> Response:
    return Response(html(template, **context), status, mimetype="text/html")


def with_cookie(response: Response, name: str, token: str) -> Response:
    """Lax, because a link from a camera app counts as coming from another site."""
    response.set_cookie(name, token, max_age=_COOKIE_SECONDS, httponly=True, samesite="Lax")
    return response
