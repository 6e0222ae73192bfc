"""Which tag is stuck on which piece. UIDs are upper-case hex; several may name one piece."""

import sqlite3
from collections.abc import Iterable, Mapping

from controller.contract import Piece
from controller.store.database import Database

_FREE_UNUSED = """
    DELETE FROM tags WHERE deck = :deck AND deck IN (SELECT name FROM decks) AND piece NOT IN (
        SELECT json_extract(value, '$.id') FROM decks, json_each(CAST(cards AS TEXT))
        WHERE name = :deck
        UNION
        SELECT json_extract(value, '$.id')
        FROM matches JOIN states ON states.match = matches.id, json_each(CAST(cards AS TEXT))
        WHERE matches.deck = :deck AND state IS NOT NULL
    )"""


def free_unused_tags(connection: sqlite3.Connection, deck: str) -> int:
    """Frees and counts the tags whose cards are in neither that added deck nor a started match."""
    return connection.execute(_FREE_UNUSED, {"deck": deck}).rowcount


class Tags:
    def __init__(self, database: Database) -> None:
        self._database = database

    def piece(self, uid: str) -> Piece | None:
        rows = self._database.rows("SELECT deck, piece FROM tags WHERE uid = ?", uid)
        return Piece(*rows[0]) if rows else None

    def all(self) -> dict[str, Piece]:
        """By UID, in the order that they were bound."""
        rows = self._database.rows("SELECT uid, deck, piece FROM tags ORDER BY rowid")
        return {uid: Piece(deck, id) for uid, deck, id in rows}

    def bind(self, bindings: Mapping[str, Piece], replacing: Iterable[str] = ()) -> None:
        """All or nothing. A UID that is in use moves to its new piece.

        The tags in `replacing` are forgotten, unless they have since moved to other pieces.
        """
        with self._database.transaction() as connection:
            self.unbind(*(uid for uid in replacing if self.piece(uid) in bindings.values()))
            connection.executemany(
                "INSERT OR REPLACE INTO tags VALUES (?, ?, ?)",
                [(uid, piece.deck, piece.id) for uid, piece in bindings.items()],
            )

    def unbind(self, *uids: str) -> None:
        with self._database.transaction() as connection:
            connection.executemany("DELETE FROM tags WHERE uid = ?", [(uid,) for uid in uids])
