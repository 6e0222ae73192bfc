"""The choices that a room adds to its game's own: start, pause, skip and the like."""

from collections.abc import Iterator
from typing import NamedTuple

from controller.contract import (
    Actor,
    Bell,
    Choice,
    Choices,
    End,
    Move,
    Refused,
    Rng,
    Skip,
    Text,
    ntext,
    text,
)
from controller.contract.actors import HOST
from controller.contract.views import Coach
from controller.rooms import moves, undo
from controller.rooms.room import Room

MORE = text("More")


class Advice(NamedTuple):
    """Notes on why the lobby cannot start as it is, and whether dealing to phones would help."""

    notes: tuple[Text, ...] = ()
    use_phones: bool = False


def choices_for(room: Room, actor: Actor, advice: Advice) -> Choices:
    if room.coach and actor.runs_table:
        return Choices(ready=tuple(_demo_choices(room, room.coach)))
    if not room.started:
        if actor.runs_table:
            return Choices(_lobby_prompt(room), tuple(_lobby_choices(room, advice)))
        return _waiting(room, actor)
    if room.paused:
        prompt = room.progress.pause_note or text("The game is paused.")
        return Choices(prompt, tuple(_paused_choices(room)) if actor.runs_table else ())
    own = room.game.choices(room.state, actor)
    if not actor.runs_table:
        return own
    extra = _after_choices(room) if room.result else _match_choices(room)
    return Choices(own.prompt, (*own.ready, *extra))


def _lobby_prompt(room: Room) -> Text:
    missing = room.seating.least - len(room.roster.seats)
    if missing > 0:
        return ntext("Waiting for {n} more player.", "Waiting for {n} more players.", missing)
    return text("Ready to start.")


def _waiting(room: Room, actor: Actor) -> Choices:
    """Returns a person's lobby choices. A seated player gets none, so none leaves by accident."""
    if actor.seat is not None:
        return Choices(text("You are in. Wait for the teacher to start."))
    if len(room.roster.seats) < room.seating.most:
        return Choices(text("You are watching."), (Choice(text("Take a seat"), moves.Sit()),))
    return Choices(text("You are watching."))


def _lobby_choices(room: Room, advice: Advice) -> Iterator[Choice]:
    seats, seating = room.roster.seats, room.seating
    to_phones = Choice(
        text("Deal the cards to phones"), moves.SetOptions(room.game.card_options(real=False))
    )
    if len(seats) >= seating.least:
        yield Choice(text("Start"), moves.Start())
    if len(seats) < seating.most:
        if seating.phones:
            yield Choice(text("Add a bot"), moves.AddBot())
        elif seating.least:
            yield Choice(text("Add a player"), moves.AddSeat())
    if not seating.phones:
        yield to_phones
    elif room.game.has_real_cards and room.roster.stations and not advice.use_phones:
        yield Choice(
            text("Use real cards"), moves.SetOptions(room.game.card_options(real=True)), MORE
        )
    if room.game.practice:
        yield Choice(text("Show the demo"), moves.Demo(0), MORE)
    if seats and seats[-1].holder is None:
        yield Choice(text("Remove the last seat"), moves.Remove(len(seats)), MORE)


def _demo_choices(room: Room, coach: Coach) -> Iterator[Choice]:
    last = coach.step + 1 == coach.steps
    if last and room.roster.demo_for:
        yield Choice(text("Back to the lesson"), moves.Demo(None))
    elif last:
        yield Choice(text("Now play it yourselves"), moves.Demo(None))
    else:
        yield Choice(text("Next"), moves.Demo(coach.step + 1))
    if coach.step:
        yield Choice(text("Back"), moves.Demo(coach.step - 1))
    if not last:
        yield Choice(text("Stop"), moves.Demo(None))


def _paused_choices(room: Room) -> Iterator[Choice]:
    yield Choice(text("Resume"), moves.Resume())
    yield from _undo(room, MORE)
    if room.in_progress:
        yield Choice(text("End the game"), End(), MORE, confirm=True)


def _match_choices(room: Room) -> Iterator[Choice]:
    yield Choice(text("Pause"), moves.Pause(), MORE)
    yield from _undo(room, MORE)
    if _accepts(room, Skip()):
        yield Choice(text("Skip"), Skip(), MORE)
    if _accepts(room, Bell()):
        yield Choice(text("Ring the bell: last round"), Bell(), MORE, confirm=True)
    yield Choice(text("End the game"), End(), MORE, confirm=True)


def _after_choices(room: Room) -> Iterator[Choice]:
    yield Choice(text("Play again"), moves.Again())
    yield from _undo(room, MORE)


def _undo(room: Room, group: Text) -> Iterator[Choice]:
    if what := undo.next_undo(room):
        yield Choice(text("Undo: {what}", what=what), moves.Undo(), group)


def _accepts(room: Room, move: Move) -> bool:
    try:
        room.game.play(room.state, HOST, move, Rng("trial"))
    except Refused:
        return False
    return True
