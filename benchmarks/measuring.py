"""What the benchmarks share: a server in its own process, and percentiles."""

import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import ceil
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil

_CYBERTABLE = (sys.executable, "-m", "cybertable")


class Server(NamedTuple):
    url: str
    process: psutil.Process
    token: str = ""

    def family(self) -> list[psutil.Process]:
        return [self.process, *self.process.children(recursive=True)]

    def resident_mib(self) -> float:
        return sum(process.memory_info().rss for process in self.family()) / 2**20

    def bytes_written(self) -> int:
        """What the kernel has sent to the disk, or will, for these processes."""
        return sum(process.io_counters().write_bytes for process in self.family())

    def cpu_seconds(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in self.family())


def percentile(values: Sequence[float], percent: int) -> float:
    return sorted(values)[ceil(len(values) * percent / 100) - 1]


@contextmanager
def serving(*command: str, **environment: str) -> Iterator[Server]:
    """Enters once the command has printed its `Ready:` line."""
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env={**os.environ, **environment}
    ) as process:
        try:
            ready = next(line for line in process.stdout or () if line.startswith("Ready: "))
            yield Server(ready.split()[1], psutil.Process(process.pid))
        finally:
            process.terminate()


@contextmanager
def daemon(
    hardware: str = "virtual", screen: str = "off", *, token: bool = True, data: str = ""
) -> Iterator[Server]:
    """The real daemon on `data` or else an empty folder, with every commit synced to the disk."""
    with TemporaryDirectory() as empty:
        data = data or empty
        where = ("--data", data, "--host", "127.0.0.1", "--port", "0", "--no-browser")
        command = (*_CYBERTABLE, "run", *where, "--hardware", hardware, "--screen", screen)
        with serving(*command, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy") as server:
            asking = (*_CYBERTABLE, "token", "--data", data)
            staff = subprocess.check_output(asking, text=True).strip() if token else ""
            yield server._replace(token=staff)
