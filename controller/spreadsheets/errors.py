"""Why a file was refused."""

from collections.abc import Iterator
from contextlib import contextmanager

from controller.contract import Text, text
from controller.problems import Malformed


class BadFile(Malformed):
    """`reason` names the cause and, where there is one, the row as a spreadsheet numbers it."""

    code = "bad_file"

    def __init__(self, reason: Text, row: int | None = None) -> None:
        super().__init__(reason if row is None else text("Row {n}: {cause}", n=row, cause=reason))
        self.row = row


@contextmanager
def in_row(row: int) -> Iterator[None]:
    """Adds the row to a refusal from code that sees only one cell."""
    try:
        yield
    except BadFile as error:
        raise BadFile(error.reason, row) from None
