"""What every request passes first, so that the routes need know nothing of HTTPS or proxies."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any

from werkzeug.http import dump_cookie, parse_cookie

from controller.problems import Problem
from controller.setup.settings import SettingsStore
from controller.setup.staff import Staff
from web_admin.http.arrival import arrival_of
from web_admin.http.visitors import SECURE_STAFF_COOKIE, STAFF_COOKIE

_Message = Mapping[str, Any]
_Send = Callable[[_Message], Awaitable[None]]
_DROP_COOKIE = (b"set-cookie", dump_cookie(STAFF_COOKIE, max_age=0, expires=0).encode())


class Entrance:
    """Past it, `STAFF_COOKIE` holds only a token that came by a way that is fit for staff."""

    def __init__(self, settings: SettingsStore, staff: Staff) -> None:
        self._settings = settings
        self._staff = staff

    async def admit(self, scope: _Message, send: _Send) -> tuple[_Message, _Send]:
        settings = self._settings.current
        headers = {
            key.decode("latin-1"): value.decode("latin-1") for key, value in scope["headers"]
        }
        arrival, changes = arrival_of(scope, headers, settings), {}
        source = headers.get("origin") or headers.get("referer", "")
        if settings.public_url and f"{source}/".startswith(f"{settings.public_url}/"):
            changes["host"] = settings.public_url.partition("://")[2]
        sent = "; ".join(v.decode("latin-1") for key, v in scope["headers"] if key == b"cookie")
        if STAFF_COOKIE in sent:
            cookies = parse_cookie(sent).to_dict()
            if not arrival.plain_allowed and STAFF_COOKIE in cookies:
                await asyncio.to_thread(self._end, cookies.pop(STAFF_COOKIE))
                send = _dropping_cookie(send)
            if arrival.encrypted and SECURE_STAFF_COOKIE in cookies:
                cookies[STAFF_COOKIE] = cookies[SECURE_STAFF_COOKIE]
            changes["cookie"] = "; ".join(f"{name}={value}" for name, value in cookies.items())
        kept = [pair for pair in scope["headers"] if pair[0].decode("latin-1") not in changes]
        new = [(name.encode(), value.encode()) for name, value in changes.items()]
        client = (arrival.address, 0)
        return {**scope, "arrival": arrival, "client": client, "headers": [*kept, *new]}, send

    def _end(self, token: str) -> None:
        """A browser sends this cookie in the clear, so anybody may have read it."""
        if self._staff.role_of(token):
            with suppress(Problem):
                self._staff.sign_out(token)


def _dropping_cookie(send: _Send) -> _Send:
    async def sending(message: _Message) -> None:
        if message["type"] == "http.response.start":
            message = {**message, "headers": [*message["headers"], _DROP_COOKIE]}
        await send(message)

    return sending
