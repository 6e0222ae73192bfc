"""32 phones play in five rooms. One match spans several tables, through a broker restart."""

import json
import re
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from html import unescape
from types import SimpleNamespace

import httpx
import pytest

from controller.station.display import Playing, Task
from tests.support.broker import Broker, extra_table
from tests.support.daemon import COMMAND, Daemon, cybertable
from tests.support.waiting import eventually

PAWNS = {f"pawn-{n}": f"04A1B2C3D4E5{n:02X}" for n in range(1, 13)}


class Phone:
    """It knows only what its own stream tells it, and rolls and surfs when that offers it."""

    def __init__(self, daemon, code, token):
        self.daemon, self.code, self.token = daemon, code, token
        self.view = None
        self.moves = 0
        self.listener = threading.Thread(target=self._listen, daemon=True)
        self.listener.start()

    def _listen(self):
        with suppress(httpx.HTTPError), self.daemon.stream(self.code, self.token) as views:
            for view in views:
                self.view = view

    def play(self):
        view = self.view
        asked = [c["move"] for c in view["choices"] if c["move"]["type"] in ("roll", "go")]
        if asked and not view["over"]:
            reply = self.daemon.try_move(self.code, asked[0], self.token, stamp=view["stamp"])
            assert reply.status_code in (200, 409), reply.text
            self.moves += reply.is_success

    def is_up_to_date(self):
        told, true = self.view, self.daemon.view(self.code, self.token)
        return all(told[part] == true[part] for part in ("game", "events", "choices", "result"))


@contextmanager
def station_process(address, data):
    """Gives the pairing code that it prints."""
    where = ("--broker", "{}:{}".format(*address), "--name", "door", "--data", data)
    command = [*COMMAND, "station", *where, "--hardware", "virtual", "--screen", "off"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            ready = next(line for line in process.stdout if line.startswith("Ready"))
            yield re.search(r"code is (\d+)", ready)[1]
        finally:
            process.terminate()


def order(daemon, path, **body):
    reply = daemon.post(path, body)
    assert reply.is_success, reply.text


def tables_page(daemon):
    return unescape(daemon.get("/admin/extra-tables").text)


def connected(daemon):
    return tables_page(daemon).count("</svg>Connected<")


def shown(station):
    """The match as that table's screen has it."""
    scene = station.display.scene
    return json.loads(bytes(scene.view))["game"] if isinstance(scene, Playing) else None


@pytest.fixture
def school(tmp_path):
    data, tags = tmp_path / "data", tmp_path / "tags.csv"
    rows = (f"{uid},surf-vival/{pawn}\n" for pawn, uid in PAWNS.items())
    tags.write_text("uid,card\n" + "".join(rows))
    assert cybertable("tags", "import", tags, "--data", data).returncode == 0
    with ExitStack() as stack:
        broker = stack.enter_context(Broker(tmp_path, data))
        daemon = stack.enter_context(Daemon(data, "--clock-rate", "20"))
        door_code = stack.enter_context(station_process(broker.address, tmp_path / "door"))
        window = stack.enter_context(extra_table(broker.address))
        eventually(lambda: getattr(window.display.scene, "subject", "").isdigit())
        for name, code in (("door", door_code), ("window", window.display.scene.subject)):
            eventually(lambda code=code: code in tables_page(daemon))
            order(daemon, f"/admin/extra-tables/{name}/pair", check_code=code)
        eventually(lambda: connected(daemon) == 2)
        yield SimpleNamespace(broker=broker, daemon=daemon, window=window)


def gather_the_class(daemon):
    """Everybody joins with the one code, and is found by their token in their group."""
    options = {"minutes": 0}
    order(daemon, "/host/rooms", game="surf-vival", options=options, whole_class=True)
    code = re.search(r'href="/board/([A-Z]{4})"', daemon.get("/host").text)[1]
    tokens = [daemon.join(code, f"Pupil {n}") for n in range(32)]
    order(daemon, "/host/class/timers", scale=0)
    order(daemon, "/host/class/groups", size=6)
    codes = [re.search(r"/api/rooms/(\w+)/events", daemon.get("/play", t).text)[1] for t in tokens]
    return [Phone(daemon, code, token) for code, token in zip(codes, tokens, strict=True)]


def play_until(phones, condition):
    with ThreadPoolExecutor(len(phones)) as pool:
        eventually(lambda: condition() or not list(pool.map(Phone.play, phones)), seconds=120)


def test_a_class_plays_while_one_match_spans_tables_through_a_broker_restart(school):
    daemon, window = school.daemon, school.window
    phones = gather_the_class(daemon)
    codes = list(dict.fromkeys(phone.code for phone in phones))
    assert len(codes) == 5
    spanning = codes[0]
    for table in ("main", "window", "door"):
        order(daemon, f"/host/stations/{table}", room=spanning)
    order(daemon, "/host/class/all", action="start")
    eventually(lambda: all(phone.view and phone.view["game"] for phone in phones))

    def game():
        return daemon.view(spanning, None)["game"]

    def pawn_to_roll():
        """Every phone plays on, until the spanning match is waiting for a roll."""
        play_until(phones, lambda: daemon.view(spanning)["phase"] == "roll")
        return PAWNS[daemon.view(spanning)["seats"][game()["turn"] - 1]["pawn"]]

    def roll_with(tap):
        pawn, before = pawn_to_roll(), game()
        tap(pawn)
        eventually(lambda: game() != before and shown(window) == game())

    def play_on_in_every_room():
        before = {phone: phone.moves for phone in phones}

        def rooms_further_on():
            return {p.code for p in phones if p.moves > before[p] or p.view["over"]}

        play_until(phones, lambda: rooms_further_on() == set(codes))

    roll_with(window.rig.simulated.tap)
    play_on_in_every_room()
    roll_with(daemon.tap)

    school.broker.stop()
    eventually(lambda: isinstance(window.display.scene, Task) and not connected(daemon))
    assert "The broker is not answering" in tables_page(daemon)
    play_on_in_every_room()
    window.rig.simulated.tap(pawn_to_roll())
    assert "did not count" in window.display.notice.words
    during = game()

    school.broker.start()
    eventually(lambda: connected(daemon) == 2 and shown(window) == during)
    assert game() == during
    roll_with(window.rig.simulated.tap)

    play_until(phones, lambda: all(phone.moves for phone in phones))
    for code in codes:
        daemon.try_move(code, "bell")
    play_until(phones, lambda: all(phone.view["over"] for phone in phones))
    eventually(lambda: all(phone.is_up_to_date() for phone in phones))
    report = daemon.get(daemon.get("/host/class/report").headers["Location"]).text
    assert [code for code in codes if code not in report] == []
