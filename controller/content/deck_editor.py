"""Adds, changes and deletes a school's decks, for the command line and the pages alike."""

import re
from collections.abc import Callable, Collection, Sequence

from controller.content import editing
from controller.content.pieces import ContentLibrary
from controller.content.rows import deck_from_cards, deck_from_rows, read_card, rows_to_copy
from controller.contract import codec, text
from controller.contract.deck import Cells, Deck, DeckType
from controller.contract.translator import Translator
from controller.problems import Conflict
from controller.spreadsheets.errors import BadFile
from controller.spreadsheets.tables import Row
from controller.store.decks import StoredDeck
from controller.store.folder import Store

LONGEST_NAME = 40
_NAME = re.compile(r"\w(?:[\w .-]*\w)?")


class DeckEditor:
    """Each change reads and writes in one transaction, so two made at once are both kept.

    `changed` is called after each one.
    """

    def __init__(
        self, store: Store, library: ContentLibrary, changed: Callable[[], None] = lambda: None
    ) -> None:
        self._store = store
        self._library = library
        self._changed = changed

    def add(self, kind: DeckType, deck: Deck, *, replace: bool = False) -> int:
        """Gives the number of tags that were freed, because a replaced deck lost their cards."""

        def checked() -> tuple[DeckType, Deck]:
            exists = self.would_replace(kind, deck.name)
            if exists and not replace and self._library.deck(deck.name) != deck:
                raise Conflict(
                    text(
                        "There is already another deck called “{name}”. Choose a new name, or "
                        "replace it (--replace).",
                        name=deck.name,
                    )
                )
            return kind, deck

        return self._save(checked)

    def add_rows(self, kind: DeckType, name: str, rows: Sequence[Cells], *, replace: bool) -> int:
        numbered = (Row(number, cells) for number, cells in enumerate(rows, 1))
        return self.add(kind, deck_from_rows(kind, name, numbered), replace=replace)

    def copy(self, name: str, new_name: str, translator: Translator) -> None:
        """A copy of a built-in deck is made in the translator's language."""

        def copied() -> tuple[DeckType, Deck]:
            kind, deck = self._library.named(name)
            self._check_name(new_name)
            cards = [read_card(kind, cells) for cells in rows_to_copy(kind, deck, translator)]
            return kind, deck_from_cards(kind, new_name, cards)

        self._save(copied)

    def save_card(self, name: str, cells: Cells) -> None:
        def edited() -> tuple[DeckType, Deck]:
            kind, deck = self.own(name)
            # A new card must not inherit a deleted card's id, and with it its number or tag.
            return kind, editing.with_card(kind, deck, cells, self._library.numbers(name))

        self._save(edited)

    def delete_card(self, name: str, id: str) -> None:
        def edited() -> tuple[DeckType, Deck]:
            kind, deck = self.own(name)
            return kind, editing.without_card(kind, deck, id)

        self._save(edited)

    def delete(self, name: str) -> None:
        self.own(name)
        if code := self._store.decks.delete_unless_used(name):
            raise Conflict(text("Room {code} uses this deck. Close it first.", code=code))
        self._changed()

    def own(self, name: str) -> tuple[DeckType, Deck]:
        """Returns a deck that the school added, and its type. A built-in one is refused."""
        kind, deck = self._library.named(name)
        if name == kind.name:
            raise Conflict(text("The built-in deck stays as it is. Copy it, and change the copy."))
        return kind, deck

    def tags_lost(self, name: str, kept: Collection[str] = ()) -> int:
        """How many tags a deck would lose if only the cards with these ids were left."""
        deck = self._library.deck(name)
        gone = deck.by_id.keys() - set(kept) if deck else set()
        return sum(p.deck == name and p.id in gone for p in self._store.tags.all().values())

    def would_replace(self, kind: DeckType, name: str) -> bool:
        """Whether this game has an added deck of that name. Refuses a name that it cannot use."""
        if self._store.decks.games().get(name) == kind.name:
            return True
        self._check_name(name)
        return False

    def _check_name(self, name: str) -> None:
        """Refuses a name that is taken, in any letter case, or that does not fit in `DECK/ID`."""
        if not _NAME.fullmatch(name) or len(name) > LONGEST_NAME:
            raise BadFile(
                text(
                    "A deck’s name can have up to {n} letters and digits, with dashes or spaces "
                    "between them.",
                    n=LONGEST_NAME,
                )
            )
        taken = (*self._library.catalogue, *self._store.decks.names())
        if name.casefold() in {other.casefold() for other in taken}:
            raise BadFile(text("The name “{name}” is taken. Choose another.", name=name))

    def _numbers(self, kind: DeckType, deck: Deck) -> dict[str, int]:
        """Gives each piece its printed number. Old cards keep theirs, and new ones come last.

        A deck that has none of its old cards starts again at 1.
        """
        numbers = dict(self._library.numbers(deck.name))
        if numbers.keys().isdisjoint(deck.by_id):
            numbers = {}
        for piece in self._library.catalogue[kind.name].pieces(deck):
            numbers.setdefault(piece.id, len(numbers) + 1)
        return numbers

    def _save(self, make: Callable[[], tuple[DeckType, Deck]]) -> int:
        def stored() -> StoredDeck:
            kind, deck = make()
            return StoredDeck(
                deck.name, kind.name, codec.dump(deck.cards), self._numbers(kind, deck)
            )

        freed = self._store.decks.save(stored)
        self._changed()
        return freed
