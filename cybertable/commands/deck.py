"""`cybertable deck`."""

import sys
from pathlib import Path
from typing import BinaryIO

import click

from controller.catalogue import find_games
from controller.content.deck_editor import DeckEditor
from controller.content.deck_file import DeckFile, read_deck, write_deck
from controller.content.pieces import ContentLibrary, deck_type_of
from controller.content.piles import piles_of
from controller.content.rows import rows_of
from controller.contract.deck import Deck, DeckType
from controller.spreadsheets.grid import MOST_BYTES
from controller.store.folder import Store
from cybertable.commands._options import data_option

_game_option = click.option(
    "--game", metavar="GAME", default="no-entry", show_default=True, help="The deck's game."
)


@click.group()
def deck() -> None:
    """Import, check and export decks."""


@deck.command("import")
@click.argument("file", type=click.File("rb"))
@click.option("--name", required=True, help="What rooms and tags files will call the deck.")
@_game_option
@click.option("--replace", is_flag=True, help="Replace an imported deck of that name.")
@data_option
def import_deck(file: BinaryIO, name: str, game: str, replace: bool, data: Path) -> None:
    """Add the deck in FILE (CSV, xlsx, xls or ods), or nothing at all."""
    catalogue = find_games()
    kind = deck_type_of(catalogue, game)
    read = read_deck(kind, file.read(MOST_BYTES + 1), name)
    with Store(data) as store:
        editor = DeckEditor(store, ContentLibrary(store, catalogue))
        lost = editor.tags_lost(name, read.deck.by_id) if replace else 0
        if lost and editor.would_replace(kind, name) and _at_a_terminal():
            click.confirm(f"Tags on cards that the file lacks: {lost}. Forget them?", abort=True)
        freed = editor.add(kind, read.deck, replace=replace)
    click.echo(f"Imported “{name}”. {_contents(kind, read.deck)}")
    if freed:
        click.echo(f"Tags freed, as their cards are no longer in the deck: {freed}.")
    _warn(kind, read)


@deck.command()
@click.argument("file", type=click.File("rb"))
@_game_option
def check(file: BinaryIO, game: str) -> None:
    """Check that the deck in FILE can be read, and is fair. Poor balance is only a warning."""
    kind = deck_type_of(find_games(), game)
    read = read_deck(kind, file.read(MOST_BYTES + 1), "unnamed")
    click.echo(_contents(kind, read.deck))
    for note in read.notes:
        click.echo(note)
    _warn(kind, read)
    click.echo("The deck can be played." if read.warnings else "The deck is balanced.")


@deck.command()
@click.argument("name")
@data_option
def export(name: str, data: Path) -> None:
    """Write the deck NAME to standard output as CSV. A built-in deck has its game's name."""
    with Store(data) as store:
        found = ContentLibrary(store, find_games()).named(name)
    click.echo(write_deck(*found), nl=False)


def _at_a_terminal() -> bool:
    return sys.stdin.isatty()


def _contents(kind: DeckType, deck: Deck) -> str:
    piles = piles_of(kind, rows_of(kind, deck))
    counts = ", ".join(f"{pile.look.plural or pile.look.label}: {len(pile.rows)}" for pile in piles)
    return f"{len(deck.cards)} cards ({counts.lower()})."


def _warn(kind: DeckType, read: DeckFile) -> None:
    from controller.paper.kit import print_warnings

    click.echo(read.read_as)
    for warning in (*read.warnings, *print_warnings(find_games(), kind.name, read.deck)):
        click.echo(f"Warning: {warning}")
