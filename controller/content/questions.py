"""Each game's questions as they now stand: the built-in ones with the school's changes."""

from collections.abc import Iterable, Sequence
from itertools import count

import msgspec
from msgspec.structs import replace

from controller.catalogue import Catalogue
from controller.content.question_rows import QuestionRow, QuestionRows
from controller.content.rows import deck_from_cards, deck_from_rows, read_card
from controller.contract import Frozen, Text, text
from controller.contract.deck import Cells, Deck
from controller.contract.teaching import Question
from controller.contract.translator import Translator
from controller.problems import NotFound
from controller.spreadsheets.tables import Row
from controller.store.folder import Store


class _Changes(Frozen, frozen=True):
    """Only what differs is stored, so the other questions follow each release and language."""

    rows: tuple[QuestionRow, ...] = ()
    hidden: tuple[str, ...] = ()


class QuestionBank:
    """Each change reads and writes in one transaction, so two made at once are both kept."""

    def __init__(self, store: Store, catalogue: Catalogue) -> None:
        self._store = store
        self._kinds = {
            id: QuestionRows(id, game.teaching) for id, game in catalogue.items() if game.teaching
        }

    def current(self, game_id: str) -> tuple[Question, ...]:
        """What a lesson may ask, in the order in which `lesson_pairs` should choose from it."""
        if (kind := self._kinds.get(game_id)) is None:
            return ()
        return tuple(kind.question(row) for row in self.rows(game_id) if not row.hidden)

    def kind(self, game_id: str) -> QuestionRows:
        if kind := self._kinds.get(game_id):
            return kind
        raise NotFound(text("There are no questions for a game called “{name}”.", name=game_id))

    def rows(self, game_id: str) -> list[QuestionRow]:
        """All of them, hidden or not."""
        stored = msgspec.convert(self._store.values.get(_key(game_id)) or {}, _Changes)
        return _merged(self.kind(game_id), stored)

    def row(self, game_id: str, id: str) -> QuestionRow:
        for row in self.rows(game_id):
            if row.id == id:
                return row
        raise NotFound(text("That question is no longer there."))

    def cells(self, game_id: str, row: QuestionRow, translator: Translator) -> Cells:
        return self.kind(game_id).write(row, lambda words: translator.say(Text(words)))

    def save(self, game_id: str, cells: Cells, translator: Translator) -> str:
        """Changes the question with that id, or adds one if there is no id. Gives its id."""
        kind = self.kind(game_id)
        with self._store.database.transaction():
            rows = self.rows(game_id)
            id = self.row(game_id, cells["id"]).id if cells.get("id") else _free_id(rows)
            saved = _in_english(kind, read_card(kind, {**cells, "id": id}), translator)
            self._put(kind, {**{row.id: row for row in rows}, id: saved}.values())
        return id

    def hide(self, game_id: str, id: str, *, hidden: bool) -> None:
        with self._store.database.transaction():
            changed = replace(self.row(game_id, id), hidden=hidden)
            rows = (changed if row.id == id else row for row in self.rows(game_id))
            self._put(self.kind(game_id), rows)

    def discard(self, game_id: str, id: str) -> None:
        """Deletes a school's own question, or gives a built-in one its words back."""
        kind = self.kind(game_id)
        with self._store.database.transaction():
            hidden = self.row(game_id, id).hidden
            rows = [row for row in self.rows(game_id) if row.id != id]
            if built_in := kind.built_in.card(id):
                rows.append(replace(built_in, hidden=hidden))
            self._put(kind, rows)

    def after_import(
        self, game_id: str, cells: Sequence[Cells], translator: Translator
    ) -> list[QuestionRow]:
        """What `replace_all` would leave. A built-in question that the rows lack is hidden."""
        kind = self.kind(game_id)
        deck = deck_from_rows(kind, game_id, (Row(n, row) for n, row in enumerate(cells, 1)))
        rows = [_in_english(kind, row, translator) for row in deck.cards]
        rows += (replace(row, hidden=True) for row in kind.cards if not deck.card(row.id))
        return _merged(kind, _changes(kind, rows))

    def replace_all(self, game_id: str, cells: Sequence[Cells], translator: Translator) -> None:
        self._put(self.kind(game_id), self.after_import(game_id, cells, translator))

    def reset(self, game_id: str) -> None:
        self._store.values.delete(_key(self.kind(game_id).name))

    def _put(self, kind: QuestionRows, rows: Iterable[QuestionRow]) -> None:
        checked: Deck[QuestionRow] = deck_from_cards(kind, kind.name, list(rows))
        self._store.values.put({_key(kind.name): _changes(kind, checked.cards)})


def _key(game_id: str) -> str:
    return f"questions/{game_id}"


def _changes(kind: QuestionRows, rows: Sequence[QuestionRow]) -> _Changes:
    shown = (replace(row, hidden=False) for row in rows)
    return _Changes(
        tuple(row for row in shown if row != kind.built_in.card(row.id)),
        tuple(row.id for row in rows if row.hidden),
    )


def _merged(kind: QuestionRows, changes: _Changes) -> list[QuestionRow]:
    """Applies the school's changes, and sorts the questions by objective.

    Within an objective the school's own come first, so that lessons ask them.
    """
    changed = {row.id: row for row in changes.rows}
    own = (row for row in changes.rows if not kind.built_in.card(row.id))
    rows = (*own, *(changed.get(row.id, row) for row in kind.cards))
    places = {id: place for place, id in enumerate(kind.objectives)}
    return [
        replace(row, hidden=row.id in changes.hidden)
        for row in sorted(rows, key=lambda row: places.get(row.objective, len(places)))
    ]


def _in_english(kind: QuestionRows, row: QuestionRow, translator: Translator) -> QuestionRow:
    return kind.untranslated(row, lambda words: translator.say(Text(words)))


def _free_id(rows: Sequence[QuestionRow]) -> str:
    """Returns an id that is neither a question's nor a pair's, since an id can serve as both."""
    taken = {name.casefold() for row in rows for name in (row.id, row.pair)}
    return next(id for n in count(1) if (id := f"own-{n}") not in taken)
