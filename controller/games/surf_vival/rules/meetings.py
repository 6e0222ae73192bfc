"""Two players on a meeting point. It looks and lasts the same whoever they are."""

from msgspec.structs import replace

from controller.contract import Actor, Cue, Refused, Who, text
from controller.games.surf_vival.rules.board import steps_from
from controller.games.surf_vival.rules.records import log, remember
from controller.games.surf_vival.rules.rights import living_seat
from controller.games.surf_vival.rules.shop import own_traps
from controller.games.surf_vival.rules.state import Draft, Entry, Lead, Meeting, Moment, State
from controller.games.surf_vival.rules.treasure import true_tip
from controller.games.surf_vival.rules.turns import end_turn

MEETING_SECONDS = 8
_LEADS_KEPT = 3


def open_meeting(draft: Draft, other: int) -> None:
    """G20: any arrival at an occupied meeting point."""
    state = draft.state
    for seat in (state.turn, other):
        state = state.with_player(seat, meetings=state.player(seat).meetings + 1)
    draft.state = replace(
        state, stage="meeting", meeting=Meeting(other), meetings=state.meetings + 1
    )
    news = text("{one} meets {other}.", one=Who(state.turn), other=Who(other))
    draft.say(news, Cue("meeting", at=state.position(other), seat=state.turn))


def partner(state: State, seat: int | None) -> int | None:
    """Whom `seat` is meeting now."""
    if state.meeting is None or not state.is_in(seat):
        return None
    return {state.turn: state.meeting.other, state.meeting.other: state.turn}.get(seat or 0)


def choose_tip(draft: Draft, actor: Actor, lure: bool) -> None:
    """A citizen has the same two buttons as a hacker. Both send a true tip."""
    state = draft.state
    seat, meeting = living_seat(state, actor), state.meeting
    if meeting is None or partner(state, seat) is None:
        raise Refused(text("You are not in a meeting. Join somebody on a meeting point."))
    if seat in meeting.answered:
        raise Refused(text("You have chosen your tip. Wait for the meeting to end."))
    luring = (*meeting.luring, seat) if lure else meeting.luring
    meeting = replace(meeting, answered=(*meeting.answered, seat), luring=luring)
    draft.change(meeting=meeting)


def end_meeting(draft: Draft) -> None:
    state = draft.state
    if state.meeting is None:
        raise Refused(text("There is no meeting now."))
    one, other = state.turn, state.meeting.other
    if state.is_in(one) and state.is_in(other):
        draft.say(text("{one} and {other} swap tips.", one=Who(one), other=Who(other)))
        stream = draft.rng.stream("tips")
        for giver, taker in ((one, other), (other, one)):
            # Drawn even for a lure, so that a lure shifts nobody else's tip.
            _give_tip(draft, giver, taker, true_tip(state, stream))
    end_turn(draft)


def _give_tip(draft: Draft, giver: int, taker: int, treasure: str) -> None:
    state = draft.state
    bait = _bait(state, giver)
    point = bait or treasure
    leads = [lead for lead in state.player(taker).leads if lead.point != point]
    state = state.with_player(taker, leads=(*leads, Lead(point, giver))[-_LEADS_KEPT:])
    draft.state = log(state, taker, Entry("tip", state.round, point, giver))
    if bait:
        draft.state = log(draft.state, giver, Entry("lured", state.round, point, taker))
        remember(draft, Moment("lure", state.round, giver, taker, (point,)))


def _bait(state: State, giver: int) -> str | None:
    """The strongest trap, then the nearest. Not one under a pawn, where no treasure could be."""
    if state.meeting is None or giver not in state.meeting.luring:
        return None
    steps = steps_from(state.position(giver))
    traps = [trap for trap in own_traps(state, giver) if trap.point not in state.occupied]
    best = min(traps, key=lambda trap: (-trap.strength, steps[trap.point]), default=None)
    return best.point if best else None
