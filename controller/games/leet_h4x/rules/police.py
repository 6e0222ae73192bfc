"""Visits, raids, snitching and jail."""

from collections.abc import Sequence

from controller.contract import Cue, Who, listed, text
from controller.games.leet_h4x.rules import guards, turns
from controller.games.leet_h4x.rules.draft import Draft
from controller.games.leet_h4x.rules.facts import Jailed, Snitched
from controller.games.leet_h4x.rules.state import Cause, Police, State


def visit(draft: Draft) -> None:
    seat = draft.state.turn
    draft.say(text("A detective knocks on {who}'s door.", who=Who(seat)), Cue("siren", level=0.6))
    proceed(draft, Police("surprise-visit", waiting=(seat,)))


def raid(draft: Draft, cause: Cause, pool: Sequence[int]) -> None:
    suspects = _suspects(draft.state, cause, pool)
    if not suspects:
        draft.say(text("Nobody has a Backtrace, so the Party Van drives past."), Cue("let_off"))
        turns.wind_down(draft)
        return
    who = listed(map(Who, suspects))
    traced = draft.state.player(suspects[0]).backtraces
    if draft.state.options.raid == "all" or len(pool) == 1 or not traced:
        draft.say(text("The Police raid {who}!", who=who), Cue("siren"))
    else:
        draft.say(text("The Police follow the most Backtraces to {who}!", who=who), Cue("siren"))
    proceed(draft, Police(cause, waiting=suspects))


def proceed(draft: Draft, police: Police) -> None:
    """Opens the next Alibi window or, after the last, deals with all who got no Alibi."""
    if police.waiting:
        draft.change(step="alibi", police=Police(police.cause, police.waiting, police.exposed))
        draft.say(text("Will anybody give {who} an Alibi?", who=Who(police.suspect)))
    elif police.cause == "surprise-visit" and police.exposed:
        draft.change(step="questioned", police=None)
        draft.say(text("{who} must take a Backtrace, or snitch.", who=Who(draft.state.turn)))
    else:
        for seat in police.exposed:
            _search(draft, seat, police.cause)
        turns.wind_down(draft)


def take_backtrace(draft: Draft, seat: int) -> None:
    guards.on_turn(draft.state, seat, "questioned")
    draft.add_backtraces(seat, 1)
    words = text("{who} names nobody, and gains a Backtrace.", who=Who(seat))
    draft.say(words, Cue("wrong", seat=seat))
    turns.wind_down(draft)


def snitch(draft: Draft, seat: int, target: int, drop: bool) -> None:
    guards.on_turn(draft.state, seat, "questioned")
    guards.rival(draft.state, target)
    draft.add_backtraces(target, 1)
    draft.change_player(seat, snitched_on=target)
    words = text("{who} snitches! {other} gains a Backtrace.", who=Who(seat), other=Who(target))
    draft.say(words, Cue("wrong", seat=target), Snitched(seat, target))
    if drop and draft.state.player(seat).backtraces:
        draft.add_backtraces(seat, -1)
        draft.say(text("In return, {who} loses a Backtrace.", who=Who(seat)))
    turns.wind_down(draft)


def _suspects(state: State, cause: Cause, pool: Sequence[int]) -> tuple[int, ...]:
    traces = {seat: state.player(seat).backtraces for seat in state.free if seat in pool}
    if state.options.raid == "all":
        return tuple(traces)
    most = max(traces.values())
    if most == 0 and cause == "party-van":
        return ()
    return tuple(seat for seat, count in traces.items() if count == most)


def warn(draft: Draft, seat: int) -> None:
    words = text("{who} holds no VP, and gets off with a warning.", who=Who(seat))
    draft.say(words, Cue("let_off", seat=seat))


def _search(draft: Draft, seat: int, cause: Cause) -> None:
    player = draft.state.player(seat)
    if not player.vp:
        warn(draft, seat)
        return
    words = text("{who} is caught with {n} VP and goes to jail.", who=Who(seat), n=player.vp)
    draft.say(words, Cue("out", seat=seat), Jailed(seat, cause, player.backtraces))
    turns.take_out(draft, seat, "jailed")
