"""Turns rooms into database rows, and rows back into rooms."""

import logging
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from controller.catalogue import Catalogue
from controller.contract import Event, codec, text
from controller.contract.deck import Deck
from controller.contract.game import AnyGame
from controller.rooms import play, timers
from controller.rooms.feeds import Feeds
from controller.rooms.records import MatchConfig, MatchProgress, Roster, UndoPosition
from controller.rooms.room import Checkpoint, Room
from controller.store import matches as rows
from controller.store.errors import NewerData

_SIZE_STEP = 256
_log = logging.getLogger(__name__)


def rows_to_save(before: Room | None, after: Room) -> Iterator[rows.Write]:
    """Yields the room's journal, and then a write for each part of it that has changed."""
    yield from after.journal
    match = after.config.id
    if before is None or before.config is not after.config:
        deck = after.config.deck
        copy = (deck.name, codec.dump(deck.cards)) if deck else (None, None)
        yield rows.SaveConfig(match, codec.dump(replace(after.config, deck=None)), *copy)
    if before is None or before.roster is not after.roster or before.config.id != match:
        yield rows.SaveRoom(after.code, codec.dump(after.roster), match)
    state = _padded(after.state) if after.started else None
    version = after.game.state_version
    yield rows.SaveState(match, after.game.id, version, _padded(after.progress), state)


def _padded(value: object) -> bytes:
    """SQLite overwrites a row whose size has not changed, and moves any other to new pages."""
    small = codec.dump_small(value)
    return small + bytes(-len(small) % _SIZE_STEP)


def recovered_rooms(
    matches: rows.Matches, catalogue: Catalogue, now: float, idle: Iterable[str] | None = None
) -> list[Room]:
    """The open rooms, or those of these `idle` matches, paused. No old move is played again."""
    saved_rooms = matches.rooms(idle)
    for saved in saved_rooms:
        if saved.game not in catalogue or saved.version > catalogue[saved.game].state_version:
            raise NewerData
    rooms = []
    for saved in saved_rooms:
        try:
            rooms.append(replace(_recovered(saved, catalogue[saved.game], matches), at=now))
        except Exception as error:
            # One bad room must not keep the others from their lesson. Its rows stay as they are.
            _log.error("Room %s could not be opened (%s).", saved.code, type(error).__name__)
    return sorted(rooms, key=lambda room: room.roster.serial)


def _recovered(saved: rows.SavedRoom, game: AnyGame, matches: rows.Matches) -> Room:
    deck = _deck(saved, game)
    config = replace(codec.load(saved.config, MatchConfig), deck=deck)
    state = None if saved.state is None else _state(game, saved.version, saved.state, deck)
    events = (codec.load(row.event, Event) for row in matches.events(config.id, with_undone=True))
    room = Room(
        roster=codec.load(saved.roster, Roster),
        config=config,
        game=game,
        options=msgspec.convert(config.options, game.options_type),
        progress=codec.load(codec.unpacked(saved.progress), MatchProgress),
        state=state,
        result=None if state is None else game.result(state),
        feeds=Feeds().adding(events),
        checkpoints=tuple(
            Checkpoint(
                row.number,
                codec.load(row.marks, UndoPosition),
                _state(game, row.version, row.state, deck),
            )
            for row in matches.checkpoints(config.id)
        ),
    )
    if room.in_progress:
        room = play.paused(room, text("The table restarted. Nothing was lost: resume when ready."))
    return timers.in_step(room)


def _deck(saved: rows.SavedRoom, game: AnyGame) -> Deck | None:
    """A match that began before its game had decks is played with the built-in one."""
    if game.deck_type and saved.deck and saved.cards:
        return codec.load_deck(game.deck_type, saved.deck, saved.cards)
    return game.built_in_deck


def _state(game: AnyGame, version: int, stored: bytes, deck: Deck | None) -> Any:
    stored = codec.unpacked(stored)
    for migrate in game.migrations[version - 1 :]:
        stored = msgspec.json.encode(migrate(msgspec.json.decode(stored)))
    return codec.load(stored, game.state_type, deck)
