"""A match's earlier moves and events: what the store holds, and what is about to join it."""

from collections.abc import Callable

import msgspec
from msgspec.structs import replace

from controller.contract import Event, codec
from controller.rooms.room import Room
from controller.store.matches import AddEvent, AddMove, Matches, UndoEvents


class History:
    """What has happened in a match. `date` gives the Unix time to put on its report."""

    def __init__(self, matches: Matches, date: Callable[[], float]) -> None:
        self.date = date
        self._matches = matches

    def accepted_move(self, room: Room, caller: str, id: str) -> bytes | None:
        wanted = (room.config.id, caller, id)
        for write in room.journal:
            if isinstance(write, AddMove) and (write.match, write.caller, write.id) == wanted:
                return write.move
        return self._matches.accepted_move(*wanted)

    def events(self, room: Room) -> list[Event]:
        """Those that were not undone, with their facts as the game's own structs."""
        stored = self._matches.events(room.config.id, with_undone=False)
        for write in room.journal:
            if isinstance(write, AddEvent) and write.match == room.config.id:
                stored.append(write)
            elif isinstance(write, UndoEvents) and write.match == room.config.id:
                stored = [row for row in stored if row.number <= write.after]
        return [_with_typed_fact(room, codec.load(row.event, Event)) for row in stored]


def _with_typed_fact(room: Room, event: Event) -> Event:
    if event.fact is None:
        return event
    return replace(event, fact=codec.load(msgspec.json.encode(event.fact), room.game.fact_type))
