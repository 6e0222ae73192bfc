"""The story of the match, told once its secrets are out.

Step 0 shows the result and the roles, the steps after it one moment each, and the last the debrief.
"""

from controller.contract import (
    Cue,
    Frozen,
    Refused,
    Text,
    Who,
    listed,
    ntext,
    text,
)
from controller.games.surf_vival.content.places import place_name
from controller.games.surf_vival.rules.moves import Replay
from controller.games.surf_vival.rules.state import Draft, Moment, State

RESULT_SECONDS = 12
MOMENT_SECONDS = 5
_CUES = {
    "set": "change",
    "lure": "meeting",
    "hit": "trap",
    "blocked": "shield",
    "convicted": "gavel",
    "acquitted": "gavel",
    "left": "out",
}


class ReplayView(Frozen, frozen=True):
    """`armed` are the traps lying in wait after this step, and `stolen` the details so far."""

    step: int
    last_step: int
    playing: bool
    moment: Moment | None
    caption: Text | None
    armed: tuple[str, ...]
    stolen: int


def last_step(state: State) -> int:
    return len(state.moments) + 1


def show_step(draft: Draft, move: Replay) -> None:
    state = draft.state
    if state.stage != "over":
        raise Refused(text("The replay comes after the game."))
    if not 0 <= move.step <= last_step(state):
        raise Refused(text("The replay has steps 0 to {n}.", n=last_step(state)))
    moved = move.step != state.replay_step
    playing = move.playing and move.step < last_step(state)
    draft.change(replay_step=move.step, replay_playing=playing)
    if moved and (moment := _moment(draft.state)):
        cue = Cue(_CUES[moment.kind], at=moment.points[0], seat=moment.other or moment.seat)
        draft.say(caption(draft.state, moment), cue)


def replay_view(state: State) -> ReplayView:
    moment, told = _moment(state), state.moments[: state.replay_step]
    return ReplayView(
        step=state.replay_step,
        last_step=last_step(state),
        playing=state.replay_playing,
        moment=moment,
        caption=caption(state, moment) if moment else None,
        armed=_armed(told),
        stolen=sum(past.amount for past in told),
    )


def caption(state: State, moment: Moment) -> Text:
    who, other = Who(moment.seat), Who(moment.other)
    place = listed(map(place_name, moment.points))
    match moment.kind:
        case "set":
            return ntext(
                "{who} hides a level {level} trap at {place}.",
                "{who} hides level {level} traps at {place}.",
                len(moment.points),
                who=who,
                level=moment.strength,
                place=place,
            )
        case "lure":
            return text(
                "{who} gives {other} a false tip: {place}.", who=who, other=other, place=place
            )
        case "hit" if moment.fatal:
            return text(
                "{other} lands on {place}, loses every last detail to {who}’s trap, and is out.",
                who=who,
                other=other,
                place=place,
            )
        case "hit":
            return ntext(
                "{other} lands on {place}, and {who}’s trap steals {n} detail.",
                "{other} lands on {place}, and {who}’s trap steals {n} details.",
                moment.amount,
                who=who,
                other=other,
                place=place,
            )
        case "blocked":
            return _blocked(state, moment)
        case "convicted" | "acquitted":
            return _tried(state, moment)
        case "left" if state.player(moment.seat).role == "hacker":
            return text("{who} leaves the game, and their traps go with them.", who=who)
        case "left":
            return text("{who} leaves the game.", who=who)


def _blocked(state: State, moment: Moment) -> Text:
    who, other = Who(moment.seat), Who(moment.other)
    if state.player(moment.other).role == "hacker":
        return text("{other}, a hacker too, dismantles {who}’s trap.", who=who, other=other)
    return text("{other}’s security stops {who}’s trap.", who=who, other=other)


def _tried(state: State, moment: Moment) -> Text:
    who, other = Who(moment.seat), Who(moment.other)
    hacker = state.player(moment.other).role == "hacker"
    if moment.kind == "convicted" and hacker:
        return text("{who} accuses {other}, and a hacker is caught.", who=who, other=other)
    if moment.kind == "convicted":
        return text("{who} accuses {other}, and a citizen is voted out.", who=who, other=other)
    if hacker:
        return text("{who} accuses {other}, but the hacker goes free.", who=who, other=other)
    return text("{who} accuses {other}, and the citizen is cleared.", who=who, other=other)


def _moment(state: State) -> Moment | None:
    step = state.replay_step
    return state.moments[step - 1] if 1 <= step <= len(state.moments) else None


def _armed(told: tuple[Moment, ...]) -> tuple[str, ...]:
    traps: set[tuple[str, int]] = set()
    for moment in told:
        named = {(point, moment.seat) for point in moment.points}
        if moment.kind == "set":
            traps |= named
        elif moment.kind in ("hit", "blocked"):
            traps -= named
        elif moment.kind in ("convicted", "left"):
            traps = {trap for trap in traps if trap[1] != moment.other}
    return tuple(sorted({point for point, _ in traps}))
