"""ASGI types and helpers for the routes that run on the event loop."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl

from werkzeug.http import parse_cookie

from controller.contract.translator import Translator
from controller.problems import Problem
from controller.rooms.own_settings import OwnSettings
from web_admin.http.headers import NOTHING_ALLOWED, SAFETY_HEADERS
from web_admin.http.statuses import error_json, headers_for, status_of
from web_admin.http.visitors import Visitor, Visitors

Scope = Mapping[str, Any]
Message = Mapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Scope, Receive, Send], Awaitable[None]]


def header(scope: Scope, name: bytes) -> str | None:
    return next((value.decode("latin-1") for key, value in scope["headers"] if key == name), None)


def query_of(scope: Scope) -> dict[str, str]:
    return dict(parse_qsl(scope["query_string"].decode("latin-1")))


def visitor_of(visitors: Visitors, scope: Scope) -> Visitor:
    return visitors.recognise(
        header(scope, b"authorization"), parse_cookie(header(scope, b"cookie"))
    )


def own_settings_in(visitors: Visitors, scope: Scope) -> OwnSettings | None:
    """Those of the person who is calling, unless they act as somebody else."""
    with suppress(Problem):
        if query_of(scope).get("as", "person") == "person":
            return visitor_of(visitors, scope).own
    return None


async def send_start(send: Send, status: int, headers: Mapping[str, str]) -> None:
    every = {**SAFETY_HEADERS, **headers}
    encoded = [(name.lower().encode(), value.encode()) for name, value in every.items()]
    await send({"type": "http.response.start", "status": status, "headers": encoded})


async def send_body(send: Send, data: bytes, *, more: bool = False) -> None:
    await send({"type": "http.response.body", "body": data, "more_body": more})


async def send_json(
    send: Send, data: bytes, status: int = 200, headers: Mapping[str, str] | None = None
) -> None:
    framing = {"Content-Type": "application/json", "Content-Length": str(len(data))}
    await send_start(send, status, {**NOTHING_ALLOWED, **framing, **(headers or {})})
    await send_body(send, data)


async def send_problem(send: Send, problem: Problem, translator: Translator) -> None:
    await send_json(send, error_json(problem, translator), status_of(problem), headers_for(problem))
