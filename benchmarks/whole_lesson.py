"""Thirty pupils' pages through a whole lesson, with the daemon held to a quarter of one core.

That is a stand-in for a Raspberry Pi, and no measurement of one. The daemon is pinned to one core,
and stopped for three quarters of every 10 ms.
"""

import html
import re
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from random import Random

import httpx
import psutil
from api import Api
from measuring import Server, daemon, percentile

GAME, OPTIONS = "cybersafety", {"think": True}
PUPILS = 30
MOVES_A_GROUP = 20
_EVENTS = {"Accept": "text/event-stream"}
_PERIOD_SECONDS = 0.01
_PAUSE_SECONDS = (1.5, 2.5)


@contextmanager
def quarter_core(server: Server) -> Iterator[None]:
    done = threading.Event()

    def throttle() -> None:
        while not done.is_set():
            server.process.suspend()
            time.sleep(_PERIOD_SECONDS * 3 / 4)
            server.process.resume()
            time.sleep(_PERIOD_SECONDS / 4)

    for thread in server.process.threads():
        psutil.Process(thread.id).cpu_affinity([0])
    throttler = threading.Thread(target=throttle)
    throttler.start()
    try:
        yield
    finally:
        done.set()
        throttler.join()


class Phone:
    """Follows its page's stream as a browser does, and notes when each update arrives."""

    def __init__(self, url: str, token: str) -> None:
        self.token = token
        self.updates: list[float] = []
        cookies = {"cybertable_person": token}
        self._client = httpx.Client(
            base_url=url, cookies=cookies, timeout=30, trust_env=False, follow_redirects=True
        )
        threading.Thread(target=self._follow, daemon=True).start()

    def _follow(self) -> None:
        with suppress(httpx.TransportError):
            while found := re.search(r'data-stream="([^"]+)"', self._client.get("/play").text):
                with self._client.stream("GET", html.unescape(found[1]), headers=_EVENTS) as stream:
                    for line in stream.iter_lines():
                        if line.startswith("data: {"):
                            self.updates.append(time.perf_counter())


def timed(move: Callable[[], object], phones: Sequence[Phone], rng: Random) -> float:
    """Milliseconds from sending a move until the last page that it changes has its update."""
    began = time.perf_counter()
    move()
    time.sleep(rng.uniform(*_PAUSE_SECONDS))
    arrivals = [next((at for at in phone.updates if at > began), 0) for phone in phones]
    if not any(arrivals):
        raise SystemExit("An update was lost, or took longer than a pupil's pause.")
    return (max(arrivals) - began) * 1000


def answers(api: Api, lesson: str, phone: Phone, most: int = 5) -> list[float]:
    rng, times = Random(phone.token), []
    time.sleep(rng.uniform(0, _PAUSE_SECONDS[1]))
    while len(times) < most and (question := api.get(lesson, phone.token)["question"]):
        option = rng.choice(question["options"])["id"]
        move = {"type": "answer", "question": question["id"], "option": option}
        times.append(timed(partial(api.move, lesson, move, phone.token), [phone], rng))
    return times


def plays(api: Api, room: str, phones: list[Phone]) -> list[float]:
    rng, times = Random(room), []
    time.sleep(rng.uniform(0, _PAUSE_SECONDS[1]))
    while len(times) < MOVES_A_GROUP and not api.view(room)["over"]:
        if chosen := api.any_move(room, [phone.token for phone in phones], rng):
            times.append(timed(partial(api.move, room, chosen[1], chosen[0]), phones, rng))
        else:
            api.move(room, {"type": "skip"})
            time.sleep(_PAUSE_SECONDS[0])
    return times


def steps(server: Server, pool: ThreadPoolExecutor) -> Iterator[tuple[str, list[float]]]:
    api = Api(server)
    code = api.post("/api/lessons", {"game": GAME, "options": OPTIONS})["code"]
    lesson = f"/api/lessons/{code}"
    phones = [Phone(server.url, api.join(code, f"Pupil {number}")) for number in range(PUPILS)]

    def staff(*moves: dict[str, object]) -> None:
        for move in moves:
            api.move(lesson, move)
        time.sleep(5)

    def answering(step: str, most: int) -> tuple[str, list[float]]:
        staff({"type": "go", "step": step})
        each = pool.map(lambda phone: answers(api, lesson, phone, most), phones)
        return step, [taken for times in each for taken in times]

    yield answering("before", 5)
    grouping = [{"type": "go", "step": "play"}, {"type": "timers", "scale": 0}, {"type": "group"}]
    staff(*grouping, {"type": "start"})
    groups: dict[str, list[Phone]] = {}
    for phone in phones:
        groups.setdefault(f"/api/rooms/{api.get(lesson, phone.token)['room']}", []).append(phone)
    each = pool.map(lambda room: plays(api, room, groups[room]), groups)
    yield "play", [taken for times in each for taken in times]
    yield answering("debrief", 1)
    yield answering("after", 5)


def main() -> None:
    print("\n| Step, on a quarter of a core | Moves | p50 / p95 |\n|---|---|---|")
    every: list[float] = []
    with daemon() as server, quarter_core(server), ThreadPoolExecutor(PUPILS) as pool:
        for step, times in steps(server, pool):
            every += times
            print(_row(f"`{step}`", times), flush=True)
    print(_row("The whole lesson", every))


def _row(name: str, times: list[float]) -> str:
    p50, p95 = percentile(times, 50), percentile(times, 95)
    return f"| {name} | {len(times)} | {p50:.0f} / {p95:.0f} ms |"
