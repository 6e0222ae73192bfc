"""How routes read a body and make their answers."""

from typing import TypeVar

import msgspec
from flask import current_app, request
from werkzeug import Response

from controller.contract import Text, text
from controller.problems import Malformed
from web_admin.http.access import visitor
from web_admin.http.reader import reader
from web_admin.rendering.navigation import links_for
from web_admin.rendering.pages import Pages

T = TypeVar("T")
_COOKIE_SECONDS = 90 * 24 * 3600


def pages() -> Pages:
    """The running app's templates, set for whoever reads this request's answer."""
    found: Pages = current_app.extensions["pages"]
    return found.read_with(reader())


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
    """Tells the page that sent a `data-post` request to open this address."""
    return json_reply({"go": address})


def said(words: Text) -> Response:
    """Gives the page that sent a `data-post` request a message to show."""
    return json_reply({"said": pages().translator.say(words)})


def html(template: str, /, **context: object) -> str:
    around = pages().context
    shared = {"visitor": visitor(), "path": request.path, "links": links_for(visitor())}
    return pages().renderer.page(
        template,
        around.output,
        address=around.address,
        no_address=around.no_address,
        **shared,
        **context,
    )


def page(template: str, status: int = 200, /, **context: object) -> Response:
    return Response(html(template, **context), status, mimetype="text/html")


def with_cookie(response: Response, name: str, token: str) -> Response:
    """SameSite is Lax, because a link from a camera app counts as coming from another site."""
    secure = name.startswith("__Host-")
    response.set_cookie(name, token, _COOKIE_SECONDS, secure=secure, httponly=True, samesite="Lax")
    return response
