"""What 5,000 finished matches cost the real daemon, beside 50 and none. It needs Linux.

Usage: python benchmarks/many_matches.py
"""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import httpx
from measuring import Server, daemon
from msgspec.structs import replace
from one_table import running_app

from controller.backups.folder import BackupFolder
from controller.contract import codec
from controller.rooms.callers import THE_HOST
from controller.store.folder import Store
from controller.store.matches import SaveReport
from controller.store.reports import FinishedMatch

SIZES = (0, 50, 5000)
MATCHES_A_LESSON = 8
BACKUPS = 3
_REPEATS = 21
_DURING_MATCH = {"during_match": "yes"}


def real_report() -> FinishedMatch:
    """That of a No-Entry match of ten rounds."""
    with running_app() as app:
        options = {"cards": "table", "seconds": 0, "target": 100}
        room = app.rooms.open("no-entry", options)
        assert room.config.deck
        moves = [{"type": "add_seat", "name": name} for name in ("Ada", "Bo")]
        moves.append({"type": "start"})
        piles = [
            [f"no-entry/{card.id}" for card in room.config.deck.cards if card.kind == kind]
            for kind in ("vulnerability", "attack", "defence")
        ]
        for cards in list(zip(*piles, strict=False))[:10]:
            taps = [{"type": "tap", "card": card} for card in cards]
            moves += [taps[0], {"type": "show"}, *taps[1:], {"type": "reveal"}]
        for move in (*moves, {"type": "end"}):
            app.rooms.move(room.code, THE_HOST, move)
        return app.store.reports.all()[0]


def fill(data: Path, report: FinishedMatch, size: int) -> None:
    copies = (replace(report, id=f"m{n}", lesson=f"l{n // MATCHES_A_LESSON}") for n in range(size))
    with Store(data) as store:
        store.matches.commit(SaveReport(copy.id, codec.dump(copy)) for copy in copies)
        for _ in range(BACKUPS):
            BackupFolder(data).add(store)


def client(server: Server) -> httpx.Client:
    staff = {"Authorization": f"Bearer {server.token}"}
    return httpx.Client(base_url=server.url, headers=staff, timeout=120, trust_env=False)


def milliseconds(request: Callable[[], httpx.Response]) -> float:
    began = time.perf_counter()
    request().raise_for_status()
    return (time.perf_counter() - began) * 1000


def slowest_move(server: Server, code: str, method: str, path: str) -> str:
    """A move is made every 25 ms for as long as the request lasts."""
    with client(server) as staff, client(server) as table, ThreadPoolExecutor(1) as thread:
        taken = thread.submit(milliseconds, lambda: staff.request(method, path, data=_DURING_MATCH))
        times: list[float] = []
        while not (times and taken.done()):
            for type in ("pause", "resume"):
                times.append(milliseconds(partial(move, table, code, type)))
                time.sleep(0.025)
        return f"{max(times):.0f} ms, while it takes {taken.result():.0f} ms"


def move(http: httpx.Client, code: str, type: str, **fields: str) -> httpx.Response:
    body = {"id": str(time.monotonic_ns()), "move": {"type": type, **fields}}
    return http.post(f"/api/rooms/{code}/moves", json=body)


def peak_mib(server: Server) -> str:
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return f"{int(status.partition('VmHWM:')[2].split()[0]) / 1024:.0f} MiB"


def measure(report: FinishedMatch, size: int) -> dict[str, str]:
    pages = {"The list's first page": "/reports", "One report": "/reports/matches/m7"}
    jobs = {
        "a report": ("GET", "/reports/matches/m7" if size else "/reports"),
        "a backup": ("POST", "/admin/backups/download"),
        "erasing one report": ("POST", "/reports/matches/m7/erase") if size else None,
        "Erase now": ("POST", "/admin/backups/erase"),
    }
    found = {}
    with TemporaryDirectory() as data:
        fill(Path(data), report, size)
        found["Database"] = f"{Path(data, 'cybertable.db').stat().st_size / 2**20:.1f} MiB"
        with daemon(data=data) as server, client(server) as http:
            for name, path in pages.items() if size else ():
                times = [milliseconds(partial(http.get, path)) for _ in range(_REPEATS)]
                found[name] = f"{median(times):.1f} ms"
            options = {"cards": "table", "seconds": 0, "target": 100}
            code = http.post("/api/rooms", json={"game": "no-entry", "options": options}).json()[
                "code"
            ]
            for name in ("Ada", "Bo"):
                move(http, code, "add_seat", name=name)
            move(http, code, "start").raise_for_status()
            for name, job in jobs.items():
                if job:
                    found[f"Slowest move during {name}"] = slowest_move(server, code, *job)
            found["Peak memory"] = peak_mib(server)
    return found


if __name__ == "__main__":
    example = real_report()
    results = [measure(example, size) for size in SIZES]
    print("| Finished matches |", " | ".join(f"{size:,}" for size in SIZES), "|\n|---|---|---|---|")
    for measure_name in results[-1]:
        print(f"| {measure_name} |", " | ".join(r.get(measure_name, "") for r in results), "|")
