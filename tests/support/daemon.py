"""The real daemon in its own process, driven over HTTP on loopback."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import httpx
from click.testing import CliRunner

from cybertable.cli import main

ROOT = Path(__file__).parents[2]
SHARED = ROOT.parent / "shared"
COMMAND = (sys.executable, "-m", "cybertable")
_NO_DEVICES = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}


def cybertable(*arguments, command=COMMAND):
    """Runs a command to its end."""
    return subprocess.run(
        [*command, *map(str, arguments)],
        capture_output=True,
        text=True,
        timeout=120,
        env=os.environ | _NO_DEVICES,
        check=False,
    )


def _token(data, command):
    """The usual command is run in this process, which spares starting another."""
    arguments = ["token", "--data", str(data)]
    if command == COMMAND:
        return CliRunner().invoke(main, arguments).stdout.strip()
    return cybertable(*arguments, command=command).stdout.strip()


class Daemon:
    """`with Daemon(tmp_path, "--hardware", "emulated") as daemon:`. Calls default to the host."""

    def __init__(self, data, *arguments, command=COMMAND):
        self.data = Path(data)
        self.port = 0
        self.command = command
        self._arguments = arguments
        self._ids = count(1)
        self.token = _token(data, command)

    def start(self):
        """A restart keeps the port, so that open pages find the daemon again."""
        fixed = ("--data", self.data, "--host", "127.0.0.1", "--port", self.port)
        defaults = ("--hardware", "virtual", "--screen", "off")
        self.process = subprocess.Popen(
            [*self.command, "run", *map(str, (*fixed, *defaults, *self._arguments))],
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | _NO_DEVICES,
            cwd=self.data,
        )
        line = self.process.stdout.readline()
        assert line.startswith("Ready: "), f"The daemon did not start: {line!r}"
        self.url = line.split()[1]
        self.port = int(self.url.rpartition(":")[2])
        self.http = httpx.Client(base_url=self.url, timeout=30, trust_env=False, verify=False)
        return self

    def stop(self):
        self.process.terminate()
        return self._wait()

    def kill(self):
        self.process.kill()
        self._wait()

    def _wait(self):
        status = self.process.wait(30)
        self.process.stdout.close()
        self.http.close()
        return status

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        if self.process.poll() is None:
            self.kill()

    def headers(self, token):
        """`token` is "host", a person's token, or None for the public."""
        token = self.token if token == "host" else token
        return {"Authorization": f"Bearer {token}"} if token else {}

    def get(self, path, token="host"):
        return self.http.get(path, headers=self.headers(token))

    def post(self, path, body, token="host"):
        return self.http.post(path, json=body, headers=self.headers(token))

    def open_room(self, game, **options):
        return _ok(self.post("/api/rooms", {"game": game, "options": options}))["code"]

    def join(self, code, name, **more):
        """Gives the person's token."""
        return _ok(self.post(f"/api/rooms/{code}/seats", {"name": name, **more}, None))["token"]

    def view(self, code, token="host"):
        return _ok(self.get(f"/api/rooms/{code}/view", token))

    def try_move(self, code, move, token="host", **more):
        """`move` is its JSON, or just its type. Gives the response, whatever its status."""
        move = {"type": move} if isinstance(move, str) else move
        body = {"id": f"move-{next(self._ids)}", "move": move, **more}
        return self.post(f"/api/rooms/{code}/moves", body, token)

    def move(self, code, move, token="host", **more):
        """Gives the caller's new view."""
        return _ok(self.try_move(code, move, token, **more))

    def tap(self, uid, place=None):
        return self.post("/api/reader", {"uid": uid, "place": place})

    def press(self, *buttons):
        for button in buttons:
            _ok(self.post("/api/buttons", {"button": button}))

    @contextmanager
    def stream(self, code, token=None):
        """An iterator of the views that this caller is sent."""
        path = f"/api/rooms/{code}/events"
        with self.http.stream("GET", path, headers=self.headers(token)) as response:
            lines = response.iter_lines()
            yield (json.loads(line[5:]) for line in lines if line.startswith("data:"))

    def wait_for(self, code, condition, token="host"):
        """The first view that meets the condition."""
        with self.stream(code, token) as views:
            return next(view for view in views if condition(view))


def _ok(response):
    assert response.is_success, f"{response.status_code} {response.text}"
    return response.json()
