"""`cybertable selftest`."""

import json
import logging
from contextlib import ExitStack, closing
from pathlib import Path

import click
from rich.console import Console
from rich.table import Table
from rich.text import Text as Styled

from controller.problems import Conflict
from controller.setup.selftest import CheckResults, run_beside_daemon, run_selftest
from controller.setup.selftest.stored import stored_memory, stored_wiring
from controller.store.lock import sole_use
from cybertable.commands._options import data_option, hardware_option
from hardware.rig import MissingExtra, open_rig, resolve_mode


@click.command()
@data_option
@hardware_option
@click.option("--json", "as_json", is_flag=True, help="Print the findings as JSON.")
def selftest(data: Path, hardware: str, as_json: bool) -> None:
    """Check each device, its permissions and its boot settings."""
    # The findings say all that the drivers would log.
    logging.getLogger("hardware").addHandler(logging.NullHandler())
    try:
        findings = _examine(hardware, data)
    except MissingExtra as error:
        raise click.ClickException(str(error)) from None
    (_print_json if as_json else _print_table)(findings)
    if not findings.ok:
        raise click.exceptions.Exit(1)


def _examine(hardware: str, data: Path) -> CheckResults:
    config, faults = stored_wiring(data)
    with ExitStack() as stack:
        if resolve_mode(hardware) == "pi" and data.exists():
            try:
                stack.enter_context(sole_use(data))
            except Conflict:
                return run_beside_daemon(config, data, faults)
        rig = stack.enter_context(closing(open_rig(hardware, config, stored_memory(data))))
        return run_selftest(rig, data, faults=faults)


def _print_json(findings: CheckResults) -> None:
    checks = [
        {"name": check.name, "ok": check.ok, "detail": str(check.detail)}
        for check in findings.checks
    ]
    click.echo(json.dumps({"ok": findings.ok, "checks": checks}))


def _print_table(findings: CheckResults) -> None:
    table = Table(box=None, show_header=False, pad_edge=False)
    for check in findings.checks:
        verdict = Styled("ok", "green") if check.ok else Styled("FAILED", "bold red")
        table.add_row(verdict, Styled(str(check.title), "bold"), Styled(str(check.detail)))
    Console().print(table)
    failed = sum(not check.ok for check in findings.checks)
    total = len(findings.checks)
    click.echo(
        f"\n{failed} of {total} checks failed." if failed else f"\nAll {total} checks passed."
    )
