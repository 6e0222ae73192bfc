"""Setting a match up: its game, its options and its own copy of the deck."""

import secrets
from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec.structs import replace

from controller.catalogue import Catalogue
from controller.content.pieces import ContentLibrary
from controller.contract import listed, text
from controller.contract.deck import Deck
from controller.contract.game import AnyGame
from controller.contract.options import BadOption, read_options
from controller.problems import Malformed, NotFound
from controller.rooms import seats
from controller.rooms.records import MatchConfig, MatchProgress, Roster
from controller.rooms.room import Room
from controller.store.matches import DropMatch


class Lobbies:
    def __init__(self, catalogue: Catalogue, library: ContentLibrary) -> None:
        self._catalogue = catalogue
        self._library = library

    def opened(
        self, roster: Roster, game_id: str, given: Mapping[str, Any], number: int = 1
    ) -> Room:
        """A room in its lobby, before match `number`."""
        game = self._game(game_id)
        options, deck = self._settled(game, given, roster)
        config = MatchConfig(
            id=secrets.token_hex(8),
            number=number,
            game=game.id,
            seed=secrets.token_hex(16),
            given=dict(given),
            options=msgspec.to_builtins(options),
            deck=deck,
        )
        return seats.refitted(Room(roster, config, game, options))

    def again(self, room: Room, game_id: str | None, given: Mapping[str, Any] | None) -> Room:
        """The same code and people, with every score and role gone. Phones stay phones."""
        game_id = game_id or room.game.id
        if given is None:
            given = room.config.given if game_id == room.game.id else {}
        if room.seating.phones:
            given = {**self._game(game_id).card_options(real=False), **given}
        fresh = self.opened(seats.given_back(room).roster, game_id, given, room.config.number + 1)
        return replace(
            fresh,
            progress=MatchProgress(stamps=room.progress.stamps),
            journal=(*room.journal, DropMatch(room.config.id)),
        )

    def with_options(self, room: Room, changes: Mapping[str, Any]) -> Room:
        given = {**room.config.given, **changes}
        options, deck = self._settled(room.game, given, room.roster)
        config = replace(room.config, given=given, options=msgspec.to_builtins(options), deck=deck)
        return seats.refitted(replace(room, config=config, options=options))

    def with_current_deck(self, room: Room) -> Room:
        """Copies the deck as it is now. The match keeps this copy, whatever is edited later."""
        deck = self._deck(room.game, room.options)
        return replace(room, config=replace(room.config, deck=deck))

    def ready_for_bots(self, room: Room) -> Room:
        """Deals the cards to phones, if nobody asked for real ones and nobody would lose a seat."""
        at_table = any(seat.holder is None and not seat.bot for seat in room.roster.seats)
        on_phones = room.game.card_options(real=False)
        if room.seating.phones or on_phones.keys() & room.config.given.keys() or at_table:
            return room
        return self.with_options(room, on_phones)

    def _game(self, id: str) -> AnyGame:
        if id not in self._catalogue:
            raise Malformed(
                text(
                    "There is no game called “{name}”. The games are {games}.",
                    name=id[:40],
                    games=listed(self._catalogue),
                ),
                "unknown_game",
            )
        return self._catalogue[id]

    def _settled(
        self, game: AnyGame, given: Mapping[str, Any], roster: Roster
    ) -> tuple[Any, Deck | None]:
        try:
            options = read_options(game, given)
        except BadOption as error:
            raise Malformed(error.reason, "bad_option") from None
        deck = self._deck(game, options)
        if game.real_cards and game.real_cards.option not in given:
            real = bool(roster.stations) and not any(seat.bot for seat in roster.seats)
            suggested = game.suggested.items()
            real = real and not any(getattr(options, name) == value for name, value in suggested)
            real = real and not self._library.untagged(deck.name if deck else game.id)
            options = replace(options, **game.card_options(real=real))
        return options, deck

    def _deck(self, game: AnyGame, options: Any) -> Deck | None:
        if not game.deck_type:
            return None
        try:
            return self._library.named(getattr(options, game.deck_type.option, game.id), game.id)[1]
        except NotFound as error:
            raise Malformed(error.reason, "bad_option") from None
