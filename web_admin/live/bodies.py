"""Reads a request's whole body before it takes a thread, so a stalled phone holds none."""

import asyncio

from flask import Flask
from werkzeug.exceptions import HTTPException

from controller.contract import text
from controller.hub import Hub
from web_admin.access import USUAL_BODY_BYTES, policy_of
from web_admin.serving.asgi import Message, Receive, Scope, header, visitor_of
from web_admin.statuses import TooLarge, TooSlow

_STALL_SECONDS = 20
_FRAMING = (b"content-length", b"transfer-encoding")


async def whole_body(flask: Flask, hub: Hub, scope: Scope, receive: Receive) -> bytes | None:
    """None if the caller went away."""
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
        if size > limit and size > (limit := _largest_body(flask, hub, scope)):
            raise TooLarge(text("That is too large. The most is {n} KiB.", n=limit // 1024))
    return bytes(body)


def with_body(scope: Scope, body: bytes) -> tuple[Scope, Receive]:
    """The same request, with its body to hand."""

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


def _largest_body(flask: Flask, hub: Hub, scope: Scope) -> int:
    """Only somebody who may call a route gets its larger allowance."""
    try:
        endpoint, _ = flask.url_map.bind("").match(scope["path"], scope["method"])
    except HTTPException:
        return USUAL_BODY_BYTES
    policy = policy_of(flask.view_functions[endpoint])
    admitted = policy and policy.access.admits(visitor_of(hub, scope))
    return policy.body_bytes if policy and admitted else USUAL_BODY_BYTES
