"""`cybertable run`."""

import math
from pathlib import Path
from typing import Any

import click

from cybertable.commands._options import DEFAULT_PORT, data_option, hardware_option, screen_option


@click.command()
@data_option
@click.option("--host", default="0.0.0.0", show_default=True, help="The address to listen on.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help=f"0 picks a free port. [default: {DEFAULT_PORT}, or the next that is free]",
)
@click.option(
    "--https-port",
    type=click.IntRange(0, 65535),
    help="For staff on other computers. [default: 443 on a Pi, else 8443 or the next that is free]",
)
@hardware_option
@screen_option
@click.option(
    "--clock-rate",
    type=click.FloatRange(0.001, 1_000_000),
    default=1.0,
    metavar="N",
    help="Run game timers and bots N times as fast.",
)
@click.option(
    "--browser/--no-browser",
    default=None,
    help="Open the virtual table in a browser. [default: on a laptop, unless --screen is off]",
)
def run(data: Path, clock_rate: float, **how: Any) -> None:
    """Run the table: referee, host screen and web pages."""
    from cybertable.daemon import Launch, run_daemon

    if math.isnan(clock_rate):
        raise click.UsageError("--clock-rate must be a number.")
    run_daemon(Launch(data=data, clock_rate=clock_rate, **how))
