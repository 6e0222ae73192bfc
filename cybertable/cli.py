"""The `cybertable` command. A user's mistake gives a sentence, never a traceback."""

import pkgutil
from importlib import import_module
from typing import Any

import click

from controller.catalogue import find_games
from controller.contract import Refused
from controller.contract.options import BadOption
from controller.contract.parts import load_part
from controller.problems import Problem
from cybertable import commands


class _Commands(click.Group):
    """Loads `commands/NAME.py`, or a game's own commands, only when asked for."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted([*_own_commands(), *_game_commands()])

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if module := _own_commands().get(cmd_name):
            command: click.Command = getattr(import_module(f"{commands.__name__}.{module}"), module)
            return command
        return _game_commands().get(cmd_name)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (Problem, BadOption, Refused) as mistake:
            raise click.ClickException(str(mistake.reason)) from None
        except click.UsageError as mistake:
            if not isinstance(mistake, click.exceptions.NoArgsIsHelpError):
                mistake.ctx = None  # The sentence alone, without the usage lines above it.
            raise
        except BrokenPipeError:
            raise
        except OSError as error:
            cause = f"{error.filename}: {error.strerror}." if error.filename else f"{error}."
            raise click.ClickException(cause) from None


def _own_commands() -> dict[str, str]:
    names = (module.name for module in pkgutil.iter_modules(commands.__path__))
    return {name.replace("_", "-"): name for name in names if not name.startswith("_")}


def _game_commands() -> dict[str, click.Command]:
    groups = (load_part(game.parts.commands, click.Group) for game in find_games().values())
    return {name: each for group in groups if group for name, each in group.commands.items()}


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="cybertable", prog_name="cybertable")
def main() -> None:
    """A referee for five classroom cybersecurity games. Start with `cybertable run`."""
