"""The one way out of a room: what each caller may see of it, made once and kept."""

from collections.abc import Callable
from functools import cached_property
from math import inf
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

import msgspec
from msgspec.structs import replace

from controller.contract import NO_CHOICES, TABLE, Choices, Refused, Text
from controller.contract.translator import Translator
from controller.contract.views import LOBBY, Countdown, Me, RoomInfo, SeatInfo, View
from controller.languages import translator
from controller.problems import Problem
from controller.rooms import offers, play, scripted, stamps, timers
from controller.rooms.callers import Caller, identify
from controller.rooms.clock import Clock
from controller.rooms.draft import log_fault
from controller.rooms.names import bot_name_in
from controller.rooms.offers import Advice
from controller.rooms.own_settings import USUAL, OwnSettings
from controller.rooms.records import Identity
from controller.rooms.room import Room
from controller.rooms.spoken_views import SpokenViews
from controller.theme.portraits import BOT_PICTURE, portrait_picture

T = TypeVar("T")
Ts = TypeVarTuple("Ts")
_TOGETHER_SECONDS = 0.05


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
        self._spoken: dict[str, SpokenViews] = {}
        self._views: dict[Caller, View[Any]] = {}
        self._counted: tuple[float, Countdown | None] = (-inf, None)
        self._bodies: dict[tuple[Caller, str], bytes] = {}

    def view(self, caller: Caller) -> View[Any]:
        shown = self._shown_to(caller)
        return replace(shown._untimed(caller), timer=shown.countdown())

    def json(self, caller: Caller) -> bytes:
        """The view as the API sends it."""
        shown = self._shown_to(caller)
        return b"%b%b}" % (shown._body(caller), msgspec.json.encode(shown.countdown()))

    def mark(self, caller: Caller) -> object:
        """Equal for two moments exactly when this caller has nothing new to be told."""
        return (self._shown_to(caller)._body(caller), self._timer_marks)

    def seen(self, caller: Caller) -> object:
        """Like `mark`, for a page: it is quicker to make, and the same in every language."""
        return (self._shown_to(caller)._untimed(caller), self._timer_marks)

    def countdown(self) -> Countdown | None:
        """Those who ask together are told the same time, so that their pages can be the same."""
        clock, (counted_at, countdown) = self._context.clock, self._counted
        if (now := clock.now()) - counted_at > _TOGETHER_SECONDS:
            countdown = timers.countdown(self.room, now, clock.rate)
            self._counted = (now, countdown)
        return countdown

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
        room = self._guarded(None, scripted.staged, self.room, step)
        return RoomViews(room, self._context) if room else None

    def _untimed(self, caller: Caller) -> View[Any]:
        if caller not in self._views:
            who = identify(self.room, caller)
            seat = who.actor.seat if who else None
            choices = self._choices(who) if who else Choices(self._table_choices.prompt)
            self._views[caller] = replace(
                self._frame(seat),
                choices=choices.ready,
                prompt=choices.prompt,
                secret_prompt=choices.secret_prompt,
                stamp=stamps.stamp_of(self.room, who),
                me=Me(seat, who.person.name) if who and who.person else None,
            )
        return self._views[caller]

    def _body(self, caller: Caller) -> bytes:
        """The JSON up to the value of `timer`. A part that cannot be said is left out."""
        language = self._context.own_of(caller).language
        if (body := self._bodies.get((caller, language))) is None:
            if (spoken := self._spoken.get(language)) is None:
                speaker = translator(language) if language else self._context.translator
                spoken = self._spoken[language] = SpokenViews(speaker, self.names)
            view = self._untimed(caller)
            game = self._guarded(None, spoken.part, view.game)
            body = self._guarded(b"", spoken.up_to_timer, view, game) or spoken.up_to_timer(
                replace(view, choices=(), prompt=None, secret_prompt=None), game
            )
            self._bodies[caller, language] = body
        return body

    def _frame(self, seat: int | None) -> View[Any]:
        """All that does not depend on who, of those with this seat or none, is looking."""
        if seat not in self._frames:
            room, phase, game = self.room, LOBBY, None
            if room.started:
                phase = self._guarded("fault", room.game.phase, room.state)
                game = self._guarded(None, room.game.view, room.state, seat)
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
                aloud=() if seat else self._guarded((), _aloud, room, game),
            )
        return self._frames[seat]

    def _choices(self, who: Identity) -> Choices:
        if who.actor == TABLE:
            return self._table_choices
        return self._guarded(NO_CHOICES, offers.choices_for, self.room, who.actor, self._advice)

    @cached_property
    def _table_choices(self) -> Choices:
        return self._guarded(NO_CHOICES, offers.choices_for, self.room, TABLE, self._advice)

    def _guarded(self, stand_in: T, make: Callable[[*Ts], T], *values: *Ts) -> T:
        try:
            return make(*values)
        except (Refused, Problem):
            raise
        except Exception as error:
            log_fault(self.room.code, error)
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
