"""`cybertable backup`."""

import os
from pathlib import Path

import click

from controller.backups.archive import packed_in_memory
from controller.store.folder import DATABASE_NAME, open_even_if_full
from cybertable.commands._options import data_option


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@data_option
def backup(file: Path, data: Path) -> None:
    """Write everything to FILE, matches in progress too. The table may be running."""
    if not (data / DATABASE_NAME).exists():
        raise click.UsageError(f"There is no cybertable data in {data}.")
    if not file.parent.is_dir():
        raise click.UsageError(f"There is no folder {file.parent} to put the backup in.")
    if file.resolve().parent == data.resolve() and file.name.startswith(DATABASE_NAME):
        raise click.UsageError(f"{file} is the table's own database. Choose another name.")
    with open_even_if_full(data) as store:
        packed = packed_in_memory(store)
    _save(packed, file)
    click.echo(f"Saved {file}. It holds nicknames and live secrets, so keep it private.")


def _save(packed: bytes, path: Path) -> None:
    """An older file of that name stays until the new one is whole."""
    partial = path.with_name(path.name + ".partial") if path.exists() else path
    try:
        partial.touch(mode=0o600)
        with partial.open("wb") as file:
            file.write(packed)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    except BaseException:
        partial.unlink(missing_ok=True)
        raise
