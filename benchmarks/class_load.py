"""A class's load on cybertable and on boardgame.io, in one run.

It needs Node.js, npm and Chromium.

Usage: python benchmarks/class_load.py [Browser | Pages | JSON | Lesson | part of a scenario's name]
"""

import json
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import browser_bytes
import whole_lesson
from measuring import Server, daemon, percentile, serving

LOAD = Path(__file__).parent / "load"


class Scenario(NamedTuple):
    """`viewers` are shared among the rooms. Each room rests about `gap_ms` before each sample."""

    name: str
    viewers: int
    rooms: int = 1
    samples: int = 200
    gap_ms: int = 60
    warm_up: int = 20
    earlier_moves: int = 0
    burst: bool = False
    pages: bool = False


SCENARIOS = (
    Scenario("Pages: 8 viewers", 8, samples=100, pages=True),
    Scenario("Pages: 40 viewers", 40, samples=100, gap_ms=100, pages=True),
    Scenario("Pages: 200 in 16 rooms", 200, 16, samples=20, warm_up=2, gap_ms=2000, pages=True),
    Scenario("JSON: 8 viewers", 8),
    Scenario("JSON: 40 viewers", 40),
    Scenario("JSON: a full room of 72", 72, samples=100, gap_ms=150),
    Scenario("JSON: 40 votes at once", 40, samples=40, warm_up=3, gap_ms=100, burst=True),
    Scenario("JSON: 8 viewers, after 2,000 moves", 8, earlier_moves=2000),
    Scenario("JSON: 200 in 16 rooms", 200, 16, samples=40, warm_up=4, gap_ms=400),
)


class Figures(NamedTuple):
    """`sent` is to one viewer. It, `cpu_ms` and `written` are means for one sample."""

    p50: float
    p95: float
    mib: float
    sent: float
    cpu_ms: float
    written: float

    def __str__(self) -> str:
        return (
            f"{self.p50:.1f} / {self.p95:.1f} ms | {self.sent / 1000:.1f} kB | {self.cpu_ms:.1f} ms"
            f" | {self.written / 1000:.0f} kB | {self.mib:.0f} MiB"
        )


def measured(scenario: Scenario, server: Server) -> Figures:
    plan = json.dumps({**scenario._asdict(), "url": server.url, "token": server.token})
    command = ("node", LOAD / "drive.js", plan)
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as driver:
        lines = iter(driver.stdout or ())
        next(lines, None)
        cpu, written = server.cpu_seconds(), server.bytes_written()
        if (line := next(lines, None)) is None:
            sys.exit(f"{scenario.name}: the load generator failed.")
        result = json.loads(line)
        times = result["times"]
        return Figures(
            percentile(times, 50),
            percentile(times, 95),
            server.resident_mib(),
            result["bytes"] / scenario.viewers / scenario.samples,
            (server.cpu_seconds() - cpu) * 1000 / len(times),
            (server.bytes_written() - written) / len(times),
        )


def rows(scenario: Scenario) -> str:
    with daemon() as server:
        ours = measured(scenario, server)
    with serving("node", str(LOAD / "rival-server.js"), NODE_ENV="production") as server:
        theirs = measured(scenario, server)
    return (
        f"| {scenario.name} | {ours} | {ours.p95 / theirs.p95:.1f} |\n"
        f"| *boardgame.io* | {theirs} | |"
    )


def main(words: str = "") -> None:
    if not (LOAD / "node_modules").exists():
        install = ("npm", "install", "--no-package-lock", "--ignore-scripts", "--silent")
        subprocess.run(install, cwd=LOAD, check=True)
    if words in "Browser":
        browser_bytes.main()
    if chosen := [scenario for scenario in SCENARIOS if words in scenario.name]:
        print("| Scenario | p50 / p95 | To a viewer | CPU | Written | Memory | p95 ratio |")
        print("|---|---|---|---|---|---|---|")
        for scenario in chosen:
            print(rows(scenario), flush=True)
    if words in "Lesson":
        whole_lesson.main()


if __name__ == "__main__":
    main(*sys.argv[1:2])
