"""`cybertable tags`."""

from pathlib import Path
from typing import BinaryIO

import click

from controller.catalogue import find_games
from controller.content.importing import add_tags
from controller.content.pieces import ContentLibrary
from controller.content.tags_file import write_tags
from controller.spreadsheets.grid import MOST_BYTES
from controller.store.folder import Store
from cybertable.commands._options import data_option


@click.group()
def tags() -> None:
    """Import and export which tag is on which card, pawn or board point."""


@tags.command("import")
@click.argument("file", type=click.File("rb"))
@click.option("--replace", is_flag=True, help="Move tags that are already on other pieces.")
@data_option
def import_tags(file: BinaryIO, replace: bool, data: Path) -> None:
    """Add the tags in FILE (CSV, xlsx, xls or ods; columns uid and card), all or nothing."""
    with Store(data) as store:
        added = add_tags(store, find_games(), file.read(MOST_BYTES + 1), replace=replace)
    click.echo(added.summary())


@tags.command()
@data_option
def export(data: Path) -> None:
    """Write every real tag to standard output as CSV."""
    with Store(data) as store:
        bound = ContentLibrary(store, find_games()).tags_in_use()
    click.echo(write_tags(bound), nl=False)
