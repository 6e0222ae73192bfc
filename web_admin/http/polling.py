"""Answers a page's stream. Its HTML is drawn again only when it has changed."""

from collections.abc import Callable
from hashlib import blake2b

from flask import request
from werkzeug import Response

from web_admin.http.replies import json_reply, pages


def polled(mark: object, draw: Callable[[], str]) -> Response:
    """`mark` is anything whose `repr` changes whenever `draw` would give something new."""
    version = blake2b(repr((mark, pages().context)).encode(), digest_size=8).hexdigest()
    if request.args.get("version") == version:
        return json_reply({"version": version})
    return json_reply({"version": version, "html": draw()})
