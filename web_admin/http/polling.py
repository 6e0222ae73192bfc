"""The live part of a page that asks for news, and is drawn only when there is some."""

from collections.abc import Callable
from hashlib import blake2b

from flask import request
from werkzeug import Response

from web_admin.replies import json_reply
from web_admin.site import site


def polled(mark: object, draw: Callable[[], str]) -> Response:
    """`mark` is anything whose `repr` changes whenever `draw` would give something new."""
    version = blake2b(repr((mark, site().surroundings)).encode(), digest_size=8).hexdigest()
    if request.args.get("version") == version:
        return json_reply({"version": version})
    return json_reply({"version": version, "html": draw()})
