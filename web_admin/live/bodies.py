"""Reads a request's whole body before it takes a thread, so a stalled phone holds none."""

import asyncio

from flask import Flask
from werkzeug.exceptions import HTTPException

from controller.contract import text
from web_admin.http.access import USUAL_BODY_BYTES, policy_of
from web_admin.http.statuses import TooLarge, TooSlow
from web_admin.http.visitors import Visitors
from web_admin.live.asgi import Message, Receive, Scope, header, visitor_of

_STALL_SECONDS = 20
_FRAMING = (b"content-length", b"transfer-encoding")


async def whole_body(
    flask: Flask, visitors: Visitors, scope: Scope, receive: Receive
) -> bytes | None:
    """Returns None if the caller disconnects."""
    declared, limit = int(header(scope, b"content-length") or 0), USUAL_BODY_BYTES
    body, more = bytearray(), True
    while more:
        if declared <= limit:
            message = await _next_part(receive)
            if message["type"] == "http.disconnect":
                return None
            body += message.get("body", b"")
            more = message.get("more_body", False)
        size = max(declared, len(body))
        if size > limit and size > (limit := _largest_body(flask, visitors, scope)):
            raise TooLarge(text("That is too large. The most is {n} KiB.", n=limit // 1024))
    return bytes(body)


def with_body(scope: Scope, body: bytes) -> tuple[Scope, Receive]:
    """Returns the same request, with a `receive` that gives the body already read."""

    async def replay() -> Message:
        return {"type": "http.request", "body": body}

    headers = [pair for pair in scope["headers"] if pair[0] not in _FRAMING]
    return {**scope, "headers": [*headers, (b"content-length", b"%d" % len(body))]}, replay


async def _next_part(receive: Receive) -> Message:
    try:
        async with asyncio.timeout(_STALL_SECONDS):
            return await receive()
    except TimeoutError:
        raise TooSlow(text("The request stopped halfway. Try again.")) from None


def _largest_body(flask: Flask, visitors: Visitors, scope: Scope) -> int:
    """Only somebody who may call a route gets its larger allowance."""
    try:
        endpoint, _ = flask.url_map.bind("").match(scope["path"], scope["method"])
    except HTTPException:
        return USUAL_BODY_BYTES
    policy = policy_of(flask.view_functions[endpoint])
    admitted = policy and policy.access.admits(visitor_of(visitors, scope))
    return policy.body_bytes if policy and admitted else USUAL_BODY_BYTES
