"""Judges one move: who may make it, when, and what the room becomes."""

from msgspec.structs import replace

from controller.content.pieces import ContentLibrary
from controller.contract import (
    CLOCK,
    HOST,
    Actor,
    Bell,
    End,
    Leave,
    Move,
    Piece,
    Refused,
    codec,
    text,
)
from controller.contract.game import GAME_OVER
from controller.contract.moves import why_not_theirs
from controller.problems import Conflict, Forbidden, Malformed
from controller.rooms import moves, play, renaming, scripted, seats, stamps, timers
from controller.rooms.history import History
from controller.rooms.lobby import Lobbies
from controller.rooms.records import Identity
from controller.rooms.room import Room
from controller.store.matches import AddMove
from controller.tokens import token_key

_LOBBY_MOVES = (
    moves.Start, moves.AddBot, moves.AddSeat, moves.Reorder, moves.SetOptions, moves.Sit,
    moves.Watch, moves.Demo,
)  # fmt: skip


class Referee:
    """Each method gives a new room, or raises with the old one untouched."""

    def __init__(self, lobbies: Lobbies, library: ContentLibrary, history: History) -> None:
        self._lobbies = lobbies
        self._library = library
        self._history = history

    def judged(
        self, room: Room, who: Identity, move: Move, id: str | None = None, stamp: str | None = None
    ) -> Room | None:
        """None if this caller has already made this move under this id."""
        _check_rights(who.actor, move)
        written = _written(move)
        earlier = None if id is None else self._history.accepted_move(room, who.name, id)
        if earlier == written:
            return None
        if earlier is not None:
            raise Conflict(text("That id was already used for a different move."), "id_reused")
        if stamp is not None and stamp != stamps.stamp_of(room, who):
            reason = text("The game has moved on since that tap. Look again, then choose.")
            raise Conflict(reason, "stale")
        return _recorded(self._after(room, who, move), who.name, id, written)

    def after_timer(self, room: Room, key: str) -> Room:
        room, move = timers.spent(room, key)
        try:
            after = play.played(room, CLOCK, move, self._history)
        except Refused:
            return room
        return _recorded(after, "clock", None, codec.dump(move))

    def ended(self, room: Room) -> Room:
        return play.played(room, HOST, End(), self._history) if room.in_progress else room

    def _after(self, room: Room, who: Identity, move: Move) -> Room:
        if isinstance(move, _LOBBY_MOVES):
            if room.started:
                raise Refused(text("The game has already started."))
            return self._in_lobby(room, who, move)
        match move:
            case moves.Tap():
                return self._tapped(room, who.actor, move)
            case moves.Remove(seat):
                return self._removed(room, who.actor, seat)
            case moves.RemoveSharers(seat):
                return self._without_sharers(room, who.actor, seat)
            case moves.Rename(seat, name):
                return renaming.renamed(room, seat, name, room.roster.names)
            case moves.MadeUpNames() if room.roster.lesson_code:
                raise Refused(text("Choose made-up nicknames for the whole class, not one group."))
            case moves.MadeUpNames(required):
                room = room.with_roster(made_up_names=required)
                return renaming.with_made_up_names(room, room.roster.names) if required else room
            case moves.RemoveWatchers(person):
                return _without_watchers(room, person)
            case moves.HandOver(seat):
                return seats.handed_to_bot(room, seat)
            case moves.Lock(locked):
                return room.with_roster(locked=locked)
            case moves.ScaleTimers(scale):
                return room.with_roster(time_scale=scale)
            case moves.Again(game, options):
                if room.in_progress:
                    raise Refused(text("This match is still being played. End it first."))
                return self._lobbies.again(room, game, options)
        if not room.started:
            raise Refused(text("The game has not started yet."))
        return self._in_match(room, who.actor, move)

    def _in_lobby(self, room: Room, who: Identity, move: Move) -> Room:
        match move:
            case moves.AddBot():
                return seats.with_bot(self._lobbies.ready_for_bots(room))
            case moves.Demo(step):
                return scripted.with_demo_at(room, step)
            case moves.AddSeat(name):
                return seats.with_table_seat(room, name)
            case moves.Reorder(order):
                return seats.reordered(room, order)
            case moves.SetOptions(options):
                return self._lobbies.with_options(room, options)
            case moves.Sit() if who.person:
                return seats.sat(room, who.person)
            case moves.Watch():
                if who.actor.seat is None:
                    raise Refused(text("You are already watching."))
                return seats.stood_up(room, who.actor.seat)
        return play.started(self._lobbies.with_current_deck(room), self._history)

    def _in_match(self, room: Room, actor: Actor, move: Move) -> Room:
        if isinstance(move, moves.Undo):
            return play.undone(room)
        if isinstance(move, moves.Resume):
            if not room.paused:
                raise Refused(text("The game is not paused."))
            return play.resumed(room)
        if room.result and not move.after_end:
            raise Refused(GAME_OVER)
        match move:
            case moves.Pause() if not room.paused:
                return play.paused(room)
            case moves.AddTime(seconds, bell):
                return timers.with_more_time(room, seconds, bell=bell)
            case moves.FinishIn(seconds):
                return timers.finishing_in(room, seconds)
        if not isinstance(move, Bell | End):
            _check_not_paused(room)
        return play.played(room, actor, move, self._history)

    def _removed(self, room: Room, actor: Actor, seat: int) -> Room:
        seats.seat_at(room, seat)
        if room.started and actor != HOST:
            raise Forbidden(text("Only the teacher can remove a player from a match."))
        if room.in_progress:
            room = play.played(room, HOST, Leave(seat), self._history)
        return renaming.without_player(room, seat)

    def _without_sharers(self, room: Room, actor: Actor, seat: int) -> Room:
        first = seats.owner_of(room, seat)
        if not (first and first.device):
            raise Refused(text("That pupil is not on a shared tablet."))
        for person in (first, *first.later_sharers(room.roster.people)):
            if held := room.roster.seat_of(person) or seats.seat_kept_for(room, person):
                room = self._removed(room, actor, held)
            else:
                room = renaming.without_pupil(room, person)
        return room

    def _tapped(self, room: Room, actor: Actor, tap: moves.Tap) -> Room:
        piece = self._own_piece(room, tap.card)
        if not room.started:
            if piece.id in room.game.pawns and actor.runs_table:
                return seats.with_pawn(room, piece.id)
            raise Refused(text("The game has not started yet."))
        _check_not_paused(room)
        move = room.game.move_for_tap(room.state, actor, piece.id, tap.place)
        return play.played(room, actor, move, self._history)

    def _own_piece(self, room: Room, card: str) -> Piece:
        piece = Piece.parse(card)
        if piece is None:
            raise Malformed(text("Write a card as DECK/ID, not “{card}”.", card=card[:40]))
        if piece.deck == room.set_name:
            if any(info.id == piece.id for info in room.game.pieces(room.config.deck)):
                return piece
        elif other := self._library.game_of(piece.deck):
            raise Refused(
                text("That card is from the deck “{other}”. This game uses “{ours}”.",
                     other=piece.deck, ours=room.set_name)
                if other is room.game
                else text("That piece belongs to {other}. This table is playing {ours}.",
                          other=other.about.title, ours=room.game.about.title)
            )  # fmt: skip
        raise Refused(text("This game has no card called “{card}”.", card=card[:40]))


def _check_rights(actor: Actor, move: Move) -> None:
    """For the room's own moves. `Game.play` makes the same check of a game's."""
    if type(move) in moves.ROOM_MOVES and (reason := why_not_theirs(actor, move)):
        raise Forbidden(reason)


def _check_not_paused(room: Room) -> None:
    if room.paused:
        raise Conflict(text("The game is paused. Wait for the teacher to resume it."), "paused")


def _without_watchers(room: Room, number: int | None) -> Room:
    if number is None:
        return seats.without_watchers(room)
    for person in room.roster.watchers:
        if person.number == number:
            return renaming.without_pupil(room, person)
    raise Refused(text("That person is no longer watching."))


def _written(move: Move) -> bytes:
    """Encodes a move so that a repeat can be recognised. Any name in it is replaced by a hash."""
    if isinstance(move, moves.Rename | moves.AddSeat) and move.name:
        move = replace(move, name=token_key(move.name))
    return codec.dump(move)


def _recorded(room: Room, caller: str, id: str | None, move: bytes) -> Room:
    number = room.progress.moves + 1
    room = room.with_progress(moves=number)
    return room.writing(AddMove(room.config.id, number, caller, id, move))
