"""The web side over a table in this process, served by uvicorn on loopback."""

import asyncio
import socket
import threading
from concurrent.futures import Future
from itertools import count

import httpx
import uvicorn

from tests.support.browser import HOST, LAPTOP, PHONE, origin, ready
from web_admin.app import create_app


class _Server(uvicorn.Server):
    """It stops as soon as it is told to. uvicorn's own takes up to a fifth of a second."""

    def __init__(self, config):
        super().__init__(config)
        self.stop = Future()

    async def main_loop(self):
        await self.on_tick(0)
        await asyncio.wrap_future(self.stop)

    async def shutdown(self, sockets=None):
        for server in self.servers:
            server.close()
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        if self.server_state.tasks:
            await asyncio.wait(self.server_state.tasks, timeout=1)


class Served:
    """`with Served(table) as web:`. `teacher` and `technician` are bearer tokens."""

    def __init__(self, table):
        self.table = table
        self.app = table.app
        self.teacher = self.app.staff.browser_token("teacher")
        self.technician = self.app.staff.browser_token("technician")
        self._ids = count(1)

    def __enter__(self):
        listener = socket.create_server(("127.0.0.1", 0))
        self.port = listener.getsockname()[1]
        self.origin = origin(self.port)
        self.table.machine.address = f"{HOST}:{self.port}"
        self.app.look_around()
        config = uvicorn.Config(create_app(self.app), lifespan="off", ws="none", log_config=None)
        self._server = _Server(config)
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        self.http = self.client()
        return self

    def __exit__(self, *_):
        self.http.close()
        self._server.stop.set_result(None)
        self._thread.join()

    def client(self, **options):
        """One with cookies of its own."""
        url = f"http://127.0.0.1:{self.port}"
        return httpx.Client(base_url=url, timeout=20, trust_env=False, verify=False, **options)

    def call(self, method, path, token=None, body=None, **options):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        self.http.cookies.clear()
        return self.http.request(method, path, json=body, headers=headers, **options)

    def join(self, code, name):
        """Gives the person's token."""
        return self.app.rooms.join(code, name).token

    def move(self, code, token, type, **fields):
        body = {"id": f"move-{next(self._ids)}", "move": {"type": type, **fields}}
        return self.call("POST", f"/api/rooms/{code}/moves", token, body)

    def staff_page(self, devices, path, size=LAPTOP):
        page = devices.open(size)
        cookie = {"name": "cybertable_staff", "value": self.technician, "url": self.origin}
        page.context.add_cookies([cookie])
        page.goto(self.origin + path)
        return ready(page)

    def phone(self, devices, code, name, size=PHONE):
        page = devices.open(size)
        page.goto(f"{self.origin}/join/{code}")
        page.get_by_label("Your nickname").fill(name)
        page.get_by_role("button", name="Join").click()
        page.locator("html[data-connection=online]").wait_for()
        return page
