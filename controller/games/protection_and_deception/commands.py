"""`cybertable study`."""

import json
from pathlib import Path

import click

from controller.contract import Refused
from controller.games.protection_and_deception.rules.lan import PRESETS, Lan, read_lan, split_links
from controller.games.protection_and_deception.study.exact import expected
from controller.games.protection_and_deception.study.sampling import LEVELS, Losses, sample

_PLOT_ENDINGS = (".png", ".svg", ".pdf")
_MOST_RUNS = 10_000_000


@click.command()
@click.option(
    "--lan",
    "written",
    default="cross",
    show_default=True,
    metavar="NAME",
    help='loop, cross, dual, or any legal LAN as links: "M1-C1,M1-C2,C2-C3,...".',
)
@click.option("--runs", default=10_000, show_default=True, help="Runs for each mean.")
@click.option("--seed", default=1, show_default=True, help="The same seed gives the same means.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON in place of the table.")
@click.option(
    "--plot",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Also draw a chart, as .png, .svg or .pdf.",
)
def study(written: str, runs: int, seed: int, as_json: bool, plot: Path | None) -> None:
    """Measure what a virus and a worm destroy in a Protection and Deception LAN."""
    lan = _read(written)
    if not 1 <= runs <= _MOST_RUNS:
        raise click.ClickException(f"--runs must be from 1 to {_MOST_RUNS:,}, not {runs}.")
    if plot:
        _check_plot_file(plot)
    measured = _measure(lan, runs, seed)
    name = next((name.upper() for name, preset in PRESETS.items() if preset == lan), "your LAN")
    title = f"Computers destroyed in {name} ({runs:,} runs a mean)"
    if as_json:
        click.echo(json.dumps(measured._asdict()))
    else:
        _print_table(title, measured, expected(lan))
    if plot:
        _draw(plot, title, measured, expected(lan))


def _read(written: str) -> Lan:
    links = split_links(written)
    if not links:
        raise click.ClickException("--lan is empty. Give loop, cross, dual or a list of links.")
    try:
        return read_lan(links)
    except Refused as refusal:
        raise click.ClickException(str(refusal.reason)) from None


def _check_plot_file(path: Path) -> None:
    """Before the runs, so that a slip of the keyboard costs no waiting."""
    if path.suffix.lower() not in _PLOT_ENDINGS:
        raise click.ClickException(
            f"The plot's name must end in .png, .svg or .pdf, unlike {path}."
        )
    if not path.parent.is_dir():
        raise click.ClickException(f"There is no folder {path.parent} to put the plot in.")


def _measure(lan: Lan, runs: int, seed: int) -> Losses:
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True)) as progress:
        task = progress.add_task("Attacking", total=runs * len(LEVELS))
        return sample(lan, runs, seed, lambda done: progress.advance(task, done))


def _print_table(title: str, measured: Losses, exact: Losses) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    headings = ("k", "Virus", "Virus, exact", "Worm", "Worm, exact")
    table = Table(
        *(Column(heading, justify="right") for heading in headings),
        title=title,
        caption="Each computer is defended with chance k/8.",
        box=box.ROUNDED,
        min_width=len(title),
    )
    for k, *means in zip(
        LEVELS, measured.virus, exact.virus, measured.worm, exact.worm, strict=True
    ):
        table.add_row(str(k), *(f"{mean:.2f}" for mean in means))
    Console().print(table)


def _draw(path: Path, title: str, measured: Losses, exact: Losses) -> None:
    from controller.games.protection_and_deception.study.plot import save_plot

    try:
        save_plot(path, title, measured, exact)
    except OSError as error:
        raise click.ClickException(f"{path} cannot be written: {error.strerror}.") from None


COMMANDS = click.Group(commands=[study])
