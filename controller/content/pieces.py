"""Every deck and piece that the table knows, built in or added, and the tags on them."""

from collections.abc import Mapping
from functools import cached_property, lru_cache
from hashlib import blake2b

from controller.catalogue import Catalogue
from controller.content import answer_cards
from controller.contract import Piece, PieceInfo, Text, codec, listed, text, verbatim
from controller.contract.deck import Deck, DeckType
from controller.contract.game import AnyGame
from controller.problems import NotFound
from controller.store.folder import Store

_loaded = lru_cache(maxsize=8)(codec.load_deck)


class ContentLibrary:
    """A *set* is what a piece's `deck` names: a game's pieces, a deck, or the answer cards.

    With `virtual_tags`, every built-in piece has a made-up tag that is never stored.
    """

    def __init__(self, store: Store, catalogue: Catalogue, *, virtual_tags: bool = False) -> None:
        self._store = store
        self.catalogue = catalogue
        self._virtual_tags = virtual_tags

    def deck_names(self, game_id: str | None = None) -> list[str]:
        """The decks of one game, or of all. Built-in decks come first."""
        built_in = {id: id for id, game in self.catalogue.items() if game.deck_type}
        games = {**built_in, **self._store.decks.games()}
        return [name for name, id in games.items() if id in built_in and game_id in (None, id)]

    def deck(self, name: str) -> Deck | None:
        if name in self.catalogue:
            return self.catalogue[name].built_in_deck
        stored = self._store.decks.get(name)
        game = self.catalogue.get(stored.game) if stored else None
        if stored and game and game.deck_type:
            return _loaded(game.deck_type, name, stored.cards)
        return None

    def deck_type(self, game_id: str | None) -> DeckType:
        """Returns the game's deck type. With no game named, it takes the first that has decks."""
        return deck_type_of(self.catalogue, game_id or self.deck_names()[0])

    def named(self, name: str, game_id: str | None = None) -> tuple[DeckType, Deck]:
        """A deck and its type, or `NotFound`. With `game_id`, only that game's decks count."""
        game, deck = self.game_of(name), self.deck(name)
        if game and deck and game_id in (None, game.id):
            return self.deck_type(game.id), deck
        decks = listed(self.deck_names(game_id))
        if game and deck:
            raise NotFound(
                text(
                    "The deck “{name}” is for {game}. This game’s decks are {decks}.",
                    name=name,
                    game=game.about.title,
                    decks=decks,
                )
            )
        raise NotFound(
            text(
                "There is no deck called “{name}”. The decks are {decks}.",
                name=name[:40],
                decks=decks,
            )
        )

    def set_names(self) -> list[str]:
        return list(dict.fromkeys([*self._built_in_sets, *self.deck_names()]))

    def game_of(self, set_name: str) -> AnyGame | None:
        return self.catalogue.get(self._store.decks.games().get(set_name, set_name))

    def pieces(self, set_name: str) -> tuple[PieceInfo, ...]:
        """In enrolment order; empty if there is no such set."""
        if set_name in self._built_in_sets:
            return self._built_in_sets[set_name]
        game = self.game_of(set_name)
        return game.pieces(self.deck(set_name)) if game else ()

    def numbers(self, set_name: str) -> Mapping[str, int]:
        """The number printed on each piece, by id. A deleted card's number is never used again."""
        stored = self._store.decks.get(set_name)
        if stored and stored.numbers:
            return stored.numbers
        return {info.id: number for number, info in enumerate(self.pieces(set_name), 1)}

    def tags_in_use(self) -> dict[str, Piece]:
        """The real tags, without those of deleted cards that a match is still playing with."""
        ids = {name: {info.id for info in self.pieces(name)} for name in self.set_names()}
        tags = self._store.tags.all().items()
        return {uid: piece for uid, piece in tags if piece.id in ids.get(piece.deck, ())}

    def title(self, piece: Piece) -> Text:
        found = (info.title for info in self.pieces(piece.deck) if info.id == piece.id)
        return next(found, verbatim(str(piece)))

    def piece(self, uid: str) -> Piece | None:
        return self._store.tags.piece(uid) or self._made_up_tags.get(uid)

    def uids(self, set_name: str) -> dict[str, str]:
        """One tag for each tagged piece of a set, by the piece's id."""
        tags = {**self._made_up_tags, **self._store.tags.all()}
        return {piece.id: uid for uid, piece in tags.items() if piece.deck == set_name}

    def untagged(self, set_name: str, *, real: bool = False) -> list[PieceInfo]:
        """The pieces that play at the table needs, and that have no tag, or no `real` one."""
        tags = {**({} if real else self._made_up_tags), **self._store.tags.all()}
        tagged = {piece.id for piece in tags.values() if piece.deck == set_name}
        return [info for info in self.pieces(set_name) if info.required and info.id not in tagged]

    @cached_property
    def _built_in_sets(self) -> dict[str, tuple[PieceInfo, ...]]:
        sets = {id: game.pieces(game.built_in_deck) for id, game in self.catalogue.items()}
        sets[answer_cards.SET_NAME] = answer_cards.PIECES
        return {id: pieces for id, pieces in sets.items() if pieces}

    @cached_property
    def _made_up_tags(self) -> dict[str, Piece]:
        sets = self._built_in_sets if self._virtual_tags else {}
        pieces = (Piece(name, info.id) for name, infos in sets.items() for info in infos)
        return {_made_up_uid(piece): piece for piece in pieces}


def deck_type_of(catalogue: Catalogue, game_id: str) -> DeckType:
    game = catalogue.get(game_id)
    if game and game.deck_type:
        return game.deck_type
    raise NotFound(
        text(
            "“{name}” is not a game with decks. The games with decks are {games}.",
            name=game_id[:40],
            games=listed(id for id, game in catalogue.items() if game.deck_type),
        )
    )


def _made_up_uid(piece: Piece) -> str:
    # Ten bytes, starting with a maker's code that is not assigned, so no real tag has one.
    return "FE" + blake2b(str(piece).encode(), digest_size=9).hexdigest().upper()
