"""Skipping a player who does not act, and removing one who has left."""

from msgspec.structs import replace

from controller.contract import HOST, Cue, Refused, Who, text
from controller.games.surf_vival.rules import endings, trials
from controller.games.surf_vival.rules.records import remember
from controller.games.surf_vival.rules.state import Draft, Moment
from controller.games.surf_vival.rules.turns import end_turn


def skip(draft: Draft) -> None:
    match draft.state.stage:
        case "meeting":
            raise Refused(text("A meeting ends by itself, when its time is up."))
        case "accusation" | "defence":
            trials.end_speech(draft, HOST)
        case "vote" | "count":
            trials.end_vote(draft, HOST)
        case _:
            draft.say(text("{who} misses this turn.", who=Who(draft.state.turn)), Cue("turn"))
            end_turn(draft)


def leave(draft: Draft, seat: int) -> None:
    """The leaver's role stays secret."""
    if seat not in draft.state.seats:
        raise Refused(text("There is no seat {n} in this game.", n=seat))
    draft.state = state = draft.state.with_player(seat, left=True)
    if state.is_in(seat):
        cue = Cue("out", at=state.position(seat), seat=seat)
        draft.say(text("{who} has left the game.", who=Who(seat)), cue)
        remember(draft, Moment("left", state.round, seat, seat, (state.position(seat),)))
        draft.state = endings.eliminate(draft.state, seat, "left")
        _carry_on(draft, seat)


def _carry_on(draft: Draft, leaver: int) -> None:
    state = draft.state
    if ending := endings.wipe_out(state):
        endings.finish(draft, ending)
    elif (trial := state.trial) is None:
        if leaver == state.turn and state.stage != "meeting":
            end_turn(draft)
    elif leaver in (state.turn, trial.suspect):
        draft.say(text("The trial is called off."))
        end_turn(draft)
    else:
        jury = tuple(ballot for ballot in trial.jury if ballot.voter != leaver)
        draft.change(trial=replace(trial, jury=jury))
        trials.close_if_complete(draft)
