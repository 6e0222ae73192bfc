"""Bots in live rooms. They think on their own thread, from their own view, at a human pace."""

import threading
from contextlib import suppress
from random import Random

from controller.contract import Move, Refused, seat_actor
from controller.contract.simulate import ask_bot
from controller.problems import Problem
from controller.rooms.draft import Draft, guarding
from controller.rooms.records import Identity
from controller.rooms.referee import Referee
from controller.rooms.room import Room
from controller.rooms.service import Rooms

THINKING_SECONDS = 1.5
_MOST_UNSEEN_MOVES = 12


class Bots:
    def __init__(self, rooms: Rooms, referee: Referee) -> None:
        self._rooms = rooms
        self._referee = referee
        self._random = Random()
        self._due: dict[str, float] = {}
        self._wake = threading.Condition()
        self._stopping = False
        self._thread = threading.Thread(target=self._run, name="bots", daemon=True)

    def start(self) -> None:
        self._rooms.subscribe(self._on_change)
        self._thread.start()

    def stop(self) -> None:
        with self._wake:
            self._stopping = True
            self._wake.notify()
        self._thread.join()

    def take_turns(self, code: str) -> None:
        """Each bot that has had time to think makes its move."""
        room = self._playing(code)
        if room is None:
            return
        bots = [number for number, seat in enumerate(room.roster.seats, 1) if seat.bot]
        try:
            with guarding(code):
                faced = {seat: _decision(room, seat) for seat in bots}
                for seat in sorted(bots, key=lambda seat: bool(faced[seat])):
                    self._take_turn(code, seat, faced[seat])
        except (Refused, Problem):
            with suppress(Problem):
                self._rooms.run(lambda draft: draft.pause_for_fault(code))

    def _take_turn(self, code: str, seat: int, faced: str) -> None:
        """Moves that the public cannot see take no time, or a slow turn would betray them."""
        room = self._playing(code)
        if room is None or _decision(room, seat) != faced:
            return
        for _ in range(_MOST_UNSEEN_MOVES):
            move = ask_bot(room.game, room.state, seat, self._random)
            if move is None or not self._submit(room, seat, move):
                return
            before, room = room, self._playing(code)
            if room is None or room.game.view(room.state, None) != room.game.view(
                before.state, None
            ):
                return

    def _submit(self, seen: Room, seat: int, move: Move) -> bool:
        def job(draft: Draft) -> bool:
            room = draft.room(seen.code)
            with guarding(room.code):
                if room.config.id != seen.config.id or not room.roster.seats[seat - 1].bot:
                    return False
                if _decision(room, seat) != _decision(seen, seat):
                    return False
                after = self._referee.judged(room, Identity("bot", seat_actor(seat)), move)
            draft.put(after or room)
            return True

        try:
            return self._rooms.run(job)
        except Problem:
            if self._rooms.trouble:
                self._on_change({seen.code})
            return False

    def _playing(self, code: str) -> Room | None:
        views = self._rooms.world.rooms.get(code)
        if views is None or not views.room.in_progress or views.room.paused:
            return None
        return views.room if any(seat.bot for seat in views.room.roster.seats) else None

    def _on_change(self, codes: set[str]) -> None:
        for room in filter(None, map(self._playing, codes)):
            with self._wake:
                self._due.setdefault(room.code, self._rooms.clock.now() + THINKING_SECONDS)
                self._wake.notify()

    def _run(self) -> None:
        while (code := self._next_room()) is not None:
            self.take_turns(code)

    def _next_room(self) -> str | None:
        clock = self._rooms.clock
        with self._wake:
            while not self._stopping:
                code = min(self._due, key=self._due.__getitem__, default=None)
                if code is not None and self._due[code] <= clock.now():
                    del self._due[code]
                    return code
                self._wake.wait(None if code is None else clock.real_seconds_until(self._due[code]))
        return None


def _decision(room: Room, seat: int) -> str:
    return room.game.decision(room.state, seat_actor(seat))
