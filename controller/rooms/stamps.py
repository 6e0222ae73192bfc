"""Stamps, which let a double tap or a tap on an old page be refused.

A caller's stamp counts their own moves and decisions only, so it says nothing about anybody else.
"""

from functools import lru_cache
from hashlib import blake2s

from controller.rooms.callers import HOST_IDENTITY, TABLE_IDENTITY
from controller.rooms.records import Identity, Stamp
from controller.rooms.room import Room

_FIRST = Stamp(0, "")


def stamp_of(room: Room, who: Identity | None) -> str:
    if who is None:
        return "public"
    return _hashed(room.code, who.name, room.progress.stamps.get(who.name, _FIRST).count)


@lru_cache(maxsize=1024)
def _hashed(code: str, name: str, count: int) -> str:
    return blake2s(f"{code}/{name}/{count}".encode(), digest_size=8).hexdigest()


def restamped(room: Room, mover: str = "") -> Room:
    """Gives a new stamp to `mover`, and to everybody who now faces a new decision."""
    stamps = {}
    for who in (HOST_IDENTITY, TABLE_IDENTITY, *room.roster.identities.values()):
        old = room.progress.stamps.get(who.name, _FIRST)
        decision = _decision(room, who)
        same = decision == old.decision and who.name != mover
        stamps[who.name] = old if same else Stamp(old.count + 1, decision)
    return room.with_progress(stamps=stamps)


def all_stale(room: Room) -> Room:
    """Makes the next `restamped` give everybody a new stamp."""
    stamps = room.progress.stamps.items()
    return room.with_progress(stamps={name: Stamp(stamp.count, "") for name, stamp in stamps})


def _decision(room: Room, who: Identity) -> str:
    if not room.started:
        return f"{room.config.number}/lobby"
    decision = f"{room.config.number}:{room.game.decision(room.state, who.actor)}"
    if who.actor.runs_table:
        # Skip means a different player on each turn, so each turn is a new decision.
        return f"{decision}/{room.game.progress(room.state).turns}/{room.result is None}"
    return decision
