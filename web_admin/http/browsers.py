"""Tells apart the browsers at one address, so that one that guesses is slowed alone.

The cookie grants nothing and is stored nowhere. Anybody can make one up, so a limit that goes by
it needs another that goes by the address.
"""

from collections.abc import Mapping

from flask import request
from werkzeug import Response

from controller.tokens import new_token

BROWSER_COOKIE = "cybertable_browser"


def browser_of(cookies: Mapping[str, str]) -> str:
    return cookies.get(BROWSER_COOKIE, "")[:64]


def marked(response: Response) -> Response:
    """Gives the cookie with a page. A browser that was held up without one then asks again."""
    is_page = response.mimetype == "text/html" and not response.location
    if is_page and not browser_of(request.cookies):
        response.set_cookie(BROWSER_COOKIE, new_token(), httponly=True, samesite="Lax")
        if response.status_code == 429:
            response.headers["Refresh"] = "1"
    return response
