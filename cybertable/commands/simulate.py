"""`cybertable simulate`."""

from pathlib import Path

import click
import msgspec
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from controller.catalogue import Catalogue, find_games
from controller.content.pieces import ContentLibrary
from controller.contract import simulate as simulation
from controller.contract.deck import Deck
from controller.store.folder import Store
from cybertable.commands._options import check_game, data_option


@click.command()
@click.argument("game_id", metavar="GAME")
@click.option("--players", type=int, help="[default: the game's best size]")
@click.option("--games", type=click.IntRange(min=1), default=200, show_default=True)
@click.option("--seed", type=int, default=1, show_default=True)
@click.option("--option", "options", multiple=True, metavar="NAME=VALUE", help="A game option.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of a table.")
@data_option
def simulate(
    game_id: str,
    players: int | None,
    games: int,
    seed: int,
    options: tuple[str, ...],
    as_json: bool,
    data: Path,
) -> None:
    """Let bots play GAME many times, and count turns and wins."""
    catalogue = find_games()
    check_game(game_id, catalogue)
    game, given = catalogue[game_id], dict(map(_name_and_value, options))
    name = given.get(game.deck_type.option) if game.deck_type else None
    deck = None if name is None else _deck(name, game_id, catalogue, data)
    setup = simulation.bot_setup(game, players, given, deck)
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task("Playing", total=games)
        tally = simulation.simulate(game, setup, games, seed, lambda: progress.advance(bar))
    if as_json:
        click.echo(msgspec.json.encode(tally).decode())
    else:
        Console().print(_table(f"{game.about.title}, {setup.seats} bots", tally))


def _name_and_value(option: str) -> tuple[str, str]:
    name, equals, value = option.partition("=")
    if not equals:
        raise click.UsageError(f"Write an option as NAME=VALUE, not “{option}”.")
    return name.strip(), value.strip()


def _deck(name: str, game_id: str, catalogue: Catalogue, data: Path) -> Deck:
    with Store(data) as store:
        return ContentLibrary(store, catalogue).named(name, game_id)[1]


def _table(title: str, tally: simulation.Tally) -> Table:
    table = Table(title=title, show_header=False, min_width=40)
    table.add_row("Games finished", f"{tally.finished} of {tally.games}")
    table.add_row("Turns, median", f"{tally.turns_median:g}")
    table.add_row("Turns, 95th percentile", f"{tally.turns_p95:g}")
    for winner, wins in tally.wins.items():
        name = f"seat {winner}" if winner.isdigit() else winner
        table.add_row(f"Won by {name}", f"{wins} ({wins / tally.games:.0%})")
    return table
