"""What one pupil's real browser is sent for a move, and what the daemon writes, in every game.

The browser reaches the daemon through a relay that counts every byte: its stream, the replies to
its own moves, and the pictures that it fetches on the way.
"""

import shutil
import socket
import socketserver
import threading
import time
from contextlib import suppress
from random import Random
from urllib.parse import urlsplit

import httpx
from api import Api
from measuring import Server, daemon
from playwright.sync_api import Browser, sync_playwright

from controller.catalogue import find_games
from controller.contract.game import AnyGame

MOVES = 60
_REST_SECONDS = 0.1
_SEND = "move => import('/static/js/moves.js').then(module => module.send(move))"


class Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, port: int) -> None:
        super().__init__(("127.0.0.1", 0), socketserver.BaseRequestHandler)
        self.sent = 0
        self._port = port
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def finish_request(self, request: socket.socket, client_address: object) -> None:
        with socket.create_connection(("127.0.0.1", self._port)) as table, suppress(OSError):
            threading.Thread(target=_pass_on, args=(request, table), daemon=True).start()
            while data := table.recv(65536):
                self.sent += len(data)
                request.sendall(data)


def _pass_on(source: socket.socket, target: socket.socket) -> None:
    with suppress(OSError):
        while data := source.recv(65536):
            target.sendall(data)


def row(game: AnyGame, server: Server, browser: Browser) -> str:
    api, rng, relay = Api(server), Random(1), Relay(urlsplit(server.url).port or 80)
    wanted = {"game": game.id, "options": game.card_options(real=False), "station": None}
    code = api.post("/api/rooms", wanted)["code"]
    room = f"/api/rooms/{code}"
    seats = game.seating(game.options_type(**wanted["options"])).best
    tokens = [api.join(code, f"Pupil {number}") for number in range(seats)]
    api.move(room, {"type": "start"})

    address = f"http://127.0.0.1:{relay.server_address[1]}"
    context = browser.new_context(viewport={"width": 360, "height": 640})
    context.add_cookies([{"name": "cybertable_person", "value": tokens[0], "url": address}])
    page = context.new_page()
    page.goto(f"{address}/play")
    page.wait_for_timeout(1000)
    first, cpu, written, made = relay.sent, server.cpu_seconds(), server.bytes_written(), 0
    while made < MOVES:
        chosen = api.any_move(room, tokens, rng)
        # A timer may overtake a move, and a few waits cannot be skipped.
        with suppress(httpx.HTTPStatusError):
            if api.view(room)["over"]:
                api.move(room, {"type": "again"})
                api.move(room, {"type": "start"})
            elif chosen is None:
                api.move(room, {"type": "skip"})
            elif chosen[0] == tokens[0]:
                page.evaluate(_SEND, chosen[1])
            else:
                api.move(room, chosen[1], chosen[0])
            made += 1
        time.sleep(_REST_SECONDS)
    sent, written = relay.sent - first, server.bytes_written() - written
    cpu = server.cpu_seconds() - cpu
    context.close()
    relay.shutdown()
    return (
        f"| {game.about.title} | {first / 1000:.0f} kB | {sent / MOVES / 1000:.2f} kB "
        f"| {written / MOVES / 1000:.1f} kB | {cpu / MOVES * 1000:.0f} ms |"
    )


def main() -> None:
    print("| Game | First page | To a phone, a move | Written, a move | CPU, a move |")
    print("|---|---|---|---|---|")
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        for game in find_games().values():
            with daemon() as server:
                print(row(game, server, browser), flush=True)
    print()
