"""`cybertable restore`."""

from pathlib import Path

import click

from controller.backups import restoring
from controller.backups.archive import read_manifest
from controller.catalogue import find_games
from controller.store.lock import sole_use
from cybertable.commands._options import data_option


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@data_option
def restore(file: Path, data: Path) -> None:
    """Replace the table's data with the backup in FILE. Stop the table first."""
    read_manifest(file)  # A wrong file is refused before the data folder is even made.
    with sole_use(data):
        restoring.stage(file, data, find_games())
        if not restoring.apply_staged(data):
            raise click.ClickException("The disk is full, so nothing was restored or changed.")
    click.echo(
        f"Restored {file}. Any data that it replaced is the newest file in {data / 'backups'}."
    )
