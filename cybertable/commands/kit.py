"""`cybertable kit`."""

from pathlib import Path

import click

from controller.catalogue import find_games
from controller.content.pieces import ContentLibrary
from controller.languages import translator
from controller.paper.geometry import PAPERS, Paper
from controller.setup.settings import Settings, SettingsStore
from controller.station.get_help import help_lines
from controller.store.folder import Store
from cybertable.commands._options import check_game, data_option


@click.command()
@click.argument("game_id", metavar="GAME")
@click.option(
    "--out",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="The PDF to write.",
)
@click.option(
    "--paper",
    type=click.Choice(list(PAPERS), case_sensitive=False),
    default="a4",
    show_default=True,
)
@click.option("--deck", "deck_name", metavar="NAME", help="An imported deck of this game.")
@click.option("--large-print", is_flag=True, help="Cards half as big again, four to a page.")
@data_option
def kit(
    game_id: str, out: Path, paper: Paper, deck_name: str | None, large_print: bool, data: Path
) -> None:
    """Make the printable rules, cards, pawns and board of GAME, in the table's language."""
    from controller.paper.kit import make_kit, print_warnings

    catalogue = find_games()
    check_game(game_id, catalogue)
    if deck_name is not None and not catalogue[game_id].built_in_deck:
        raise click.UsageError(f"The game {game_id} has no other decks, so leave out --deck.")
    deck, numbers, settings = None, None, Settings()
    # Printing our own kit is no reason to make a data folder.
    if deck_name is not None or data.exists():
        with Store(data) as store:
            if deck_name is not None:
                library = ContentLibrary(store, catalogue)
                deck, numbers = library.named(deck_name, game_id)[1], library.numbers(deck_name)
            settings = SettingsStore(store.values, data).current
    words = translator(settings.language)
    help = help_lines(settings.help_contact, settings.helpline)
    pdf = make_kit(
        catalogue, game_id, paper, deck, words, large_print=large_print, numbers=numbers, help=help
    )
    out.write_bytes(pdf)
    for warning in print_warnings(catalogue, game_id, deck, words):
        click.echo(f"Warning: {warning}")
    click.echo(f"Wrote {out}. Print it at actual size.")
