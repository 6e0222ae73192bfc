"""`cybertable broker-config`."""

from pathlib import Path

import click

from controller.station_control.remote import broker
from cybertable.commands._options import data_option


@click.command()
@click.argument("security_file", type=click.Path(dir_okay=False, path_type=Path))
@data_option
@click.option("--port", type=click.IntRange(1, 65535), default=1883, show_default=True)
@click.option("--listen", default="0.0.0.0", show_default=True, help="The broker's address.")
def broker_config(security_file: Path, data: Path, port: int, listen: str) -> None:
    """Prepare this machine's Mosquitto for extra tables, and print its settings.

    Mosquitto keeps its users in SECURITY_FILE, so it must be able to write to that file's folder.
    """
    click.echo(broker.set_up(data, security_file, port, listen))
