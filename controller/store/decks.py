"""The decks that a school has added. Each names its game, which alone can read its cards."""

import json
from collections.abc import Callable, Mapping
from typing import NamedTuple

from controller.store.database import Database
from controller.store.tags import free_unused_tags


class StoredDeck(NamedTuple):
    """`cards` is a JSON list of objects, each with an `id`. `numbers` are printed, by id."""

    name: str
    game: str
    cards: bytes
    numbers: Mapping[str, int]


class Decks:
    def __init__(self, database: Database) -> None:
        self._database = database

    def names(self) -> list[str]:
        return list(self.games())

    def games(self) -> dict[str, str]:
        """Each deck's game, by the deck's name."""
        return dict(self._database.rows("SELECT name, game FROM decks ORDER BY name"))

    def get(self, name: str) -> StoredDeck | None:
        rows = self._database.rows("SELECT game, cards, numbers FROM decks WHERE name = ?", name)
        if not rows:
            return None
        game, cards, numbers = rows[0]
        return StoredDeck(name, game, cards, json.loads(numbers))

    def save(self, make: Callable[[], StoredDeck]) -> int:
        """Adds the deck that `make` gives, or replaces its namesake. Gives the tags freed.

        `make` runs inside the transaction, so nothing that it reads can change before the write.
        """
        with self._database.transaction() as connection:
            deck = make()
            connection.execute(
                "INSERT OR REPLACE INTO decks (name, game, cards, numbers) VALUES (?, ?, ?, ?)",
                (deck.name, deck.game, deck.cards, json.dumps(deck.numbers)),
            )
            return free_unused_tags(connection, deck.name)

    def delete_unless_used(self, name: str) -> str | None:
        """Deletes the deck and its tags, or gives the code of a room that uses it."""
        with self._database.transaction() as connection:
            room = connection.execute(
                "SELECT code FROM rooms JOIN matches ON matches.id = rooms.match WHERE deck = ?",
                (name,),
            ).fetchone()
            if room:
                return str(room[0])
            connection.execute("DELETE FROM decks WHERE name = ?", (name,))
            connection.execute("DELETE FROM tags WHERE deck = ?", (name,))
        return None
