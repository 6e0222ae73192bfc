"""The `cybertable` command, run in this process."""

from click.testing import CliRunner

from cybertable.cli import main


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
