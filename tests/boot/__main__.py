"""Builds the disks, then runs the scenarios. Those that follow each other share a boot."""

import argparse
import shutil
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from tests.boot.image import Disks
from tests.boot.machine import Machine
from tests.boot.scenarios import mishaps, playing, starting, upgrading, wifi
from tests.boot.table import Table

Scenario = Callable[[Table], None]

_ON_EACH_DISK = {
    Disks.installed: (
        starting.first_boot, playing.game, mishaps.unplugged, starting.restart, starting.console,
        mishaps.watchdog, mishaps.power_cut, wifi.wifi, playing.typing_reader, mishaps.shut_down,
    ),
    Disks.before_upgrade: (upgrading.going_back, upgrading.upgrade),
}  # fmt: skip


def _name(scenario: Scenario) -> str:
    return scenario.__name__.replace("_", "-")


def _chosen_names() -> list[str]:
    about = {_name(one): one.__doc__ for some in _ON_EACH_DISK.values() for one in some}
    parser = argparse.ArgumentParser(
        "script/boot-test",
        description="Installs the table on Debian 13, boots it in QEMU and checks it from outside.",
        epilog="\n".join(f"{name:14} {words}" for name, words in about.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("scenario", nargs="*", help="all of them, unless some are named")
    names = parser.parse_args().scenario
    if unknown := [name for name in names if name not in about]:
        parser.error(f"There is no scenario called {unknown[0]}. See --help.")
    return names or list(about)


def _passes(scenario: Scenario, table: Table) -> bool:
    began, name, machine = time.monotonic(), _name(scenario), table.machine
    try:
        if not machine.is_on():
            machine.switch_on()
        table.wait_until_up()
        scenario(table)
    except Exception:
        traceback.print_exc()
        with suppress(OSError, AssertionError):
            table.display.keep(f"failed-{name}")
            (machine.results / f"failed-{name}.log").write_text(machine.run("journalctl -b"))
        print(f"FAILED {name}", flush=True)
        return False
    print(f"passed {name} in {time.monotonic() - began:.0f} s", flush=True)
    return True


def _run(waiting: list[Scenario], disk: Path, kernel: tuple[Path, Path], results: Path) -> bool:
    """After a failure, the rest go on with a fresh machine."""
    all_passed = True
    while waiting:
        folder = results / f"from-{_name(waiting[0])}"
        folder.mkdir()
        with TemporaryDirectory() as scratch:
            table = Table(Machine(disk, kernel, Path(scratch), folder))
            try:
                while waiting and (passed := _passes(waiting.pop(0), table)):
                    pass
            finally:
                table.machine.pull_the_plug()
        all_passed &= passed
    return all_passed


def main() -> None:
    names = _chosen_names()
    cache = user_cache_path("cybertable-boot-test")
    results = cache / "results"
    shutil.rmtree(results, ignore_errors=True)
    results.mkdir(parents=True)
    print(f"Screenshots, recordings and logs go to {results}", flush=True)
    disks = Disks(cache, results / "build.log")
    all_passed = True
    for build, scenarios in _ON_EACH_DISK.items():
        if chosen := [scenario for scenario in scenarios if _name(scenario) in names]:
            all_passed &= _run(chosen, build(disks), disks.kernel(), results)
    sys.exit(0 if all_passed else 1)


if __name__ == "__main__":
    main()
