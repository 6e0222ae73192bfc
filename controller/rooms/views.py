"""The one way out of a room: what each caller may see of it, made once and kept."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from controller.contract import NO_CHOICES, TABLE, Choices, Text, codec
from controller.contract.translator import Translator
from controller.contract.views import LOBBY, Countdown, Me, Offer, RoomInfo, SeatInfo, View
from controller.languages import translator
from controller.rooms import offers, play, scripted, stamps, timers
from controller.rooms.callers import Caller, identify
from controller.rooms.clock import Clock
from controller.rooms.draft import RoomFault, guarding
from controller.rooms.names import bot_name_in
from controller.rooms.offers import Advice
from controller.rooms.own_settings import USUAL, OwnSettings
from controller.rooms.records import Identity
from controller.rooms.room import Room
from controller.theme.portraits import BOT_PICTURE, portrait_picture

T = TypeVar("T")
_NO_TIMER = b"null}"


class ViewContext(NamedTuple):
    """What views need from beyond their room. `translator` is the table's."""

    clock: Clock
    translator: Translator
    advise: Callable[[Room], Advice]
    on_fault: Callable[[str], object]
    own_of: Callable[[Caller], OwnSettings] = lambda _: USUAL


class RoomViews:
    """One committed moment of a room. Views are made on the reader's thread, not the engine's."""

    def __init__(self, room: Room, context: ViewContext) -> None:
        self.room = room
        self._context = context
        self._frames: dict[int | None, View[Any]] = {}
        self._spoken_frames: dict[tuple[int | None, Translator], View[Any]] = {}
        self._spoken_by_all: dict[Translator, dict[str, Raw]] = {}
        self._views: dict[Caller, View[Any]] = {}
        self._bodies: dict[tuple[Caller, Translator], bytes] = {}

    def view(self, caller: Caller) -> View[Any]:
        shown = self._shown_to(caller)
        return replace(shown._untimed(caller), timer=shown.countdown())

    def json(self, caller: Caller) -> bytes:
        """The view as the API sends it."""
        shown = self._shown_to(caller)
        return shown._body(caller) + msgspec.json.encode(shown.countdown()) + b"}"

    def mark(self, caller: Caller) -> object:
        """Equal for two moments exactly when this caller has nothing new to be told."""
        return (self._shown_to(caller)._body(caller), self._timer_marks)

    def seen(self, caller: Caller) -> object:
        """Like `mark`, for a page: it is quicker to make, and the same in every language."""
        return (self._shown_to(caller)._untimed(caller), self._timer_marks)

    def countdown(self) -> Countdown | None:
        clock = self._context.clock
        return timers.countdown(self.room, clock.now(), clock.rate)

    def choices(self, caller: Caller) -> Choices:
        who = identify(self.room, caller)
        return self._shown_to(caller)._choices(who) if who else NO_CHOICES

    @cached_property
    def names(self) -> dict[int, str]:
        """Bots are named in the table's language, or in that of the pupil who is practising."""
        roster = self.room.roster
        learners = (person.own.language for person in roster.people if self.room.coach)
        language = next(learners, "") or self._context.translator.language
        return {
            n: bot_name_in(language, seat.name) if seat.bot else seat.name
            for n, seat in enumerate(roster.seats, 1)
        }

    def _shown_to(self, caller: Caller) -> "RoomViews":
        if not self.room.in_demo or caller.key in self.room.roster.identities:
            return self
        return self._demo or self

    @cached_property
    def _demo(self) -> "RoomViews | None":
        step = self.room.progress.demo_step or 0
        room = self._guarded(lambda: scripted.staged(self.room, step), None)
        return RoomViews(room, self._context) if room else None

    def _untimed(self, caller: Caller) -> View[Any]:
        if caller not in self._views:
            who = identify(self.room, caller)
            seat = who.actor.seat if who else None
            choices = self._choices(who) if who else Choices(self._table_choices.prompt)
            self._views[caller] = replace(
                self._frame(seat),
                choices=tuple(
                    Offer(c.label, c.move, c.group, c.confirm, c.secret) for c in choices.ready
                ),
                prompt=choices.prompt,
                secret_prompt=choices.secret_prompt,
                stamp=stamps.stamp_of(self.room, who),
                me=Me(seat, who.person.name) if who and who.person else None,
            )
        return self._views[caller]

    def _body(self, caller: Caller) -> bytes:
        """The JSON up to the value of `timer`, which comes last."""
        language = self._context.own_of(caller).language
        speaker = translator(language) if language else self._context.translator
        if (caller, speaker) not in self._bodies:
            own = self._untimed(caller)
            frame = self._spoken_frame(own.me.seat if own.me else None, speaker)
            bare = replace(frame, stamp=own.stamp, me=own.me)
            whole = replace(
                bare, choices=own.choices, prompt=own.prompt, secret_prompt=own.secret_prompt
            )
            body = self._guarded(lambda: self._spoken(whole, speaker), b"")
            body = body or self._spoken(bare, speaker)
            self._bodies[caller, speaker] = body.removesuffix(_NO_TIMER)
        return self._bodies[caller, speaker]

    def _spoken_frame(self, seat: int | None, speaker: Translator) -> View[Any]:
        """The frame with its large parts already encoded, for the many who share them."""
        if speaker not in self._spoken_by_all:
            self._spoken_by_all[speaker] = {
                "seats": Raw(self._spoken(self._seats, speaker)),
                "room": Raw(self._spoken(self._info, speaker)),
            }
        if (seat, speaker) not in self._spoken_frames:
            frame = self._frame(seat)
            game = self._guarded(lambda: self._spoken(frame.game, speaker), b"null")
            own = {"game": Raw(game), "events": Raw(self._spoken(frame.events, speaker))}
            parts = own | self._spoken_by_all[speaker]
            self._spoken_frames[seat, speaker] = replace(frame, **parts)
        return self._spoken_frames[seat, speaker]

    def _spoken(self, value: object, speaker: Translator) -> bytes:
        return codec.spoken(value, speaker, self.names)

    def _frame(self, seat: int | None) -> View[Any]:
        """All that does not depend on who, of those with this seat or none, is looking."""
        if seat not in self._frames:
            room, phase, game = self.room, LOBBY, None
            if room.started:
                phase = self._guarded(lambda: room.game.phase(room.state), "fault")
                game = self._guarded(lambda: room.game.view(room.state, seat), None)
            self._frames[seat] = View(
                phase=phase,
                over=room.result is not None,
                paused=room.paused,
                seats=self._seats,
                choices=(),
                stamp="",
                events=room.feeds.of(seat),
                game=game,
                room=self._info,
                result=room.result,
                questions=room.progress.questions,
                coach=room.coach,
                aloud=() if seat else self._guarded(lambda: _aloud(room, game), ()),
            )
        return self._frames[seat]

    def _choices(self, who: Identity) -> Choices:
        if who.actor == TABLE:
            return self._table_choices
        return self._guarded(
            lambda: offers.choices_for(self.room, who.actor, self._advice), NO_CHOICES
        )

    @cached_property
    def _table_choices(self) -> Choices:
        return self._guarded(lambda: offers.choices_for(self.room, TABLE, self._advice), NO_CHOICES)

    def _guarded(self, make: Callable[[], T], stand_in: T) -> T:
        try:
            with guarding(self.room.code):
                return make()
        except RoomFault:
            self._context.on_fault(self.room.code)
            return stand_in

    @cached_property
    def _advice(self) -> Advice:
        return Advice() if self.room.started else self._context.advise(self.room)

    @cached_property
    def _timer_marks(self) -> object:
        return [(key, t.seconds, t.spent) for key, t in self.room.progress.timers.items()]

    @cached_property
    def _seats(self) -> tuple[SeatInfo, ...]:
        room, pawns = self.room, self.room.game.pawns
        return tuple(
            SeatInfo(
                n,
                self.names[n],
                seat.bot,
                pawns.index(pawn) + 1 if pawn else n,
                seat.pawn,
                seat.left,
                BOT_PICTURE if seat.bot else portrait_picture(seat.portrait, n),
            )
            for n, (seat, pawn) in enumerate(
                zip(room.roster.seats, play.pawns_at_start(room), strict=True), 1
            )
        )

    @cached_property
    def _info(self) -> RoomInfo:
        room, seating, note = self.room, self.room.seating, self.room.progress.pause_note
        return RoomInfo(
            code=room.code,
            game=room.game.id,
            title=room.game.about.title,
            match=room.config.number,
            options=room.config.options,
            least=seating.least,
            most=seating.most,
            phones=seating.phones,
            station=bool(room.roster.stations),
            demo=bool(room.coach and not room.roster.people),
            locked=room.roster.locked,
            time_scale=room.roster.time_scale,
            group=room.roster.group,
            notes=(note,) if note else self._advice.notes,
        )


def _aloud(room: Room, public_view: object) -> tuple[Text, ...]:
    if room.coach:
        return (room.coach.words,)
    if public_view is None:
        return ()
    if room.result:
        return (room.result.headline,)
    if room.game.aloud:
        return tuple(room.game.aloud(public_view))
    return tuple(news.text for news in room.feeds.public[-1:])
