"""Opens games from the staff pages, with options that suit this table."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from controller.catalogue import Catalogue
from controller.content.pieces import ContentLibrary
from controller.problems import Conflict
from controller.rooms import moves
from controller.rooms.draft import Draft
from controller.rooms.lifecycle import MAIN_STATION, RoomLifecycle, StationChoice, admit
from controller.rooms.room import Room
from controller.rooms.service import Rooms
from controller.station.station import Station
from controller.tokens import token_key


class GameLauncher:
    """Each method is one commit."""

    def __init__(
        self,
        rooms: Rooms,
        lifecycle: RoomLifecycle,
        catalogue: Catalogue,
        library: ContentLibrary,
        station: Station,
    ) -> None:
        self._rooms = rooms
        self._lifecycle = lifecycle
        self._catalogue = catalogue
        self._library = library
        self._station = station

    def open(self, game: str, options: Mapping[str, Any]) -> None:
        """Opens a lobby. On phones it has the options that the game suggests."""
        given = self._suited(game, options)

        def job(draft: Draft) -> None:
            room = self._lifecycle.open(draft, game, given, StationChoice.MAIN_IF_FREE)
            if room.seating.phones and room.game.suggested:
                chosen = moves.SetOptions(room.game.with_suggested(given))
                self._lifecycle.play_as_host(draft, room, chosen)

        self._rooms.run(job)

    def open_demo(self, game: str, station: str | StationChoice) -> Room:
        """Shows the demo, in the lobby that the class will then play in."""
        given = self._suited(game, {})
        if self._card_options(game, real=False) and (given or self._library.untagged(game)):
            given = self._catalogue[game].with_suggested(given)
        return self._rooms.open_demo(game, given, station)

    def _suited(self, game: str, options: Mapping[str, Any]) -> Mapping[str, Any]:
        """A virtual table deals to phones unless it has a real reader and tags."""
        rig = self._station.rig
        if (on_phones := self._card_options(game, real=False)) and rig.mode == "virtual":
            decks = self._catalogue[game].deck_type
            deck = options.get(decks.option, game) if decks else game
            untagged = self._library.untagged(str(deck), real=True)
            if untagged or not rig.has_real_reader:
                return {**on_phones, **options}
        return options

    def start_with_cards(self, game: str) -> None:
        """Starts a match at the main table, with the fewest seats that can play."""

        def job(draft: Draft) -> None:
            room = self._at_table(draft, game, real=True)
            self._fill_and_start(draft, room, room.seating.least)

        self._rooms.run(job)

    def start_against_bots(self, game: str, name: str, token: str | None) -> str:
        """Starts a match at the main table for one person, and gives that person's token."""
        own_token = self._rooms.live_or_new_token(token)

        def job(draft: Draft) -> None:
            code = self._at_table(draft, game, real=False).code
            room = admit(draft, code, token_key(own_token), name, watch=False)
            self._fill_and_start(draft, room, room.seating.best - 1)

        self._rooms.run(job)
        return own_token

    def sit(self, code: str, name: str, token: str | None) -> str:
        """Joins a room, under a made-up name if `name` is taken, and gives the person's token."""
        with suppress(Conflict):
            return self._rooms.join(code, name, token=token).token
        return self._rooms.join(code, None, token=token).token

    def _card_options(self, game: str, *, real: bool) -> dict[str, str]:
        return self._catalogue[game].card_options(real=real) if game in self._catalogue else {}

    def _at_table(self, draft: Draft, game: str, *, real: bool) -> Room:
        options = self._card_options(game, real=real)
        return self._lifecycle.open(draft, game, options, MAIN_STATION)

    def _fill_and_start(self, draft: Draft, room: Room, seats: int) -> None:
        add_seat = moves.AddBot() if room.seating.phones else moves.AddSeat()
        for move in (*[add_seat] * seats, moves.Start()):
            room = self._lifecycle.play_as_host(draft, room, move)
